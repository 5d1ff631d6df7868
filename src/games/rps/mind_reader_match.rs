use rand::Rng;
use serde::{Deserialize, Serialize};

use super::mind_reader::{self, MEMORY};
use super::{Hand, Round, Side, Variant};
use crate::games::{Player, Timestamp};

/// A match against the mind-reader, which is the second side. It runs until it is stopped.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MindReaderMatch {
    pub player: Player,
    pub(super) variant: Variant,
    /// The last [`MEMORY`] rounds.
    latest: Vec<Round>,
    played: usize,
    wins: [usize; 2],
    pub stopped: bool,
    pub(super) last_moved: Timestamp,
}

impl MindReaderMatch {
    pub fn new(player: Player, variant: Variant, now: Timestamp) -> Self {
        let latest = Vec::new();
        Self { player, variant, latest, played: 0, wins: [0; 2], stopped: false, last_moved: now }
    }

    pub fn latest(&self) -> &[Round] {
        &self.latest
    }

    /// The number of the round being played, from 1.
    pub fn round(&self) -> usize {
        self.played + 1
    }

    pub fn wins(&self, side: Side) -> usize {
        self.wins[side as usize]
    }

    pub(super) fn is_valid(&self) -> bool {
        self.latest.iter().all(|round| self.variant.hands().contains(&round.0))
    }

    pub(super) fn pick(&mut self, hand: Hand, now: Timestamp, rng: &mut impl Rng) {
        let round = Round(hand, mind_reader::choose(self.variant, &self.latest, rng));
        if let Some(side) = round.winner() {
            self.wins[side as usize] += 1;
        }
        self.played += 1;
        self.latest.push(round);
        self.latest.drain(..self.latest.len().saturating_sub(MEMORY));
        self.last_moved = now;
    }

    pub(super) fn stop(&mut self, now: Timestamp) {
        self.stopped = true;
        self.last_moved = now;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{ana, at, rng};

    #[test]
    fn the_tally_outlasts_the_memory() {
        let latest = vec![Round(Hand::Rock, Hand::Paper); MEMORY];
        let new = MindReaderMatch::new(ana(), Variant::Classic, at(0));
        let mut game = MindReaderMatch { latest, played: MEMORY, wins: [0, MEMORY], ..new };
        game.pick(Hand::Rock, at(1), &mut rng(1));
        assert_eq!(
            (game.latest.len(), game.wins, game.round()),
            (MEMORY, [0, MEMORY + 1], MEMORY + 2)
        );
    }
}
