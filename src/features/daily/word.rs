//! A day's word, drawn once however many ask, and on however many processes.

use anyhow::{Context, Result};

use crate::discord::interaction::Interaction;
use crate::features::effective_settings::Settings;
use crate::features::locks::LockName;
use crate::features::{App, word_lists};
use crate::games::daily::{Calendar, Day};
use crate::games::hangman::{PRIVATE_LIVES, Puzzle, Setup};
use crate::games::{GameId, Keyboard, Saved};
use crate::live::{Change, Snapshot, Trigger};
use crate::store::Slot;
use crate::words::{Seen, Wanted};

/// A shorter word is not worth a day's wait, and one of the hardest would end nearly every streak.
const WANTED: Wanted = Wanted { letters: 5, fair: true, ..Wanted::ONE };

pub async fn of(
    app: &App,
    caller: &Interaction,
    settings: &Settings,
    day: Day,
) -> Result<(Keyboard, Puzzle)> {
    let slot = Slot(caller.place.0);
    let word = |snapshot: &Option<Snapshot<Calendar, ()>>| {
        snapshot.as_ref()?.game().word(day).map(|(keyboard, puzzle)| (keyboard, puzzle.clone()))
    };
    if let Some(word) = word(&word_lists::calendar(app, caller.place).await?) {
        return Ok(word);
    }
    let _my_turn = app.locks.acquire(LockName::DailyWord(caller.place)).await;
    let known = word_lists::calendar(app, caller.place).await?;
    if let Some(word) = word(&known) {
        return Ok(word);
    }

    let seen = Seen(known.map(|snapshot| snapshot.game().seen.clone()).unwrap_or_default());
    let setup = Setup::new(PRIVATE_LIVES, word_lists::keyboard(app, caller, settings, None).await?);
    let dealt_lately = &app.store.dealt_lately(caller.place, app.clock.now()).await?;
    let wanted = Wanted { dealt_lately, ..WANTED };
    let drawn = word_lists::draw(app, caller, settings, &setup, wanted, seen).await?;
    let empty = Saved::new(GameId(slot.0), caller.place, settings.language, Calendar::EMPTY);
    let fix = move |current: Option<&Saved<Calendar>>, now| {
        Change::try_move(current.or(Some(&empty)), |calendar| {
            calendar.fix(day, setup.keyboard, &drawn.puzzles[0], &drawn.seen.0, now);
            Ok(())
        })
    };
    word(&app.calendars.change(slot, Trigger::Internal, fix).await?)
        .context("the day's word vanished")
}
