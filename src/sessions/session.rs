//! Each game has one lock. A task takes it, applies every request that has queued up and saves
//! once, so a crowd on one game waits for a few commits rather than for one each. It is no
//! handler's task, so a handler that is given up on takes no other move with it.

use std::sync::{Arc, MutexGuard, PoisonError};

use tokio::sync::{Mutex, oneshot};
use tokio::time::Instant;

use super::cached_game::{CachedGame, Request};
use super::deadlines::Deadlines;
use super::{SessionContext, Snapshot};
use crate::games::Game;
use crate::store::{Error, GameKey, Result};
use crate::time_limit::TimeLimit;

pub struct Session<G: Game, Ui> {
    queue: std::sync::Mutex<Queue<G, Ui>>,
    pub cached: Mutex<CachedGame<G, Ui>>,
}

type Queue<G, Ui> = Vec<(Request<G>, Waiter<G, Ui>)>;

struct Waiter<G: Game, Ui> {
    time_limit: TimeLimit,
    answer: oneshot::Sender<Result<Option<Snapshot<G, Ui>>>>,
}

impl<G: Game, Ui: Default + Send + Sync + 'static> Session<G, Ui> {
    pub fn new() -> Arc<Self> {
        Arc::new(Self {
            queue: std::sync::Mutex::default(),
            cached: Mutex::new(CachedGame::unloaded()),
        })
    }

    pub async fn submit(
        self: Arc<Self>,
        context: &Arc<SessionContext>,
        deadlines: &Arc<Deadlines>,
        key: GameKey,
        request: Request<G>,
    ) -> Result<Option<Snapshot<G, Ui>>> {
        let (answer, answered) = oneshot::channel();
        let waiter = Waiter { time_limit: request.time_limit(), answer };
        let is_first = {
            let mut queue = self.queue();
            queue.push((request, waiter));
            queue.len() == 1
        };
        if is_first {
            tokio::spawn(self.serve(context.clone(), deadlines.clone(), key));
        }
        answered.await.expect("a rule panicked")
    }

    async fn serve(
        self: Arc<Self>,
        context: Arc<SessionContext>,
        deadlines: Arc<Deadlines>,
        key: GameKey,
    ) {
        let mut cached = self.cached.lock().await;
        let mut queued = std::mem::take(&mut *self.queue());
        let mut failure = Error::NotSent;
        loop {
            let is_late = |waiter: &Waiter<G, Ui>| {
                waiter.time_limit.save_by() <= Instant::now() || waiter.answer.is_closed()
            };
            for (_, waiter) in queued.extract_if(.., |(_, waiter)| is_late(waiter)) {
                waiter.answer.send(Err(failure.clone())).ok();
            }
            let (requests, waiters): (Vec<_>, Vec<_>) = queued.into_iter().unzip();
            let limits = waiters.iter().map(|waiter| waiter.time_limit);
            let Some(time_limit) = limits.min_by_key(|limit| limit.save_by()) else { return };
            failure = match cached.commit(&context, &deadlines, key, &requests, time_limit).await {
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

    fn queue(&self) -> MutexGuard<'_, Queue<G, Ui>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
