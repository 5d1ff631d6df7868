//! Rock paper scissors.

mod hand;
mod series;
mod solo;

use serde::{Deserialize, Serialize};

use super::{Game, Player, Score, Timestamp};
pub use hand::{Hand, HandCounts};
pub use series::{Round, Side};
pub use solo::Solo;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Over,
    Onlooker,
    /// The button belonged to a round that has been played.
    RoundOver,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Match {
    Solo(Solo),
}

impl Game for Match {
    const KIND: &str = "rps";

    type Refusal = Refusal;

    fn is_valid(&self) -> bool {
        let Self::Solo(solo) = self;
        solo.series().is_valid()
    }

    fn scores(&self) -> Vec<Score> {
        let Self::Solo(solo) = self;
        solo.series()
            .winner()
            .map(|winner| solo.series().score(Side::First, solo.player(), winner))
            .into_iter()
            .collect()
    }

    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        let Self::Solo(solo) = self;
        [&mut solo.player].into_iter()
    }

    fn is_over(&self) -> bool {
        match self {
            Self::Solo(solo) => solo.series().winner().is_some(),
        }
    }

    fn last_moved(&self) -> Timestamp {
        match self {
            Self::Solo(solo) => solo.last_moved(),
        }
    }
}
