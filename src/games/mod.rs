//! The rules. Nothing here does I/O: time and randomness are passed in.

mod alphabet;
pub mod hangman;
mod language;
mod player;
pub mod rps;
#[cfg(test)]
pub mod testing;
mod time;
mod word;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use alphabet::Alphabet;
pub use language::Language;
pub(crate) use language::per_language;
pub use player::{Player, PlayerId};
pub use time::Timestamp;
pub use word::{Clue, Unplayable, Word};

/// What every game has in common, so that one mechanism can host them all.
pub trait Game: Clone + PartialEq + Send + Sync + 'static {
    /// Why a move was not made.
    type Refusal: Send;

    fn is_over(&self) -> bool;

    fn last_moved(&self) -> Timestamp;

    fn is_idle(&self, now: Timestamp, timeout: Duration) -> bool {
        now.since(self.last_moved()) >= timeout
    }
}

/// Tells a game from every other, earlier games in the same channel included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(pub u64);

/// A game together with the facts about where it is played.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record<G> {
    pub id: GameId,
    /// The language of the game's message, which need not be that of its word.
    pub language: Language,
    pub game: G,
}
