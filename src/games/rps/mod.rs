//! Rock paper scissors.

mod hand;
mod series;
mod solo;

use serde::{Deserialize, Serialize};

use super::{Game, Timestamp};
pub use hand::Hand;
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
    type Refusal = Refusal;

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
