use std::cell::Cell;
use std::fs;
use std::path::Path;

use futures_util::future::{AbortHandle, Abortable};
use serde_json::{Value, json};
use sqlx::Row;
use tempfile::TempDir;

use super::tables::{tables_in, tables_of};
use super::*;
use crate::config::DatabaseUrl;
use crate::store::database::{self, DirectConnection, latest_schema, sql};
use crate::store::testing::{sample, sqlite_in, test_on_each_url, with_postgres_url};

test_on_each_url!(
    every_column_of_every_table_goes_there_and_back,
    a_backup_of_each_released_schema_is_restored_whole,
    data_is_replaced_only_when_that_is_asked_for,
    a_restore_that_is_cut_short_leaves_the_old_data,
    neither_a_backup_nor_a_refused_restore_migrates,
    a_restore_that_fails_leaves_an_older_database_unmigrated,
);

const AWKWARD_TEXT: &str = "Ёж's \"1\", \\u0041\n🦔";

async fn connect(url: &DatabaseUrl) -> DirectConnection {
    DirectConnection::open(url).await.unwrap()
}

/// Gives every table `rows` rows, with a value of its own in each column.
async fn fill(url: &DatabaseUrl, rows: i64) {
    database::prepare(url).await.unwrap();
    let dialect = database::Dialect::of(url);
    let mut database = connect(url).await;
    for table in tables_of(latest_schema()).await.unwrap() {
        let value = |row: i64, (column, index): (&tables::Column, i64)| match (column.is_text, row)
        {
            (true, 0) => json!(""),
            (true, 1) => json!(index.to_string()),
            (true, _) => json!(format!("{AWKWARD_TEXT} {row} {index}")),
            (false, 0) => json!(i64::MIN + index),
            (false, _) => json!(i64::MAX - 100 * (row - 1) - index),
        };
        let row = |row| table.columns.iter().zip(0..).map(|it| value(row, it)).collect::<Value>();
        let columns: Vec<String> = (table.columns.iter())
            .map(|column| format!("{}{}", column.name, if column.is_text { " TEXT" } else { "" }))
            .collect();
        let insert = format!("INSERT INTO {} SELECT * FROM given", table.name);
        let rows: Value = (0..rows).map(row).collect();
        database.run(dialect.rows_as_table(&columns.join(", "), &rows, &insert)).await.unwrap();
    }
    database.run(sql("INSERT INTO settings (scope) VALUES (1)")).await.unwrap();
}

/// Every row as a line, read with nothing of the backups' own. The tables are the database's word.
async fn contents(url: &DatabaseUrl) -> Vec<String> {
    let mut database = connect(url).await;
    let tables = sql(if url.is_sqlite() {
        "SELECT name FROM sqlite_schema WHERE type = 'table'"
    } else {
        "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
    });
    let tables: Vec<(String,)> = database.run(tables).await.unwrap().all().unwrap();
    let mut lines = Vec::new();
    for (table,) in
        tables.into_iter().filter(|(table,)| !["_sqlx_migrations", "restores"].contains(&&**table))
    {
        for row in database.run(sql(format!("SELECT * FROM {table}"))).await.unwrap().rows {
            let value = |index| match row.try_get::<Option<i64>, _>(index) {
                Ok(number) => json!(number),
                Err(_) => json!(row.get::<Option<String>, _>(index)),
            };
            lines.push(format!("{table} {}", (0..row.len()).map(value).collect::<Value>()));
        }
    }
    lines.sort();
    lines
}

async fn restore(file: &Path, url: &DatabaseUrl, existing: ExistingData) -> Result<usize, String> {
    let restored =
        async { CheckedBackup::from_file(file).await?.restore_into(url, existing, drop).await };
    restored.await.map(|restored| restored.rows).map_err(|error| format!("{error:#}"))
}

async fn backup_of(url: &DatabaseUrl, folder: &TempDir) -> std::path::PathBuf {
    let file = folder.path().join(format!("backup-{}.db", rand::random::<u64>()));
    write_backup(url, &file, drop).await.unwrap();
    file
}

async fn every_column_of_every_table_goes_there_and_back(there: DatabaseUrl) {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let [home, back] = folders.each_ref().map(sqlite_in);
    fill(&home, 3).await;
    let original = contents(&home).await;
    let tables = tables_of(latest_schema()).await.unwrap().len();
    assert_eq!(original.len(), 3 * (tables - 1) + 1, "all but `restores`");

    for (from, to) in [(&home, &there), (&there, &back)] {
        let file = backup_of(from, &folders[0]).await;
        assert!(restore(&file, to, ExistingData::Keep).await.unwrap() > original.len());
        assert_eq!(contents(to).await, original);
    }
}

#[tokio::test]
async fn a_later_table_is_found_and_one_that_cannot_be_copied_is_an_error() {
    let mut model = DirectConnection::in_memory().await.unwrap();
    model.migrate_to(latest_schema()).await.unwrap();
    model.run(sql("CREATE TABLE trophies (player BIGINT, title TEXT)")).await.unwrap();
    let newest = tables_in(&mut model).await.unwrap().pop().unwrap();
    let columns: Vec<_> = newest.columns.iter().map(|it| (&*it.name, it.is_text)).collect();
    assert_eq!((&*newest.name, columns), ("trophies", vec![("player", false), ("title", true)]));

    model.run(sql("ALTER TABLE trophies ADD COLUMN weight REAL")).await.unwrap();
    assert!(tables_in(&mut model).await.err().unwrap().to_string().contains("trophies.weight"));
}

async fn a_backup_of_each_released_schema_is_restored_whole(url: DatabaseUrl) {
    for file in fs::read_dir(sample("")).unwrap().map(|entry| entry.unwrap().path()) {
        let folder = TempDir::new().unwrap();
        let upgraded = sqlite_in(&folder);
        let bytes = fs::read(&file).unwrap();
        fs::write(upgraded.file().unwrap(), &bytes).unwrap();
        database::prepare(&upgraded).await.unwrap();

        assert!(restore(&file, &url, ExistingData::Replace).await.unwrap() > 5);
        assert_eq!(contents(&url).await, contents(&upgraded).await, "{}", file.display());
        assert!(fs::read(&file).unwrap() == bytes);
    }
}

async fn data_is_replaced_only_when_that_is_asked_for(url: DatabaseUrl) {
    database::prepare(&url).await.unwrap();
    connect(&url).await.run(sql("INSERT INTO memberships (scope) VALUES (1)")).await.unwrap();
    restore(&sample("schema-3.db"), &url, ExistingData::Keep).await.unwrap();
    let before = contents(&url).await;

    let refusal = restore(&sample("schema-7.db"), &url, ExistingData::Keep).await.unwrap_err();
    assert!(refusal.contains("--replace"), "{refusal}");
    assert_eq!(contents(&url).await, before);
}

async fn a_restore_that_is_cut_short_leaves_the_old_data(url: DatabaseUrl) {
    fill(&url, 2).await;
    let before = contents(&url).await;
    let (cut_short, registration) = AbortHandle::new_pair();
    let at_half_way = |progress: Progress| {
        if progress.rows_copied > progress.rows / 2 {
            cut_short.abort();
        }
    };
    let backup = CheckedBackup::from_file(&sample("schema-7.db")).await.unwrap();
    let restore = backup.restore_into(&url, ExistingData::Replace, at_half_way);
    assert!(Abortable::new(restore, registration).await.is_err());
    assert_eq!(contents(&url).await, before);
}

async fn neither_a_backup_nor_a_refused_restore_migrates(url: DatabaseUrl) {
    let mut database = connect(&url).await;
    database.migrate_to(7).await.unwrap();
    database.run(sql("INSERT INTO settings (scope, lives) VALUES (1, 8)")).await.unwrap();
    let folder = TempDir::new().unwrap();
    let backup = DatabaseUrl::of_file(&backup_of(&url, &folder).await).unwrap();
    assert!(restore(&sample("schema-3.db"), &url, ExistingData::Keep).await.is_err());
    for url in [&url, &backup] {
        assert_eq!(connect(url).await.schema().await.unwrap(), Some(7));
        assert_eq!(contents(url).await, ["settings [1,null,8,null,null,null,null]"]);
    }
}

/// It passes every check, and fails only as its rows are copied.
async fn backup_that_lacks_a_column(folder: &TempDir) -> std::path::PathBuf {
    let url = sqlite_in(folder);
    database::prepare(&url).await.unwrap();
    let rename = sql("ALTER TABLE pack_words RENAME COLUMN clue TO lost");
    connect(&url).await.run(rename).await.unwrap();
    backup_of(&url, folder).await
}

async fn a_restore_that_fails_leaves_an_older_database_unmigrated(url: DatabaseUrl) {
    let folder = TempDir::new().unwrap();
    let backup = backup_that_lacks_a_column(&folder).await;
    let mut database = connect(&url).await;
    database.migrate_to(7).await.unwrap();
    database.run(sql("INSERT INTO settings (scope, lives) VALUES (1, 8)")).await.unwrap();
    let before = contents(&url).await;

    assert!(restore(&backup, &url, ExistingData::Replace).await.unwrap_err().contains("clue"));
    assert_eq!(database.schema().await.unwrap(), Some(7));
    assert_eq!(contents(&url).await, before);
    restore(&sample("schema-3.db"), &url, ExistingData::Replace).await.unwrap();
    assert_eq!(database.schema().await.unwrap(), Some(latest_schema()));
}

#[tokio::test]
async fn a_restore_that_fails_neither_makes_a_file_nor_puts_one_aside() {
    let [elsewhere, home] = [(); 2].map(|()| TempDir::new().unwrap());
    let backup = backup_that_lacks_a_column(&elsewhere).await;
    let url = sqlite_in(&home);
    let file = url.file().unwrap();
    let fail = async || restore(&backup, &url, ExistingData::Replace).await.unwrap_err();
    assert!(fail().await.contains("clue") && !file.exists());

    database::prepare(&url).await.unwrap();
    let mut newer = connect(&url).await;
    newer.run(sql("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1")).await.unwrap();
    newer.close().await.unwrap();
    for bytes in [fs::read(&file).unwrap(), vec![0xff; 4096]] {
        fs::write(&file, &bytes).unwrap();
        assert!(fail().await.contains("clue") && fs::read(&file).unwrap() == bytes);
        assert_eq!(fs::read_dir(&home).unwrap().count(), 2, "the file and its lock");
    }
}

#[tokio::test]
#[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
async fn a_backup_from_postgres_is_one_moment_and_more_than_one_batch() {
    with_postgres_url(async |url| {
        fill(&url, 2500).await;
        let before = contents(&url).await;
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("backup.db");
        let has_written = Cell::new(false);
        let write_meanwhile = |_| {
            let write = async { connect(&url).await.run(sql("DELETE FROM excused_days")).await };
            if !has_written.replace(true) {
                let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build();
                std::thread::scope(|place| {
                    place.spawn(|| runtime().unwrap().block_on(write).map(drop).unwrap());
                });
            }
        };
        write_backup(&url, &file, write_meanwhile).await.unwrap();
        assert_eq!(contents(&url).await.len(), before.len() - 2500);
        assert!(contents(&DatabaseUrl::of_file(&file).unwrap()).await == before);
    })
    .await;
}

#[tokio::test]
async fn a_file_that_is_no_whole_backup_is_refused_for_its_cause() {
    let folder = TempDir::new().unwrap();
    let url = sqlite_in(&folder);
    fill(&url, 50).await;
    let file = backup_of(&url, &folder).await;
    let whole = fs::read(&file).unwrap();
    let mut overwritten = whole.clone();
    overwritten[whole.len() - 4096..].fill(0xff);
    let mut newer = connect(&DatabaseUrl::of_file(&file).unwrap()).await;
    newer.run(sql("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1")).await.unwrap();

    for (bytes, cause) in [
        (&[][..], "damaged"),
        (b"-- PostgreSQL database dump", "no backup"),
        (&whole[..whole.len() / 2], "damaged"),
        (&whole[..whole.len() - 1], "damaged"),
        (&overwritten, "damaged"),
        (&fs::read(&file).unwrap(), "newer release"),
    ] {
        let refusal = format!("{:#}", CheckedBackup::from_stream(bytes).await.err().unwrap());
        assert!(refusal.contains(cause) && !refusal.contains("DATABASE_URL"), "{refusal}");
    }
}

#[tokio::test]
async fn bytes_that_postgres_cannot_hold_do_not_stop_a_restore() {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let [old, new] = folders.each_ref().map(sqlite_in);
    database::prepare(&old).await.unwrap();
    let insert =
        "INSERT INTO unreadable_games VALUES (1, 'rps', 1, 1, 1, CAST(x'7bff007d' AS TEXT))";
    connect(&old).await.run(sql(insert)).await.unwrap();
    restore(&backup_of(&old, &folders[0]).await, &new, ExistingData::Keep).await.unwrap();
    assert_eq!(contents(&new).await, ["unreadable_games [1,\"rps\",1,1,1,\"{\u{FFFD}\u{FFFD}}\"]"]);
}

#[tokio::test]
async fn no_backup_is_written_that_a_restore_would_refuse() {
    let folder = TempDir::new().unwrap();
    let url = sqlite_in(&folder);
    let file = folder.path().join("backup.db");
    let refusal = async || format!("{:#}", write_backup(&url, &file, drop).await.unwrap_err());
    fs::write(url.file().unwrap(), "").unwrap();
    assert!(refusal().await.contains("never used"));

    fill(&url, 3).await;
    let mut database = connect(&url).await;
    database.run(sql("PRAGMA writable_schema = ON")).await.unwrap();
    let spoil_an_index = "UPDATE sqlite_schema SET sql = replace(sql, '(scope)', '(format)')
        WHERE name = 'games_by_scope'";
    database.run(sql(spoil_an_index)).await.unwrap();
    assert!(refusal().await.contains("is damaged") && !file.exists());
}
