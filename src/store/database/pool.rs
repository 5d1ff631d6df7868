//! Up to five connections, none of which is waited on for long.
//!
//! sqlx's own pool checks each connection as it comes back, with no time limit, so one that has
//! gone silent is never replaced. The checks also triple the round trips of a query.

use std::time::Duration;

use parking_lot::Mutex;
use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, Connection};
use tokio::sync::{Notify, Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep, timeout};

use super::{Dialect, Output, Statement, connect, sql};
use crate::store::Result;
use crate::store::error::Fault;
use crate::time_limit::TimeLimit;

/// Besides the writer's.
const SHARED_CONNECTIONS: usize = 4;
/// A router may have forgotten a connection to PostgreSQL that has been unused for longer.
const LONGEST_UNUSED: Duration = Duration::from_secs(60);
const SPARE_AFTER: Duration = Duration::from_secs(1);
/// Enough to outlast the bot's own reads.
const CHECKPOINT_TRIES: usize = 4;
const BETWEEN_CHECKPOINTS: Duration = Duration::from_millis(20);

/// Who is waiting for a statement.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Priority {
    /// The writer, which has a connection to itself and its own way with locks.
    Saves,
    /// A player, who has three seconds.
    Interactive,
    /// Nobody, or someone who was told to wait. All such work shares one connection.
    Background,
}

impl Priority {
    /// Until when a statement that meets a lock is tried again.
    fn retries_until(self) -> Instant {
        match self {
            Self::Saves => Instant::now(),
            Self::Interactive => TimeLimit::full().take_turn_by(),
            Self::Background => Instant::now() + Duration::from_secs(5),
        }
    }

    /// How long without an answer means that the connection is dead.
    fn silence(self, dialect: Dialect) -> Duration {
        match (self, dialect) {
            (Self::Background, _) | (_, Dialect::Sqlite) => Duration::from_secs(30),
            (Self::Saves | Self::Interactive, Dialect::Postgres) => Duration::from_secs(1),
        }
    }
}

pub struct Pool {
    pub dialect: Dialect,
    options: AnyConnectOptions,
    /// With when each was last used, the latest last.
    unused: Mutex<Vec<(AnyConnection, Instant)>>,
    saves: Semaphore,
    shared: Semaphore,
    background: Semaphore,
    /// Told when a reader has kept SQLite's log from being emptied.
    pub log_is_held: Notify,
}

impl Pool {
    pub fn new(dialect: Dialect, options: AnyConnectOptions) -> Self {
        Self {
            dialect,
            options,
            unused: Mutex::default(),
            saves: Semaphore::new(1),
            shared: Semaphore::new(SHARED_CONNECTIONS),
            background: Semaphore::new(1),
            log_is_held: Notify::new(),
        }
    }

    /// Waits for the save in progress, and holds back later ones until the permit is dropped.
    pub async fn pause_saves(&self) -> SemaphorePermit<'_> {
        self.saves.acquire().await.expect("the queues are never closed")
    }

    /// Runs a statement by itself. It may run twice, so a second time must do no harm.
    pub async fn run(&self, priority: Priority, statement: Statement) -> Result<Output> {
        Ok(self.lease_with(priority, &statement).await?.1)
    }

    /// A transaction, which is rolled back unless it is committed.
    pub async fn begin(&self, priority: Priority) -> Result<PooledConnection<'_>> {
        let (mut lease, _) = self.lease_with(priority, &sql(self.dialect.begin())).await?;
        lease.state = State::InTransaction;
        if (priority, self.dialect) == (Priority::Background, Dialect::Postgres) {
            // One statement of a transaction cannot be tried again, so it waits instead.
            lease.run(&sql("SET LOCAL lock_timeout = '5s'")).await?;
        }
        Ok(lease)
    }

    /// Closes those that a burst left behind, but for the latest. Each of SQLite's has a thread and a cache.
    pub fn close_spare_connections(&self) {
        if self.dialect == Dialect::Sqlite {
            let mut unused = self.unused.lock();
            let spare = unused.iter().filter(|(_, used)| used.elapsed() > SPARE_AFTER).count();
            let all_but_one = unused.len().saturating_sub(1);
            unused.drain(..spare.min(all_but_one));
        }
    }

    /// Moves all that SQLite's log holds into its main file. False if a reader still needs the log.
    pub async fn empty_log(&self) -> Result<bool> {
        if self.dialect == Dialect::Postgres {
            return Ok(true);
        }
        let checkpoint = async |priority, mode| {
            let output = self.run(priority, sql(format!("PRAGMA wal_checkpoint({mode})"))).await?;
            let (blocked, pages, moved): (i64, i64, i64) = output.first()?.unwrap_or_default();
            Result::Ok(blocked == 0 && moved == pages)
        };
        // TRUNCATE holds up every save while it waits for readers, so PASSIVE first shows that none is behind.
        for _ in 0..CHECKPOINT_TRIES {
            if checkpoint(Priority::Interactive, "PASSIVE").await? {
                return checkpoint(Priority::Saves, "TRUNCATE").await;
            }
            sleep(BETWEEN_CHECKPOINTS).await;
        }
        Ok(false)
    }

    /// Waits for the shared connections that are in use.
    pub async fn close(&self) {
        let _none_in_use = self.shared.acquire_many(SHARED_CONNECTIONS as u32).await;
        let unused = std::mem::take(&mut *self.unused.lock());
        for (connection, _) in unused {
            connection.close().await.ok();
        }
    }

    /// A connection on which `first` has run.
    async fn lease_with(
        &self,
        priority: Priority,
        first: &Statement,
    ) -> Result<(PooledConnection<'_>, Output)> {
        let give_up = priority.retries_until();
        // The statement may have landed on that connection, whatever the next one says.
        let mut lost_connection = None;
        let mut has_reopened = false;
        loop {
            let attempt = async {
                let mut lease = self.lease(priority).await?;
                lease.run(first).await.map(|output| (lease, output))
            };
            let error = match attempt.await {
                Err(error) => error,
                done => return done,
            };
            match error.fault() {
                Fault::Busy if Instant::now() < give_up => {}
                Fault::Disconnected if lost_connection.is_none() => lost_connection = Some(error),
                Fault::ReadOnly if !has_reopened => {
                    self.close().await;
                    has_reopened = true;
                }
                _ => return Err(lost_connection.unwrap_or(error)),
            }
        }
    }

    async fn lease(&self, priority: Priority) -> Result<PooledConnection<'_>> {
        let queues: &[&Semaphore] = match priority {
            Priority::Saves => &[&self.saves],
            Priority::Interactive => &[&self.shared],
            Priority::Background => &[&self.background, &self.shared],
        };
        let mut permits = Vec::new();
        for queue in queues {
            permits.push(queue.acquire().await.expect("the queues are never closed"));
        }
        let connection = match self.take_unused() {
            Some(connection) => connection,
            None => connect(self.dialect, &self.options).await?,
        };
        let connection = Some(connection);
        let state = State::Ready;
        Ok(PooledConnection { pool: self, connection, priority, state, _permits: permits })
    }

    fn take_unused(&self) -> Option<AnyConnection> {
        let mut unused = self.unused.lock();
        if self.dialect == Dialect::Postgres {
            unused.retain(|(_, used)| used.elapsed() < LONGEST_UNUSED);
        }
        unused.pop().map(|(connection, _)| connection)
    }
}

/// A connection that is in use.
pub struct PooledConnection<'a> {
    pool: &'a Pool,
    /// Taken only when the lease is dropped.
    connection: Option<AnyConnection>,
    priority: Priority,
    state: State,
    _permits: Vec<SemaphorePermit<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Ready,
    InTransaction,
    /// A statement has gone out, and no answer has come back.
    Unanswered,
}

impl PooledConnection<'_> {
    pub fn dialect(&self) -> Dialect {
        self.pool.dialect
    }

    /// A statement that fails ends its transaction.
    pub async fn run(&mut self, statement: &Statement) -> Result<Output> {
        let outcome = self.send(statement).await;
        if outcome.is_err()
            && self.state == State::InTransaction
            && self.send(&sql("ROLLBACK")).await.is_ok()
        {
            self.state = State::Ready;
        }
        outcome
    }

    pub async fn commit(mut self) -> Result<()> {
        self.run(&sql("COMMIT")).await?;
        self.state = State::Ready;
        Ok(())
    }

    async fn send(&mut self, statement: &Statement) -> Result<Output> {
        let before = std::mem::replace(&mut self.state, State::Unanswered);
        let connection = self.connection.as_mut().expect("it is there until the drop");
        let silence = self.priority.silence(self.pool.dialect);
        let outcome = timeout(silence, statement.run_on(connection)).await?;
        if !outcome.as_ref().is_err_and(|error| error.fault() == Fault::Disconnected) {
            self.state = before;
        }
        outcome
    }
}

impl Drop for PooledConnection<'_> {
    fn drop(&mut self) {
        match (self.state, self.connection.take()) {
            (State::Ready, Some(sound)) => self.pool.unused.lock().push((sound, Instant::now())),
            // What silenced one connection has probably silenced them all.
            (State::Unanswered, _) => self.pool.unused.lock().clear(),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::testing::sqlite;

    #[tokio::test]
    async fn one_connection_outlives_a_burst() {
        let folder = tempfile::tempdir().unwrap();
        let pool = sqlite(folder.path()).await.pool;
        let lease = async || pool.lease(Priority::Interactive).await.unwrap();
        drop([lease().await, lease().await, lease().await]);
        tokio::time::pause();
        tokio::time::advance(2 * SPARE_AFTER).await;
        drop([lease().await, lease().await]);

        pool.close_spare_connections();
        assert_eq!(pool.unused.lock().len(), 2, "those in recent use stay");
        tokio::time::advance(2 * SPARE_AFTER).await;
        pool.close_spare_connections();
        assert_eq!(pool.unused.lock().len(), 1);
    }

    #[tokio::test]
    async fn connections_that_were_opened_in_a_read_only_spell_are_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let store = crate::store::testing::sqlite(folder.path()).await;
        let make_read_only =
            || store.pool.run(Priority::Interactive, sql("PRAGMA query_only = ON"));
        tokio::try_join!(make_read_only(), make_read_only(), make_read_only()).unwrap();
        store.pool.run(Priority::Saves, sql("DELETE FROM games")).await.unwrap();
        assert_eq!(store.pool.unused.lock().len(), 1);
    }
}
