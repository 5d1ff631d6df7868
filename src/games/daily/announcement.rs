//! When a server's recap is posted unprompted. A post is claimed before it is sent, and a claim is never
//! taken over, so whatever dies in between, none comes twice.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Day, Zone};
use crate::games::Timestamp;

/// After so long with no play, it rests until someone plays.
const RESTS_AFTER: Duration = Duration::from_secs(14 * 24 * 60 * 60);
const GIVES_UP_AFTER: Duration = Duration::from_secs(60 * 60);
const RETRY_AFTER: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Announcement {
    pub channel: u64,
    pub role: Option<u64>,
    pub hour: u8,
    pub zone: Zone,
    /// When it was switched on, or when someone last played.
    pub last_active: Timestamp,
    /// The day of the next post, or of the one under way.
    day: Day,
    stage: Stage,
    /// With its day, until a post succeeds.
    pub last_failure: Option<(Day, Failure)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Waiting,
    /// The process that drew the number `by` is sending it, or died doing so.
    Claimed {
        by: u64,
        first_try: Timestamp,
    },
    /// No try so far has reached Discord.
    Retrying {
        at: Timestamp,
        first_try: Timestamp,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    Refused,
    Unanswered,
}

impl Announcement {
    /// Today's has been posted.
    pub fn new(channel: u64, role: Option<u64>, hour: u8, zone: Zone, now: Timestamp) -> Self {
        let day = zone.day_at(now).next();
        Self {
            channel,
            role,
            hour,
            zone,
            last_active: now,
            day,
            stage: Stage::Waiting,
            last_failure: None,
        }
    }

    pub fn day(&self) -> Day {
        self.day
    }

    /// `None` while it rests.
    pub fn deadline(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::Waiting => Some(self.zone.hour_of(self.day, self.hour))
                .filter(|due| *due < self.last_active + RESTS_AFTER),
            Stage::Claimed { first_try, .. } => Some(first_try + GIVES_UP_AFTER),
            Stage::Retrying { at, .. } => Some(at),
        }
    }

    /// Gives up on a post that has had its hour, and passes over the days that have gone by.
    pub(super) fn pass_time(&mut self, now: Timestamp) {
        let today = self.zone.day_at(now);
        if let Stage::Claimed { first_try, .. } | Stage::Retrying { first_try, .. } = self.stage
            && (now >= first_try + GIVES_UP_AFTER || self.day < today)
        {
            self.finish(Some(Failure::Unanswered));
        }
        self.day = self.day.max(today);
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        self.claimant().is_none() && self.deadline().is_some_and(|due| due <= now)
    }

    pub fn claimant(&self) -> Option<u64> {
        if let Stage::Claimed { by, .. } = self.stage { Some(by) } else { None }
    }

    /// Does nothing unless the post for `day` is due.
    pub fn claim(&mut self, day: Day, by: u64, now: Timestamp) {
        if self.day == day && self.is_due(now) {
            let first_try =
                if let Stage::Retrying { first_try, .. } = self.stage { first_try } else { now };
            self.stage = Stage::Claimed { by, first_try };
        }
    }

    /// For a post that certainly did not reach Discord.
    pub fn release_claim(&mut self, now: Timestamp) {
        if let Stage::Claimed { first_try, .. } = self.stage {
            self.stage = Stage::Retrying { at: now + RETRY_AFTER, first_try };
        }
    }

    pub fn finish(&mut self, failure: Option<Failure>) {
        self.last_failure = failure.map(|failure| (self.day, failure));
        self.day = self.day.next();
        self.stage = Stage::Waiting;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::day;

    fn hour(days: u64, hours: u64) -> Timestamp {
        day(days) + Duration::from_secs(hours * 60 * 60)
    }

    fn switched_on() -> Announcement {
        Announcement::new(1, None, 9, Zone::UTC, hour(10, 12))
    }

    #[test]
    fn it_comes_at_its_hour_or_later_that_day_and_never_for_a_day_gone_by() {
        for (now, due) in
            [(hour(11, 8), false), (hour(11, 9), true), (hour(13, 8), false), (hour(13, 23), true)]
        {
            let mut announcement = switched_on();
            announcement.pass_time(now);
            assert_eq!(
                (announcement.is_due(now), announcement.day()),
                (due, Zone::UTC.day_at(now))
            );
        }
    }

    #[test]
    fn a_claim_is_never_taken_over_and_counts_as_failed_after_an_hour() {
        let mut announcement = switched_on();
        announcement.claim(Day(11), 1, hour(11, 9));
        announcement.claim(Day(11), 2, hour(11, 9));
        assert_eq!(
            (announcement.claimant(), announcement.deadline()),
            (Some(1), Some(hour(11, 10)))
        );
        announcement.pass_time(hour(11, 10));
        assert_eq!(announcement.last_failure, Some((Day(11), Failure::Unanswered)));
        assert_eq!(announcement.deadline(), Some(hour(12, 9)));
    }

    #[test]
    fn a_post_that_never_arrived_is_tried_again_for_an_hour() {
        let mut announcement = switched_on();
        let mut tries = 0;
        while announcement.last_failure.is_none() {
            let now = announcement.deadline().unwrap();
            announcement.pass_time(now);
            announcement.claim(Day(11), 1, now);
            tries += usize::from(announcement.claimant().is_some());
            announcement.release_claim(now);
        }
        assert_eq!(tries, 360);
    }

    #[test]
    fn it_rests_after_fourteen_days_until_someone_plays() {
        let mut announcement = switched_on();
        announcement.pass_time(hour(24, 9));
        assert!(announcement.is_due(hour(24, 9)));
        announcement.finish(None);
        assert_eq!(announcement.deadline(), None);
        announcement.last_active = hour(40, 15);
        announcement.pass_time(hour(40, 15));
        assert!(announcement.is_due(hour(40, 15)) && announcement.day() == Day(40));
    }
}
