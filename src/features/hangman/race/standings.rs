//! A race's live standings, which are worked out from the racers' boards and never saved.

use std::sync::Arc;

use futures_util::future::try_join_all;
use parking_lot::Mutex;
use tokio::sync::{OnceCell, RwLock};

use super::view;
use crate::app::{App, CROWD_PACE};
use crate::discord::delivery::{EditQueues, RenderedGame};
use crate::games::race::{Progress, Race, Racer};
use crate::games::{Game, GameId, PlayerId, Saved, Timestamp};
use crate::live::{LONGEST_WAIT_FOR_PLAYERS, Snapshot};
use crate::store::{self, Slot};

pub type RaceSnapshot = Snapshot<Race, RaceMessage>;

/// What is kept beside a race while it is in memory.
#[derive(Default)]
pub struct RaceMessage {
    queues: Arc<EditQueues>,
    /// Each guess shares it and the end takes it whole, so the result misses no guess that was shown.
    pub guesses_in_flight: RwLock<()>,
    standings: OnceCell<Standings>,
}

pub struct Standings(Mutex<LiveStandings>);

struct LiveStandings {
    /// The newest that any snapshot has had, with its count of changes. Snapshots overtake each other.
    race: (u64, Arc<Saved<Race>>),
    field: Vec<Option<Progress>>,
    field_changes: u64,
}

impl Standings {
    /// After a restart, they are first read from storage.
    pub async fn of<'a>(app: &App, race: &'a RaceSnapshot) -> store::Result<&'a Self> {
        let read = async || {
            let field = match race.state().is_over() {
                true => Vec::new(),
                false => read_racers(app, &race.saved, Racer::progress).await?,
            };
            let race = (race.change_count, race.saved.clone());
            Ok(Self(Mutex::new(LiveStandings { race, field, field_changes: 0 })))
        };
        race.beside.standings.get_or_try_init(read).await
    }

    /// Returns whether the race's message has anything new to show.
    pub fn update(&self, racer: &Racer) -> bool {
        let mut live = self.0.lock();
        let new = racer.progress();
        if live.field.len() <= racer.seat {
            live.field.resize(racer.seat + 1, None);
        }
        let seat = &mut live.field[racer.seat];
        let is_news = seat.is_none_or(|old| old.words_done < new.words_done);
        *seat = Some(new).max(*seat);
        live.field_changes += u64::from(is_news);
        is_news
    }

    pub fn field(&self) -> Vec<Option<Progress>> {
        self.0.lock().field.clone()
    }

    /// The race's message. Only its end is not paced.
    pub fn render(&self, race: &RaceSnapshot, now: Timestamp) -> RenderedGame {
        let mut live = self.0.lock();
        if race.change_count > live.race.0 {
            live.race = (race.change_count, race.saved.clone());
        }
        let (change_count, saved) = &live.race;
        let message = view::race_message(saved, &live.field);
        let board =
            RenderedGame::new(&race.beside.queues, 0, change_count + live.field_changes, message);
        if saved.state.is_over() {
            return board;
        }
        board
            .paced(CROWD_PACE)
            .editable_for(saved.state.closes.since(now).min(LONGEST_WAIT_FOR_PLAYERS))
    }
}

pub fn racer_slot(race: GameId, player: PlayerId) -> Slot {
    Slot::of(&[race.0, player.0])
}

/// What `read` finds on each seat's board as it is saved, whichever process saved it.
pub async fn read_racers<T>(
    app: &App,
    race: &Saved<Race>,
    read: impl Fn(&Racer) -> T,
) -> store::Result<Vec<Option<T>>> {
    let read = &read;
    let of = |player: PlayerId| async move {
        let racer = app.store.load_if_readable(racer_slot(race.id, player), app.clock.now());
        Ok(racer.await?.map(|racer| read(&racer.state)))
    };
    let players: Vec<PlayerId> = race.state.racers().iter().map(|player| player.id).collect();
    try_join_all(players.into_iter().map(of)).await
}
