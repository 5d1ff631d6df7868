//! Ranking the players of a place. The top is read straight from an index, and a place by counting in one.

use futures_util::future::OptionFuture;

use super::database::{Statement, sql};
use super::{Result, Season, Store};
use crate::games::{Player, PlayerId, Rank};

/// What to rank by.
pub struct Ranking {
    /// Together they give `player`, `name`, `value` and `tiebreak`, for each player who has a place.
    selects: Vec<String>,
    parameters: Vec<u64>,
}

#[derive(Debug, PartialEq)]
pub struct Leaderboard {
    /// Best first, with their values.
    pub top: Vec<(Player, i64)>,
    /// How many more have the same value as the last of those.
    pub tied_but_cut: usize,
    /// That of the player who asked, with their value. Equals share a place.
    pub own: Option<(Rank, i64)>,
}

impl Ranking {
    pub fn points(season: Season) -> Self {
        Self::points_of("hangman_scores", season)
    }

    /// For this week or the last, since no earlier one is kept.
    pub fn points_in_week(season: Season, week: u64) -> Self {
        Self::week_points_of("hangman_scores", season, week)
    }

    pub fn ratings(season: Season) -> Self {
        Self::new(column("rps_scores", "rating", "duels > 0"), [season.0])
    }

    pub(super) fn points_of(table: &str, season: Season) -> Self {
        Self::new(column(table, "points", "points > 0"), [season.0])
    }

    pub(super) fn week_points_of(table: &str, season: Season, week: u64) -> Self {
        let latest = column(table, "week_points", "week = $2 AND week_points > 0");
        let played_since =
            column(table, "previous_week_points", "week = $2 + 1 AND previous_week_points > 0");
        Self { selects: vec![latest, played_since], parameters: vec![season.0, week] }
    }

    /// The season is `$1`.
    pub(super) fn new(select: String, parameters: impl Into<Vec<u64>>) -> Self {
        Self { selects: vec![select], parameters: parameters.into() }
    }

    /// In `text`, `$n` stands for one further parameter.
    fn statement(&self, text: &str) -> Statement {
        let text = text.replace("$n", &format!("${}", self.parameters.len() + 1));
        self.parameters.iter().copied().fold(sql(text), Statement::with)
    }

    fn query(&self, columns: &str, rest: &str) -> Statement {
        let all = self.selects.join(" UNION ALL ");
        self.statement(&format!("SELECT {columns} FROM ({all}) AS ranked {rest}"))
    }

    /// Each part is counted in its own index, which takes half as long as counting their union.
    fn count(&self, comparison: &str, value: i64) -> Statement {
        let part = |select| {
            format!("(SELECT COUNT(*) FROM ({select}) AS ranked WHERE value {comparison} $n)")
        };
        let sum = Vec::from_iter(self.selects.iter().map(part)).join(" + ");
        self.statement(&format!("SELECT {sum}")).with(value)
    }

    fn top(&self, size: usize) -> Statement {
        let best_first = format!("ORDER BY value DESC, tiebreak LIMIT {size}");
        self.query("player, name, value, tiebreak", &best_first)
    }
}

fn column(table: &str, column: &str, condition: &str) -> String {
    format!(
        "SELECT player, name, {column} AS value, player AS tiebreak FROM {table} WHERE scope = $1 AND {condition}"
    )
}

impl Store {
    pub async fn has_anyone(&self, ranking: &Ranking) -> Result<bool> {
        Ok(!self.run(ranking.query("player", "LIMIT 1")).await?.rows.is_empty())
    }

    pub async fn leaderboard(
        &self,
        ranking: &Ranking,
        size: usize,
        asker: Option<PlayerId>,
    ) -> Result<Leaderboard> {
        let top = async {
            let rows: Vec<(i64, String, i64, i64)> =
                self.run(ranking.top(size + 1)).await?.all()?;
            let top =
                rows.iter().map(|(id, name, value, _)| (Player::new(*id as u64, name), *value));
            let mut top: Vec<_> = top.collect();
            let first_cut = top.split_off(size.min(top.len())).pop().map(|(_, value)| value);
            let Some(tie) = first_cut.filter(|cut| top.last().is_some_and(|(_, last)| last == cut))
            else {
                return Ok((top, 0));
            };
            let shown = top.iter().filter(|(_, value)| *value == tie).count();
            let tied = self.run(ranking.count("=", tie)).await?.count()?;
            Result::Ok((top, tied.saturating_sub(shown)))
        };
        let own = async {
            OptionFuture::from(asker.map(|asker| self.rank(ranking, asker))).await.transpose()
        };
        let ((top, tied_but_cut), own) = tokio::try_join!(top, own)?;
        Ok(Leaderboard { top, tied_but_cut, own: own.flatten() })
    }

    /// With the player's value.
    pub async fn rank(&self, ranking: &Ranking, player: PlayerId) -> Result<Option<(Rank, i64)>> {
        let own =
            self.run(ranking.query("value", "WHERE player = $n").with(player)).await?.first()?;
        let Some((value,)) = own else { return Ok(None) };
        let count = async |comparison| self.run(ranking.count(comparison, value)).await?.count();
        let (ahead, rest) = tokio::try_join!(count(">"), count("<="))?;
        Ok(Some((Rank { number: ahead + 1, of: ahead + rest }, value)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::daily::{Day, ExcusedDays};
    use crate::games::hangman::tests::{drawn, guessed, set_by_ana};
    use crate::games::testing::{at, day};
    use crate::store::Slot;
    use crate::store::testing::{FIRST_SEASON, leaders, plan_of, save, test_on_each_database};

    test_on_each_database!(
        the_weekly_board_starts_afresh_on_monday_and_last_weeks_is_kept,
        a_cut_tie_is_counted_and_equals_share_a_place,
    );

    async fn the_weekly_board_starts_afresh_on_monday_and_last_weeks_is_kept(store: Store) {
        let (sunday, monday) = (day(3), day(4));
        save(&store, Slot(1), 0, &guessed(drawn("cat"), "cat"), sunday).await;
        save(&store, Slot(2), 0, &guessed(drawn("ox"), "o x"), monday).await;
        save(&store, Slot(3), 0, &guessed(set_by_ana("ox"), "ox"), monday).await;
        let week = async |week| leaders(&store, Ranking::points_in_week(FIRST_SEASON, week)).await;
        assert_eq!(leaders(&store, Ranking::points(FIRST_SEASON)).await, ["Ben 7", "Cleo 4"]);
        assert_eq!(week(0).await, ["Ben 6"]);
        assert_eq!(week(1).await, ["Cleo 4", "Ben 1"]);
        save(&store, Slot(4), 0, &guessed(drawn("ox"), "ox"), day(18)).await;
        assert_eq!(week(2).await, [""; 0]);
    }

    async fn a_cut_tie_is_counted_and_equals_share_a_place(store: Store) {
        for (id, word) in (1..).zip(["cart", "cat", "cat", "cat", "ox"]) {
            let mut game = drawn(word);
            game.guess(&Player::new(id, ""), word, at(1)).unwrap();
            save(&store, Slot(id), 0, &game, at(1)).await;
        }
        let ranking = Ranking::points(FIRST_SEASON);
        for (size, asker, cut, rank) in [(2, 4, 2, Some(2)), (4, 5, 0, Some(5)), (1, 9, 0, None)] {
            let board = store.leaderboard(&ranking, size, Some(PlayerId(asker))).await.unwrap();
            assert_eq!((board.top.len(), board.tied_but_cut), (size, cut));
            assert_eq!(board.own.map(|(rank, _)| rank), rank.map(|number| Rank { number, of: 5 }));
        }
    }

    #[tokio::test]
    async fn sqlite_reads_the_top_of_each_leaderboard_straight_from_an_index() {
        for ranking in [
            Ranking::points(FIRST_SEASON),
            Ranking::points_in_week(FIRST_SEASON, 1),
            Ranking::ratings(FIRST_SEASON),
            Ranking::daily_lives(FIRST_SEASON, Day(1)),
            Ranking::daily_days_solved(FIRST_SEASON),
            Ranking::daily_days_solved_in_week(FIRST_SEASON, Day(1)),
            Ranking::daily_streaks(FIRST_SEASON, Day(1), &ExcusedDays::default()),
        ] {
            let plan = plan_of(ranking.top(11)).await;
            assert!(
                plan.iter().all(|step| !step.contains("SCAN") && !step.contains("TEMP")),
                "{plan:?}"
            );
        }
    }
}
