//! Wakes records at their deadlines.
//!
//! A record's deadline is saved with it. Its timer here is set by each save, and by a regular look
//! at storage, which finds those that an earlier process left. Waking a record twice does no harm.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tracing::warn;

use super::LiveContext;
use crate::clock::Clock;
use crate::games::{Record, Timestamp};
use crate::store::{self, Slot};

/// How often storage is searched, and how far ahead.
const SEARCH_EVERY: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_secs(3);
const MOST_AT_ONCE: usize = 256;

#[derive(Default)]
pub struct Deadlines {
    timers: Mutex<Timers>,
    changed: Notify,
}

#[derive(Default)]
struct Timers {
    by_slot: HashMap<Slot, Timestamp>,
    by_time: BTreeSet<(Timestamp, u64)>,
    /// The records that are being woken, each with the timer to set when that is done.
    waking: HashMap<Slot, Option<Timestamp>>,
}

impl Timers {
    fn set(&mut self, slot: Slot, deadline: Option<Timestamp>) {
        if let Some(next) = self.waking.get_mut(&slot) {
            *next = deadline;
            return;
        }
        if let Some(old) = self.by_slot.remove(&slot) {
            self.by_time.remove(&(old, slot.0));
        }
        self.by_slot.extend(deadline.map(|deadline| (slot, deadline)));
        self.by_time.extend(deadline.map(|deadline| (deadline, slot.0)));
    }

    fn next(&self) -> Option<(Timestamp, Slot)> {
        let has_room = self.waking.len() < MOST_AT_ONCE;
        self.by_time.first().filter(|_| has_room).map(|&(time, slot)| (time, Slot(slot)))
    }

    fn take_due(&mut self, now: Timestamp) -> Option<Slot> {
        let (_, slot) = self.next().filter(|(time, _)| *time <= now)?;
        self.set(slot, None);
        self.waking.insert(slot, None);
        Some(slot)
    }
}

impl Deadlines {
    /// `None` cancels the record's timer.
    pub fn set(&self, slot: Slot, deadline: Option<Timestamp>) {
        let mut timers = self.timers.lock();
        timers.set(slot, deadline);
        if timers.next().is_some_and(|(_, next)| next == slot) {
            self.changed.notify_one();
        }
    }

    pub fn is_set(&self, slot: Slot) -> bool {
        let timers = self.timers.lock();
        timers.by_slot.contains_key(&slot) || timers.waking.contains_key(&slot)
    }

    pub async fn search_storage<R: Record>(&self, context: &LiveContext) -> Infallible {
        loop {
            let soon = context.clock.now() + SEARCH_EVERY;
            let due = context.store.due_by::<R>(soon, &context.shards).await;
            let due = due.inspect_err(|it| warn!("deadlines were not looked for this time: {it}"));
            for (slot, time) in due.into_iter().flatten().filter(|(slot, _)| !self.is_set(*slot)) {
                self.set(slot, Some(time));
            }
            context.clock.sleep_until(soon).await;
        }
    }

    /// Calls `wake` as each timer runs out, and again later if that fails.
    pub async fn run_timers<F>(&self, clock: Clock, wake: impl Fn(Slot) -> F) -> Infallible
    where
        F: Future<Output = anyhow::Result<()>>,
    {
        let mut waking = FuturesUnordered::new();
        loop {
            let due = std::iter::from_fn(|| self.timers.lock().take_due(clock.now()));
            waking.extend(due.map(|slot| {
                AssertUnwindSafe(wake(slot)).catch_unwind().map(move |outcome| (slot, outcome))
            }));
            let next =
                self.timers.lock().next().map_or(clock.now() + SEARCH_EVERY, |(time, _)| time);
            tokio::select! {
                () = clock.sleep_until(next) => {}
                () = self.changed.notified() => {}
                Some((slot, outcome)) = waking.next() => {
                    let retry = outcome.map_or(true, |result| result.is_err_and(is_worth_a_retry));
                    let mut timers = self.timers.lock();
                    let next = timers.waking.remove(&slot).flatten();
                    timers.set(slot, if retry { Some(clock.now() + RETRY_AFTER) } else { next });
                }
            }
        }
    }
}

fn is_worth_a_retry(error: anyhow::Error) -> bool {
    warn!("a deadline was not met: {error:#}");
    !matches!(error.downcast_ref(), Some(store::Error::Newer))
}
