//! The rules. Nothing here does I/O: time and randomness are passed in.

mod alphabet;
pub mod hangman;
mod language;
mod player;
pub mod rps;
mod score;
#[cfg(test)]
pub mod testing;
mod time;
mod word;

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use alphabet::Alphabet;
pub use language::Language;
pub(crate) use language::per_language;
pub use player::{Player, PlayerId};
pub use score::{Detail, Score};
pub use time::Timestamp;
pub use word::{Clue, Unplayable, Word, tidy};

/// What every game has in common, so that one mechanism can host them all.
pub trait Game: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The name that games of this kind are stored under.
    const KIND: &str;

    /// Why a move was not made.
    type Refusal: Send;

    /// Whether play could have led here. Asked of every game that is read back.
    fn is_valid(&self) -> bool;

    /// Empty until the game is over.
    fn scores(&self) -> Vec<Score>;

    /// Every place where the game names a person.
    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player>;

    fn is_over(&self) -> bool;

    fn last_moved(&self) -> Timestamp;

    fn is_idle(&self, now: Timestamp, timeout: Duration) -> bool {
        now.since(self.last_moved()) >= timeout
    }
}

/// Tells a game from every other, earlier games in the same channel included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(pub u64);

/// Where scores are kept apart: a server, or the channel of a DM.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scope(pub u64);

/// A game together with the facts about where it is played. This is what is saved.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record<G> {
    pub id: GameId,
    pub scope: Scope,
    /// The language of the game's message, which need not be that of its word.
    pub language: Language,
    /// The requests behind the latest changes, newest first.
    pub causes: Vec<u64>,
    pub game: G,
}

impl<G: Game> Record<G> {
    pub fn new(id: GameId, scope: Scope, language: Language, game: G) -> Self {
        Self { id, scope, language, causes: Vec::new(), game }
    }

    /// A copy, with `rule` applied to its game.
    pub fn after(
        &self,
        rule: impl Fn(&mut G) -> Result<(), G::Refusal>,
    ) -> Result<Self, G::Refusal> {
        let mut record = self.clone();
        rule(&mut record.game).map(|()| record)
    }
}
