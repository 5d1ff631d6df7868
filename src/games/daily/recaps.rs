use std::convert::Infallible;
use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Announcement, Day};
use crate::games::{KEEP_UNTOUCHED, Record, Timestamp};

/// An announcement is a setting, and so stays until a manager or the server's departure removes it.
const KEEP_ANNOUNCEMENT: Duration = Duration::from_secs(100 * 365 * 24 * 60 * 60);

/// Whether a place's recap comes unprompted. It names nobody.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct Recaps {
    pub announcement: Option<Announcement>,
    /// The day of the latest recap, and its channels. Later formats keep marks instead.
    #[serde(rename = "latest")]
    posted_before_format_4: Option<(Day, Vec<u64>)>,
}

impl Recaps {
    /// The channels that had the recap of `today` before the upgrade to format 4.
    fn posted_unmarked(&self, today: Day) -> &[u64] {
        let latest = self.posted_before_format_4.as_ref().filter(|(day, _)| *day >= today);
        latest.map_or(&[], |(_, channels)| channels)
    }

    /// Whether `channel` has had today's, or may have, by a post that left no mark.
    pub fn has_posted_unmarked(&self, today: Day, channel: u64) -> bool {
        let is_claimed =
            |it: &Announcement| it.is_claimed() && (it.day(), it.channel) == (today, channel);
        self.posted_unmarked(today).contains(&channel)
            || self.announcement.as_ref().is_some_and(is_claimed)
    }

    /// Whether today's is for a player to bring.
    pub fn waits_for_a_player(&self, today: Day) -> bool {
        let has_failed = |it: &Announcement| it.last_failure.is_some_and(|(day, _)| day == today);
        self.posted_unmarked(today).is_empty() && self.announcement.as_ref().is_none_or(has_failed)
    }
}

impl Record for Recaps {
    const KIND: &str = "daily-recap";

    type Refusal = Infallible;

    fn deadline(&self, _: Duration) -> Option<Timestamp> {
        self.announcement.as_ref()?.deadline()
    }

    fn pass_deadline(&mut self, now: Timestamp, _: &mut impl Rng) {
        self.announcement.iter_mut().for_each(|announcement| announcement.pass_time(now));
    }

    fn keep_for(&self) -> Duration {
        if self.announcement.is_some() { KEEP_ANNOUNCEMENT } else { KEEP_UNTOUCHED }
    }
}
