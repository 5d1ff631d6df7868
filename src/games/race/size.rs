//! How many words a race has, and how long it stays open.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub const ROUNDS: RangeInclusive<u8> = 1..=25;
pub const MINUTES_A_DAY: u16 = 24 * 60;
pub const MINUTES: RangeInclusive<u16> = 1..=MINUTES_A_DAY;
pub const DAYS: RangeInclusive<u16> = 1..=14;
/// The most days and the most minutes together.
pub const LONGEST_RACE: Duration = Duration::from_hours(15 * 24);
/// A race that is not timed has the idle time for each so many words.
const WORDS_AN_IDLE_TIME: usize = 5;
pub const DEFAULT_ROUNDS: u8 = 3;

/// As asked for.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct RaceSize {
    /// A short list gives fewer words.
    pub rounds: u8,
    /// How long a timed race stays open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u16>,
}

impl RaceSize {
    pub fn open_for(self, words: usize, idle_time: Duration) -> Duration {
        let usual = idle_time.saturating_mul(words.div_ceil(WORDS_AN_IDLE_TIME) as u32);
        let usual = usual.min(Duration::from_hours(24));
        self.minutes.map_or(usual, |minutes| Duration::from_mins(minutes.into()))
    }
}
