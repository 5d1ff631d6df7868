//! Opening a connection.

use std::time::Duration;

use anyhow::{Context, ensure};
use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, Connection, Row};
use tokio::time::timeout;

use super::{Dialect, Unusable};
use crate::config::DatabaseUrl;
use crate::store::Result;

const OPEN_WITHIN: Duration = Duration::from_secs(5);

/// Each commit is synced, which on macOS reaches the disk only with `fullfsync`.
/// `secure_delete` overwrites what a forgotten player leaves behind. Live games are in memory
/// already, so each connection caches few pages. Each save makes temporary tables, and one that
/// could spill to a file would begin by allocating 20 pages.
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 50; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; \
    PRAGMA secure_delete = ON; PRAGMA cache_size = -400; PRAGMA temp_store = MEMORY";
/// The server gives up on a lock by itself, so a wait leaves no connection behind. Nor does a
/// connection that went silent keep its locks. Compiling the statement that adds up a player's daily
/// results would take a hundred times as long as running it.
const POSTGRES_SETTINGS: &str = "SET lock_timeout = '50ms'; SET statement_timeout = '30s';
    SET idle_in_transaction_session_timeout = '5s'; SET jit = off";

/// A connection that waits only a moment for a lock, and leaves trying again to its user.
pub async fn connect(dialect: Dialect, options: &AnyConnectOptions) -> Result<AnyConnection> {
    let settings = match dialect {
        Dialect::Sqlite => SQLITE_SETTINGS,
        Dialect::Postgres => POSTGRES_SETTINGS,
    };
    let open = async {
        let mut connection = AnyConnection::connect_with(options).await?;
        sqlx::raw_sql(settings).execute(&mut connection).await?;
        Ok(connection)
    };
    timeout(OPEN_WITHIN, open).await?
}

/// Waits for a lock as long as the database's own settings say.
pub(super) async fn connect_untuned(url: &DatabaseUrl) -> anyhow::Result<AnyConnection> {
    let dialect = Dialect::of(url);
    sqlx::any::install_default_drivers();
    let opened = timeout(OPEN_WITHIN, AnyConnection::connect(url.expose())).await;
    opened.context(Unusable::out_of_reach(dialect))?.map_err(|it| Unusable::explain(dialect, it))
}

/// Behind one, neither a prepared statement nor a session's lock would last. It either moves one
/// client between the server's processes, or gives two clients the same one.
pub(super) async fn ensure_no_transaction_pooler(url: &DatabaseUrl) -> anyhow::Result<()> {
    if url.is_sqlite() {
        return Ok(());
    }
    let mut processes: Vec<i32> = Vec::new();
    for client in &mut [connect_untuned(url).await?, connect_untuned(url).await?] {
        for _ in 0..3 {
            let row = sqlx::raw_sql("SELECT pg_backend_pid()").fetch_one(&mut *client).await;
            let process = row.and_then(|row| row.try_get(0));
            processes.push(process.map_err(|error| Unusable::explain(Dialect::Postgres, error))?);
        }
    }
    let has_a_session_each = processes.chunk_by(PartialEq::eq).map(<[_]>::len).eq([3, 3]);
    ensure!(has_a_session_each, Unusable::TransactionPooler);
    Ok(())
}
