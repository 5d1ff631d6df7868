//! Hangman.

mod moves;
mod scoring;
mod setup;
mod state;
#[cfg(test)]
pub mod tests;

use super::{Game, Player, Score, Timestamp};
pub use moves::{Refusal, Standing};
pub use scoring::LEDGER;
pub use setup::{Category, Clues, DEFAULT_LIVES, Difficulty, LIVES, PRIVATE_LIVES, Puzzle, Setup};
pub use state::{Hangman, KeyState, Move, Outcome, Play};

impl Game for Hangman {
    const KIND: &str = "hangman";

    type Refusal = Refusal;

    fn is_valid(&self) -> bool {
        let mut replay = Self { moves: Vec::new(), ..self.clone() };
        let could_be_made = |made: &Move| {
            let possible = !replay.is_over()
                && match made.play {
                    Play::Hit(key) | Play::LetterHint(key) => {
                        replay.hidden().any(|hidden| hidden == key)
                    }
                    Play::Miss(key) => replay.judge(&key.to_string()) == Ok(Play::Miss(key)),
                    _ => true,
                };
            replay.moves.push(made.clone());
            possible
        };
        LIVES.contains(&self.setup.lives)
            && self.puzzle.word.fits(self.alphabet())
            && self.moves.iter().all(could_be_made)
    }

    fn scores(&self) -> Vec<Score> {
        scoring::scores(self)
    }

    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.moves.iter_mut().map(|made| &mut made.by).chain([&mut self.starter])
    }

    fn format(&self) -> u64 {
        if self.setup.clues.is_usual() { 1 } else { 2 }
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn last_moved(&self) -> Timestamp {
        self.moves.last().map_or(self.started, |last| last.at)
    }
}
