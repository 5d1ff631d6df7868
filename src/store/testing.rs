//! Empty databases for tests.

use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::database::Statement;
use super::{Ranking, Result, Save, SaveCount, Season, Slot, Store};
use crate::config::DatabaseUrl;
use crate::games::testing::{PLACE, record};
use crate::games::{Game, PlayerId, Record, Timestamp};
use crate::time_limit::TimeLimit;

pub const FIRST_SEASON: Season = Season(PLACE.0);

/// Makes two tests of each `async fn(Store)` named: one on SQLite, and one on PostgreSQL.
macro_rules! test_on_each_database {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[tokio::test]
            async fn on_sqlite() {
                crate::store::testing::on_sqlite(super::$test).await;
            }

            #[tokio::test]
            #[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
            async fn on_postgres() {
                crate::store::testing::on_postgres(super::$test).await;
            }
        }
    )+};
}
pub(crate) use test_on_each_database;

/// Likewise for each `async fn(DatabaseUrl)`, which gets a database that Parlor has never used.
macro_rules! test_on_each_url {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[tokio::test]
            async fn on_sqlite() {
                let folder = tempfile::tempdir().unwrap();
                super::$test(crate::store::testing::sqlite_in(&folder)).await;
            }

            #[tokio::test]
            #[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
            async fn on_postgres() {
                crate::store::testing::with_postgres_url(super::$test).await;
            }
        }
    )+};
}
pub(crate) use test_on_each_url;

pub fn sqlite_in(folder: &tempfile::TempDir) -> DatabaseUrl {
    DatabaseUrl::of_file(&folder.path().join("my 100% #1 bot?.db")).unwrap()
}

pub async fn on_sqlite(test: impl AsyncFnOnce(Store)) {
    let folder = tempfile::tempdir().unwrap();
    test(sqlite(folder.path()).await).await;
}

pub async fn on_postgres(test: impl AsyncFnOnce(Store)) {
    with_postgres_url(async |url| test(Store::open(&url).await.unwrap()).await).await;
}

/// The URL leads to an empty schema, which is dropped afterwards.
pub async fn with_postgres_url(test: impl AsyncFnOnce(DatabaseUrl)) {
    let url = std::env::var("PARLOR_TEST_POSTGRES_URL").expect("PARLOR_TEST_POSTGRES_URL");
    sqlx::any::install_default_drivers();
    let schema = format!("parlor_test_{}", rand::random::<u64>());
    let mut admin = AnyConnection::connect(&url).await.unwrap();
    let mut run =
        async |sql: String| sqlx::query(AssertSqlSafe(sql)).execute(&mut admin).await.unwrap();
    run(format!("CREATE SCHEMA {schema}")).await;
    let joint = if url.contains('?') { '&' } else { '?' };
    test(DatabaseUrl::new(&format!("{url}{joint}options[search_path]={schema}")).unwrap()).await;
    run(format!("DROP SCHEMA {schema} CASCADE")).await;
}

pub async fn sqlite(folder: &Path) -> Store {
    Store::open(&DatabaseUrl::of_file(&folder.join("parlor.db")).unwrap()).await.unwrap()
}

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

/// Saves `game` with whatever scores it has earned.
pub async fn try_save(
    store: &Store,
    slot: Slot,
    from: SaveCount,
    game: &(impl Game + Record),
    now: Timestamp,
) -> Result<bool> {
    let save = Save::new(slot, from, &record(game.clone()), game.scores(), None, now);
    store.save(save, TimeLimit::of(Duration::from_secs(30))).await
}

pub async fn save(
    store: &Store,
    slot: Slot,
    from: SaveCount,
    game: &(impl Game + Record),
    now: Timestamp,
) -> bool {
    try_save(store, slot, from, game, now).await.unwrap()
}

/// How many games of hangman.
pub async fn played(store: &Store, player: PlayerId) -> u32 {
    store.hangman_totals(PLACE, player).await.unwrap().played
}

/// Each as a name and a value.
pub async fn leaders(store: &Store, ranking: Ranking) -> Vec<String> {
    let top = store.leaderboard(&ranking, 10, None).await.unwrap().top;
    top.iter().map(|(player, value)| format!("{} {value}", player.name)).collect()
}

/// The steps that SQLite would take.
pub(super) async fn plan_of(mut statement: Statement) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    statement.text.insert_str(0, "EXPLAIN QUERY PLAN ");
    let plan = sqlite(folder.path()).await.run(statement).await.unwrap();
    plan.rows.iter().map(|step| step.get("detail")).collect()
}
