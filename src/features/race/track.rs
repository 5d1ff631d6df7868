//! Where races are kept, and their live standings, which are worked out from the racers' boards
//! and never saved.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::future::try_join_all;
use tokio::sync::{OnceCell, RwLock};

use super::view;
use crate::discord::delivery::{Board, Screen};
use crate::features::turns::CROWD_PACE;
use crate::games::race::{Progress, Race, Racer};
use crate::games::{Game, GameId, PlayerId, Record, Timestamp};
use crate::sessions::{Sessions, Turn};
use crate::store::{self, Slot, Store};

pub struct Races {
    pub(super) races: Sessions<Race, Track>,
    pub(super) racers: Sessions<Racer, Screen>,
}

impl Races {
    pub fn new(store: &Store) -> Self {
        Self { races: Sessions::new(store), racers: Sessions::new(store) }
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
pub struct Track {
    screen: Arc<Screen>,
    /// Each guess shares it and the end takes it whole, so the result misses no guess that was shown.
    pub finish_line: RwLock<()>,
    standings: OnceCell<Standings>,
}

pub struct Standings(Mutex<Live>);

struct Live {
    /// The newest that any turn has had, with its edition. Turns overtake each other.
    race: (u64, Arc<Record<Race>>),
    field: Vec<Option<Progress>>,
    changes: u64,
}

/// The race's standings, which after a restart are first read from storage.
pub async fn standings<'a>(
    store: &Store,
    turn: &'a Turn<Race, Track>,
) -> store::Result<&'a Standings> {
    let read = async || {
        let field = if turn.record.game.is_over() {
            Vec::new()
        } else {
            saved_field(store, &turn.record).await?
        };
        Ok(Standings(Mutex::new(Live {
            race: (turn.edition, turn.record.clone()),
            field,
            changes: 0,
        })))
    };
    turn.beside.standings.get_or_try_init(read).await
}

/// Everyone's progress as it is saved, whichever process saved it.
pub async fn saved_field(
    store: &Store,
    race: &Record<Race>,
) -> store::Result<Vec<Option<Progress>>> {
    let progress =
        async |player: PlayerId| match store.load::<Racer>(racer_slot(race.id, player)).await {
            Err(store::Error::Corrupt) => Ok(None),
            loaded => Ok(loaded?.map(|(_, racer)| racer.game.progress())),
        };
    let players: Vec<PlayerId> = race.game.racers().iter().map(|player| player.id).collect();
    try_join_all(players.into_iter().map(progress)).await
}

impl Standings {
    /// Returns whether the race's message has anything new to show.
    pub fn note(&self, racer: &Racer) -> bool {
        let (mut live, new) = (self.live(), racer.progress());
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
    pub fn board(&self, turn: &Turn<Race, Track>) -> Board {
        let mut live = self.live();
        if turn.edition > live.race.0 {
            live.race = (turn.edition, turn.record.clone());
        }
        let (edition, record) = &live.race;
        let message = view::race(record, &live.field);
        let board = Board::new(&turn.beside.screen, 0, edition + live.changes, message);
        if record.game.is_over() {
            return board;
        }
        board.paced(CROWD_PACE).editable_for(record.game.closes.since(Timestamp::now()))
    }

    fn live(&self) -> MutexGuard<'_, Live> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
