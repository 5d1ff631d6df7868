//! Sends each interaction to its handler, and sees that it is answered whatever the handler does.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serde::Deserialize;
use serenity::all::{Interaction, InteractionId};
use tokio::time::timeout;
use tracing::warn;

use super::custom_id::CustomId;
use super::delivery::{Reply, Token};
use super::failure::contain;
use super::interaction::{self, Action, Caller};
use super::{Bot, hangman, help, rps, scores};
use crate::games::Language;
use crate::store;
use crate::wording::say;

/// A handler waits for nothing but storage. This leaves the rest of 3 seconds for the answer.
const PATIENCE: Duration = Duration::from_millis(2200);

pub async fn answer(bot: &Arc<Bot>, interaction: Interaction) {
    let Some((caller, action)) = interaction::parse(interaction) else { return };
    let in_time =
        async { timeout(PATIENCE, route(bot, &caller, action)).await.map_err(store::Error::from)? };
    let reply = contain(caller.language, in_time).await.unwrap_or_else(Reply::notice);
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

async fn route(bot: &Arc<Bot>, caller: &Caller, action: Action) -> Result<Reply> {
    let unknown = || Ok(Reply::notice(say!(caller.language, "notice-unknown")));
    match action {
        Action::Command(command) => match command.name() {
            "hangman" => hangman::command(bot, caller, &command).await,
            "rps" => rps::command(bot, caller, &command).await,
            "stats" => scores::stats(bot, caller, &command).await,
            "leaderboard" => scores::leaderboard(bot, caller, &command).await,
            "forget-me" => Ok(scores::ask_to_forget(caller)),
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
            CustomId::Rps { game, made } => rps::press(bot, caller, game, made).await,
            CustomId::RpsAgain { rules, rematch } => rps::again(bot, caller, rules, rematch).await,
            CustomId::Forget { everywhere } => Ok(scores::forget(bot, caller, everywhere)),
        },
        Action::Unknown => unknown(),
    }
}
