use super::Player;
use super::rps::HandCounts;

/// What a finished game adds to one player's totals.
#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    pub player: Player,
    pub won: bool,
    pub detail: Detail,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Detail {
    Hangman { hits: u32, misses: u32, points: u32 },
    Rps { hands: HandCounts },
}
