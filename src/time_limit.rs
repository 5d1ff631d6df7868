//! How a press's three seconds are shared out. Each step gives up before the one that waits for it.

use std::time::Duration;

use tokio::time::Instant;

/// Discord refuses a callback later than this.
pub const CALLBACK_WINDOW: Duration = Duration::from_secs(3);
/// A request with less time than this before its deadline would only arrive late.
pub const TRAVEL_TIME: Duration = Duration::from_millis(300);
/// The age at which a press's answer must leave.
pub const LAST_CHANCE: Duration = CALLBACK_WINDOW.saturating_sub(TRAVEL_TIME);
/// An older press would run out of time on a healthy database.
pub const OLDEST_ADMITTED: Duration = Duration::from_millis(2400);
/// Less than a fresh press has left, since it spent some on its way here that cannot be seen.
const MOST_TIME: Duration = Duration::from_millis(2250);

/// The time that one piece of work has.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TimeLimit {
    began: Instant,
    length: Duration,
}

impl TimeLimit {
    /// For a press that Discord `created` then. `None` if it is too late to play it.
    pub fn admit(created: Instant) -> Option<Self> {
        let age = created.elapsed();
        (age <= OLDEST_ADMITTED).then(|| Self::of(MOST_TIME.min(LAST_CHANCE - age)))
    }

    /// For the bot's own work, which gets as long as a fresh press.
    pub fn full() -> Self {
        Self::of(MOST_TIME)
    }

    pub fn of(length: Duration) -> Self {
        Self { began: Instant::now(), length }
    }

    /// The end of a wait for a lock.
    pub fn take_turn_by(self) -> Instant {
        self.after_percent(53)
    }

    /// No commit begins later.
    pub fn save_by(self) -> Instant {
        self.after_percent(66)
    }

    /// The end of the wait to hear of a commit.
    pub fn confirm_by(self) -> Instant {
        self.after_percent(90)
    }

    /// The end of a read that the answer can do without.
    pub fn read_by(self) -> Instant {
        self.after_percent(95)
    }

    /// When the handler is given up on, which leaves time to say so.
    pub fn answer_by(self) -> Instant {
        self.after_percent(100)
    }

    fn after_percent(self, percent: u32) -> Instant {
        self.began + self.length * percent / 100
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn at_any_age_each_step_has_time_and_ends_before_the_next() {
        let created = Instant::now();
        while let Some(limit) = TimeLimit::admit(created) {
            let steps = [
                Instant::now(),
                limit.take_turn_by(),
                limit.save_by(),
                limit.confirm_by(),
                limit.read_by(),
                limit.answer_by(),
                created + CALLBACK_WINDOW,
            ];
            assert!(steps.is_sorted_by(|earlier, later| earlier < later), "{steps:?}");
            assert!(limit.save_by() >= Instant::now() + Duration::from_millis(190));
            assert!(limit.answer_by() + TRAVEL_TIME <= created + CALLBACK_WINDOW);
            advance(Duration::from_millis(50)).await;
        }
        assert_eq!(created.elapsed(), Duration::from_millis(2450));
    }
}
