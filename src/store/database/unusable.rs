//! Why the database cannot be used, and what its host can do about that.

use std::io;
use std::path::Path;

use anyhow::anyhow;
use sqlx::migrate::MigrateError;

use super::Dialect;
use crate::store::error::{Error, is_damage};

/// SQLite's words, and those that PostgreSQL passes on from its system.
const WORDS_FOR_FULL: [&str; 2] = ["disk is full", "No space left on device"];

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Unusable {
    #[error(
        "cannot use the SQLite file that DATABASE_URL names. Its folder must exist and be writable"
    )]
    FileOutOfReach,
    #[error(
        "cannot use the PostgreSQL database that DATABASE_URL names. Check that the server is \
         running, and the host, user, password and database in the URL"
    )]
    ServerOutOfReach,
    #[error(
        "cannot make a secure connection to the PostgreSQL server that DATABASE_URL names. If its \
         certificate cannot be verified, add `sslrootcert=FILE` with your provider's root \
         certificate, or `sslmode=require` to encrypt without verifying. If it has no TLS, \
         `sslmode=disable` connects in plain text"
    )]
    TlsFailed,
    #[error("the disk that holds the database is full. Make room on it")]
    DiskFull,
    #[error(
        "the SQLite file that DATABASE_URL names is damaged, or is no database. Stop the bot, and \
         load a backup with `parlor restore FILE --replace`"
    )]
    Damaged,
    #[error(
        "a newer release of Parlor has used the database that DATABASE_URL names. Run that \
         release, or restore a backup from before it (on PostgreSQL, into an empty database)"
    )]
    Newer,
    #[error(
        "DATABASE_URL leads to a pooler that refuses Parlor's connection. Use the database's \
         direct address, or give PgBouncer `pool_mode = session` and \
         `ignore_startup_parameters = extra_float_digits`"
    )]
    StrictPooler,
    #[error(
        "DATABASE_URL leads to a transaction pooler, which cannot keep Parlor's prepared \
         statements. Use the database's direct address, or the pooler in session mode (on \
         Supabase, port 5432 instead of 6543). Parlor holds only 6 connections."
    )]
    TransactionPooler,
}

impl Unusable {
    pub fn out_of_reach(dialect: Dialect) -> Self {
        match dialect {
            Dialect::Sqlite => Self::FileOutOfReach,
            Dialect::Postgres => Self::ServerOutOfReach,
        }
    }

    /// `error`, under the reason that it shows.
    pub fn explain(dialect: Dialect, error: impl Into<Error>) -> anyhow::Error {
        let error = match error.into() {
            Error::Database(error) => error,
            other => return anyhow!(other).context(Self::out_of_reach(dialect)),
        };
        // sqlx's errors already include their causes, which anyhow would print a second time.
        let cause = error.to_string();
        let reason = match &*error {
            sqlx::Error::Migrate(error) if matches!(**error, MigrateError::VersionMissing(_)) => {
                return Self::Newer.into();
            }
            sqlx::Error::Tls(_) => Self::TlsFailed,
            // A handshake's failure comes as the socket's.
            sqlx::Error::Io(_) if cause.contains("certificate") => Self::TlsFailed,
            _ if is_damage(&error) => Self::Damaged,
            _ if WORDS_FOR_FULL.iter().any(|words| cause.contains(words)) => Self::DiskFull,
            _ if cause.contains("unsupported startup parameter") => Self::StrictPooler,
            _ => Self::out_of_reach(dialect),
        };
        anyhow::Error::msg(cause).context(reason)
    }

    /// As [`Self::explain`], for one of SQLite's files or their folder.
    pub fn explain_file(path: &Path, error: io::Error) -> anyhow::Error {
        let reason = match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::FileOutOfReach,
        };
        anyhow!("{}: {error}", path.display()).context(reason)
    }
}
