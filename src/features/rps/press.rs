//! Presses on a match.

use anyhow::{Result, bail};

use super::matches::{Rps, match_slot};
use super::view;
use crate::discord::components::Message;
use crate::discord::delivery::{EditQueues, RenderedGame, Reply};
use crate::discord::interaction::Interaction;
use crate::features::App;
use crate::features::failure::Refused;
use crate::features::game_messages::{
    CROWD_PACE, no_such_game, read_if_possible, rendered, trigger,
};
use crate::games::rps::{Ending, Match, Move};
use crate::games::{Game, GameId};
use crate::live::Snapshot;
use crate::time_limit::TimeLimit;
use crate::wording::{rps as wording, say};

pub async fn press(
    app: &App,
    rps: &Rps,
    caller: &Interaction,
    id: GameId,
    made: Move,
) -> Result<Reply> {
    let player = caller.player.clone();
    let played = rps.matches.play(match_slot(id), id, trigger(caller), move |game, now| {
        game.play(&player, made, now, &mut rand::rng())
    });
    let Some(snapshot) = played.await? else {
        return no_such_game(app, caller, "rps-over", Message::text).await;
    };
    let game = snapshot.game();
    match game {
        Match::Duel(duel) if duel.is_accepted() => rps.challenges.release(duel.challenger().id, id),
        Match::Duel(duel) if duel.ending() == Some(Ending::Declined) => {
            rps.challenges.declined(duel.challenger().id, id)
        }
        _ => {}
    }
    let message = render_match(app, &snapshot, caller.time_limit).await;
    let paced = |message: RenderedGame| match game {
        Match::Knockout(_) if !game.is_over() => message.paced(CROWD_PACE),
        _ => message,
    };
    match (snapshot.refusal, made) {
        (Some(why), _) => bail!(
            Refused::new(wording::refusal(caller.language, why))
                .and_refresh_pressed(paced(message))
        ),
        (None, Move::Pick { round, hand }) if round == game.round() && !game.is_over() => {
            let confirmation =
                say!(caller.language, "picked", hand = wording::hand(caller.language, hand));
            Ok(Reply::private_text(confirmation).and_refresh_pressed(paced(message)))
        }
        (None, _) => Ok(Reply::update_game(message)),
    }
}

pub async fn render_match(
    app: &App,
    snapshot: &Snapshot<Match, EditQueues>,
    time_limit: TimeLimit,
) -> RenderedGame {
    let rated = match snapshot.game() {
        Match::Duel(duel) if duel.ending().is_some() => {
            read_if_possible(time_limit, app.store.duel_result(snapshot.saved.id)).await.flatten()
        }
        _ => None,
    };
    let message = rendered(snapshot, 0, view::message(&snapshot.saved, rated));
    if snapshot.game().closes_when_idle() {
        message.editable_for(app.sessions.wait_for_players())
    } else {
        message
    }
}
