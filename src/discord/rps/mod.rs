//! `/rps`: any number of matches a channel.

mod view;

use anyhow::{Context, Result};

use super::Bot;
use super::delivery::{Board, Reply, Screen};
use super::interaction::Caller;
use crate::games::rps::{Hand, Match, Refusal, Solo};
use crate::games::{GameId, Language, Timestamp};
use crate::sessions::{Slot, Turn};
use crate::wording::rps::refusal;

pub async fn start(bot: &Bot, caller: &Caller) -> Result<Reply> {
    let game = Match::Solo(Solo::new(caller.player.clone(), Timestamp::now()));
    let record = caller.record(Language::En, game);
    let turn = bot
        .rps
        .change(Slot(record.id.0), caller.cause(), move |_| Some(Ok(record.clone())))
        .await?;
    Ok(Reply::Post { board: board(&turn.context("a new match vanished")?), notice: None })
}

pub async fn pick(
    bot: &Bot,
    caller: &Caller,
    id: GameId,
    round: usize,
    hand: Hand,
) -> Result<Reply> {
    let player = caller.player.id;
    let rule = move |Match::Solo(solo): &mut Match| {
        solo.pick(player, round, hand, Timestamp::now(), &mut rand::rng())
    };
    let Some(turn) = bot.rps.play(Slot(id.0), id, caller.cause(), rule).await? else {
        return Ok(Reply::notice(refusal(caller.language, Refusal::Over)));
    };
    Ok(match turn.refusal {
        Some(why) => Reply::Tell { notice: refusal(caller.language, why), board: board(&turn) },
        None => Reply::Update { board: board(&turn), latest: None },
    })
}

fn board(turn: &Turn<Match, Screen>) -> Board {
    Board::new(turn, 0, view::message(&turn.record))
}
