use std::convert::Infallible;
use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Announcement, Day};
use crate::games::{Game, KEEP_UNTOUCHED, Player, Score, Timestamp};

/// An announcement is a setting, and so stays until a manager or the server's departure removes it.
const KEEP_ANNOUNCEMENT: Duration = Duration::from_secs(100 * 365 * 24 * 60 * 60);

/// Where a server or a group has had its latest recap, and whether one comes unprompted. It is saved as
/// games are, and names nobody.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct Recaps {
    /// The day on which it was posted, and the channels.
    latest: Option<(Day, Vec<u64>)>,
    pub announcement: Option<Announcement>,
}

impl Recaps {
    pub fn note_posted(&mut self, today: Day, channel: u64) {
        match &mut self.latest {
            Some((day, channels)) if *day >= today => {
                channels.extend((!channels.contains(&channel)).then_some(channel))
            }
            latest => *latest = Some((today, vec![channel])),
        }
    }

    /// A post that may be on its way counts.
    pub fn was_posted_in(&self, channel: u64, today: Day) -> bool {
        let is_being_sent = |it: &Announcement| {
            it.claimant().is_some() && (it.channel, it.day()) == (channel, today)
        };
        self.announcement.as_ref().is_some_and(is_being_sent)
            || self
                .latest
                .as_ref()
                .is_some_and(|(day, channels)| *day >= today && channels.contains(&channel))
    }

    /// Whether the next player brings today's.
    pub fn waits_for_a_player(&self, today: Day) -> bool {
        let has_failed = |it: &Announcement| it.last_failure.is_some_and(|(day, _)| day == today);
        self.latest.as_ref().is_none_or(|(day, _)| *day < today)
            && self.announcement.as_ref().is_none_or(has_failed)
    }
}

impl Game for Recaps {
    const KIND: &str = "daily-recap";

    type Refusal = Infallible;

    fn is_valid(&self) -> bool {
        true
    }

    fn scores(&self) -> Vec<Score> {
        Vec::new()
    }

    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        std::iter::empty()
    }

    fn is_over(&self) -> bool {
        true
    }

    fn last_moved(&self) -> Timestamp {
        self.announcement.as_ref().map(|it| it.last_active).unwrap_or_default()
    }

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
