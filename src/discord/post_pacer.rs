//! Spaces out the posts to channels, which count towards Discord's global limit.

use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep_until};

/// Between posts, for a process that has every shard: a little under 20 a second.
const GAP: Duration = Duration::from_millis(51);

pub struct PostPacer(Mutex<Instant>);

/// Leave to make one post now. Nobody else has a turn until it is spent or dropped.
pub struct PostTurn<'a> {
    next_turn: MutexGuard<'a, Instant>,
    pub(super) share: f64,
}

impl PostPacer {
    pub fn new() -> Self {
        Self(Mutex::new(Instant::now()))
    }

    /// `share` is this process's part of all the shards.
    pub async fn wait(&self, share: f64) -> PostTurn<'_> {
        let next_turn = self.0.lock().await;
        sleep_until(*next_turn).await;
        PostTurn { next_turn, share }
    }
}

impl PostTurn<'_> {
    pub(super) fn spend(mut self) {
        *self.next_turn = Instant::now() + GAP.div_f64(self.share);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn no_second_has_more_than_twenty_posts() {
        let pacer = PostPacer::new();
        let times = join_all((0..100).map(async |_| {
            pacer.wait(1.0).await.spend();
            Instant::now()
        }));
        let spans: Vec<u128> =
            times.await.windows(21).map(|run| (run[20] - run[0]).as_millis()).collect();
        assert!(spans.iter().all(|millis| (1001..1100).contains(millis)), "{spans:?}");
    }
}
