//! Each game has one lock. A task takes it, applies every request that has queued up and saves
//! once, so a crowd on one game waits for a few commits rather than for one each. It is no
//! handler's task, so a handler that is given up on takes no other move with it.

use std::sync::{Arc, MutexGuard, PoisonError};

use tokio::sync::{Mutex, oneshot};
use tokio::time::Instant;

use super::cached_record::{CachedRecord, Request};
use super::deadlines::Deadlines;
use super::{LiveContext, Snapshot};
use crate::games::Game;
use crate::store::{Error, Result, Slot};
use crate::time_limit::TimeLimit;

pub struct LiveRecord<G: Game, M> {
    queue: std::sync::Mutex<Queue<G, M>>,
    pub cached: Mutex<CachedRecord<G, M>>,
}

type Queue<G, M> = Vec<(Request<G>, Waiter<G, M>)>;

struct Waiter<G: Game, M> {
    time_limit: TimeLimit,
    answer: oneshot::Sender<Result<Option<Snapshot<G, M>>>>,
}

impl<G: Game, M: Default + Send + Sync + 'static> LiveRecord<G, M> {
    pub fn new() -> Arc<Self> {
        Arc::new(Self {
            queue: std::sync::Mutex::default(),
            cached: Mutex::new(CachedRecord::unloaded()),
        })
    }

    pub async fn submit(
        self: Arc<Self>,
        context: &Arc<LiveContext>,
        deadlines: &Arc<Deadlines>,
        slot: Slot,
        request: Request<G>,
    ) -> Result<Option<Snapshot<G, M>>> {
        let (answer, answered) = oneshot::channel();
        let waiter = Waiter { time_limit: request.time_limit(), answer };
        let is_first = {
            let mut queue = self.queue();
            queue.push((request, waiter));
            queue.len() == 1
        };
        if is_first {
            tokio::spawn(self.serve(context.clone(), deadlines.clone(), slot));
        }
        answered.await.expect("a rule panicked")
    }

    async fn serve(
        self: Arc<Self>,
        context: Arc<LiveContext>,
        deadlines: Arc<Deadlines>,
        slot: Slot,
    ) {
        let mut cached = self.cached.lock().await;
        let mut queued = std::mem::take(&mut *self.queue());
        let mut failure = Error::NotSent;
        loop {
            let is_late = |waiter: &Waiter<G, M>| {
                waiter.time_limit.save_by() <= Instant::now() || waiter.answer.is_closed()
            };
            for (_, waiter) in queued.extract_if(.., |(_, waiter)| is_late(waiter)) {
                waiter.answer.send(Err(failure.clone())).ok();
            }
            let (requests, waiters): (Vec<_>, Vec<_>) = queued.into_iter().unzip();
            let limits = waiters.iter().map(|waiter| waiter.time_limit);
            let Some(time_limit) = limits.min_by_key(|limit| limit.save_by()) else { return };
            failure = match cached.commit(&context, &deadlines, slot, &requests, time_limit).await {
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
                return waiters
                    .into_iter()
                    .for_each(|waiter| drop(waiter.answer.send(Err(failure.clone()))));
            }
            // Only the oldest ran out of time.
            queued = requests.into_iter().zip(waiters).collect();
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue<G, M>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
