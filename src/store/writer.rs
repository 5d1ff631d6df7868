//! The one task that saves games. Saves that queue up during a commit share the next one, which
//! takes the same few round trips however many they are.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, sleep, timeout_at};

use super::database::{Pool, Priority};
use super::error::Fault;
use super::{Error, Result, Save, save, scores};
use crate::time_limit::TimeLimit;

const LARGEST_GROUP: usize = 512;
/// After a commit that several saves shared. A sync costs the same however many share it.
const GATHER_FOR: Duration = Duration::from_millis(2);

#[derive(Clone)]
pub struct Writer {
    queue: mpsc::UnboundedSender<Job>,
    /// When a move was last refused for want of storage, unless one has been saved since.
    pub last_failure: watch::Sender<Option<Instant>>,
}

struct Job {
    save: Save,
    deadline: Instant,
    done: oneshot::Sender<Result<bool>>,
}

impl Writer {
    /// The task ends when the last handle is dropped.
    pub fn spawn(pool: Arc<Pool>) -> Self {
        let (queue, jobs) = mpsc::unbounded_channel();
        tokio::spawn(run(pool, jobs));
        Self { queue, last_failure: watch::Sender::default() }
    }

    pub async fn save(&self, save: Save, time_limit: TimeLimit) -> Result<bool> {
        let (done, on_done) = oneshot::channel();
        self.queue.send(Job { save, deadline: time_limit.save_by(), done }).ok();
        let answer = timeout_at(time_limit.confirm_by(), on_done).await?;
        let written = answer.unwrap_or(Err(Error::NotSent))?;
        self.last_failure.send_replace(None);
        Ok(written)
    }
}

/// A group that fails is halved until the save at fault is alone, so it fails no other. Groups
/// take turns, so neither does a save that is waiting for a lock.
async fn run(pool: Arc<Pool>, mut jobs: mpsc::UnboundedReceiver<Job>) {
    let mut groups = VecDeque::new();
    loop {
        if groups.is_empty() || !jobs.is_empty() {
            let mut group = Vec::new();
            if jobs.recv_many(&mut group, LARGEST_GROUP).await == 0 {
                return;
            }
            groups.push_back(group);
        }
        let Some(mut group) = groups.pop_front() else { continue };
        group.retain(|job| Instant::now() < job.deadline && !job.done.is_closed());
        let Some(deadline) = group.iter().map(|job| job.deadline).min() else { continue };
        let is_shared = group.len() > 1;
        match commit(&pool, &group, deadline).await {
            Ok(written) => {
                for (job, written) in group.into_iter().zip(written) {
                    job.done.send(Ok(written)).ok();
                }
                if is_shared {
                    sleep(GATHER_FOR).await;
                }
            }
            Err(Error::NotSent) => groups.push_front(group),
            Err(error) if is_shared && matches!(error.fault(), Fault::Busy | Fault::Rejected) => {
                let half = group.split_off(group.len() / 2);
                groups.extend([group, half]);
            }
            Err(error) if error.fault() == Fault::Busy => groups.push_back(group),
            Err(error) => {
                for job in group {
                    job.done.send(Err(error.clone())).ok();
                }
            }
        }
    }
}

/// For each save, whether it was written.
async fn commit(pool: &Pool, group: &[Job], deadline: Instant) -> Result<Vec<bool>> {
    let saves: Vec<&Save> = group.iter().map(|job| &job.save).collect();
    let statement = save::statement(pool.dialect, &saves).by(deadline);
    if saves.iter().all(|save| save.results.is_none()) {
        return save::written(&saves, &pool.run(Priority::Saves, statement).await?);
    }
    let mut transaction = pool.begin(Priority::Saves).await?;
    let written = save::written(&saves, &transaction.run(&statement).await?)?;
    let results = saves.iter().zip(&written).filter(|(_, written)| **written);
    let results: Vec<_> = results.filter_map(|(save, _)| save.results.as_ref()).collect();
    scores::add(&mut transaction, &results).await?;
    if group.iter().any(|job| job.done.is_closed()) {
        // Rolled back, since a player has meanwhile been told that their move failed.
        return Err(Error::NotSent);
    }
    transaction.commit().await?;
    Ok(written)
}
