use anyhow::Result;
use async_trait::async_trait;

use crate::app::{LeaderboardSpec, Period, Scoreboard, ScoresOf, score_view};
use crate::games::{Language, PlayerId, Tally};
use crate::store::{Ranking, Totals};
use crate::wording::{lines, say};

pub struct Points;

#[async_trait]
impl Scoreboard for Points {
    fn name(&self) -> &'static str {
        "hangman"
    }

    async fn stats(&self, of: &ScoresOf<'_>, player: PlayerId) -> Result<Option<String>> {
        let totals = of.store.hangman_totals(of.place, player).await?;
        Ok(Some(stats(of.language, &totals)))
    }

    fn leaderboard(&self, of: &ScoresOf, period: Period) -> Option<LeaderboardSpec> {
        let week = of.today.week();
        let (title, ranking) = match period {
            Period::Today => return None,
            Period::All => ("leaderboard-hangman", Ranking::points(of.season)),
            Period::Week => ("leaderboard-week", Ranking::points_in_week(of.season, week)),
            Period::LastWeek => {
                ("leaderboard-last-week", Ranking::points_in_week(of.season, week - 1))
            }
        };
        let show_value = |language, points: i64| say!(language, "points", points = points);
        Some(LeaderboardSpec { title, when_empty: "leaderboard-no-points", ranking, show_value })
    }
}

fn stats(language: Language, totals: &Totals<Tally>) -> String {
    let Tally { hits, misses, points } = totals.counts;
    let accuracy =
        || format!("{} {}", score_view::bar(hits, hits + misses), say!(language, "stats-accuracy"));
    lines([
        Some(score_view::record(language, "hangman-title", totals)),
        (points > 0).then(|| say!(language, "points", points = points)),
        (hits + misses > 0).then(accuracy),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stats_show_only_what_there_is() {
        let counts = Tally { hits: 40, misses: 15, points: 61 };
        let totals = Totals { played: 12, won: 9, streak: 2, best_streak: 5, counts };
        assert_eq!(
            stats(Language::En, &totals),
            "**Hangman: 12 played · 9 won**\nWinning streak: 2 · Best: 5\n61 points\n`██████░░  73%` Accuracy"
        );
        assert_eq!(stats(Language::En, &Totals::default()), "**Hangman: 0 played · 0 won**");
    }
}
