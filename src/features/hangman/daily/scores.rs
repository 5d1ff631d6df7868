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

    async fn stats(&self, of: &ScoresOf<'_>, player: PlayerId) -> Result<Option<String>> {
        let history = of.store.daily_history(of.place, player).await?;
        Ok(Some(stats(of.language, &history, of.today)))
    }

    fn leaderboard(&self, of: &ScoresOf, period: Period) -> Option<LeaderboardSpec> {
        let week_of = |day| Ranking::daily_days_solved_in_week(of.season, day);
        let (title, ranking) = match period {
            Period::All => ("daily-title", Ranking::daily_days_solved(of.season)),
            Period::Today => ("leaderboard-daily", Ranking::daily_lives(of.season, of.today)),
            Period::Week => ("leaderboard-daily-week", week_of(of.today)),
            Period::LastWeek => ("leaderboard-daily-last-week", week_of(of.today.before(7))),
        };
        let show_value = if period == Period::Today {
            |_, lives| format!("❤️ {lives}")
        } else {
            days_solved
        };
        Some(LeaderboardSpec { title, when_empty: "leaderboard-no-solvers", ranking, show_value })
    }

    fn usual_period(&self) -> Period {
        Period::Today
    }

    fn main_periods(&self) -> &[Period] {
        &[Period::Week, Period::All]
    }

    async fn remark(&self, of: &ScoresOf<'_>, leader: PlayerId) -> Result<Option<String>> {
        let history = of.store.daily_history(of.place, leader).await?;
        Ok(Some(streak(of.language, history.streak_around(of.today))))
    }
}

impl Scoreboard for Streaks {
    fn name(&self) -> &'static str {
        "streaks"
    }

    fn leaderboard(&self, of: &ScoresOf, period: Period) -> Option<LeaderboardSpec> {
        (period == Period::All).then(|| LeaderboardSpec {
            title: "leaderboard-streaks",
            when_empty: "leaderboard-no-streaks",
            ranking: Ranking::daily_streaks(of.season, of.today, &of.excused),
            show_value: days,
        })
    }
}

pub fn days_solved(language: Language, value: i64) -> String {
    format!("{} · ❤️ {}", days(language, value / DAY_WEIGHT), value % DAY_WEIGHT)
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
        Some(None) => "❌",
        None => "⬜",
    };
    let squares: Vec<&str> = (0..DAYS_SHOWN).rev().map(square).collect();
    let calendar = [say!(language, "stats-last-days", days = DAYS_SHOWN)]
        .into_iter()
        .chain(squares.chunks(7).map(<[_]>::concat));
    let bar = |lives| {
        let solves = history.results.values().filter(|left| **left == Some(lives)).count() as u32;
        (solves > 0).then(|| format!("{} ❤️ {lives}", score_view::bar(solves, won)))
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
