use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Player, PlayerId};

/// The table that one game's scores are kept in.
pub struct ScoreTable<C> {
    pub table: &'static str,
    aggregation: Aggregation,
    counts: PhantomData<C>,
}

/// A struct of the numbers that a game keeps besides wins. Each field is a column of its table.
pub trait Counts: Default + Serialize + DeserializeOwned {}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Aggregation {
    /// A row a player, with games played and won, streaks, and the sum of each count.
    Totals,
    /// The same, and what the count named `points` has come to this week and the week before.
    WeeklyTotals,
    /// A row a game, with when it ended. Of two with the same key, the first stands.
    EachGame,
}

/// Where someone stands among so many, from 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rank {
    pub number: usize,
    pub of: usize,
}

/// What a finished game adds to one player's record.
#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    pub table: &'static str,
    pub aggregation: Aggregation,
    pub player: Player,
    /// If not, only the counts change.
    pub played: bool,
    pub won: bool,
    /// The game's [`Counts`], as an object.
    pub counts: Value,
    /// For the winner of a duel: whose rating they take from.
    pub beat: Option<PlayerId>,
}

impl<C: Counts> ScoreTable<C> {
    pub const fn new(table: &'static str, aggregation: Aggregation) -> Self {
        Self { table, aggregation, counts: PhantomData }
    }

    pub fn score(&self, player: &Player, won: bool, counts: C) -> Score {
        Score {
            table: self.table,
            aggregation: self.aggregation,
            player: player.clone(),
            played: true,
            won,
            counts: serde_json::to_value(counts).expect("counts are numbers"),
            beat: None,
        }
    }
}
