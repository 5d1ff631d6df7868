//! A connection for one long job, outside the pool and with none of its time limits.

use anyhow::{anyhow, ensure};
use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use sqlx::any::AnyRow;
use sqlx::migrate::Migrator;
use sqlx::{AnyConnection, Connection, Executor};

use super::connect::connect_untuned;
use super::{Dialect, Output, Statement, Unusable, sql};
use crate::config::DatabaseUrl;
use crate::store::Result;

static MIGRATOR: Migrator = sqlx::migrate!();

/// `EXTRA` is `FULL` for a file that has no log yet, whose commit is the deletion of its journal.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; \
    PRAGMA secure_delete = ON; PRAGMA cache_size = -20000";
const POSTGRES_SETTINGS: &str =
    "SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0";

pub fn latest_schema() -> i64 {
    MIGRATOR.iter().map(|migration| migration.version).max().unwrap_or(0)
}

pub struct DirectConnection {
    pub dialect: Dialect,
    connection: AnyConnection,
}

impl DirectConnection {
    /// It migrates nothing.
    pub async fn open(url: &DatabaseUrl) -> anyhow::Result<Self> {
        let dialect = Dialect::of(url);
        let settings = match dialect {
            Dialect::Sqlite => SQLITE_SETTINGS,
            Dialect::Postgres => POSTGRES_SETTINGS,
        };
        let mut connection = connect_untuned(url).await?;
        if let Err(error) = sqlx::raw_sql(settings).execute(&mut connection).await {
            connection.close().await.ok();
            return Err(Unusable::explain(dialect, error));
        }
        Ok(Self { dialect, connection })
    }

    /// Closes the connection however `job` ends. Dropping it would close it later, when a restore
    /// may be renaming its files.
    pub async fn with<T>(
        url: &DatabaseUrl,
        job: impl AsyncFnOnce(&mut Self) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let mut database = Self::open(url).await?;
        let outcome = job(&mut database).await;
        database.close().await.ok();
        outcome
    }

    pub async fn in_memory() -> Result<Self> {
        sqlx::any::install_default_drivers();
        let connection = AnyConnection::connect("sqlite::memory:").await?;
        Ok(Self { dialect: Dialect::Sqlite, connection })
    }

    pub async fn run(&mut self, statement: Statement) -> Result<Output> {
        statement.run_on(&mut self.connection).await
    }

    /// A transaction that lasts until a `COMMIT` or `ROLLBACK` is run, and can hold migrations.
    pub async fn begin(&mut self) -> Result<()> {
        // sqlx nests a migration only in a transaction that it began, and whose guard is not dropped.
        std::mem::forget(self.connection.begin_with(self.dialect.begin()).await?);
        Ok(())
    }

    /// For more rows than memory should hold.
    pub fn rows<'a>(&'a mut self, statement: &'a Statement) -> BoxStream<'a, Result<AnyRow>> {
        self.connection.fetch(statement.query()).map_err(Into::into).boxed()
    }

    /// Nothing if the database is not Parlor's, or has never been used.
    pub async fn schema(&mut self) -> Result<Option<i64>> {
        let has_migrations = sql(match self.dialect {
            Dialect::Sqlite => "SELECT COUNT(*) FROM sqlite_schema WHERE name = '_sqlx_migrations'",
            Dialect::Postgres => "SELECT COUNT(to_regclass('_sqlx_migrations'))",
        });
        if self.run(has_migrations).await?.count()? == 0 {
            return Ok(None);
        }
        let latest = sql("SELECT version FROM _sqlx_migrations ORDER BY version DESC LIMIT 1");
        Ok(self.run(latest).await?.first()?.map(|(version,)| version))
    }

    pub async fn migrate_to(&mut self, schema: i64) -> Result<()> {
        Ok(MIGRATOR.run_to(schema, &mut self.connection).await.map_err(sqlx::Error::from)?)
    }

    /// Leaves the next start a row to date.
    pub async fn note_restore(&mut self) -> Result<()> {
        self.run(sql("INSERT INTO restores VALUES (NULL)")).await.map(drop)
    }

    /// Reads every page of a SQLite file, and holds each index against its table.
    pub async fn check_for_damage(&mut self) -> anyhow::Result<()> {
        if self.dialect == Dialect::Postgres {
            return Ok(());
        }
        let check = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut self.connection);
        let finding: String = check.await.map_err(|it| Unusable::explain(self.dialect, it))?;
        ensure!(finding == "ok", anyhow!(finding.replace('\n', " ")).context(Unusable::Damaged));
        Ok(())
    }

    pub async fn close(self) -> Result<()> {
        Ok(self.connection.close().await?)
    }
}
