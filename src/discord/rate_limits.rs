//! A 429 pauses every request that shares its limit, since refusals count towards a ban.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use serenity::http::RatelimitingBucket;
use tokio::time::{Instant, sleep_until};

/// When a pause ends, one request tries the limit, and the others give it this long to be refused.
const TRIAL: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(24 * 60 * 60);
/// A pause that ended this long ago has nobody waiting on it.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(10);

/// Requests that share a limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bucket {
    /// In the channel with this id.
    Callbacks(u64),
    /// In the channel with this id.
    FollowUps(u64),
    /// Edits through the token of the interaction with this id.
    Edits(u64),
    /// Every follow-up and edit. Callbacks have a limit of their own.
    AllWebhooks,
    /// One route that the bot's own token is used on.
    Route(RatelimitingBucket),
    /// All of those routes. Interactions are exempt from this, Discord's global limit.
    AllRoutes,
    Everything,
}

impl Bucket {
    /// What a 429 that is called global pauses, if a request in this bucket got it.
    pub fn global(self) -> Self {
        match self {
            Self::Route(_) | Self::AllRoutes => Self::AllRoutes,
            Self::FollowUps(_) | Self::Edits(_) | Self::AllWebhooks => Self::AllWebhooks,
            Self::Callbacks(_) | Self::Everything => Self::Everything,
        }
    }

    fn and_wider(self) -> [Self; 3] {
        [self, self.global(), Self::Everything]
    }
}

/// Until when each bucket is paused.
#[derive(Default)]
pub struct RateLimits(Mutex<HashMap<Bucket, Instant>>);

/// Leave to send one request.
pub struct Clearance {
    /// Set if the request is the first after a pause: until when the others wait for it.
    trial_ends: Option<Instant>,
}

impl RateLimits {
    pub fn pause(&self, bucket: Bucket, wait: Duration) {
        let now = Instant::now();
        let mut pauses = self.0.lock();
        pauses.retain(|_, until| now - *until < FORGOTTEN_AFTER);
        let until = pauses.entry(bucket).or_insert(now);
        *until = (now + wait.min(LONGEST_PAUSE)).max(*until);
    }

    pub fn is_paused_at(&self, bucket: Bucket, time: Instant) -> bool {
        latest_end(&self.0.lock(), bucket).is_some_and(|until| until > time)
    }

    /// Waits out any pause on `bucket`, or fails at once with what is left of it, if that would take until `deadline`.
    pub async fn wait(&self, bucket: Bucket, deadline: Instant) -> Result<Clearance, Duration> {
        loop {
            match self.try_clear(bucket) {
                Ok(clearance) => return Ok(clearance),
                Err(until) if until < deadline => sleep_until(until).await,
                Err(until) => return Err(until - Instant::now()),
            }
        }
    }

    /// For a request that got anything but a 429.
    pub fn passed(&self, bucket: Bucket, clearance: &Clearance) {
        let Some(trial_ends) = clearance.trial_ends else { return };
        let tried = bucket.and_wider();
        self.0.lock().retain(|bucket, until| !(tried.contains(bucket) && *until == trial_ends));
    }

    /// The error is when to ask again.
    fn try_clear(&self, bucket: Bucket) -> Result<Clearance, Instant> {
        let now = Instant::now();
        let mut pauses = self.0.lock();
        match latest_end(&pauses, bucket) {
            None => Ok(Clearance { trial_ends: None }),
            Some(until) if until > now => Err(until),
            Some(_) => {
                for bucket in bucket.and_wider() {
                    pauses.entry(bucket).and_modify(|until| *until = now + TRIAL);
                }
                Ok(Clearance { trial_ends: Some(now + TRIAL) })
            }
        }
    }
}

fn latest_end(pauses: &HashMap<Bucket, Instant>, bucket: Bucket) -> Option<Instant> {
    bucket.and_wider().iter().filter_map(|bucket| pauses.get(bucket)).max().copied()
}

#[cfg(test)]
mod tests {
    use serenity::http::Route;

    use super::Bucket::{Callbacks, Edits, FollowUps};
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[tokio::test(start_paused = true)]
    async fn a_pause_holds_only_the_requests_that_share_its_limit() {
        let route = Bucket::Route(Route::GatewayBot.ratelimiting_bucket());
        let held_by = |paused| {
            let limits = RateLimits::default();
            limits.pause(paused, Duration::MAX);
            [Callbacks(1), Callbacks(2), FollowUps(1), Edits(1), route]
                .map(|bucket| limits.is_paused_at(bucket, Instant::now()))
        };
        assert_eq!(held_by(Callbacks(1)), [true, false, false, false, false]);
        assert_eq!(held_by(FollowUps(1)), [false, false, true, false, false]);
        assert_eq!(held_by(Edits(7).global()), [false, false, true, true, false]);
        assert_eq!(held_by(route.global()), [false, false, false, false, true]);
        assert_eq!(held_by(Callbacks(7).global()), [true; 5]);
    }

    #[tokio::test(start_paused = true)]
    async fn one_request_tries_the_limit_before_the_others_follow() {
        let limits = RateLimits::default();
        let bucket = Callbacks(1);
        let began = Instant::now();
        limits.pause(bucket, SECOND);
        assert!(matches!(limits.wait(bucket, began + SECOND).await, Err(SECOND)));

        let trial = limits.wait(bucket, began + 3 * SECOND).await.unwrap();
        assert_eq!(began.elapsed(), SECOND);
        assert!(limits.is_paused_at(bucket, Instant::now()));
        limits.passed(bucket, &trial);
        assert!(limits.0.lock().is_empty());
    }
}
