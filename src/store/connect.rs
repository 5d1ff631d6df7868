//! Opening the database, and bringing its schema up to date.

use std::time::Duration;

use anyhow::Context;
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, SqlStr};
use tokio::time::timeout;

use super::{Store, writer};
use crate::config::DatabaseUrl;

/// In order. A released migration is never edited: its checksum is in every database.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games and scores", include_str!("../../migrations/0001_games_and_scores.sql")),
    ("duel pairs", include_str!("../../migrations/0002_duel_pairs.sql")),
    ("packs and settings", include_str!("../../migrations/0003_packs_and_settings.sql")),
];

/// How long SQLite waits for another connection's lock.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
const READERS: u32 = 4;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

impl Store {
    pub async fn open(url: &DatabaseUrl) -> anyhow::Result<Self> {
        let remedy = if url.is_sqlite() {
            "cannot use the SQLite file that DATABASE_URL names. Its folder must exist and be writable"
        } else {
            "cannot use the PostgreSQL database that DATABASE_URL names. Check that the server is \
             running, and the host, user, password and database in the URL"
        };
        // sqlx's errors already include their causes, which anyhow would print a second time.
        Self::try_open(url).await.map_err(|error| anyhow::anyhow!("{error}")).context(remedy)
    }

    async fn try_open(url: &DatabaseUrl) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let options: AnyConnectOptions = url.expose().parse()?;
        let mut connection = timeout(CONNECT_TIMEOUT, connect(&options)).await??;
        migrator().run_direct(None, &mut connection, false).await?;
        // Deletes nothing, but fails now if the database is read-only.
        sqlx::query("DELETE FROM departures WHERE scope = 0").execute(&mut connection).await?;

        let pool = AnyPoolOptions::new()
            .max_connections(READERS)
            .acquire_timeout(CONNECT_TIMEOUT)
            .after_connect(|connection, _| Box::pin(configure(connection)))
            .connect_lazy_with(options.clone());
        Ok(Self { pool, writer: writer::spawn(options, connection) })
    }
}

pub async fn connect(options: &AnyConnectOptions) -> sqlx::Result<AnyConnection> {
    let mut connection = AnyConnection::connect_with(options).await?;
    configure(&mut connection).await?;
    Ok(connection)
}

async fn configure(connection: &mut AnyConnection) -> sqlx::Result<()> {
    if is_sqlite(connection) {
        // With WAL, `NORMAL` survives any crash of the process and never corrupts, with no sync a
        // move. `secure_delete` overwrites what a forgotten player leaves behind.
        let settings = format!(
            "PRAGMA busy_timeout = {}; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
            PRAGMA secure_delete = ON",
            BUSY_TIMEOUT.as_millis()
        );
        sqlx::raw_sql(AssertSqlSafe(settings)).execute(connection).await?;
    }
    Ok(())
}

pub fn is_sqlite(connection: &AnyConnection) -> bool {
    connection.backend_name() == "SQLite"
}

/// Listed here because `sqlx::migrate!` would compile sqlx a second time, for its macros.
fn migrator() -> Migrator {
    let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}
