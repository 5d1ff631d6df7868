//! The one task that saves games. Saves that queue up during a commit share the next one.

use std::time::Duration;

use sqlx::AnyConnection;
use sqlx::any::AnyConnectOptions;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout, timeout_at};

use super::connect::{BUSY_TIMEOUT, connect, is_sqlite};
use super::{Error, Result, Save, Store};

const LARGEST_GROUP: usize = 256;
/// How long past its deadline a save waits to hear of a commit that began in time.
const COMMIT_GRACE: Duration = Duration::from_millis(500);
/// After this long a commit's connection is taken to be dead.
const COMMIT_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Job {
    save: Save,
    deadline: Instant,
    done: oneshot::Sender<Result<bool>>,
}

impl Store {
    /// False if another process has changed the slot. No commit begins after `deadline`, so a
    /// save that fails has not happened, unless the failure was the commit's own.
    pub async fn save(&self, save: Save, deadline: Instant) -> Result<bool> {
        let (done, on_done) = oneshot::channel();
        self.writer.send(Job { save, deadline, done }).ok();
        timeout_at(deadline + COMMIT_GRACE, on_done).await?.unwrap_or(Err(Error::TimedOut))
    }
}

/// The task ends when the last sender is dropped.
pub fn spawn(options: AnyConnectOptions, connection: AnyConnection) -> mpsc::UnboundedSender<Job> {
    let (sender, mut queue) = mpsc::unbounded_channel::<Job>();
    let mut writer = Writer { options, connection: Some(connection) };
    tokio::spawn(async move {
        let mut group = Vec::new();
        while queue.recv_many(&mut group, LARGEST_GROUP).await > 0 {
            group.retain(|job| job.deadline > Instant::now() && !job.done.is_closed());
            let outcome = writer.commit(&group).await;
            for (index, job) in group.drain(..).enumerate() {
                job.done
                    .send(outcome.as_ref().map(|written| written[index]).map_err(Error::clone))
                    .ok();
            }
        }
    });
    sender
}

struct Writer {
    options: AnyConnectOptions,
    /// Dropped after any failure, which also rolls its transaction back.
    connection: Option<AnyConnection>,
}

impl Writer {
    async fn commit(&mut self, group: &[Job]) -> Result<Vec<bool>> {
        let Some(deadline) = group.iter().map(|job| job.deadline).min() else {
            return Ok(Vec::new());
        };
        // On a quiet bot, beginning and committing cost two more trips to SQLite's thread than the
        // save itself. One statement needs neither, if it cannot wait past its deadline.
        if let [job] = group
            && job.save.is_one_statement()
            && Instant::now() + BUSY_TIMEOUT < deadline
            && let Some(mut connection) =
                self.connection.take_if(|connection| is_sqlite(connection))
        {
            let written = job.save.write(&mut connection).await?;
            self.connection = Some(connection);
            return Ok(vec![written]);
        }
        let (mut connection, written) = timeout_at(deadline, self.write(group)).await??;
        timeout(COMMIT_TIMEOUT, sqlx::raw_sql("COMMIT").execute(&mut connection)).await??;
        self.connection = Some(connection);
        Ok(written)
    }

    /// Leaves the transaction open.
    async fn write(&mut self, group: &[Job]) -> sqlx::Result<(AnyConnection, Vec<bool>)> {
        let mut connection = self.begin().await?;
        let mut written = Vec::with_capacity(group.len());
        for job in group {
            written.push(job.save.write(&mut connection).await?);
        }
        Ok((connection, written))
    }

    async fn begin(&mut self) -> sqlx::Result<AnyConnection> {
        // The server may have restarted while the connection sat unused.
        if let Some(mut kept) = self.connection.take()
            && sqlx::raw_sql("BEGIN").execute(&mut kept).await.is_ok()
        {
            return Ok(kept);
        }
        let mut connection = connect(&self.options).await?;
        sqlx::raw_sql("BEGIN").execute(&mut connection).await?;
        Ok(connection)
    }
}
