//! Makes interactions that would do the same thing take turns, within this process.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::games::{Place, PlayerId};
use crate::store::Slot;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum LockName {
    /// Drawing a word for this channel's game.
    ChannelWord(u64),
    DailyWord(Place),
    /// Counting someone's open games, and starting another.
    Hosting(Place, PlayerId),
    Import(Place),
    Act(Slot),
}

#[derive(Default)]
pub struct Locks(DashMap<LockName, Arc<Mutex<()>>>);

impl Locks {
    pub async fn acquire(&self, name: LockName) -> OwnedMutexGuard<()> {
        let lock = self.0.entry(name).or_default().clone();
        lock.lock_owned().await
    }

    pub fn sweep(&self) {
        self.0.retain(|_, lock| Arc::strong_count(lock) > 1);
    }
}
