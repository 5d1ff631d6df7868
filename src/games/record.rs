//! What is kept: games, and the records that help them along.

use std::time::Duration;

use rand::Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Game, GameId, Language, Timestamp};

/// How long a record that nobody touches is kept.
pub const KEEP_UNTOUCHED: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// A finished game is kept a while so that a press can mend a message that missed its end.
const KEEP_FINISHED: Duration = Duration::from_secs(24 * 60 * 60);

pub trait Record: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The name that records of this kind are stored under.
    const KIND: &str;
    /// Whether it is one player's alone, and so goes when they are forgotten.
    const IS_PRIVATE: bool = false;

    /// Why a change was not made.
    type Refusal: Send;

    fn as_game(&self) -> Option<&dyn Game> {
        None
    }

    /// Whether the rules could have led here. Asked of everything that is read back.
    fn is_valid(&self) -> bool {
        true
    }

    /// How long it is kept if nothing more happens to it.
    fn keep_for(&self) -> Duration {
        if self.as_game().is_some_and(Game::is_over) { KEEP_FINISHED } else { KEEP_UNTOUCHED }
    }

    /// When it next changes by itself. People wait `wait_for_players` for each other.
    fn deadline(&self, _wait_for_players: Duration) -> Option<Timestamp> {
        None
    }

    /// What happens at the deadline. It comes before any later change.
    fn pass_deadline(&mut self, _now: Timestamp, _rng: &mut impl Rng) {}

    /// So that nobody loses by a silence that was the bot's.
    fn restart_clocks(&mut self, _downtime_ended: Timestamp) {}
}

/// Where scores are kept apart: a server, or the channel of a DM.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place(pub u64);

/// A record together with the facts about where it belongs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved<R> {
    pub id: GameId,
    #[serde(rename = "scope")]
    pub place: Place,
    /// The language of its message, which need not be that of a game's word.
    pub language: Language,
    /// A DM's events all come on the first shard, whatever its place.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_a_dm: bool,
    /// The interactions behind the latest changes.
    #[serde(rename = "causes")]
    pub recent_interactions: Vec<u64>,
    #[serde(rename = "game")]
    pub state: R,
}

impl<R> Saved<R> {
    pub fn new(id: GameId, place: Place, language: Language, state: R) -> Self {
        Self { id, place, language, in_a_dm: false, recent_interactions: Vec::new(), state }
    }
}

impl<R: Default> Saved<R> {
    /// What stands for a record that has never been saved.
    pub fn empty(id: GameId, place: Place) -> Self {
        Self::new(id, place, Language::En, R::default())
    }
}
