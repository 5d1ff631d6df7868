//! The daily word's results, and the scores that they come to.

use std::ops::RangeInclusive;

use serde::Serialize;
use tokio::time::sleep;

use super::database::{Dialect, Statement, int, sql};
use super::retention::BETWEEN_BATCHES;
use super::{Ranking, Result, Season, Store, seasons};
use crate::games::daily::{Day, ExcusedDays, History};
use crate::games::{Place, PlayerId};

/// What a solved day is worth beside a life, as the view `daily_solves` has it.
pub const DAY_WEIGHT: i64 = 1_000_000;
const SCORES_TABLE: &str = "daily_scores";
/// Working out a year's results takes about 2 ms a player, under SQLite's one lock.
const STREAKS_AT_ONCE: usize = 5;

/// How a day went for a server or a group.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DayTotals {
    pub finished: usize,
    pub solved: usize,
    /// The days in a row, up to this one, on which someone solved the word.
    pub streak: usize,
}

impl Store {
    pub async fn daily_history(&self, place: Place, player: PlayerId) -> Result<History> {
        let season = seasons::current("$2");
        let select = sql(format!(
            "SELECT day, won, lives FROM daily_results WHERE player = $1 AND scope = {season}"
        ));
        let (rows, excused) =
            tokio::try_join!(self.run(select.with(player).with(place)), self.excused_days(place))?;
        let result = |(day, won, lives): (i64, i64, i64)| {
            (Day(day as u32), (won != 0).then_some(lives as u8))
        };
        Ok(History { results: rows.all()?.into_iter().map(result).collect(), excused })
    }

    pub async fn excused_days(&self, place: Place) -> Result<ExcusedDays> {
        let select = sql("SELECT day FROM excused_days WHERE scope = $1").with(place);
        let days = self.run(select).await?.numbers()?;
        Ok(ExcusedDays(days.into_iter().map(|day| Day(day as u32)).collect()))
    }

    pub async fn excuse_days(&self, place: Place, days: RangeInclusive<Day>) -> Result<()> {
        let rows: Vec<[u32; 1]> = (days.start().0..=days.end().0).map(|day| [day]).collect();
        let insert =
            "INSERT INTO excused_days SELECT $2, day FROM given WHERE TRUE ON CONFLICT DO NOTHING";
        self.run(self.dialect().rows_as_table("day", &rows, insert).with(place)).await.map(drop)
    }

    /// Saves the streaks that excusing `day` and those after it has joined to earlier ones. There
    /// are some only if the date has been set back before.
    pub async fn rejoin_streaks(&self, place: Place, day: Day) -> Result<()> {
        let began_since = sql(format!(
            "SELECT player FROM {SCORES_TABLE} WHERE scope = {} AND streak > 0 AND streak <= day - $2",
            seasons::current("$1")
        ));
        let players = self.run(began_since.with(place).with(u64::from(day.0))).await?.numbers()?;
        for batch in players.chunks(STREAKS_AT_ONCE) {
            let batch: Vec<_> = batch.iter().map(|player| (int(*player), int(place.0))).collect();
            self.run_in_background(update_scores(self.dialect(), &batch)).await?;
            sleep(BETWEEN_BATCHES).await;
        }
        Ok(())
    }

    /// Whether two or more finished a word on those days.
    pub async fn had_rivals(&self, season: Season, days: RangeInclusive<Day>) -> Result<bool> {
        let select = sql(
            "SELECT DISTINCT player FROM daily_results WHERE scope = $1 AND day BETWEEN $2 AND $3 LIMIT 2",
        );
        let select =
            select.with(season).with(u64::from(days.start().0)).with(u64::from(days.end().0));
        Ok(self.run(select).await?.rows.len() == 2)
    }

    pub async fn day_totals(&self, place: Place, season: Season, day: Day) -> Result<DayTotals> {
        let is_solved =
            "EXISTS (SELECT 1 FROM daily_results WHERE scope = $1 AND day = back.day AND won = 1)";
        let select = sql(format!(
            "WITH RECURSIVE back (day) AS (
                SELECT $2 UNION ALL SELECT day - 1 FROM back
                WHERE {is_solved} OR EXISTS (SELECT 1 FROM excused_days WHERE scope = $3 AND day = back.day)
            ) SELECT COUNT(*), COUNT(NULLIF(won, 0)), (SELECT COUNT(*) FROM back WHERE {is_solved})
            FROM daily_results WHERE scope = $1 AND day = $2"
        ));
        let row =
            self.run(select.with(season).with(u64::from(day.0)).with(place)).await?.first()?;
        let (finished, solved, streak): (i64, i64, i64) = row.unwrap_or_default();
        Ok(DayTotals {
            finished: finished as usize,
            solved: solved as usize,
            streak: streak as usize,
        })
    }
}

/// For `players` who have a new result. Each is a row that begins with them and their place.
pub(super) fn update_scores(dialect: Dialect, players: &[impl Serialize]) -> Statement {
    let in_season = format!("SELECT player, {} FROM given", seasons::current("given.scope"));
    let upsert = format!(
        "INSERT INTO {SCORES_TABLE} SELECT * FROM daily_scores_from_results
        WHERE (player, scope) IN ({in_season}) ON CONFLICT (player, scope) DO UPDATE SET
            name = excluded.name, day = excluded.day, week = excluded.week, ended_at = excluded.ended_at,
            streak = excluded.streak, points = excluded.points, week_points = excluded.week_points,
            previous_week_points = excluded.previous_week_points"
    );
    dialect.rows_as_table("player, scope", &players, &upsert)
}

impl Ranking {
    /// A day's solvers by lives left, and of equals the earliest first.
    pub fn daily_lives(season: Season, day: Day) -> Self {
        let select = "SELECT player, name, lives AS value, ended_at AS tiebreak FROM daily_results
            WHERE scope = $1 AND day = $2 AND won = 1";
        Self::new(select.into(), [season.0, day.0.into()])
    }

    /// By days solved and then lives left, as one number: see [`DAY_WEIGHT`].
    pub fn daily_days_solved(season: Season) -> Self {
        Self::points_of(SCORES_TABLE, season)
    }

    /// The same, for this week or the last.
    pub fn daily_days_solved_in_week(season: Season, day_of_that_week: Day) -> Self {
        Self::week_points_of(SCORES_TABLE, season, day_of_that_week.week())
    }

    pub fn daily_day_and_week(season: Season, day: Day) -> [Self; 2] {
        [Self::daily_lives(season, day), Self::daily_days_solved_in_week(season, day)]
    }

    /// [`History::streak_on`] for everyone.
    pub fn daily_streaks(season: Season, today: Day, excused: &ExcusedDays) -> Self {
        let select = format!(
            "SELECT player, name, streak AS value, ended_at AS tiebreak FROM {SCORES_TABLE}
            WHERE scope = $1 AND streak > 0 AND day >= $2"
        );
        Self::new(select, [season.0, excused.required_before(today).0.into()])
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::games::daily::Attempt;
    use crate::games::hangman::tests::puzzle;
    use crate::games::testing::{PLACE, ana, at, ben, cleo, rng};
    use crate::games::{Keyboard, Player};
    use crate::store::testing::{FIRST_SEASON, leaders, plan_of, save, test_on_each_database};
    use crate::store::{ScoreOwner, Slot};

    const LOST: &str = "a b c d f g h";

    async fn play(store: &Store, second: u64, player: &Player, day: u32, guesses: &str) {
        let mut attempt =
            Attempt::new(Day(day), Keyboard::En, puzzle("emu", ""), player.clone(), at(0));
        guesses.split(' ').for_each(|typed| attempt.board.guess(player, typed, at(0)).unwrap());
        save(store, Slot(second), 0, &attempt, at(second)).await;
    }

    test_on_each_database!(
        days_and_weeks_are_ranked_and_totalled,
        the_table_of_streaks_agrees_with_each_players_own_history,
        an_old_board_that_is_finished_late_joins_two_streaks,
        a_player_who_is_cleared_leaves_every_table,
    );

    async fn days_and_weeks_are_ranked_and_totalled(store: Store) {
        let tries = [
            (ana(), 2, "emu"),
            (ana(), 4, "emu"),
            (ben(), 5, "q emu"),
            (ana(), 5, "x emu"),
            (cleo(), 5, LOST),
            (cleo(), 5, "emu"),
        ];
        for (second, (player, day, guesses)) in (1..).zip(tries) {
            play(&store, second, &player, day, guesses).await;
        }
        assert_eq!(
            leaders(&store, Ranking::daily_lives(FIRST_SEASON, Day(5))).await,
            ["Ben 6", "Ana 6"]
        );
        assert_eq!(
            leaders(&store, Ranking::daily_days_solved_in_week(FIRST_SEASON, Day(10))).await,
            ["Ana 2000013", "Ben 1000006"]
        );
        assert_eq!(
            leaders(&store, Ranking::daily_days_solved_in_week(FIRST_SEASON, Day(3))).await,
            ["Ana 1000007"]
        );
        assert_eq!(
            leaders(&store, Ranking::daily_days_solved(FIRST_SEASON)).await,
            ["Ana 3000020", "Ben 1000006"]
        );
        assert_eq!(
            store.daily_history(PLACE, cleo().id).await.unwrap().results,
            [(Day(5), None)].into()
        );
        let totals = async || store.day_totals(PLACE, FIRST_SEASON, Day(5)).await.unwrap();
        assert_eq!(totals().await, DayTotals { finished: 3, solved: 2, streak: 2 });
        store.excuse_days(PLACE, Day(3)..=Day(4)).await.unwrap();
        assert_eq!(totals().await.streak, 3);
    }

    async fn an_old_board_that_is_finished_late_joins_two_streaks(store: Store) {
        store.end_season(PLACE, 7, at(0)).await.unwrap();
        let season = store.current_season(PLACE).await.unwrap();
        store.excuse_days(PLACE, Day(2)..=Day(2)).await.unwrap();
        let streaks = || Ranking::daily_streaks(season, Day(4), &ExcusedDays::default());
        play(&store, 1, &Player::new(1, "Zed"), 1, "emu").await;
        play(&store, 2, &Player::new(1, "Abe"), 4, "emu").await;
        assert_eq!(leaders(&store, streaks()).await, ["Abe 1"]);
        play(&store, 3, &Player::new(1, "Zed"), 3, "emu").await;
        assert_eq!(leaders(&store, streaks()).await, ["Zed 3"]);
    }

    async fn a_player_who_is_cleared_leaves_every_table(store: Store) {
        play(&store, 1, &ana(), 4, "emu").await;
        play(&store, 2, &ben(), 4, "emu").await;
        store.clear_scores(ScoreOwner::Player(ana().id, None)).await.unwrap();
        for (ranking, left) in [
            (Ranking::daily_lives(FIRST_SEASON, Day(4)), "Ben 7"),
            (Ranking::daily_days_solved(FIRST_SEASON), "Ben 1000007"),
            (Ranking::daily_streaks(FIRST_SEASON, Day(4), &ExcusedDays::default()), "Ben 1"),
        ] {
            assert_eq!(leaders(&store, ranking).await, [left]);
        }
    }

    #[tokio::test]
    async fn a_players_scores_are_worked_out_from_their_own_results_alone() {
        let plan = plan_of(update_scores(Dialect::Sqlite, &[(1, 1)])).await;
        let is_narrow = |step: &String| !step.contains("SCAN") || step.contains("json_each");
        assert!(plan.iter().all(|step| is_narrow(step) && !step.contains("daily_by")), "{plan:?}");
    }

    async fn the_table_of_streaks_agrees_with_each_players_own_history(store: Store) {
        let mut rng = rng(3);
        let players: Vec<Player> = (1..=30).map(|id| Player::new(id, "")).collect();
        for (player, day) in players.iter().flat_map(|player| (1..=9).map(move |day| (player, day)))
        {
            if let Some(guesses) =
                [Some("emu"), Some("emu"), Some("emu"), Some(LOST), None].choose(&mut rng).unwrap()
            {
                play(&store, player.id.0 * 10 + u64::from(day), player, day, guesses).await;
            }
        }
        store.excuse_days(PLACE, Day(5)..=Day(6)).await.unwrap();
        store.excuse_days(PLACE, Day(9)..=Day(9)).await.unwrap();
        store.rejoin_streaks(PLACE, Day(5)).await.unwrap();
        let ranking = Ranking::daily_streaks(
            FIRST_SEASON,
            Day(10),
            &store.excused_days(PLACE).await.unwrap(),
        );
        let table = store.leaderboard(&ranking, players.len(), None).await.unwrap().top;
        assert!(table[0].1 > 2);
        for player in &players {
            let ranked =
                table.iter().find(|(leader, _)| leader == player).map_or(0, |(_, days)| *days);
            assert_eq!(
                ranked as u32,
                store.daily_history(PLACE, player.id).await.unwrap().streak_on(Day(10))
            );
        }
    }
}
