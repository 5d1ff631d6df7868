//! The things that are done once, and what is saved of each.

use std::convert::Infallible;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::daily::Day;
use super::race::LONGEST_RACE;
use super::{PlayerId, Record, Timestamp};

/// Until a date is past in every time zone.
const KEEP_MARK: Duration = Duration::from_secs(3 * 24 * 60 * 60);

#[derive(Debug, Clone, Copy)]
pub enum Act {
    /// On this message or, if it is played in place, after this game.
    PlayAgain(u64),
    /// On this message.
    Reset(u64),
    Share(PlayerId, Day),
    /// It is marked only when the board that shows it is forgotten.
    DailyTry(PlayerId, Day),
    /// Anywhere in the place.
    Recap(Day),
    /// In this channel.
    RecapIn(u64, Day),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    #[serde(default = "Stage::before_format_4")]
    pub stage: Stage,
    /// What the latest try is about: the game that it starts, or its claimant.
    #[serde(rename = "game")]
    pub subject: u64,
    /// What it posted. Unknown if Discord's answer was lost.
    pub message: Option<u64>,
    #[serde(rename = "posted")]
    pub changed: Timestamp,
    /// If so, it is kept for as long as that game could stay open.
    #[serde(default)]
    pub starts_a_game: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Free,
    /// A try is under way, or has ended with nothing known to be posted.
    Begun,
    Spent,
}

impl Stage {
    fn before_format_4() -> Self {
        Self::Spent
    }
}

impl Record for Mark {
    const KIND: &str = "successor";
    type Refusal = Infallible;

    fn keep_for(&self) -> Duration {
        if self.starts_a_game { KEEP_MARK + LONGEST_RACE } else { KEEP_MARK }
    }
}
