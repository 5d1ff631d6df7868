use std::fmt;

use jiff::SignedDuration;
use jiff::civil::{Date, date};

use serde::{Deserialize, Serialize};

const EPOCH: Date = date(1970, 1, 1);

/// A date on the calendar, as days since the Unix epoch.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn before(self, days: u32) -> Self {
        Self(self.0.saturating_sub(days))
    }

    /// Weeks start on Monday. The epoch was a Thursday.
    pub fn week(self) -> u64 {
        (u64::from(self.0) + 3) / 7
    }

    pub fn is_a_monday(self) -> bool {
        self.before(1).week() < self.week()
    }

    pub(super) fn of(date: Date) -> Self {
        Self((date.duration_since(EPOCH).as_hours() / 24) as u32)
    }

    pub(super) fn date(self) -> Date {
        EPOCH.saturating_add(SignedDuration::from_hours(24 * i64::from(self.0)))
    }
}

/// As `2026-12-25`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}
