use std::cmp::Reverse;

use anyhow::Result;
use async_trait::async_trait;
use strum::VariantArray;

use crate::app::{LeaderboardSpec, Period, Scoreboard, ScoresOf, score_view};
use crate::games::rps::Hand;
use crate::games::{HandCounts, Language, PlayerId};
use crate::store::{Ranking, Totals};
use crate::wording::{lines, rps, say};

pub struct Ratings;

#[async_trait]
impl Scoreboard for Ratings {
    fn name(&self) -> &'static str {
        "rps"
    }

    async fn stats(&self, of: &ScoresOf<'_>, player: PlayerId) -> Result<Option<String>> {
        let totals = of.store.rps_totals(of.place, player).await?;
        Ok(Some(stats(of.language, &totals, of.store.rating(of.place, player).await?)))
    }

    fn leaderboard(&self, of: &ScoresOf, period: Period) -> Option<LeaderboardSpec> {
        (period == Period::All).then(|| LeaderboardSpec {
            title: "leaderboard-rps",
            when_empty: "leaderboard-no-duels",
            ranking: Ranking::ratings(of.season),
            show_value: |_, rating| rating.to_string(),
        })
    }
}

fn stats(language: Language, totals: &Totals<HandCounts>, rating: Option<i64>) -> String {
    let mut hands = Hand::VARIANTS.to_vec();
    hands.sort_by_key(|hand| Reverse(totals.counts[*hand as usize]));
    let thrown = totals.counts.iter().sum();
    let hand = |hand: Hand| {
        let count = totals.counts[hand as usize];
        (count > 0)
            .then(|| format!("{} {}", score_view::bar(count, thrown), rps::hand(language, hand)))
    };
    let above = [
        Some(score_view::record(language, "rps-title", totals)),
        rating.map(|rating| say!(language, "stats-rating", rating = rating)),
    ];
    lines(above.into_iter().chain(hands.into_iter().map(hand)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_favourite_hand_comes_first() {
        let counts = [4, 11, 5, 0, 0];
        let totals = Totals { played: 12, won: 9, streak: 2, best_streak: 5, counts };
        assert_eq!(
            stats(Language::En, &totals, Some(1043)).lines().collect::<Vec<_>>(),
            [
                "**Rock paper scissors: 12 played · 9 won**",
                "Winning streak: 2 · Best: 5",
                "Duel rating: 1043",
                "`████░░░░  55%` ✋ Paper",
                "`██░░░░░░  25%` ✌️ Scissors",
                "`██░░░░░░  20%` ✊ Rock",
            ]
        );
    }
}
