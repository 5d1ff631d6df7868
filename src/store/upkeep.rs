//! The database as a whole: its health and its closing.

use std::convert::Infallible;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::database::{Priority, sql};
use super::{Result, Store};

/// After refusing a move, storage counts as failing for this long or until it saves one. On a full
/// disk a trial write may fit where a game does not.
const SUSPECT_FOR: Duration = Duration::from_secs(3);
const WIPE_AGAIN_AFTER: Duration = Duration::from_secs(1);

impl Store {
    /// Notes that a move has just been refused for want of storage.
    pub fn note_failure(&self) {
        self.writer.last_failure.send_replace(Some(Instant::now()));
    }

    /// Whether moves can be saved, by committing a trial write that leaves nothing behind.
    pub async fn is_healthy(&self) -> bool {
        let trial = async {
            let insert =
                "INSERT INTO games (slot, kind, scope, revision, expires_at, format, state)
                VALUES ($1, 'trial', 0, 0, 0, 0, $2)";
            let slot = rand::random::<u64>();
            let delete = "DELETE FROM games WHERE slot = $1 AND kind = 'trial'";
            let mut transaction = self.pool.begin(Priority::Interactive).await?;
            transaction.run(&sql(insert).with(slot).with(" ".repeat(4096))).await?;
            transaction.run(&sql(delete).with(slot)).await?;
            transaction.commit().await
        };
        trial.await.is_ok()
            && self.writer.last_failure.borrow().is_none_or(|failed| failed.elapsed() > SUSPECT_FOR)
    }

    /// Deleted rows linger in SQLite's log, and in its main file, until the log is emptied. If a
    /// backup is in the way, this leaves them to [`Self::keep_wiping_deleted_rows`].
    pub async fn wipe_deleted_rows(&self) {
        if !self.pool.empty_log().await.unwrap_or(false) {
            self.pool.log_is_held.notify_one();
        }
    }

    /// It begins with a wipe, since the last process may have been killed before it could.
    pub async fn keep_wiping_deleted_rows(&self) -> Infallible {
        loop {
            self.wipe_deleted_rows().await;
            self.pool.log_is_held.notified().await;
            sleep(WIPE_AGAIN_AFTER).await;
        }
    }

    pub fn close_spare_connections(&self) {
        self.pool.close_spare_connections();
    }

    pub async fn close(&self) -> Result<()> {
        self.pool.empty_log().await?;
        self.pool.close().await;
        Ok(())
    }
}
