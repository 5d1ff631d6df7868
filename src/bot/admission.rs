//! The queue between the shards and the handlers. A backlog waits here, where it can be shed,
//! and not among the tasks of moves that have begun.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::task::yield_now;

use super::router;
use super::shedding::Shedder;
use crate::app::{App, Routes};
use crate::discord::interaction::{Incoming, Interaction};
use crate::games::Place;
use crate::metrics::METRICS;
use crate::time_limit::TimeLimit;

/// After starting so many, the moves that have begun get a turn.
const STARTED_AT_ONCE: usize = 64;

#[derive(Default)]
pub struct Admission(Mutex<Shedder>);

impl Admission {
    /// Spares a shard the reading of a press that has waited too long in the socket already.
    pub fn is_worth_reading(&self, server: Place, age: Duration) -> bool {
        let is_shed = self.0.lock().sheds_on_arrival(server, age);
        if is_shed {
            METRICS.interactions_shed.inc();
        }
        !is_shed
    }

    /// Gives each interaction that is worth playing a task of its own. One that is not gets no
    /// answer, which would cost nearly as much as a move, and Discord tells its player that it failed.
    pub async fn run(
        &self,
        app: &'static App,
        routes: &'static Routes,
        mut queue: mpsc::UnboundedReceiver<Box<Incoming>>,
    ) {
        let mut started = 0;
        while let Some(incoming) = queue.recv().await {
            let Interaction { place, created, .. } = incoming.interaction;
            let is_shed = self.0.lock().sheds(place, created.elapsed());
            let can_be_answered = incoming.token.can_be_answered(&app.discord);
            match TimeLimit::admit(created).filter(|_| can_be_answered) {
                None => _ = METRICS.interactions_expired.inc(),
                Some(_) if is_shed => _ = METRICS.interactions_shed.inc(),
                Some(time_limit) => {
                    // Boxed, or its several kilobytes would be copied at each step of spawning.
                    app.tasks.spawn(Box::pin(router::handle(app, routes, incoming, time_limit)));
                    started += 1;
                }
            }
            if started == STARTED_AT_ONCE {
                started = 0;
                yield_now().await;
            }
        }
    }
}
