//! Joining a race, and playing its words.

use anyhow::{Context, Result, bail};

use super::ids::{BoardId, Id};
use super::live_race::{Races, Standings, race_slot, racer_slot, standings};
use super::view;
use crate::discord::components::Message;
use crate::discord::delivery::{EditQueues, RenderedGame, Reply};
use crate::discord::interaction::Interaction;
use crate::features::App;
use crate::features::board::BoardPress;
use crate::features::failure::Refused;
use crate::features::game_messages::{no_such_game, rendered, trigger};
use crate::games::hangman::Refusal;
use crate::games::race::{Race, Racer};
use crate::games::{Game, GameId, Saved};
use crate::live::Snapshot;
use crate::wording::race as wording;

pub async fn join(app: &App, races: &Races, caller: &Interaction, id: GameId) -> Result<Reply> {
    let player = caller.player.clone();
    let joined = races
        .races
        .play(race_slot(id), id, trigger(caller), move |race, now| race.join(&player, now));
    let Some(race) = joined.await? else {
        return no_such_game(app, caller, "race-over", Message::v2_text).await;
    };
    let now = app.clock.now();
    if let Some(why) = race.refusal {
        let race = races.end_if_due(app, race).await?;
        let message = standings(&app.store, &race).await?.render(&race, now);
        bail!(Refused::new(wording::refusal(caller.language, why)).and_refresh_pressed(message));
    }
    let standings = standings(&app.store, &race).await?;
    let seat = race.game().seat_of(caller.player.id);
    let racer = seat.and_then(|seat| Racer::new(race.game(), seat, &caller.player, now));
    let new = Saved::new(id, caller.place, caller.language, racer.context("a racer has no seat")?);
    let racer =
        races.racers.find_or_start(racer_slot(id, caller.player.id), trigger(caller), new).await?;
    standings.update(racer.game());
    let board = render_racer(caller, race.game(), standings, &racer, caller.interaction_id);
    Ok(Reply::post_game(board.private()).and_refresh_pressed(standings.render(&race, now)))
}

/// With no `press`, it is for the next word.
pub async fn press(
    app: &App,
    races: &Races,
    caller: &Interaction,
    board: BoardId,
    press: Option<BoardPress>,
) -> Result<Reply> {
    let over = || no_such_game(app, caller, "race-over", Message::v2_text);
    let Some(before) = races.current(app, board.race).await? else { return over().await };
    let standings = standings(&app.store, &before).await?;
    let _in_flight = before.messages.guesses_in_flight.read().await;
    let race = races.races.get_cached(race_slot(board.race)).await?;
    let Some(race) = race.filter(|race| race.game().is_open(app.clock.now())) else {
        return over().await;
    };

    let saved_race = race.saved.clone();
    let guess = press.as_ref().map(|press| press.as_move(app, caller));
    let make_move = move |racer: &mut Racer, now| {
        match (&guess, racer.word() == board.word) {
            (Some(guess), true) => guess(&mut racer.board, now)?,
            (Some(_), false) => return Err(Refusal::Over),
            (None, true) => racer.next_word(&saved_race.game, now),
            (None, false) => {}
        }
        Ok(())
    };
    let slot = racer_slot(board.race, caller.player.id);
    let Some(racer) = races.racers.play(slot, board.race, trigger(caller), make_move).await? else {
        return no_such_game(app, caller, "race-not-joined", Message::v2_text).await;
    };
    let has_news = standings.update(racer.game());
    let pressed = render_racer(caller, race.game(), standings, &racer, board.message_key);
    let refusal = racer.refusal.map(|why| wording::board_refusal(caller.language, why));
    let reply = match press {
        Some(press) => {
            press.reply(caller, refusal, pressed, |control| Id::Board(board, control))?
        }
        None => Reply::update_game(pressed),
    };
    Ok(reply.and_edit(has_news.then(|| standings.render(&race, app.clock.now()))))
}

fn render_racer(
    caller: &Interaction,
    race: &Race,
    standings: &Standings,
    racer: &Snapshot<Racer, EditQueues>,
    message_key: u64,
) -> RenderedGame {
    let board = BoardId { race: racer.saved.id, word: racer.game().word(), message_key };
    let rank = racer
        .game()
        .board
        .is_over()
        .then(|| race.rank_of(caller.player.id, &standings.field()))
        .flatten();
    rendered(
        racer,
        message_key,
        view::racer_message(caller.language, race, racer.game(), board, rank),
    )
}
