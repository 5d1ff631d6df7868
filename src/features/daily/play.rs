//! Opening, playing and sharing a day's board.

use anyhow::{Result, bail};
use tracing::warn;

use super::ids::{BoardId, Id};
use super::recap::{self, RecapSessions};
use super::view::{self, StreakInfo};
use super::word;
use crate::discord::components::Message;
use crate::discord::delivery::{EditQueues, RenderedGame, Reply};
use crate::discord::interaction::Interaction;
use crate::features::App;
use crate::features::board::{BoardPress, Control};
use crate::features::effective_settings::Settings;
use crate::features::failure::Refused;
use crate::features::game_messages::{
    no_such_game, read_if_possible, rendered, started_by, trigger,
};
use crate::features::locks::LockName;
use crate::features::posting::OneShot;
use crate::games::Game;
use crate::games::daily::{Attempt, Day, Refusal};
use crate::live::{Change, LiveRecords, Snapshot, Trigger};
use crate::store::{self, Slot};
use crate::wording::daily as wording;

/// In days. "Give up" asks before it ends one.
const STREAK_WORTH_ASKING: u32 = 2;

pub type Attempts = LiveRecords<Attempt, EditQueues>;

pub async fn open(
    app: &'static App,
    recaps: &'static RecapSessions,
    attempts: &Attempts,
    caller: &Interaction,
) -> Result<Reply> {
    let settings = Settings::load(&app.store, caller).await?;
    let now = app.clock.now();
    let day = settings.zone.day_at(now);
    let (slots, puzzle) = word::of(app, caller, &settings, day).await?;
    let new = started_by(
        caller,
        caller.language,
        Attempt::new(day, slots, puzzle, caller.player.clone(), now),
    );
    let snapshot = attempts.find_or_start(attempt_slot(caller, day), trigger(caller), new).await?;
    let board =
        render_attempt(app, caller, &snapshot, BoardId { day, message_key: caller.interaction_id })
            .await;
    let reply = Reply::post_game(board.private()).and_tell_privately(settings.language_tip(caller));
    let caller = caller.clone();
    Ok(reply.then(async move |answered| {
        if answered.outcome.is_ok()
            && let Err(error) =
                recap::after_opening(app, recaps, &caller, &settings, &answered).await
        {
            warn!("the recap was left to the next player: {error}");
        }
    }))
}

pub async fn press(
    app: &App,
    attempts: &Attempts,
    caller: &Interaction,
    board: BoardId,
    press: BoardPress,
) -> Result<Reply> {
    if press.control == Control::GiveUp {
        let history = app.store.daily_history(caller.place, caller.player.id).await?;
        let streak = history.streak_at_stake(board.day);
        if streak >= STREAK_WORTH_ASKING && !history.results.contains_key(&board.day) {
            return Ok(Reply::message(
                view::give_up_question(caller.language, board, streak).private(),
            ));
        }
    }
    let Some(snapshot) = make_move(app, attempts, caller, board.day, &press).await? else {
        return no_such_game(app, caller, "daily-gone", Message::v2_text).await;
    };
    let refusal = snapshot.refusal.map(|why| wording::refusal(caller.language, why));
    let pressed = render_attempt(app, caller, &snapshot, board).await;
    press.reply(caller, refusal, pressed, |control| Id::Board(board, control))
}

/// The question becomes one more copy of the board, in case no token can still edit the first.
pub async fn confirm_give_up(
    app: &App,
    attempts: &Attempts,
    caller: &Interaction,
    board: BoardId,
) -> Result<Reply> {
    let press = BoardPress::new(Control::GiveUp, &[]);
    let Some(snapshot) = make_move(app, attempts, caller, board.day, &press).await? else {
        return no_such_game(app, caller, "daily-gone", Message::v2_text).await;
    };
    let question = BoardId { message_key: caller.interaction_id, ..board };
    let (question, board) = tokio::join!(
        render_attempt(app, caller, &snapshot, question),
        render_attempt(app, caller, &snapshot, board)
    );
    Ok(Reply::update_game(question).and_edit([board]))
}

async fn make_move(
    app: &App,
    attempts: &Attempts,
    caller: &Interaction,
    day: Day,
    press: &BoardPress,
) -> store::Result<Option<Snapshot<Attempt, EditQueues>>> {
    let make_move = press.as_move(app, caller);
    let played =
        attempts.change(attempt_slot(caller, day), trigger(caller), move |current, now| {
            Change::try_move(current, |attempt| {
                make_move(&mut attempt.board, now).map_err(Refusal::Board)
            })
        });
    played.await
}

pub async fn share(
    app: &App,
    attempts: &'static Attempts,
    caller: &Interaction,
    board: BoardId,
) -> Result<Reply> {
    let turn = OneShot::wait_for_turn(app, caller, LockName::Share(caller.place, caller.player.id))
        .await?;
    let slot = attempt_slot(caller, board.day);
    let Some(snapshot) = attempts.catch_up(slot).await? else {
        return no_such_game(app, caller, "daily-gone", Message::v2_text).await;
    };
    if let Err(why) = snapshot.game().may_share() {
        let pressed = render_attempt(app, caller, &snapshot, board).await;
        bail!(Refused::new(wording::refusal(caller.language, why)).and_refresh_pressed(pressed));
    }
    let streak_info = streak_info(app, caller, snapshot.game()).await?;
    let post = view::shared(&caller.player, snapshot.game(), &streak_info);
    let once_shared = Attempt { shared: true, ..snapshot.game().clone() };
    let without_share =
        view::attempt_message(caller.language, &once_shared, board, Some(&streak_info));
    let id = snapshot.saved.id;
    let reply = turn.spend_once_shown(Reply::message(post).must_be_public(), move |_| {
        attempts.play(slot, id, Trigger::Internal, |attempt, _| {
            attempt.shared = true;
            Ok(())
        })
    });
    Ok(reply.then(async move |answered| {
        if answered.outcome.is_ok() {
            answered.edit_pressed_message(&without_share).await;
        }
    }))
}

async fn streak_info(
    app: &App,
    caller: &Interaction,
    attempt: &Attempt,
) -> store::Result<StreakInfo> {
    let (settings, history) = tokio::try_join!(
        Settings::load(&app.store, caller),
        app.store.daily_history(caller.place, caller.player.id)
    )?;
    let next = settings.zone.start_of(attempt.day.next());
    Ok(StreakInfo {
        streak: history.streak_around(attempt.day),
        was_reset: !history.results.contains_key(&attempt.day),
        next_word: Some(next).filter(|next| *next > app.clock.now()),
        public_language: settings.language,
    })
}

fn attempt_slot(caller: &Interaction, day: Day) -> Slot {
    Slot::of(&[caller.place.0, caller.player.id.0, day.0.into()])
}

async fn render_attempt(
    app: &App,
    caller: &Interaction,
    snapshot: &Snapshot<Attempt, EditQueues>,
    board: BoardId,
) -> RenderedGame {
    let attempt = snapshot.game();
    let streak_info = match attempt.is_over() {
        true => read_if_possible(caller.time_limit, streak_info(app, caller, attempt)).await,
        false => None,
    };
    rendered(
        snapshot,
        board.message_key,
        view::attempt_message(caller.language, attempt, board, streak_info.as_ref()),
    )
}
