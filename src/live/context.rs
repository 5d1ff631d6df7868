use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::clock::Clock;
use crate::config::OwnShards;
use crate::games::Timestamp;
use crate::store::Store;

/// Any longer, and the token that should close a game's message would have expired.
pub const LONGEST_WAIT_FOR_PLAYERS: Duration = Duration::from_secs(14 * 60);

/// What the live records of every kind share.
pub struct LiveContext {
    pub store: Store,
    pub clock: Clock,
    pub idle_timeout: Duration,
    pub shards: OwnShards,
    last_downtime: AtomicU64,
}

impl LiveContext {
    pub fn new(store: Store, clock: Clock, idle: Duration, shards: OwnShards) -> &'static Self {
        let last_downtime = AtomicU64::new(0);
        Box::leak(Box::new(Self { store, clock, idle_timeout: idle, shards, last_downtime }))
    }

    /// How long people wait for each other before their game closes by itself.
    pub fn wait_for_players(&self) -> Duration {
        self.idle_timeout.min(LONGEST_WAIT_FOR_PLAYERS)
    }

    /// Notes that presses could not reach the bot until now.
    pub fn note_downtime(&self) {
        self.last_downtime.store(self.clock.now().0, Ordering::Relaxed);
    }

    /// So is any time that the clock jumps over, and all that came before its first reading.
    pub(super) fn last_downtime(&self) -> Timestamp {
        Timestamp(self.last_downtime.load(Ordering::Relaxed)).max(self.clock.last_step())
    }
}
