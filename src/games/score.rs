use super::rps::HandCounts;
use super::{Player, PlayerId};

/// What a finished game adds to one player's totals.
#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    pub player: Player,
    pub won: bool,
    pub detail: Detail,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Detail {
    Hangman {
        hits: u32,
        misses: u32,
        points: u32,
    },
    Rps {
        hands: HandCounts,
        /// For the winner of a duel: whose rating they take from.
        beat: Option<PlayerId>,
    },
}
