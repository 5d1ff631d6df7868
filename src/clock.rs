//! The time of day. It is Discord's, carried forward by the monotonic clock, since the host's may be wrong.
//!
//! An id or a `Date` header shows that Discord's clock had reached its time when it arrived. So
//! the reading that is furthest ahead is the one that was delayed least, and the best.

use std::time::{Duration, SystemTime};

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, timeout};

use crate::games::Timestamp;

/// The start of 2015, from which ids count, as time since 1970.
const ID_EPOCH: Duration = Duration::from_secs(1_420_070_400);
/// A reading is dropped when a whole period of later ones has not matched it. Otherwise a clock
/// that stepped back would make every interaction look old for good.
const PERIOD: Duration = Duration::from_secs(15);
/// The monotonic clock may gain one part in so many, which must not make a press look old.
const DRIFT: u32 = 10_000;
/// Nothing is done differently for an interaction that is older still.
const OLDEST: Duration = Duration::from_secs(10);
/// A smaller correction is only a better reading.
const SMALLEST_STEP: Duration = Duration::from_secs(2);
/// A `Date` may be a proxy's. One that is a little ahead must not make every press look old.
const CLOSE_ENOUGH: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub struct Clock(&'static Shared);

#[derive(Default)]
struct Shared {
    best: Mutex<Option<BestReadings>>,
    /// The time to which the clock last jumped, as it does at its first reading.
    last_step: watch::Sender<Timestamp>,
    doubted: Notify,
}

struct BestReadings {
    period_began: Instant,
    this_period: Reading,
    last_period: Reading,
}

#[derive(Clone, Copy)]
struct Reading {
    since_1970: Duration,
    arrived: Instant,
}

impl Reading {
    fn projected_to(self, now: Instant) -> Duration {
        let elapsed = now - self.arrived;
        self.since_1970 + elapsed - elapsed / DRIFT
    }
}

impl BestReadings {
    fn projected_to(&self, now: Instant) -> Duration {
        self.this_period.projected_to(now).max(self.last_period.projected_to(now))
    }
}

/// For the terminal, which never reaches Discord.
pub fn hosts_time() -> Timestamp {
    timestamp(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

impl Clock {
    /// It lasts as long as the process.
    pub fn unread() -> Self {
        Self(Box::leak(Box::default()))
    }

    /// Zero until the [first reading](Self::first_reading). An interaction brings its own.
    pub fn now(self) -> Timestamp {
        timestamp(self.estimate().unwrap_or_default())
    }

    pub async fn first_reading(self) {
        self.sleep_until(Timestamp(1)).await;
    }

    /// It ends on time even if the clock jumps, as after a suspension.
    pub async fn sleep_until(self, time: Timestamp) {
        let mut steps = self.0.last_step.subscribe();
        while self.now() < time {
            let left = self.estimate().map_or(Duration::MAX, |now| time.since(timestamp(now)));
            timeout(left, steps.changed()).await.ok();
        }
    }

    pub fn last_step(self) -> Timestamp {
        *self.0.last_step.borrow()
    }

    /// Asks for a new reading, since the host may have slept.
    pub fn doubt(self) {
        self.0.doubted.notify_one();
    }

    pub async fn doubted(self) {
        self.0.doubted.notified().await;
    }

    /// When Discord made an id that has just arrived.
    pub fn created(self, id: u64) -> Instant {
        let now = Instant::now();
        let made = ID_EPOCH + Duration::from_millis(id >> 22);
        let age = self.note(made, now).saturating_sub(made);
        now.checked_sub(age.min(OLDEST)).unwrap_or(now)
    }

    /// Takes in a `Date` header that has just arrived.
    pub fn note_date(self, header: &str) {
        parse_date(header).map(|date| self.note(date, Instant::now()));
    }

    /// The same, unless it roughly agrees with what is known.
    pub fn check_against(self, header: &str) {
        let known = self.estimate().zip(parse_date(header));
        if known.is_none_or(|(estimate, date)| estimate.abs_diff(date) > CLOSE_ENOUGH) {
            self.note_date(header);
        }
    }

    #[cfg(test)]
    pub fn starting_at(moment: Timestamp) -> Self {
        let clock = Self::unread();
        clock.note(Duration::from_millis(moment.0), Instant::now());
        clock
    }

    fn estimate(self) -> Option<Duration> {
        self.0.best.lock().as_ref().map(|best| best.projected_to(Instant::now()))
    }

    /// Returns the new estimate.
    fn note(self, since_1970: Duration, now: Instant) -> Duration {
        let new = Reading { since_1970, arrived: now };
        let mut best = self.0.best.lock();
        let before = best.as_ref().map(|best| best.projected_to(now)).unwrap_or_default();
        let begin = |last_period| BestReadings { period_began: now, this_period: new, last_period };
        let best = best.get_or_insert(begin(new));
        if now - best.period_began >= PERIOD {
            *best = begin(best.this_period);
        } else if since_1970 > best.this_period.projected_to(now) {
            best.this_period = new;
        }
        let after = best.projected_to(now);
        if after.abs_diff(before) >= SMALLEST_STEP {
            self.0.last_step.send_replace(timestamp(after));
        }
        after
    }
}

fn parse_date(header: &str) -> Option<Duration> {
    httpdate::parse_http_date(header).ok()?.duration_since(SystemTime::UNIX_EPOCH).ok()
}

fn timestamp(since_1970: Duration) -> Timestamp {
    Timestamp(since_1970.as_millis() as u64)
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    /// In whole seconds, of an id made so many seconds into 2015.
    fn age(clock: Clock, made: u64) -> u64 {
        clock.created((made * 1000) << 22).elapsed().as_secs_f64().round() as u64
    }

    async fn wait(seconds: u64) {
        advance(Duration::from_secs(seconds)).await;
    }

    #[tokio::test(start_paused = true)]
    async fn the_first_id_is_judged_by_a_date_however_long_ago_that_came() {
        let clock = Clock::unread();
        clock.note_date("Thu, 01 Jan 2015 00:01:40 GMT");
        clock.note_date("not a date");
        wait(600).await;
        assert_eq!([694, 695, 700].map(|made| age(clock, made)), [6, 5, 0]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_jump_ahead_as_after_a_suspension_is_followed_at_once() {
        let clock = Clock::unread();
        assert_eq!([100, 5000, 4996].map(|made| age(clock, made)), [0, 0, 4]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_step_back_is_followed_within_two_periods() {
        let clock = Clock::unread();
        age(clock, 5000);
        let mut ages = Vec::new();
        for made in [100, 115, 130] {
            ages.push(age(clock, made));
            wait(15).await;
        }
        assert_eq!(ages, [OLDEST.as_secs(), OLDEST.as_secs(), 0]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_host_that_gains_four_seconds_in_a_quiet_day_finds_no_press_old() {
        let clock = Clock::unread();
        age(clock, 0);
        wait(86_404).await;
        assert_eq!(age(clock, 86_400), 0);
    }

    #[tokio::test(start_paused = true)]
    async fn a_sleeper_waits_for_the_first_reading_and_is_woken_by_a_jump() {
        let clock = Clock::unread();
        let began = Instant::now();
        let tomorrow = timestamp(ID_EPOCH + Duration::from_hours(24));
        let readings = async {
            for date in ["Thu, 01 Jan 2015 00:00:00 GMT", "Fri, 02 Jan 2015 00:00:00 GMT"] {
                tokio::time::sleep(Duration::from_secs(100)).await;
                clock.check_against(date);
            }
        };
        let woken = async |time| {
            clock.sleep_until(time).await;
            began.elapsed().as_secs()
        };
        assert_eq!(tokio::join!(woken(Timestamp(1)), woken(tomorrow), readings), (100, 200, ()));
        assert_eq!(clock.last_step(), tomorrow);
    }

    #[tokio::test(start_paused = true)]
    async fn a_check_by_a_proxy_that_is_a_little_ahead_makes_no_press_old() {
        let clock = Clock::unread();
        age(clock, 0);
        clock.check_against("Thu, 01 Jan 2015 00:00:09 GMT");
        assert_eq!(age(clock, 0), 0);
    }
}
