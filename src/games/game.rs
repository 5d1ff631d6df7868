use std::time::Duration;

use rand::Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{GameMode, Language, Player, PlayerId, Score, Timestamp};

/// How long a game that nobody touches is kept.
pub const KEEP_UNTOUCHED: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// A finished game is kept a while so that a press can mend a message that missed its end.
const KEEP_FINISHED: Duration = Duration::from_secs(24 * 60 * 60);

/// What every game has in common, so that one mechanism can host them all.
pub trait Game: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The name that games of this kind are stored under.
    const KIND: &str;

    /// Why a move was not made.
    type Refusal: Send;

    /// Whether play could have led here. Asked of every game that is read back.
    fn is_valid(&self) -> bool;

    /// Nothing for a record that only helps a game along, such as one racer's boards.
    fn mode(&self) -> Option<GameMode> {
        None
    }

    /// Empty until the game is over.
    fn scores(&self) -> Vec<Score>;

    /// Every place where the game names a person.
    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player>;

    fn is_over(&self) -> bool;

    fn last_moved(&self) -> Timestamp;

    /// When the game next changes by itself. People wait `wait_for_players` for each other.
    fn deadline(&self, _wait_for_players: Duration) -> Option<Timestamp> {
        None
    }

    /// What happens at the deadline. It comes before any later move.
    fn pass_deadline(&mut self, _now: Timestamp, _rng: &mut impl Rng) {}

    /// So that nobody loses by a silence that was the bot's.
    fn restart_clocks(&mut self, _downtime_ended: Timestamp) {}

    /// Whose limit on open games this one counts towards, until it is over.
    fn hosted_by(&self) -> Option<PlayerId> {
        None
    }

    /// Takes back a vote or a seat, which someone who is forgotten could otherwise have twice.
    fn withdraw(&mut self, _player: PlayerId) {}

    /// How long the game is kept if nothing more happens to it.
    fn keep_for(&self) -> Duration {
        if self.is_over() { KEEP_FINISHED } else { KEEP_UNTOUCHED }
    }

    fn is_under_way(&self, now: Timestamp, idle_timeout: Duration) -> bool {
        !self.is_over() && !self.is_idle(now, idle_timeout)
    }

    fn is_idle(&self, now: Timestamp, timeout: Duration) -> bool {
        now.since(self.last_moved()) >= timeout
    }
}

/// Tells a game from every other, earlier games in the same channel included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(pub u64);

/// Where scores are kept apart: a server, or the channel of a DM.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place(pub u64);

/// A game together with the facts about where it is played. This is what is saved.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved<G> {
    pub id: GameId,
    #[serde(rename = "scope")]
    pub place: Place,
    /// The language of the game's message, which need not be that of its word.
    pub language: Language,
    /// A DM's events all come on the first shard, whatever its place.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_a_dm: bool,
    /// The message, or the solo game, whose "Play again" started it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_again_from: Option<u64>,
    /// The interactions behind the latest changes.
    #[serde(rename = "causes")]
    pub recent_interactions: Vec<u64>,
    pub game: G,
}

impl<G: Game> Saved<G> {
    pub fn new(id: GameId, place: Place, language: Language, game: G) -> Self {
        Self {
            id,
            place,
            language,
            in_a_dm: false,
            played_again_from: None,
            recent_interactions: Vec::new(),
            game,
        }
    }
}
