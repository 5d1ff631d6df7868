//! Presses on a match, and the lack of them.

use std::sync::Arc;

use anyhow::{Result, bail};
use tracing::warn;

use super::{board, idle_timeout, slot};
use crate::discord::Bot;
use crate::discord::delivery::Reply;
use crate::discord::failure::Notice;
use crate::discord::interaction::Caller;
use crate::games::rps::{Ending, Match, Move, Refusal};
use crate::games::{Game, GameId, Timestamp};
use crate::wording::{rps as wording, say};

pub async fn press(bot: &Bot, caller: &Caller, id: GameId, made: Move) -> Result<Reply> {
    let (player, language, timeout) = (caller.player.clone(), caller.language, idle_timeout(bot));
    let rule = move |game: &mut Match| {
        let now = Timestamp::now();
        if game.close_if_idle(now, timeout) {
            Ok(())
        } else {
            game.play(&player, made, now, &mut rand::rng())
        }
    };
    let Some(turn) = bot.rps.play(slot(id), id, caller.cause(), rule).await? else {
        bail!(Notice(wording::refusal(language, Refusal::Over)));
    };

    let (game, board) = (&turn.record.game, board(bot, &turn));
    match game {
        Match::Duel(duel) if duel.is_accepted() => bot.challenges.release(duel.challenger().id, id),
        Match::Duel(duel) if duel.ending() == Some(Ending::Declined) => {
            bot.challenges.declined(duel.challenger().id, id)
        }
        _ => {}
    }
    Ok(match (turn.refusal, made) {
        (Some(why), _) => Reply::Tell { notice: wording::refusal(language, why), board },
        (None, Move::Pick { round, hand }) if round == game.round() && !game.is_over() => {
            Reply::Tell {
                notice: say!(language, "picked", hand = wording::hand(language, hand)),
                board,
            }
        }
        (None, _) => Reply::Update { board, latest: None },
    })
}

/// Closes a match that has gone idle, and says so on its message if a token still can.
pub async fn close(bot: Arc<Bot>, id: GameId) {
    let timeout = idle_timeout(&bot);
    let rule = move |game: &mut Match| {
        game.close_if_idle(Timestamp::now(), timeout);
        Ok(())
    };
    match bot.rps.play(slot(id), id, None, rule).await {
        Ok(Some(turn)) => board(&bot, &turn).edit(&bot.account).await,
        Ok(None) => {}
        Err(error) => warn!("an idle match was not closed this time: {error}"),
    }
}
