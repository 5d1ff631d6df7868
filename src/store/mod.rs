//! All SQL. Each statement is written once, for SQLite and PostgreSQL alike.

mod connect;
mod games;
mod leaderboards;
mod packs;
mod ratings;
mod retention;
#[cfg(test)]
mod samples;
mod scores;
mod seen;
mod settings;
#[cfg(test)]
pub mod testing;
mod writer;

use std::sync::Arc;

use sqlx::AnyPool;
use tokio::sync::mpsc;

pub use games::{Revision, Save, Slot};
pub use leaderboards::{HangmanStats, Ranking, RpsStats, Tally};
pub use packs::Added;
pub use settings::Choices;

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("the database failed: {0}")]
    Database(Arc<sqlx::Error>),
    #[error("the database did not answer in time")]
    TimedOut,
    #[error("a saved game could not be read, and has been deleted")]
    Corrupt,
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(Arc::new(error))
    }
}

impl From<tokio::time::error::Elapsed> for Error {
    fn from(_: tokio::time::error::Elapsed) -> Self {
        Self::TimedOut
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// A handle, cheap to clone.
#[derive(Clone)]
pub struct Store {
    pool: AnyPool,
    writer: mpsc::UnboundedSender<writer::Job>,
}

impl Store {
    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT scope FROM departures WHERE scope = 0").execute(&self.pool).await?;
        Ok(())
    }
}

/// SQL has no unsigned integers. The cast keeps every bit, so it can be undone.
fn int(value: u64) -> i64 {
    value as i64
}
