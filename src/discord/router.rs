//! Sends each interaction to its handler, and sees that it is answered whatever the handler does.

use std::panic::AssertUnwindSafe;

use anyhow::{Result, anyhow};
use futures_util::FutureExt;
use serde::Deserialize;
use serenity::all::{Interaction, InteractionId};
use tracing::{error, warn};

use super::custom_id::CustomId;
use super::delivery::{Reply, Token};
use super::interaction::{self, Action, Caller};
use super::{Bot, hangman, help, rps};
use crate::games::Language;
use crate::wording::say;

pub async fn answer(bot: &Bot, interaction: Interaction) {
    let Some((caller, action)) = interaction::parse(interaction) else { return };
    let reply = contain(caller.language, route(bot, &caller, action)).await;
    reply.deliver(&bot.account, caller.token).await;
}

/// Apologises for an interaction that serenity could not parse.
pub async fn answer_unreadable(bot: &Bot, event: &serde_json::Value) {
    #[derive(Deserialize)]
    struct Envelope {
        id: InteractionId,
        token: String,
        #[serde(default)]
        locale: String,
    }
    warn!("serenity could not parse an interaction");
    let Ok(Envelope { id, token, locale }) = Envelope::deserialize(event) else { return };
    let notice = say!(Language::of_locale(&locale).unwrap_or_default(), "notice-failed");
    Reply::notice(notice).deliver(&bot.account, Token::new(id, token)).await;
}

async fn route(bot: &Bot, caller: &Caller, action: Action) -> Result<Reply> {
    let unknown = || Ok(Reply::notice(say!(caller.language, "notice-unknown")));
    match action {
        Action::Command(command) => match command.name() {
            "hangman" => hangman::command(bot, caller, &command).await,
            "rps" => rps::start(bot, caller).await,
            "help" => Ok(help::command(caller)),
            _ => unknown(),
        },
        Action::Press { id, values } => match id {
            CustomId::Hangman { game, copy, control } => {
                hangman::press(bot, caller, game, copy, control, values).await
            }
            CustomId::HangmanAgain(setup) => hangman::again(bot, caller, setup).await,
            CustomId::SecretForm { setup, .. } => {
                hangman::secret(bot, caller, setup, &values).await
            }
            CustomId::Pick { game, round, hand } => rps::pick(bot, caller, game, round, hand).await,
            CustomId::RpsAgain => rps::start(bot, caller).await,
        },
        Action::Unknown => unknown(),
    }
}

/// The error boundary: an error or a panic becomes a log line and an apology.
async fn contain(language: Language, handler: impl Future<Output = Result<Reply>>) -> Reply {
    // Rules run on a copy of the game, so a panic leaves nothing half changed.
    let outcome = AssertUnwindSafe(handler).catch_unwind().await;
    outcome.unwrap_or_else(|_| Err(anyhow!("a handler panicked"))).unwrap_or_else(|error| {
        error!("{error:#}");
        Reply::notice(say!(language, "notice-failed"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_becomes_an_apology() {
        let reply = contain(Language::En, async { panic!("a bug") }).await;
        assert!(
            matches!(reply, Reply::Message(message) if message.sketch().contains("went wrong"))
        );
    }
}
