//! `parlor backup`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::tables::{Progress, copy_rows, tables_of};
use crate::config::DatabaseUrl;
use crate::store::database::{
    Dialect, DirectConnection, SqliteFile, Unusable, disk, latest_schema, sql,
};

const NO_FILE: &str =
    "there is no SQLite file where DATABASE_URL names one. Run this in the bot's folder.";
const NEVER_USED: &str = "Parlor has never used the database that DATABASE_URL names";

/// Copies the database to a new file, as it is at one moment. It migrates nothing, so a backup that
/// is taken before an upgrade opens in the release before it.
pub async fn write_backup(
    url: &DatabaseUrl,
    backup: &Path,
    report: impl FnMut(Progress),
) -> Result<()> {
    let name = backup.display();
    ensure!(!backup.exists(), "{name} exists, and a backup never overwrites. Give a new name.");
    if let Some(file) = SqliteFile::of(url) {
        ensure!(file.path.exists(), NO_FILE);
        file.discard_stale_log()?;
    }
    let mut database = DirectConnection::open(url).await?;

    // Only its owner can read it, and it gets its name only once it is whole.
    let cannot_write = || format!("cannot write {name}");
    let path = std::path::absolute(backup).with_context(cannot_write)?;
    let folder = path.parent().with_context(cannot_write)?;
    let unfinished = NamedTempFile::with_suffix_in(".unfinished", folder);
    let unfinished = unfinished.with_context(cannot_write)?;
    let copied = match database.dialect {
        Dialect::Sqlite => copy_pages(&mut database, unfinished.path()).await,
        Dialect::Postgres => copy_tables(&mut database, unfinished.path(), report).await,
    };
    copied.with_context(cannot_write)?;
    unfinished.as_file().sync_all().with_context(cannot_write)?;
    unfinished.persist_noclobber(backup).with_context(cannot_write)?;
    disk::sync_folder(folder).with_context(cannot_write)?;
    Ok(database.close().await?)
}

/// A SQLite database is a backup already, and can write itself out.
async fn copy_pages(database: &mut DirectConnection, file: &Path) -> Result<()> {
    database.schema().await?.context(NEVER_USED)?;
    database.run(sql("VACUUM INTO $1").with(&*file.to_string_lossy())).await?;
    // Some damage is copied along, and would be found only by the restore.
    let mut backup = DirectConnection::open(&DatabaseUrl::of_file(file)?).await?;
    backup.check_for_damage().await?;
    Ok(backup.close().await?)
}

async fn copy_tables(
    database: &mut DirectConnection,
    file: &Path,
    report: impl FnMut(Progress),
) -> Result<()> {
    database.run(sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")).await?;
    let schema = database.schema().await?.context(NEVER_USED)?;
    ensure!(schema <= latest_schema(), Unusable::Newer);

    let mut backup = DirectConnection::open(&DatabaseUrl::of_file(file)?).await?;
    // A backup that fails is thrown away, and never rolled back.
    backup.run(sql("PRAGMA journal_mode = OFF")).await?;
    backup.migrate_to(schema).await?;
    backup.run(sql("BEGIN")).await?;
    copy_rows(&tables_of(schema).await?, database, &mut backup, report).await?;
    backup.run(sql("COMMIT")).await?;
    Ok(backup.close().await?)
}
