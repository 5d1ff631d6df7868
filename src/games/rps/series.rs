use serde::{Deserialize, Serialize};

use super::{Hand, Variant};
use crate::games::HandCounts;

/// The one who started the match, or the one they play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// The first side's hand and the second's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round(pub Hand, pub Hand);

impl Round {
    pub fn hand(self, side: Side) -> Hand {
        [self.0, self.1][side as usize]
    }

    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.hand(*side).beats(self.hand(side.other())))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// One of [`Self::BEST_OF`]. Ties do not count.
    pub best_of: u8,
    pub variant: Variant,
}

impl Rules {
    pub const BEST_OF: [u8; 4] = [1, 3, 5, 7];

    /// What was not asked for, or is not on offer, takes its default.
    pub fn new(best_of: Option<u8>, variant: Option<Variant>) -> Self {
        let best_of = best_of.filter(|rounds| Self::BEST_OF.contains(rounds));
        Self { best_of: best_of.unwrap_or(1), variant: variant.unwrap_or_default() }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(None, None)
    }
}

/// The rounds between two sides.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Series {
    #[serde(default)]
    rules: Rules,
    rounds: Vec<Round>,
    /// The matches that each side won before this one, of which it is the rematch.
    #[serde(default)]
    pub(super) earlier_wins: [usize; 2],
}

impl Series {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, rounds: Vec::new(), earlier_wins: [0; 2] }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The number of the round being played, from 1.
    pub fn round(&self) -> usize {
        self.rounds.len() + 1
    }

    pub fn wins(&self, side: Side) -> usize {
        self.rounds.iter().filter(|round| round.winner() == Some(side)).count()
    }

    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| 2 * self.wins(*side) > self.rules.best_of.into())
    }

    /// The matches that each side has won, counting this one if it had a `winner`.
    pub fn matches_won(&self, winner: Option<Side>) -> [usize; 2] {
        Side::BOTH.map(|side| self.earlier_wins[side as usize] + usize::from(winner == Some(side)))
    }

    pub(super) fn is_valid(&self) -> bool {
        let earlier = self.rounds.split_last().map_or(Vec::new(), |(_, earlier)| earlier.to_vec());
        Rules::BEST_OF.contains(&self.rules.best_of)
            && Self { rounds: earlier, ..*self }.winner().is_none()
    }

    pub(super) fn hands(&self, side: Side) -> HandCounts {
        Hand::count(self.rounds.iter().map(|round| round.hand(side)))
    }

    pub(super) fn push(&mut self, round: Round) {
        self.rounds.push(round);
    }
}
