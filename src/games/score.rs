use super::{Player, PlayerId};

/// What a finished game adds to one player's record.
#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    pub player: Player,
    /// If not, only the counts change.
    pub played: bool,
    pub won: bool,
    pub counts: Counts,
    /// Its player may have finished other games since they had this name.
    pub name_may_be_old: bool,
}

impl Score {
    pub fn new(player: &Player, won: bool, counts: Counts) -> Self {
        Self { player: player.clone(), played: true, won, counts, name_may_be_old: false }
    }
}

/// What each game keeps besides wins.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Counts {
    /// The game is not scored, and only brings its player's name up to date.
    Nothing,
    Hangman(Tally),
    /// The winner of a duel takes from the rating of the one that they `beat`.
    Rps {
        hands: HandCounts,
        beat: Option<PlayerId>,
    },
    Daily {
        day: u32,
        lives: u8,
    },
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub hits: u32,
    pub misses: u32,
    pub points: u32,
}

/// How often rock, paper, scissors, Spock and lizard were thrown.
pub type HandCounts = [u32; 5];

/// Where someone stands among so many, from 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rank {
    pub number: usize,
    pub of: usize,
}
