//! The rules. Nothing here does I/O: time and randomness are passed in.

mod alphabet;
mod brackets;
pub mod daily;
mod game;
pub mod hangman;
mod keyboard;
mod language;
mod mode;
mod player;
pub mod race;
pub mod rps;
mod score;
mod solo_board;
mod successor;
#[cfg(test)]
pub mod testing;
mod time;
mod word;

pub use alphabet::{Alphabet, is_letter};
pub use game::{Game, GameId, KEEP_UNTOUCHED, Place, Saved};
pub use keyboard::Keyboard;
pub use language::Language;
pub(crate) use language::per_language;
pub use mode::GameMode;
pub use player::{Player, PlayerId};
pub use score::{Aggregation, Counts, Rank, Score, ScoreTable};
pub use solo_board::SoloBoard;
pub use successor::Successor;
pub use time::Timestamp;
pub use word::{Clue, Unplayable, Word, tidy};
