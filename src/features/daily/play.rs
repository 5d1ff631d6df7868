//! Opening, playing and sharing a day's board.

use anyhow::{Context, Result};
use tracing::warn;

use super::ids::{Id, Opened};
use super::view::{self, Outlook};
use super::word::{self, Calendars};
use crate::discord::delivery::{Board, Reply, Screen};
use crate::discord::interaction::Caller;
use crate::features::App;
use crate::features::Settings;
use crate::features::failure::seen_by_others;
use crate::features::hangman::Press;
use crate::features::hangman::view::in_place_of_a_board;
use crate::features::turns::{self, cause, no_such_game, record};
use crate::games::daily::{Attempt, Day, Refusal};
use crate::games::{Game, Record, Timestamp};
use crate::sessions::{Cause, Ruling, Sessions, Turn};
use crate::store::Slot;

pub type Attempts = Sessions<Attempt, Screen>;

pub async fn open(
    app: &App,
    calendars: &Calendars,
    attempts: &Attempts,
    caller: &Caller,
) -> Result<Reply> {
    let (settings, now) = (Settings::at(&app.store, caller).await?, Timestamp::now());
    let day = settings.zone.day_at(now);
    let (keys, puzzle) = word::of(app, calendars, caller, &settings, day).await?;
    let new = record(
        caller,
        caller.language,
        Attempt::new(day, keys, puzzle, caller.player.clone(), now),
    );
    let turn = attempts.find_or_start(slot(caller, day), cause(caller), new).await?;
    let outlook = outlook(app, caller, &turn.record.game).await?;
    let board = board(caller, &turn, Opened { day, copy: caller.nonce }, outlook.as_ref());
    Ok(Reply::post(board.private()).and_tell(settings.language_tip(caller)))
}

pub async fn press(
    app: &App,
    attempts: &Attempts,
    caller: &Caller,
    opened: Opened,
    press: Press,
) -> Result<Reply> {
    let rule = press.rule(app, caller);
    let rule = move |current: Option<&Record<Attempt>>| {
        Ruling::on(current, |attempt| rule(&mut attempt.board).map_err(Refusal::Board))
    };
    let Some(turn) = attempts.change(slot(caller, opened.day), cause(caller), rule).await? else {
        return no_such_game(app, caller, "daily-gone", in_place_of_a_board).await;
    };
    let refusal = turn.refusal.map(|why| view::refusal(caller.language, why));
    let board =
        board(caller, &turn, opened, outlook(app, caller, &turn.record.game).await?.as_ref());
    Ok(press.reply(caller, refusal, board, |control| Id::Board(opened, control)))
}

pub async fn share(
    app: &'static App,
    attempts: &'static Attempts,
    caller: &Caller,
    opened: Opened,
) -> Result<Reply> {
    seen_by_others(caller)?;
    let slot = slot(caller, opened.day);
    let Some(before) = attempts.read(slot).await? else {
        return no_such_game(app, caller, "daily-gone", in_place_of_a_board).await;
    };
    // Read first, so that nothing can fail once the one share is spent.
    let outlook = outlook(app, caller, &before.record.game).await?;
    let shared = attempts.change(slot, cause(caller), |it| Ruling::on(it, Attempt::share)).await?;
    let turn = shared.context("a daily word vanished")?;
    let board = board(caller, &turn, opened, outlook.as_ref());
    let (None, Some(outlook)) = (turn.refusal, outlook) else {
        let why = turn.refusal.unwrap_or(Refusal::Unfinished);
        return Ok(Reply::notice(view::refusal(caller.language, why)).over(board));
    };
    let give_back = async move {
        let unshare = |attempt: &mut Attempt| {
            attempt.shared = false;
            Ok(())
        };
        if let Err(error) =
            attempts.change(slot, Cause::Upkeep, move |it| Ruling::on(it, unshare)).await
        {
            warn!("a share that nobody saw was not given back: {error}");
        }
    };
    let post = view::shared(&caller.player, &turn.record.game, &outlook);
    Ok(Reply::message(post).then_edit(board).or_undo(|_| Box::pin(give_back)))
}

/// What an ending needs besides its board.
async fn outlook(app: &App, caller: &Caller, attempt: &Attempt) -> Result<Option<Outlook>> {
    if !attempt.is_over() {
        return Ok(None);
    }
    let (settings, mut history) = tokio::try_join!(
        Settings::at(&app.store, caller),
        app.store.daily_history(caller.scope, caller.player.id)
    )?;
    // A reset of the scores may have taken its result.
    history.0.insert(attempt.day, attempt.is_won());
    let next = settings.zone.start_of(attempt.day.next());
    Ok(Some(Outlook {
        streak: history.streak_around(attempt.day),
        next_word: Some(next).filter(|next| *next > Timestamp::now()),
        public_language: settings.language,
    }))
}

fn slot(caller: &Caller, day: Day) -> Slot {
    Slot::of(&[caller.scope.0, caller.player.id.0, day.0.into()])
}

fn board(
    caller: &Caller,
    turn: &Turn<Attempt, Screen>,
    opened: Opened,
    outlook: Option<&Outlook>,
) -> Board {
    turns::board(
        turn,
        opened.copy,
        view::board(caller.language, &turn.record.game, opened, outlook),
    )
}
