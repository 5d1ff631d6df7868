//! Joining a race, and playing its words.

use anyhow::{Context, Result};

use super::ids::{Id, Shown};
use super::track::{Races, Track, race_slot, racer_slot, standings};
use super::{hosting, view};
use crate::discord::delivery::{Board, Reply, Screen};
use crate::discord::interaction::Caller;
use crate::features::App;
use crate::features::hangman::Press;
use crate::features::hangman::view::in_place_of_a_board;
use crate::features::turns::{self, cause, no_such_game};
use crate::games::hangman::Refusal;
use crate::games::race::{Race, Racer};
use crate::games::{Game, GameId, Record, Timestamp};
use crate::sessions::Turn;

pub async fn join(app: &App, races: &Races, caller: &Caller, id: GameId) -> Result<Reply> {
    let player = caller.player.clone();
    let join = move |race: &mut Race| race.join(&player, Timestamp::now());
    let Some(race) = races.races.play(race_slot(id), id, cause(caller), join).await? else {
        return no_such_game(app, caller, "race-over", in_place_of_a_board).await;
    };
    let (rules, now) = (&race.record.game, Timestamp::now());
    if !rules.is_open(now) {
        return hosting::end(app, races, caller, id).await;
    }
    let live = standings(&app.store, &race).await?;
    if let Some(why) = race.refusal {
        return Ok(Reply::notice(view::refusal(caller.language, why)).over(live.board(&race)));
    }
    let racer = rules
        .seat_of(caller.player.id)
        .and_then(|seat| Racer::new(rules, seat, &caller.player, now));
    let new = Record::new(id, caller.scope, caller.language, racer.context("a racer has no seat")?);
    let turn =
        races.racers.find_or_start(racer_slot(id, caller.player.id), cause(caller), new).await?;
    live.note(&turn.record.game);
    Ok(Reply::post(board(caller, rules, &turn, caller.nonce).private()).over(live.board(&race)))
}

/// With no `press`, it is for the next word.
pub async fn press(
    app: &'static App,
    races: &'static Races,
    caller: &Caller,
    shown: Shown,
    press: Option<Press>,
) -> Result<Reply> {
    let over = || no_such_game(app, caller, "race-over", in_place_of_a_board);
    let Some(before) = if_open(app, races, shown.race).await? else { return over().await };
    let live = standings(&app.store, &before).await?;
    let _guessing = before.beside.finish_line.read().await;
    let Some(race) = if_open(app, races, shown.race).await? else { return over().await };

    let (rules, guess) = (race.record.clone(), press.as_ref().map(|press| press.rule(app, caller)));
    let rule = move |racer: &mut Racer| {
        match (&guess, racer.word() == shown.word) {
            (Some(guess), true) => guess(&mut racer.board)?,
            (Some(_), false) => return Err(Refusal::Over),
            (None, true) => racer.next_word(&rules.game, Timestamp::now()),
            (None, false) => {}
        }
        Ok(())
    };
    let slot = racer_slot(shown.race, caller.player.id);
    let Some(turn) = races.racers.play(slot, shown.race, cause(caller), rule).await? else {
        return no_such_game(app, caller, "race-not-joined", in_place_of_a_board).await;
    };

    let board = board(caller, &race.record.game, &turn, shown.copy);
    let refusal = turn.refusal.map(|why| view::board_refusal(caller.language, why));
    let reply = match press {
        Some(press) => press.reply(caller, refusal, board, |control| Id::Board(shown, control)),
        None => Reply::update(board),
    };
    Ok(reply.and_edit(live.note(&turn.record.game).then(|| live.board(&race))))
}

/// A race that turns out to be past its time is closed.
async fn if_open(
    app: &'static App,
    races: &'static Races,
    id: GameId,
) -> Result<Option<Turn<Race, Track>>> {
    let Some(turn) = races.races.peek(race_slot(id)).await? else { return Ok(None) };
    let is_open = turn.record.game.is_open(Timestamp::now());
    if !is_open && !turn.record.game.is_over() {
        app.tasks.spawn(hosting::close(app, races, id));
    }
    Ok(is_open.then_some(turn))
}

fn board(caller: &Caller, race: &Race, turn: &Turn<Racer, Screen>, copy: u64) -> Board {
    let racer = &turn.record.game;
    let shown = Shown { race: turn.record.id, word: racer.word(), copy };
    turns::board(turn, copy, view::racer(caller.language, race, racer, shown))
}
