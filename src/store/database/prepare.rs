//! What a start does to the database, and a rehearsal of it that changes nothing.

use anyhow::Result;
use sqlx::any::AnyConnectOptions;

use super::connect::ensure_no_transaction_pooler;
use super::{Dialect, DirectConnection, SqliteFile, Unusable, disk, latest_schema, sql};
use crate::config::DatabaseUrl;
use crate::store;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Readiness {
    Unused,
    Outdated,
    UpToDate,
}

/// Checks that the database can be used, and creates or migrates it.
pub async fn prepare(url: &DatabaseUrl) -> Result<AnyConnectOptions> {
    let dialect = Dialect::of(url);
    if let Some(file) = SqliteFile::of(url) {
        file.discard_stale_log()?;
        file.ensure_writable()?;
        file.create_if_missing()?;
        file.deny(disk::OTHERS);
    }
    let upgraded =
        DirectConnection::with(url, async |database| Ok(upgrade(database).await)).await?;
    upgraded.map_err(|error| Unusable::explain(dialect, error))?;
    url.expose().parse().map_err(|error: sqlx::Error| Unusable::explain(dialect, error))
}

/// Finds what would stop a start, and also reads every page, which would make a start too slow.
pub async fn check_thoroughly(url: &DatabaseUrl) -> Result<Readiness> {
    ensure_no_transaction_pooler(url).await?;
    if let Some(file) = SqliteFile::of(url) {
        file.discard_stale_log()?;
        file.ensure_writable()?;
        if !file.path.exists() {
            return Ok(Readiness::Unused);
        }
    }
    DirectConnection::with(url, async |database| {
        database.check_for_damage().await?;
        rehearse(database).await.map_err(|error| Unusable::explain(Dialect::of(url), error))
    })
    .await
}

async fn upgrade(database: &mut DirectConnection) -> store::Result<()> {
    let mut is_a_backup = false;
    if database.dialect == Dialect::Sqlite {
        // Only a backup that was copied here by hand has a schema and no log.
        let (mode,): (String,) =
            database.run(sql("PRAGMA journal_mode")).await?.first()?.unwrap_or_default();
        is_a_backup = mode != "wal" && database.schema().await?.is_some();
        database.run(sql("PRAGMA journal_mode = WAL")).await?;
    }
    migrate_and_write(database, latest_schema()).await?;
    if is_a_backup {
        database.note_restore().await?;
    }
    Ok(())
}

/// An upgrade is left out, since its locks would hold up a bot that is running.
async fn rehearse(database: &mut DirectConnection) -> store::Result<Readiness> {
    let schema = database.schema().await?;
    database.begin().await?;
    migrate_and_write(database, schema.unwrap_or(latest_schema())).await?;
    database.run(sql("ROLLBACK")).await?;
    Ok(match schema {
        None => Readiness::Unused,
        Some(schema) if schema < latest_schema() => Readiness::Outdated,
        Some(_) => Readiness::UpToDate,
    })
}

async fn migrate_and_write(database: &mut DirectConnection, schema: i64) -> store::Result<()> {
    database.migrate_to(schema).await?;
    // Deletes nothing, but fails now if the database is read-only.
    database.run(sql("DELETE FROM games WHERE 1 = 0")).await.map(drop)
}
