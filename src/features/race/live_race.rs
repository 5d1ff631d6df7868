//! Where races are kept, and their live standings, which are worked out from the racers' boards
//! and never saved.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use tokio::sync::{OnceCell, RwLock};

use super::view;
use crate::discord::delivery::{EditQueues, RenderedGame};
use crate::features::App;
use crate::features::game_messages::CROWD_PACE;
use crate::games::race::{EndedBy, Progress, Race, Racer, Refusal};
use crate::games::{Game, GameId, PlayerId, Saved, Timestamp};
use crate::live::{LONGEST_WAIT_FOR_PLAYERS, LiveContext, LiveRecords, Snapshot, Trigger};
use crate::store::{self, Slot, Store};

pub type RaceSnapshot = Snapshot<Race, LiveRace>;

pub struct Races {
    pub(super) races: LiveRecords<Race, LiveRace>,
    pub(super) racers: LiveRecords<Racer, EditQueues>,
}

impl Races {
    pub fn new(sessions: &Arc<LiveContext>) -> Self {
        Self { races: LiveRecords::new(sessions), racers: LiveRecords::new(sessions) }
    }

    /// The race, with its result if its time is up.
    pub(super) async fn current(&self, app: &App, id: GameId) -> Result<Option<RaceSnapshot>> {
        let Some(race) = self.races.get_cached(race_slot(id)).await? else { return Ok(None) };
        self.end_if_due(app, race).await.map(Some)
    }

    pub(super) async fn end_if_due(&self, app: &App, race: RaceSnapshot) -> Result<RaceSnapshot> {
        if race.game().is_over() || race.game().is_open(app.clock.now()) {
            return Ok(race);
        }
        self.end(app, &race, EndedBy::Clock, Trigger::Internal).await
    }

    pub(super) async fn end(
        &self,
        app: &App,
        race: &RaceSnapshot,
        by: EndedBy,
        trigger: Trigger,
    ) -> Result<RaceSnapshot> {
        let _no_guesses = race.messages.guesses_in_flight.write().await;
        let id = race.saved.id;
        let latest = self.races.catch_up(race_slot(id)).await?.context("a race vanished")?;
        if latest.game().is_over() {
            return Ok(Snapshot { refusal: Some(Refusal::Over), ..latest });
        }
        let field = saved_field(&app.store, &latest.saved).await?;
        let ended =
            self.races.play(race_slot(id), id, trigger, move |race, _| race.end(by, &field));
        ended.await?.context("a race vanished")
    }
}

pub fn race_slot(race: GameId) -> Slot {
    Slot(race.0)
}

pub fn racer_slot(race: GameId, player: PlayerId) -> Slot {
    Slot::of(&[race.0, player.0])
}

/// What is kept beside a race while it is in memory.
#[derive(Default)]
pub struct LiveRace {
    queues: Arc<EditQueues>,
    /// Each guess shares it and the end takes it whole, so the result misses no guess that was shown.
    pub guesses_in_flight: RwLock<()>,
    standings: OnceCell<Standings>,
}

pub struct Standings(Mutex<LiveStandings>);

struct LiveStandings {
    /// The newest that any snapshot has had, with its version. Snapshots overtake each other.
    race: (u64, Arc<Saved<Race>>),
    field: Vec<Option<Progress>>,
    changes: u64,
}

/// The race's standings, which after a restart are first read from storage.
pub async fn standings<'a>(
    store: &Store,
    snapshot: &'a RaceSnapshot,
) -> store::Result<&'a Standings> {
    let read = async || {
        let field = if snapshot.game().is_over() {
            Vec::new()
        } else {
            saved_field(store, &snapshot.saved).await?
        };
        Ok(Standings(Mutex::new(LiveStandings {
            race: (snapshot.change_count, snapshot.saved.clone()),
            field,
            changes: 0,
        })))
    };
    snapshot.messages.standings.get_or_try_init(read).await
}

/// Everyone's progress as it is saved, whichever process saved it.
async fn saved_field(store: &Store, race: &Saved<Race>) -> store::Result<Vec<Option<Progress>>> {
    read_racers(store, race, Racer::progress).await
}

/// What `read` finds on each seat's saved board.
pub async fn read_racers<T>(
    store: &Store,
    race: &Saved<Race>,
    read: impl Fn(&Racer) -> T,
) -> store::Result<Vec<Option<T>>> {
    let read = &read;
    let of = |player: PlayerId| async move {
        match store.load::<Racer>(racer_slot(race.id, player)).await {
            Err(store::Error::Corrupt) => Ok(None),
            loaded => Ok(loaded?.map(|racer| read(&racer.saved.game))),
        }
    };
    let players: Vec<PlayerId> = race.game.racers().iter().map(|player| player.id).collect();
    try_join_all(players.into_iter().map(of)).await
}

impl Standings {
    /// Returns whether the race's message has anything new to show.
    pub fn update(&self, racer: &Racer) -> bool {
        let mut live = self.live();
        let new = racer.progress();
        if live.field.len() <= racer.seat {
            live.field.resize(racer.seat + 1, None);
        }
        let seat = &mut live.field[racer.seat];
        let is_news = seat.is_none_or(|old| old.words_done < new.words_done);
        *seat = Some(new).max(*seat);
        live.changes += u64::from(is_news);
        is_news
    }

    pub fn field(&self) -> Vec<Option<Progress>> {
        self.live().field.clone()
    }

    /// The race's message. Only its end is not paced.
    pub fn render(&self, snapshot: &RaceSnapshot, now: Timestamp) -> RenderedGame {
        let mut live = self.live();
        if snapshot.change_count > live.race.0 {
            live.race = (snapshot.change_count, snapshot.saved.clone());
        }
        let (change_count, saved) = &live.race;
        let message = view::race_message(saved, &live.field);
        let board =
            RenderedGame::new(&snapshot.messages.queues, 0, change_count + live.changes, message);
        if saved.game.is_over() {
            return board;
        }
        board
            .paced(CROWD_PACE)
            .editable_for(saved.game.closes.since(now).min(LONGEST_WAIT_FOR_PLAYERS))
    }

    fn live(&self) -> MutexGuard<'_, LiveStandings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
