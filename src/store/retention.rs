//! What is deleted, and when.

use std::time::Duration;

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe};

use super::connect::is_sqlite;
use super::{Result, Store, int};
use crate::games::{PlayerId, Scope, Timestamp};

const KEEP_AFTER_DEPARTURE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Every table with a `scope`. `departures` is last, since it says what to delete from the rest.
const BY_SCOPE: &[&str] = &[
    "games",
    "hangman_scores",
    "rps_scores",
    "duel_pairs",
    "settings",
    "packs",
    "pack_words",
    "seen_words",
    "departures",
];
/// Every column that holds a player's id. Saved games are scrubbed through `sessions`.
const BY_PLAYER: &[(&str, &str)] = &[
    ("hangman_scores", "player"),
    ("rps_scores", "player"),
    ("duel_pairs", "low_player"),
    ("duel_pairs", "high_player"),
];

impl Store {
    /// Starts the 30 days after which a server's data is deleted.
    pub async fn server_left(&self, scope: Scope, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO departures (scope, left_at) VALUES ($1, $2)
            ON CONFLICT (scope) DO UPDATE SET left_at = $2";
        sqlx::query(sql).bind(int(scope.0)).bind(int(now.0)).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn server_present(&self, scope: Scope) -> Result<()> {
        // Every server reports at each login, and reading does not wait for SQLite's one writer.
        let departure =
            sqlx::query("SELECT scope FROM departures WHERE scope = $1").bind(int(scope.0));
        if departure.fetch_optional(&self.pool).await?.is_some() {
            cancel_departure(scope).execute(&self.pool).await?;
        }
        Ok(())
    }

    /// Deletes what has outlived its time.
    pub async fn purge(&self, now: Timestamp) -> Result<()> {
        for (sql, limit) in [
            ("DELETE FROM games WHERE expires_at <= $1", now.0),
            ("DELETE FROM seen_words WHERE expires_at <= $1", now.0),
            ("DELETE FROM duel_pairs WHERE day < $1", now.day()),
        ] {
            sqlx::query(sql).bind(int(limit)).execute(&self.pool).await?;
        }
        let cutoff = int(now.0) - KEEP_AFTER_DEPARTURE.as_millis() as i64;
        let mut transaction = self.pool.begin().await?;
        for table in BY_SCOPE {
            let sql = format!(
                "DELETE FROM {table} WHERE scope IN (SELECT scope FROM departures WHERE left_at <= $1)"
            );
            sqlx::query(AssertSqlSafe(sql)).bind(cutoff).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Deletes a player's scores, in one scope or in all.
    pub async fn forget(&self, player: PlayerId, scope: Option<Scope>) -> Result<()> {
        let (first, last) =
            scope.map_or((i64::MIN, i64::MAX), |scope| (int(scope.0), int(scope.0)));
        let mut transaction = self.pool.begin().await?;
        for (table, column) in BY_PLAYER {
            let sql =
                format!("DELETE FROM {table} WHERE {column} = $1 AND scope BETWEEN $2 AND $3");
            let query = sqlx::query(AssertSqlSafe(sql)).bind(int(player.0)).bind(first).bind(last);
            query.execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        let mut connection = self.pool.acquire().await?;
        if is_sqlite(&connection) {
            // The log still holds the old pages.
            sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut *connection).await?;
        }
        Ok(())
    }
}

pub fn cancel_departure<'q>(scope: Scope) -> Query<'q, Any, AnyArguments> {
    sqlx::query("DELETE FROM departures WHERE scope = $1").bind(int(scope.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hangman::Hangman;
    use crate::games::hangman::tests::{drawn, guessed};
    use crate::games::testing::{SCOPE, ben, cleo, day};
    use crate::store::Slot;
    use crate::store::testing::{on_each_database, save, sqlite};

    async fn played(store: &Store, player: PlayerId) -> u32 {
        store.hangman_stats(SCOPE, player).await.unwrap().tally.played
    }

    #[tokio::test]
    async fn a_finished_game_goes_after_a_day_and_an_untouched_one_after_thirty() {
        on_each_database(async |store| {
            save(&store, Slot(1), (0, 1), &guessed(drawn("ox"), "ox"), day(0)).await;
            save(&store, Slot(2), (0, 1), &drawn("ox"), day(0)).await;
            for (today, kept) in [(0, [true, true]), (29, [false, true]), (30, [false, false])] {
                store.purge(day(today)).await.unwrap();
                let is_kept =
                    async |slot| store.load::<Hangman>(Slot(slot)).await.unwrap().is_some();
                assert_eq!([is_kept(1).await, is_kept(2).await], kept, "day {today}");
            }
            assert_eq!(played(&store, ben().id).await, 1);
        })
        .await;
    }

    #[tokio::test]
    async fn a_server_is_deleted_thirty_days_after_it_leaves_unless_it_returns() {
        on_each_database(async |store| {
            save(&store, Slot(1), (0, 1), &guessed(drawn("ox"), "ox"), day(0)).await;
            store.server_left(SCOPE, day(0)).await.unwrap();
            store.server_present(SCOPE).await.unwrap();
            store.purge(day(40)).await.unwrap();
            store.server_left(SCOPE, day(40)).await.unwrap();
            store.purge(day(69)).await.unwrap();
            assert_eq!(played(&store, ben().id).await, 1);
            store.purge(day(70)).await.unwrap();
            assert_eq!(played(&store, ben().id).await, 0);
        })
        .await;
    }

    #[tokio::test]
    async fn forgetting_takes_one_player_from_the_scope_asked_for() {
        on_each_database(async |store| {
            save(&store, Slot(1), (0, 1), &guessed(drawn("ox"), "o x"), day(0)).await;
            store.forget(ben().id, Some(Scope(2))).await.unwrap();
            assert_eq!(played(&store, ben().id).await, 1);
            store.forget(ben().id, None).await.unwrap();
            assert_eq!([played(&store, ben().id).await, played(&store, cleo().id).await], [0, 1]);
        })
        .await;
    }

    #[tokio::test]
    async fn no_table_outlives_its_server() {
        let folder = tempfile::tempdir().unwrap();
        let store = sqlite(folder.path()).await;
        let sql =
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations'";
        let tables: Vec<String> = sqlx::query_scalar(sql).fetch_all(&store.pool).await.unwrap();
        assert!(
            tables.len() == BY_SCOPE.len()
                && tables.iter().all(|table| BY_SCOPE.contains(&&**table))
        );
    }
}
