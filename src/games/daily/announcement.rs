//! When a server's recap is posted unprompted.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Day, Zone};
use crate::games::Timestamp;

/// After so long with no play, it rests until someone plays.
const RESTS_AFTER: Duration = Duration::from_secs(14 * 24 * 60 * 60);
/// For a post that was claimed, and never confirmed.
const GIVES_UP_AFTER: Duration = Duration::from_secs(60 * 60);
const SOONEST_RETRY: Duration = Duration::from_secs(10);
const LATEST_RETRY: Duration = Duration::from_secs(5 * 60);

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
    #[serde(rename = "stage")]
    state: PostState,
    /// With its day, until a post succeeds.
    pub last_failure: Option<(Day, Failure)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PostState {
    Waiting,
    /// Some process is sending it, has not heard what became of it, or died in between.
    Claimed {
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
        let state = PostState::Waiting;
        Self { channel, role, hour, zone, last_active: now, day, state, last_failure: None }
    }

    pub fn day(&self) -> Day {
        self.day
    }

    /// `None` while it rests.
    pub fn deadline(&self) -> Option<Timestamp> {
        match self.state {
            PostState::Waiting => Some(self.zone.hour_of(self.day, self.hour))
                .filter(|due| *due < self.last_active + RESTS_AFTER),
            PostState::Claimed { first_try, .. } => Some(first_try + GIVES_UP_AFTER),
            PostState::Retrying { at, .. } => Some(at),
        }
    }

    /// Gives up on a post that has had its time, and passes over the days that have gone by.
    pub(super) fn pass_time(&mut self, now: Timestamp) {
        let today = self.zone.day_at(now);
        let is_too_late = match self.state {
            PostState::Waiting => false,
            PostState::Claimed { first_try } => {
                self.day < today || now >= first_try + GIVES_UP_AFTER
            }
            PostState::Retrying { .. } => self.day < today,
        };
        if is_too_late {
            self.finish(Some(Failure::Unanswered));
        }
        self.day = self.day.max(today);
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        !self.is_claimed() && self.deadline().is_some_and(|due| due <= now)
    }

    pub fn is_the_same_post_as(&self, other: &Self) -> bool {
        let post = |it: &Self| (it.channel, it.role, it.day, it.deadline());
        post(self) == post(other)
    }

    pub(super) fn is_claimed(&self) -> bool {
        matches!(self.state, PostState::Claimed { .. })
    }

    /// For a post that was claimed at `first_try`, and may have reached Discord.
    pub fn await_confirmation(&mut self, first_try: Timestamp) {
        self.state = PostState::Claimed { first_try };
    }

    /// For a post that certainly did not. The longer that has gone on, the longer it waits.
    pub fn retry_later(&mut self, now: Timestamp) {
        let first_try =
            if let PostState::Retrying { first_try, .. } = self.state { first_try } else { now };
        let wait = (now.since(first_try) / 4).clamp(SOONEST_RETRY, LATEST_RETRY);
        self.state = PostState::Retrying { at: now + wait, first_try };
    }

    pub fn finish(&mut self, failure: Option<Failure>) {
        self.last_failure = failure.map(|failure| (self.day, failure));
        self.day = self.day.next();
        self.state = PostState::Waiting;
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
    fn a_post_that_is_never_confirmed_is_not_due_again_and_counts_as_failed_after_an_hour() {
        let mut announcement = switched_on();
        announcement.await_confirmation(hour(11, 9));
        assert_eq!(announcement.deadline(), Some(hour(11, 10)));
        assert!(!announcement.is_due(hour(11, 10)));
        announcement.pass_time(hour(11, 10));
        assert_eq!(announcement.last_failure, Some((Day(11), Failure::Unanswered)));
        assert_eq!(announcement.deadline(), Some(hour(12, 9)));
    }

    #[test]
    fn a_post_that_never_arrived_is_tried_again_ever_more_slowly_until_its_day_ends() {
        let mut announcement = switched_on();
        let mut tries = Vec::new();
        while let Some(now) = announcement.deadline().filter(|due| *due < day(12)) {
            tries.push(now);
            announcement.retry_later(now);
        }
        assert_eq!(tries[1].since(tries[0]), SOONEST_RETRY);
        assert!((180..220).contains(&tries.len()), "{}", tries.len());
        announcement.pass_time(day(12));
        assert_eq!(announcement.last_failure, Some((Day(11), Failure::Unanswered)));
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
