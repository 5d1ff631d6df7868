//! The recap of the day before, and the player who brings it.

use anyhow::Result;

use super::view;
use crate::discord::delivery::{Answered, DeliveryError};
use crate::discord::interaction::Interaction;
use crate::features::App;
use crate::features::effective_settings::Settings;
use crate::features::locks::LockName;
use crate::features::posting::save_after_posting;
use crate::games::daily::{Day, Recaps};
use crate::games::{GameId, Language, Place, Saved, Timestamp};
use crate::live::{Change, LiveRecords, Snapshot, Trigger};
use crate::store::{self, DayTotals, Leaderboard, Ranking, Slot};

/// So that it is short on a phone however many played.
const SOLVERS_NAMED: usize = 10;
const FEWEST_PLAYERS: usize = 2;

pub type RecapSessions = LiveRecords<Recaps, ()>;

pub struct Recap {
    pub totals: DayTotals,
    pub solvers: Leaderboard,
}

impl Recap {
    pub async fn read(app: &App, place: Place, today: Day) -> store::Result<Self> {
        let yesterday = today.before(1);
        let season = app.store.current_season(place).await?;
        let totals = app.store.day_totals(place, season, yesterday).await?;
        let solvers = app
            .store
            .leaderboard(&Ranking::daily_lives(season, yesterday), SOLVERS_NAMED, None)
            .await?;
        Ok(Self { totals, solvers })
    }
}

/// Changes a place's record of recaps, making one if it has none. The record keeps the server's Discord
/// language, for when there is no caller to ask.
pub async fn update(
    recaps: &RecapSessions,
    place: Place,
    discord_language: Option<Language>,
    change: impl Fn(&mut Recaps, Timestamp) + Send + Sync + 'static,
) -> store::Result<Option<Snapshot<Recaps, ()>>> {
    let changed = recaps.change(Slot(place.0), Trigger::Internal, move |current, now| {
        let empty = || Saved::new(GameId(place.0), place, Language::En, Recaps::default());
        let mut saved = current.cloned().unwrap_or_else(empty);
        saved.language = discord_language.unwrap_or(saved.language);
        change(&mut saved.game, now);
        if current.is_none() && saved.game == Recaps::default() {
            Change::NoGame
        } else {
            Change::To(saved)
        }
    });
    changed.await
}

/// Once someone has their board: keeps the announcement from resting, and posts the recap if it is theirs to bring.
pub async fn after_opening(
    app: &App,
    recaps: &'static RecapSessions,
    caller: &Interaction,
    settings: &Settings,
    answered: &Answered,
) -> Result<()> {
    let place = caller.place;
    let today = settings.zone.day_at(app.clock.now());
    let zone = settings.zone.clone();
    let record = update(recaps, place, caller.server_language, move |record, now| {
        if let Some(announcement) = &mut record.announcement {
            announcement.last_active = now;
            announcement.zone = zone.clone();
        }
    });
    let is_wanted = |record: Option<Snapshot<Recaps, ()>>| {
        record.is_none_or(|it| it.game().waits_for_a_player(today))
    };
    if !(is_wanted(record.await?) && settings.recap && caller.has_company()) {
        return Ok(());
    }
    let _my_turn = app.locks.acquire(LockName::Recap(place)).await;
    if !is_wanted(recaps.catch_up(Slot(place.0)).await?) {
        return Ok(());
    }
    let recap = Recap::read(app, place, today).await?;
    if recap.totals.finished >= FEWEST_PLAYERS {
        let posted = answered.follow_up(&view::recap(settings.language, today, &recap, None)).await;
        // Two recaps would be worse than none.
        if matches!(posted, Ok(_) | Err(DeliveryError::Unconfirmed)) {
            let channel = caller.channel;
            save_after_posting(|| {
                update(recaps, place, None, move |record, _| record.note_posted(today, channel))
            })
            .await;
        }
    }
    Ok(())
}
