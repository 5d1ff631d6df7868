use anyhow::Result;
use async_trait::async_trait;

use super::view::streak;
use crate::app::{LeaderboardSpec, Period, Scoreboard, ScoresOf, score_view};
use crate::games::daily::{Day, History};
use crate::games::hangman::PRIVATE_LIVES;
use crate::games::{Language, PlayerId};
use crate::store::{DAY_WEIGHT, Ranking, Totals};
use crate::wording::{lines, say};

const DAYS_SHOWN: u32 = 14;

pub struct Solvers;
pub struct Streaks;

#[async_trait]
impl Scoreboard for Solvers {
    fn name(&self) -> &'static str {
        "daily"
    }

    async fn stats(&self, of: ScoresOf<'_>, player: PlayerId) -> Result<Option<String>> {
        let history = of.app.store.daily_history(of.place, player).await?;
        Ok(Some(stats(of.settings.language, &history, of.today())))
    }

    async fn leaderboard(
        &self,
        of: ScoresOf<'_>,
        period: Period,
    ) -> Result<Option<LeaderboardSpec>> {
        let week = |title, when_empty, day| {
            by_days_solved(title, when_empty, Ranking::daily_days_solved_in_week(of.season, day))
        };
        Ok(Some(match period {
            Period::All => LeaderboardSpec {
                title: "leaderboard-daily",
                when_empty: "leaderboard-no-solvers",
                ranking: Ranking::daily_lives(of.season, of.today()),
                show_value: |_, lives| format!("❤️ {lives}"),
            },
            Period::Week => week("leaderboard-daily-week", "leaderboard-no-solvers", of.today()),
            Period::LastWeek => week(
                "leaderboard-daily-last-week",
                "leaderboard-nobody-last-week",
                of.today().before(7),
            ),
        }))
    }

    async fn champions(&self, of: ScoresOf<'_>) -> Result<Option<LeaderboardSpec>> {
        let ranking = Ranking::daily_days_solved(of.season);
        Ok(Some(by_days_solved("daily-title", "leaderboard-no-solvers", ranking)))
    }

    async fn remark(
        &self,
        of: ScoresOf<'_>,
        period: Period,
        leader: PlayerId,
    ) -> Result<Option<String>> {
        if period != Period::All {
            return Ok(None);
        }
        let history = of.app.store.daily_history(of.place, leader).await?;
        Ok(Some(streak(of.settings.language, history.streak_around(of.today()))))
    }
}

#[async_trait]
impl Scoreboard for Streaks {
    fn name(&self) -> &'static str {
        "streaks"
    }

    /// They are among the daily word's.
    async fn stats(&self, _: ScoresOf<'_>, _: PlayerId) -> Result<Option<String>> {
        Ok(None)
    }

    async fn leaderboard(
        &self,
        of: ScoresOf<'_>,
        period: Period,
    ) -> Result<Option<LeaderboardSpec>> {
        if period != Period::All {
            return Ok(None);
        }
        let ranking = Ranking::daily_streaks(
            of.season,
            of.today(),
            &of.app.store.excused_days(of.place).await?,
        );
        Ok(Some(LeaderboardSpec {
            title: "leaderboard-streaks",
            when_empty: "leaderboard-no-streaks",
            ranking,
            show_value: days,
        }))
    }
}

fn by_days_solved(
    title: &'static str,
    when_empty: &'static str,
    ranking: Ranking,
) -> LeaderboardSpec {
    LeaderboardSpec {
        title,
        when_empty,
        ranking,
        show_value: |language, value| {
            format!("{} · ❤️ {}", days(language, value / DAY_WEIGHT), value % DAY_WEIGHT)
        },
    }
}

fn days(language: Language, days: i64) -> String {
    say!(language, "days", days = days)
}

fn stats(language: Language, history: &History, today: Day) -> String {
    let won = history.won();
    let totals = Totals {
        played: history.played(),
        won,
        streak: history.streak_on(today),
        best_streak: history.best_streak(),
        counts: (),
    };
    let square = |back| match history.results.get(&today.before(back)) {
        Some(Some(_)) => "🟩",
        Some(None) => "🟥",
        None => "⬜",
    };
    let squares: Vec<&str> = (0..DAYS_SHOWN).rev().map(square).collect();
    let calendar = [say!(language, "stats-last-days", days = DAYS_SHOWN)]
        .into_iter()
        .chain(squares.chunks(7).map(<[_]>::concat));
    let bar = |lives| {
        let solves = history.results.values().filter(|left| **left == Some(lives)).count() as u32;
        (won > 0).then(|| format!("{} ❤️ {lives}", score_view::bar(solves, won)))
    };
    let record = Some(score_view::record(language, "daily-title", &totals));
    let calendar = calendar.map(|line| (totals.played > 0).then_some(line));
    lines([record].into_iter().chain(calendar).chain((1..=PRIVATE_LIVES).rev().map(bar)))
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;

    use super::*;

    #[test]
    fn stats_show_two_weeks_and_how_the_solves_went() {
        let results = [(1, Some(2)), (12, None), (18, Some(7)), (19, Some(5)), (20, Some(5))];
        let history = History {
            results: results.map(|(day, lives)| (Day(day), lives)).into(),
            ..History::default()
        };
        assert_snapshot!(stats(Language::En, &history, Day(21)));
        assert_eq!(
            stats(Language::En, &History::default(), Day(21)),
            "**Daily word: 0 played · 0 won**"
        );
    }
}
