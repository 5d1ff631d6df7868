//! The rules. Nothing here does I/O: time and randomness are passed in.

mod act;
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
mod record;
pub mod rps;
mod score;
mod solo_board;
#[cfg(test)]
pub mod testing;
mod time;
mod word;

pub use act::{Act, Mark, Stage};
pub use alphabet::{Alphabet, is_letter};
pub use game::{Game, GameId};
pub use keyboard::Keyboard;
pub use language::Language;
pub(crate) use language::per_language;
pub use mode::GameMode;
pub use player::{Player, PlayerId};
pub use record::{KEEP_UNTOUCHED, Place, Record, Saved};
pub use score::{Counts, HandCounts, Rank, Score, Tally};
pub use solo_board::SoloBoard;
pub use time::Timestamp;
pub use word::{Clue, Unplayable, Word, tidy};
