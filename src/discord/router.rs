//! Sends each interaction to its handler, and sees that it is answered whatever the handler does.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serde::Deserialize;
use serenity::all::{Interaction, InteractionId, Permissions};
use tokio::time::timeout;
use tracing::warn;

use super::custom_id::CustomId;
use super::delivery::{Reply, Token};
use super::failure::contain;
use super::interaction::{self, Action, Caller};
use super::{Bot, hangman, help, packs, rps, scores, settings, suggestions};
use crate::games::Language;
use crate::store;
use crate::wording::say;

/// A handler waits for nothing but storage. This leaves the rest of 3 seconds for the answer.
const PATIENCE: Duration = Duration::from_millis(2200);

pub async fn answer(bot: &Arc<Bot>, interaction: Interaction) {
    let Some((caller, action)) = interaction::parse(interaction) else { return };
    let suggesting = matches!(action, Action::Suggest(_));
    let in_time =
        async { timeout(PATIENCE, route(bot, &caller, action)).await.map_err(store::Error::from)? };
    let reply = match contain(caller.language, in_time).await {
        Ok(reply) => reply,
        // Discord has nowhere to show words to someone who is still typing.
        Err(_) if suggesting => Reply::Suggestions(Vec::new()),
        Err(notice) => Reply::notice(notice),
    };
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
    // Discord already hides these commands from others, but a question's button outlives a role.
    let manages = caller.has(Permissions::MANAGE_GUILD);
    let managers_only = || Ok(Reply::notice(say!(caller.language, "managers-only")));
    match action {
        Action::Suggest(command) => {
            suggestions::suggest(bot, caller, &command).await.map(Reply::Suggestions)
        }
        Action::Command(command) => match command.name() {
            "hangman" => hangman::command(bot, caller, &command).await,
            "rps" => rps::command(bot, caller, &command).await,
            "stats" => scores::stats(bot, caller, &command).await,
            "leaderboard" => scores::leaderboard(bot, caller, &command).await,
            "forget-me" => Ok(scores::ask_to_forget(caller)),
            "words" | "settings" if !manages => managers_only(),
            "words" => packs::command(bot, caller, &command).await,
            "settings" => settings::command(bot, caller, &command).await,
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
            CustomId::DeletePack(_) if !manages => managers_only(),
            CustomId::DeletePack(pack) => Ok(packs::delete(bot, caller, pack)),
            CustomId::Forget { everywhere } => Ok(scores::forget(bot, caller, everywhere)),
        },
        Action::Unknown => unknown(),
    }
}
