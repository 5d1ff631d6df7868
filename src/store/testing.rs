//! Empty databases for tests.

use std::path::Path;
use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tokio::time::Instant;

use super::{Revision, Save, Slot, Store};
use crate::config::DatabaseUrl;
use crate::games::testing::record;
use crate::games::{Game, Timestamp};

/// Runs `test` on SQLite, and on PostgreSQL too if `PARLOR_TEST_POSTGRES_URL` is set.
pub async fn on_each_database(test: impl AsyncFn(Store)) {
    let folder = tempfile::tempdir().unwrap();
    test(sqlite(folder.path()).await).await;

    let Ok(url) = std::env::var("PARLOR_TEST_POSTGRES_URL") else { return };
    let schema = format!("parlor_test_{}", rand::random::<u64>());
    let mut admin = AnyConnection::connect(&url).await.unwrap();
    let mut run =
        async |sql: String| sqlx::query(AssertSqlSafe(sql)).execute(&mut admin).await.unwrap();
    run(format!("CREATE SCHEMA {schema}")).await;
    let joint = if url.contains('?') { '&' } else { '?' };
    test(open(&format!("{url}{joint}options[search_path]={schema}")).await).await;
    run(format!("DROP SCHEMA {schema} CASCADE")).await;
}

pub async fn sqlite(folder: &Path) -> Store {
    open(&format!("sqlite://{}/parlor.db", folder.display())).await
}

async fn open(url: &str) -> Store {
    Store::open(&DatabaseUrl::new(url).unwrap()).await.unwrap()
}

/// Saves `game` with whatever scores it has earned.
pub async fn save(
    store: &Store,
    slot: Slot,
    revisions: (Revision, Revision),
    game: &impl Game,
    now: Timestamp,
) -> bool {
    let save = Save::new(slot, revisions, &record(game.clone()), game.scores(), now);
    store.save(save, Instant::now() + Duration::from_secs(30)).await.unwrap()
}
