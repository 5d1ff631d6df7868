use serde::{Deserialize, Serialize};

use super::{Hand, HandCounts, Refusal};
use crate::games::{Detail, Player, Score};

/// The one who started the match, or the one they play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    First,
    Second,
}

/// The first side's hand and the second's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round(pub Hand, pub Hand);

impl Round {
    pub fn winner(self) -> Option<Side> {
        let Self(first, second) = self;
        (first != second).then(|| if first.beats(second) { Side::First } else { Side::Second })
    }
}

/// The rounds between two sides. A tie is played again.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Series {
    rounds: Vec<Round>,
}

impl Series {
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The number of the round being played, from 1.
    pub fn round(&self) -> usize {
        self.rounds.len() + 1
    }

    pub fn winner(&self) -> Option<Side> {
        self.rounds.last()?.winner()
    }

    /// Whether a pick made on a button of `round` counts.
    pub(super) fn accepts(&self, round: usize) -> Result<(), Refusal> {
        if self.winner().is_some() {
            Err(Refusal::Over)
        } else if round != self.round() {
            Err(Refusal::RoundOver)
        } else {
            Ok(())
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.rounds.iter().rev().skip(1).all(|round| round.winner().is_none())
    }

    pub(super) fn score(&self, side: Side, player: &Player, winner: Side) -> Score {
        let mut hands = HandCounts::default();
        for &Round(first, second) in &self.rounds {
            hands[if side == Side::First { first } else { second } as usize] += 1;
        }
        Score { player: player.clone(), won: side == winner, detail: Detail::Rps { hands } }
    }

    pub(super) fn push(&mut self, round: Round) {
        self.rounds.push(round);
    }
}
