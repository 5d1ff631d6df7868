//! The database as a whole: its health and its closing.

use std::time::Duration;

use tokio::time::Instant;

use super::database::{Dialect, Priority, sql};
use super::{Result, Store};

/// After refusing a move, storage counts as failing for this long or until it saves one. On a full
/// disk a trial write may fit where a game does not.
const SUSPECT_FOR: Duration = Duration::from_secs(3);

impl Store {
    /// Notes that a move has just been refused for want of storage.
    pub fn note_failure(&self) {
        *self.writer.last_failure() = Some(Instant::now());
    }

    /// Whether moves can be saved, by committing a trial write that leaves nothing behind.
    pub async fn is_healthy(&self) -> bool {
        let trial = async {
            let insert =
                "INSERT INTO games (slot, kind, scope, revision, expires_at, format, state)
                VALUES ($1, 'trial', 0, 0, 0, 0, $2)";
            let key = rand::random::<u64>();
            let delete = "DELETE FROM games WHERE slot = $1 AND kind = 'trial'";
            let mut transaction = self.pool.begin(Priority::Interactive).await?;
            transaction.run(&sql(insert).with(key).with(" ".repeat(4096))).await?;
            transaction.run(&sql(delete).with(key)).await?;
            transaction.commit().await
        };
        trial.await.is_ok()
            && self.writer.last_failure().is_none_or(|failed| failed.elapsed() > SUSPECT_FOR)
    }

    /// Moves all that SQLite's log holds into its main file, and empties the log, where deleted
    /// rows would otherwise linger.
    pub async fn checkpoint(&self) -> Result<()> {
        const TRIES: usize = 20;
        if self.dialect() == Dialect::Sqlite {
            for _ in 0..TRIES {
                let blocked = self.run(sql("PRAGMA wal_checkpoint(TRUNCATE)")).await?.count()?;
                if blocked == 0 {
                    break;
                }
            }
        }
        Ok(())
    }

    pub fn close_spare_connections(&self) {
        self.pool.close_spare_connections();
    }

    pub async fn close(&self) -> Result<()> {
        self.checkpoint().await?;
        self.pool.close().await;
        Ok(())
    }
}
