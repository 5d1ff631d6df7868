//! Reading scores. Each query is one look-up in an index.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Result, Store, int};
use crate::games::rps::HandCounts;
use crate::games::{PlayerId, Scope, Timestamp};

const PLACES: i64 = 10;

#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Debug, Default, PartialEq)]
pub struct HangmanStats {
    pub tally: Tally,
    pub hits: u32,
    pub misses: u32,
    pub points: u32,
}

#[derive(Debug, Default, PartialEq)]
pub struct RpsStats {
    pub tally: Tally,
    pub hands: HandCounts,
    /// Only for someone who has played a rated duel.
    pub rating: Option<i64>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ranking {
    Hangman,
    HangmanInWeekOf(Timestamp),
    Rps,
}

impl Ranking {
    fn sql(self) -> &'static str {
        match self {
            Self::Hangman => {
                "SELECT name, points FROM hangman_scores WHERE scope = $1 AND points > 0
                ORDER BY points DESC, player LIMIT $2"
            }
            Self::HangmanInWeekOf(_) => {
                "SELECT name, week_points FROM hangman_scores WHERE scope = $1 AND week = $3 AND week_points > 0
                ORDER BY week_points DESC, player LIMIT $2"
            }
            Self::Rps => {
                "SELECT name, rating FROM rps_scores WHERE scope = $1 AND duels > 0
                ORDER BY rating DESC, player LIMIT $2"
            }
        }
    }
}

impl Store {
    /// Names with their points or ratings, best first.
    pub async fn leaders(&self, scope: Scope, ranking: Ranking) -> Result<Vec<(String, i64)>> {
        let mut query = sqlx::query_as(ranking.sql()).bind(int(scope.0)).bind(PLACES);
        if let Ranking::HangmanInWeekOf(now) = ranking {
            query = query.bind(int(now.week()));
        }
        Ok(query.fetch_all(&self.pool).await?)
    }

    pub async fn hangman_stats(&self, scope: Scope, player: PlayerId) -> Result<HangmanStats> {
        let sql = "SELECT played, won, streak, best_streak, hits, misses, points
            FROM hangman_scores WHERE player = $1 AND scope = $2";
        self.stats(sql, scope, player, |row| {
            let [hits, misses, points] = counts(row, ["hits", "misses", "points"])?;
            Ok(HangmanStats { tally: tally(row)?, hits, misses, points })
        })
        .await
    }

    pub async fn rps_stats(&self, scope: Scope, player: PlayerId) -> Result<RpsStats> {
        let sql = "SELECT played, won, streak, best_streak, rock, paper, scissors, spock, lizard, duels, rating
            FROM rps_scores WHERE player = $1 AND scope = $2";
        self.stats(sql, scope, player, |row| {
            let hands = counts(row, ["rock", "paper", "scissors", "spock", "lizard"])?;
            let rating = (counts(row, ["duels"])? != [0]).then_some(row.try_get("rating")?);
            Ok(RpsStats { tally: tally(row)?, hands, rating })
        })
        .await
    }

    async fn stats<T: Default>(
        &self,
        sql: &'static str,
        scope: Scope,
        player: PlayerId,
        read: impl Fn(&AnyRow) -> sqlx::Result<T>,
    ) -> Result<T> {
        let row = sqlx::query(sql)
            .bind(int(player.0))
            .bind(int(scope.0))
            .fetch_optional(&self.pool)
            .await?;
        Ok(row.as_ref().map(read).transpose()?.unwrap_or_default())
    }
}

fn tally(row: &AnyRow) -> sqlx::Result<Tally> {
    let [played, won, streak, best_streak] =
        counts(row, ["played", "won", "streak", "best_streak"])?;
    Ok(Tally { played, won, streak, best_streak })
}

fn counts<const N: usize>(row: &AnyRow, columns: [&str; N]) -> sqlx::Result<[u32; N]> {
    let mut counts = [0; N];
    for (count, column) in counts.iter_mut().zip(columns) {
        *count = row.try_get::<i64, _>(column)? as u32;
    }
    Ok(counts)
}

#[cfg(test)]
mod tests {
    use sqlx::AssertSqlSafe;

    use super::*;
    use crate::games::hangman::tests::{drawn, guessed, set_by_ana};
    use crate::games::testing::{SCOPE, ben, day};
    use crate::store::Slot;
    use crate::store::testing::{on_each_database, save};

    #[tokio::test]
    async fn totals_and_streaks_add_up_within_their_scope() {
        on_each_database(async |store| {
            for (slot, guesses) in (1..).zip(["ox", "o a x", "a b c d e", "ox"]) {
                save(&store, Slot(slot), (0, 1), &guessed(drawn("ox"), guesses), day(0)).await;
            }
            let tally = Tally { played: 4, won: 3, streak: 1, best_streak: 2 };
            let expected = HangmanStats { tally, hits: 4, misses: 3, points: 15 };
            assert_eq!(store.hangman_stats(SCOPE, ben().id).await.unwrap(), expected);
            assert_eq!(
                store.hangman_stats(Scope(2), ben().id).await.unwrap(),
                HangmanStats::default()
            );
        })
        .await;
    }

    #[tokio::test]
    async fn the_weekly_board_starts_afresh_on_monday() {
        on_each_database(async |store| {
            let (sunday, monday) = (day(3), day(4));
            save(&store, Slot(1), (0, 1), &guessed(drawn("cat"), "cat"), sunday).await;
            save(&store, Slot(2), (0, 1), &guessed(drawn("ox"), "o x"), monday).await;
            save(&store, Slot(3), (0, 1), &guessed(set_by_ana("ox"), "ox"), monday).await;
            let leaders = async |ranking| store.leaders(SCOPE, ranking).await.unwrap();
            assert_eq!(leaders(Ranking::Hangman).await, [("Ben".into(), 7), ("Cleo".into(), 4)]);
            assert_eq!(
                leaders(Ranking::HangmanInWeekOf(monday)).await,
                [("Cleo".into(), 4), ("Ben".into(), 1)]
            );
            assert_eq!(leaders(Ranking::HangmanInWeekOf(day(11))).await, []);
        })
        .await;
    }

    #[tokio::test]
    async fn sqlite_reads_each_leaderboard_straight_from_an_index() {
        let folder = tempfile::tempdir().unwrap();
        let store = crate::store::testing::sqlite(folder.path()).await;
        for ranking in [Ranking::Hangman, Ranking::HangmanInWeekOf(day(0)), Ranking::Rps] {
            let explain =
                sqlx::query(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {}", ranking.sql())));
            let plan = explain.bind(1).bind(10).bind(1).fetch_all(&store.pool).await.unwrap();
            let plan: Vec<String> = plan.iter().map(|step| step.get("detail")).collect();
            assert!(plan.len() == 1 && plan[0].contains("USING INDEX"), "{plan:?}");
        }
    }
}
