//! What is deleted, and when. It goes in batches, each found by an index, so that no lock is held
//! for long.

use std::time::Duration;

use tokio::time::sleep;

use super::database::{Dialect, Parameter, Priority, Statement};
use super::save::JSON_FORMAT;
use super::seasons::{self, Season};
use super::{Result, Store};
use crate::games::{Place, PlayerId, Timestamp};

const BATCH: u64 = 500;
/// Lets a save that is waiting for SQLite's lock take it.
pub(super) const BETWEEN_BATCHES: Duration = Duration::from_millis(30);

/// The tables with a `scope` that hold no scores. `memberships` is last, since it is what says
/// that the others are to go.
const SERVER_TABLES: &[&str] = &[
    "games",
    "unreadable_games",
    "settings",
    "excused_days",
    "packs",
    "pack_words",
    "seen_words",
    "duel_results",
    "seasons",
    "memberships",
];

/// Each table of scores, with a column that names a player.
const SCORE_COLUMNS: &[(&str, &str)] = &[
    ("hangman_scores", "player"),
    ("rps_scores", "player"),
    ("duel_pairs", "low_player"),
    ("duel_pairs", "high_player"),
    ("daily_results", "player"),
    ("daily_scores", "player"),
];

/// Whose scores to delete.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ScoreOwner {
    Everyone(Season),
    /// In every season of one place, or of all.
    Player(PlayerId, Option<Place>),
}

impl Store {
    /// Deletes what has outlived its time.
    pub async fn purge(&self, now: Timestamp) -> Result<()> {
        for batch in expired(self.dialect(), now) {
            self.delete_all(Priority::Background, batch).await?;
        }
        for season in self.seasons_to_clear(now).await? {
            self.clear_ended_season(season, now).await?;
        }
        Ok(())
    }

    pub async fn clear_scores(&self, owner: ScoreOwner) -> Result<()> {
        for (table, column) in SCORE_COLUMNS {
            self.clear(table, column, owner).await?;
        }
        Ok(())
    }

    pub async fn clear_ended_season(&self, season: Season, now: Timestamp) -> Result<()> {
        self.clear_scores(ScoreOwner::Everyone(season)).await?;
        self.season_cleared(season, now).await
    }

    /// The words of a player's solo boards.
    pub async fn clear_seen(&self, player: PlayerId, place: Option<Place>) -> Result<()> {
        self.clear("seen_words", "player", ScoreOwner::Player(player, place)).await
    }

    pub async fn delete_server(&self, place: Place) -> Result<()> {
        for season in self.seasons_of(place).await? {
            self.clear_scores(ScoreOwner::Everyone(season)).await?;
        }
        for table in SERVER_TABLES {
            self.delete_all(Priority::Background, in_place(self.dialect(), table, place)).await?;
        }
        Ok(())
    }

    async fn clear(&self, table: &str, column: &str, owner: ScoreOwner) -> Result<()> {
        let dialect = self.dialect();
        let some = |also: &str| dialect.delete_some(table, &format!("{column} = $1{also}"), BATCH);
        let (priority, batch) = match owner {
            ScoreOwner::Everyone(season) => {
                (Priority::Background, in_place(dialect, table, season))
            }
            ScoreOwner::Player(player, None) => (Priority::Background, some("").with(player)),
            // These are few, and saves may be waiting for them.
            ScoreOwner::Player(player, Some(place)) => {
                let batch = some(&format!(" AND scope IN ({})", seasons::all("$2")));
                (Priority::Interactive, batch.with(player).with(place))
            }
        };
        self.delete_all(priority, batch).await
    }

    async fn delete_all(&self, priority: Priority, batch: Statement) -> Result<()> {
        while self.pool.run(priority, batch.clone()).await?.changed == BATCH {
            sleep(BETWEEN_BATCHES).await;
        }
        Ok(())
    }
}

fn expired(dialect: Dialect, now: Timestamp) -> Vec<Statement> {
    let some = |table, condition| dialect.delete_some(table, condition, BATCH);
    vec![
        some("games", "expires_at <= $1 AND format <= $2").with(now).with(JSON_FORMAT),
        some("unreadable_games", "expires_at <= $1").with(now),
        some("seen_words", "expires_at <= $1").with(now),
        // As long as its match is kept.
        some("duel_results", "day < $1").with(now.day().saturating_sub(2)),
        some("duel_pairs", "day < $1").with(now.day()),
    ]
}

fn in_place(dialect: Dialect, table: &str, place: impl Into<Parameter>) -> Statement {
    dialect.delete_some(table, "scope = $1", BATCH).with(place)
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::games::hangman::Hangman;
    use crate::games::hangman::tests::{drawn, guessed};
    use crate::games::testing::{PLACE, ben, cleo, day};
    use crate::store::Slot;
    use crate::store::database::sql;
    use crate::store::testing::{plan_of, played, save, test_on_each_database};

    test_on_each_database!(
        a_finished_game_goes_after_a_day_and_an_untouched_one_after_thirty,
        each_move_starts_a_games_thirty_days_again,
        a_purge_goes_on_past_its_first_batch,
        clearing_takes_one_player_from_the_scope_asked_for,
    );

    async fn a_finished_game_goes_after_a_day_and_an_untouched_one_after_thirty(store: Store) {
        save(&store, Slot(1), 0, &guessed(drawn("ox"), "ox"), day(0)).await;
        save(&store, Slot(2), 0, &drawn("ox"), day(0)).await;
        for (today, kept) in [(0, [true, true]), (29, [false, true]), (30, [false, false])] {
            store.purge(day(today)).await.unwrap();
            let is_kept =
                async |slot| store.load::<Hangman>(Slot(slot), day(1)).await.unwrap().is_some();
            assert_eq!([is_kept(1).await, is_kept(2).await], kept, "day {today}");
        }
        assert_eq!(played(&store, ben().id).await, 1);
    }

    async fn each_move_starts_a_games_thirty_days_again(store: Store) {
        for (from, today) in [(0, 0), (1, 0), (2, 20)] {
            assert!(save(&store, Slot(1), from, &drawn("ox"), day(today)).await);
        }
        for (today, kept) in [(49, true), (50, false)] {
            store.purge(day(today)).await.unwrap();
            assert_eq!(store.load::<Hangman>(Slot(1), day(1)).await.unwrap().is_some(), kept);
        }
    }

    async fn a_purge_goes_on_past_its_first_batch(store: Store) {
        let game = drawn("ox");
        join_all((0..=2 * BATCH).map(|slot| save(&store, Slot(slot), 0, &game, day(0)))).await;
        store.purge(day(30)).await.unwrap();
        let left = store.run(sql("SELECT COUNT(*) FROM games")).await.unwrap();
        assert_eq!(left.count().unwrap(), 0);
    }

    #[tokio::test]
    async fn no_batch_scans_its_table() {
        let tables = SERVER_TABLES.iter().chain(SCORE_COLUMNS.iter().map(|(table, _)| table));
        let servers = tables.map(|table| in_place(Dialect::Sqlite, table, PLACE));
        for batch in servers.chain(expired(Dialect::Sqlite, day(0))) {
            let plan = plan_of(batch).await;
            assert!(plan.iter().all(|step| !step.contains("SCAN")), "{plan:?}");
        }
    }

    async fn clearing_takes_one_player_from_the_scope_asked_for(store: Store) {
        save(&store, Slot(1), 0, &guessed(drawn("ox"), "o x"), day(0)).await;
        store.clear_scores(ScoreOwner::Player(ben().id, Some(Place(2)))).await.unwrap();
        assert_eq!(played(&store, ben().id).await, 1);
        store.clear_scores(ScoreOwner::Player(ben().id, None)).await.unwrap();
        assert_eq!([played(&store, ben().id).await, played(&store, cleo().id).await], [0, 1]);
    }
}
