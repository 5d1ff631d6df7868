//! `parlor restore`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::replace::replace_file;
use super::tables::{Progress, copy_rows, tables_of};
use crate::config::DatabaseUrl;
use crate::store::database::{
    self, Claim, Dialect, DirectConnection, Holder, SqliteFile, Unusable, disk, latest_schema, sql,
};

/// A bot fills these tables as it logs in, so their rows are nobody's loss.
const FILLED_AT_LOGIN: [&str; 3] = ["memberships", "uptime", "restores"];
const DAMAGED: &str = "it is damaged, or is no backup of Parlor's";

#[derive(Clone, Copy, PartialEq)]
pub enum ExistingData {
    Keep,
    Replace,
}

pub struct Restored {
    pub rows: usize,
    /// Where a damaged or newer SQLite file is now.
    pub old_file: Option<PathBuf>,
}

/// A whole backup, in today's schema. It is a copy, since even reading can change a SQLite file.
pub struct CheckedBackup {
    copy: DirectConnection,
    _folder: TempDir,
}

impl CheckedBackup {
    /// The file may also be the database of a bot that was killed, whose last moves are beside it.
    pub async fn from_file(file: &Path) -> Result<Self> {
        Self::new(File::open(file)?, File::open(SqliteFile::at(file).log()).ok()).await
    }

    pub async fn from_stream(backup: impl Read) -> Result<Self> {
        Self::new(backup, None).await
    }

    async fn new(backup: impl Read, write_ahead_log: Option<File>) -> Result<Self> {
        let folder = TempDir::with_prefix("parlor-restore-")?;
        let file = SqliteFile::at(&folder.path().join("backup.db"));
        let length = disk::write_private(&file.path, backup)?.metadata()?.len();
        if let Some(log) = write_ahead_log {
            disk::write_private(&file.log(), log)?;
        }
        file.discard_stale_log()?;

        let opened = async {
            let mut copy = DirectConnection::open(&DatabaseUrl::of_file(&file.path)?).await?;
            copy.check_for_damage().await.map(|()| copy)
        };
        let mut copy = opened.await.map_err(|error| {
            // The remedy for a damaged database is not the one for a damaged backup.
            anyhow::Error::msg(error.root_cause().to_string()).context(DAMAGED)
        })?;
        // SQLite reads the missing end of a file's last page as zeros.
        let page_size = copy.run(sql("PRAGMA page_size")).await?.count()?;
        ensure!(length.is_multiple_of(page_size as u64), DAMAGED);
        ensure!(
            copy.schema().await?.context(DAMAGED)? <= latest_schema(),
            "a newer release of Parlor wrote it. Restore it with that release"
        );
        copy.migrate_to(latest_schema()).await.context("it cannot be brought up to date")?;
        Ok(Self { copy, _folder: folder })
    }

    /// All or nothing, and never under a running bot.
    pub async fn restore_into(
        mut self,
        url: &DatabaseUrl,
        existing: ExistingData,
        report: impl FnMut(Progress),
    ) -> Result<Restored> {
        let _claim = Claim::take(url, Holder::Restore).await?;
        let flaw = flaw_to_replace(url, existing).await?;
        let restored = match SqliteFile::of(url) {
            Some(file) if flaw.is_some() || !file.path.exists() => {
                let folder = TempDir::with_prefix_in("parlor-restore-", file.folder())?;
                let new = SqliteFile::at(&folder.path().join("new.db"));
                new.create_if_missing()?;
                let rows = self.load(&DatabaseUrl::of_file(&new.path)?, existing, report).await?;
                Restored { rows, old_file: replace_file(&file, &new.path, flaw)? }
            }
            _ => Restored { rows: self.load(url, existing, report).await?, old_file: None },
        };
        self.copy.close().await.ok();
        Ok(restored)
    }

    /// Migrates the database and replaces its rows, in one transaction. Returns how many it has.
    async fn load(
        &mut self,
        url: &DatabaseUrl,
        existing: ExistingData,
        report: impl FnMut(Progress),
    ) -> Result<usize> {
        let tables = tables_of(latest_schema()).await?;
        DirectConnection::with(url, async |database| {
            if existing == ExistingData::Keep {
                ensure_empty(database).await?;
            }
            if let Some(file) = SqliteFile::of(url) {
                file.deny(disk::ALL_BUT_OWNER);
            }
            database.begin().await?;
            database.migrate_to(latest_schema()).await?;
            // Keeps out other writers, as the transaction does already on SQLite.
            if database.dialect == Dialect::Postgres {
                let names = Vec::from_iter(tables.iter().map(|table| &*table.name)).join(", ");
                database.run(sql(format!("LOCK TABLE {names} IN EXCLUSIVE MODE"))).await?;
            }
            let rows = copy_rows(&tables, &mut self.copy, database, report).await?;
            database.note_restore().await?;
            database.run(sql("COMMIT")).await?;
            Ok(rows)
        })
        .await
    }
}

/// What is wrong with a SQLite file that must give way to a new one. Any other fault is an error.
async fn flaw_to_replace(url: &DatabaseUrl, existing: ExistingData) -> Result<Option<&str>> {
    let Err(error) = database::check_thoroughly(url).await else { return Ok(None) };
    let may_replace = url.is_sqlite() && existing == ExistingData::Replace;
    match error.downcast_ref() {
        Some(Unusable::Damaged) if may_replace => Ok(Some("damaged")),
        Some(Unusable::Newer) if may_replace => Ok(Some("newer")),
        _ => Err(error),
    }
}

async fn ensure_empty(database: &mut DirectConnection) -> Result<()> {
    let Some(schema) = database.schema().await? else { return Ok(()) };
    let tables = tables_of(schema).await?;
    for table in tables.iter().filter(|table| !FILLED_AT_LOGIN.contains(&&*table.name)) {
        ensure!(
            table.count_rows(database).await? == 0,
            "the database that DATABASE_URL names has data already. To delete that, and load the \
             backup in its place, add --replace"
        );
    }
    Ok(())
}
