//! Hangman.

mod crowd;
#[cfg(test)]
mod keyboard_tests;
mod moves;
mod poll;
mod puzzle;
mod scoring;
mod setup;
mod state;
#[cfg(test)]
pub mod tests;
#[cfg(test)]
pub mod voting_tests;

use std::time::Duration;

use rand::Rng;

use super::{Game, GameMode, Player, PlayerId, Record, Score, Timestamp};

pub use crowd::{Ballot, Crowd, MOST_VOTERS};
pub use moves::{GiveUpRights, Refusal};
pub use poll::{POLL, Poll};
pub use puzzle::Puzzle;
pub use setup::{
    Category, Clues, DEFAULT_LIVES, Difficulty, LIVES, LeftToServer, PRIVATE_LIVES, Setup,
};
use state::Bar;
pub use state::{Hangman, KeyState, Move, Outcome, Play};

impl Record for Hangman {
    const KIND: &str = "hangman";

    type Refusal = Refusal;

    fn as_game(&self) -> Option<&dyn Game> {
        Some(self)
    }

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
        let poll_is_playable = |crowd: &Crowd| {
            let tally = crowd.tally(self.alphabet());
            let playable =
                |&(ballot, _): &(Ballot, usize)| self.is_over() || self.may_play(ballot).is_ok();
            tally.iter().all(playable) && tally.is_empty() == crowd.closes.is_none()
        };
        LIVES.contains(&self.setup.lives)
            && self.puzzle.word.fits(self.setup.keyboard)
            && self.moves.iter().all(could_be_made)
            && self.crowd().is_none_or(poll_is_playable)
    }

    fn deadline(&self, _: Duration) -> Option<Timestamp> {
        self.poll_deadline()
    }

    fn pass_deadline(&mut self, now: Timestamp, rng: &mut impl Rng) {
        self.advance_poll(now, rng);
    }
}

impl Game for Hangman {
    fn mode(&self) -> Option<GameMode> {
        Some(if self.crowd().is_some() { GameMode::Vote } else { GameMode::Together })
    }

    fn scores(&self) -> Vec<Score> {
        scoring::scores(self)
    }

    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        let voters =
            self.crowd.iter_mut().flat_map(|crowd| &mut crowd.voters).map(|it| &mut it.player);
        let movers = self.moves.iter_mut().map(|made| &mut made.by);
        movers.chain(voters).chain(&mut self.wish_to_stop).chain([&mut self.starter])
    }

    fn withdraw(&mut self, player: PlayerId) {
        if self.is_over() {
            return;
        }
        self.wish_to_stop.retain(|wisher| wisher.id != player);
        for bar in [Bar::Guessing, Bar::Solving] {
            if self.is_barred(player, bar) {
                self.barred.push((player.pseudonym(self.started.0), bar));
            }
        }
        if let Some(crowd) = &mut self.crowd {
            crowd.remove(player);
        }
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn last_moved(&self) -> Timestamp {
        let moved = self.moves.last().map_or(self.started, |last| last.at);
        self.crowd().map_or(moved, |crowd| crowd.last_voted.max(moved))
    }

    fn may_be_retracted(&self) -> bool {
        self.setter().is_some() && self.reposts > 0 && !self.is_over()
    }
}
