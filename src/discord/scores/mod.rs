//! `/stats`, `/leaderboard` and `/forget-me`.

mod view;

use std::sync::Arc;

use anyhow::{Result, bail};

use super::Bot;
use super::components::Message;
use super::delivery::Reply;
use super::failure::Notice;
use super::interaction::{Caller, Command};
use super::settings::Settings;
use crate::games::Timestamp;
use crate::store::Ranking;
use crate::wording::say;

pub async fn stats(bot: &Bot, caller: &Caller, command: &Command) -> Result<Reply> {
    let player = command.user("user").map_or_else(|| caller.player.clone(), |user| user.player);
    let hangman = bot.store.hangman_stats(caller.scope, player.id).await?;
    let rps = bot.store.rps_stats(caller.scope, player.id).await?;
    Ok(Reply::Message(view::stats(
        Settings::at(bot, caller).await?.language,
        &player,
        &hangman,
        &rps,
    )))
}

pub async fn leaderboard(bot: &Bot, caller: &Caller, command: &Command) -> Result<Reply> {
    let ranking = match (command.text("game"), command.text("period")) {
        (Some("rps"), Some("week")) => {
            bail!(Notice(say!(caller.language, "week-is-hangman-only")))
        }
        (Some("rps"), _) => Ranking::Rps,
        (_, Some("week")) => Ranking::HangmanInWeekOf(Timestamp::now()),
        _ => Ranking::Hangman,
    };
    let leaders = bot.store.leaders(caller.scope, ranking).await?;
    Ok(Reply::Message(view::leaderboard(
        Settings::at(bot, caller).await?.language,
        ranking,
        &leaders,
    )))
}

pub fn ask_to_forget(caller: &Caller) -> Reply {
    Reply::Message(view::forget_question(caller.language).private())
}

pub fn forget(bot: &Arc<Bot>, caller: &Caller, everywhere: bool) -> Reply {
    let (bot, player, language) = (bot.clone(), caller.player.id, caller.language);
    let scope = (!everywhere).then_some(caller.scope);
    Reply::later(caller, async move {
        // Games first, or one that ended in between would bring a score back.
        bot.hangman.forget(player, scope).await?;
        bot.rps.forget(player, scope).await?;
        bot.store.forget(player, scope).await?;
        let done = if everywhere { "forgotten-everywhere" } else { "forgotten-here" };
        Ok(vec![Message::text(say!(language, done))])
    })
}
