//! Each slot has one lock. A task takes it, applies every request that has queued up and saves
//! once, so a crowd on one game waits for a few commits rather than for one each. It is no
//! handler's task, so a handler that is given up on takes no other move with it.

use std::sync::Arc;

use tokio::sync::{Mutex, oneshot};
use tokio::time::Instant;

use super::cached_record::{CachedRecord, Operation};
use super::deadlines::Deadlines;
use super::{LiveContext, Snapshot};
use crate::games::Record;
use crate::store::{Error, Result, Slot};
use crate::time_limit::TimeLimit;

pub struct SlotQueue<R: Record, M> {
    context: &'static LiveContext,
    deadlines: &'static Deadlines,
    slot: Slot,
    queue: parking_lot::Mutex<Queue<R, M>>,
    pub cached: Mutex<CachedRecord<R, M>>,
}

/// `None` if what was asked for is not in the slot.
pub type Answer<R, M> = Result<Option<Snapshot<R, M>>>;
type Queue<R, M> = Vec<(Operation<R>, Waiter<R, M>)>;

struct Waiter<R: Record, M> {
    time_limit: TimeLimit,
    answer: oneshot::Sender<Answer<R, M>>,
}

impl<R: Record, M: Default + Send + Sync + 'static> SlotQueue<R, M> {
    pub fn new(context: &'static LiveContext, deadlines: &'static Deadlines, slot: Slot) -> Self {
        let cached = Mutex::new(CachedRecord::unloaded());
        Self { context, deadlines, slot, queue: parking_lot::Mutex::default(), cached }
    }

    pub async fn submit(self: Arc<Self>, operation: Operation<R>) -> Answer<R, M> {
        let (answer, answered) = oneshot::channel();
        let waiter = Waiter { time_limit: operation.time_limit(), answer };
        let is_first = {
            let mut queue = self.queue.lock();
            queue.push((operation, waiter));
            queue.len() == 1
        };
        if is_first {
            tokio::spawn(self.serve());
        }
        answered.await.expect("a rule panicked")
    }

    async fn serve(self: Arc<Self>) {
        let Self { context, deadlines, slot, .. } = *self;
        let mut cached = self.cached.lock().await;
        let mut queued = std::mem::take(&mut *self.queue.lock());
        let mut failure = Error::NotSent;
        loop {
            let is_late = |waiter: &Waiter<R, M>| {
                waiter.time_limit.save_by() <= Instant::now() || waiter.answer.is_closed()
            };
            for (_, waiter) in queued.extract_if(.., |(_, waiter)| is_late(waiter)) {
                waiter.answer.send(Err(failure.clone())).ok();
            }
            let (operations, waiters): (Vec<_>, Vec<_>) = queued.into_iter().unzip();
            let limits = waiters.iter().map(|waiter| waiter.time_limit);
            let Some(time_limit) = limits.min_by_key(|limit| limit.save_by()) else { return };
            failure = match cached.commit(context, deadlines, slot, &operations, time_limit).await {
                Ok(snapshots) => {
                    for (waiter, snapshot) in waiters.into_iter().zip(snapshots) {
                        waiter.answer.send(Ok(snapshot)).ok();
                    }
                    return;
                }
                Err(error) => error,
            };
            if !matches!(failure, Error::Corrupt | Error::Newer) {
                cached.last_failure = context.clock.now();
                context.store.note_failure();
            }
            if Instant::now() < time_limit.save_by() {
                let fail = |waiter: Waiter<R, M>| _ = waiter.answer.send(Err(failure.clone()));
                return waiters.into_iter().for_each(fail);
            }
            // Only the oldest ran out of time.
            queued = operations.into_iter().zip(waiters).collect();
        }
    }
}
