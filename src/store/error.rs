use std::sync::Arc;

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("the database {}: {}", if is_damage(.0) { "is damaged" } else { "failed" }, .0)]
    Database(Arc<sqlx::Error>),
    #[error("the database did not answer in time")]
    TimedOut,
    #[error("the database was too busy to be asked in time")]
    NotSent,
    #[error("a saved game could not be read, and has been put aside in the table unreadable_games")]
    Corrupt,
    #[error("a game was saved by a newer release of Parlor, and is left for that one to play")]
    Newer,
}

pub type Result<T> = std::result::Result<T, Error>;

/// What a failure says about trying again.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Fault {
    /// Someone else holds a lock.
    Busy,
    /// The connection is no good, but another may be.
    Disconnected,
    /// SQLite's file could not be written when this connection, or another that is still open, began.
    ReadOnly,
    /// The same statement would fail the same way.
    Rejected,
}

impl Error {
    /// Whether the database never said what became of a statement.
    pub fn is_unanswered(&self) -> bool {
        self.fault() == Fault::Disconnected
    }

    pub(super) fn fault(&self) -> Fault {
        let error = match self {
            Self::Database(error) => error,
            Self::TimedOut => return Fault::Disconnected,
            Self::NotSent | Self::Corrupt | Self::Newer => return Fault::Rejected,
        };
        let code = match &**error {
            sqlx::Error::Database(error) => error.code().unwrap_or_default(),
            sqlx::Error::Decode(_) | sqlx::Error::ColumnDecode { .. } => return Fault::Rejected,
            _ => return Fault::Disconnected,
        };
        match &*code {
            // SQLite's BUSY with its variants; PostgreSQL's lock time-out, and its deadlock.
            "5" | "261" | "517" | "55P03" | "40P01" => Fault::Busy,
            // READONLY with its variants.
            "8" | "264" | "520" | "776" | "1032" | "1288" | "1544" => Fault::ReadOnly,
            // PostgreSQL ended the session, or has become a standby.
            "57P01" | "57P02" | "57P03" | "57P05" | "25P03" | "25006" => Fault::Disconnected,
            _ => Fault::Rejected,
        }
    }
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

/// By SQLite's words, since an error's code is lost on its way through a migration.
pub(super) fn is_damage(error: &sqlx::Error) -> bool {
    let words = ["disk image is malformed", "malformed database schema", "is not a database"];
    words.iter().any(|words| error.to_string().contains(words))
}
