use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Hand, Round, Rules, Series, Side};
use crate::games::{Counts, Player, Score, Timestamp};

/// A match against the bot, which is the second side.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BotMatch {
    pub player: Player,
    pub series: Series,
    pub(super) last_moved: Timestamp,
    /// Of earlier matches on its message, so that a button of theirs counts for no round of this one.
    #[serde(default)]
    pub(super) earlier_rounds: usize,
}

impl BotMatch {
    pub fn new(player: Player, rules: Rules, now: Timestamp) -> Self {
        Self { player, series: Series::new(rules), last_moved: now, earlier_rounds: 0 }
    }

    /// This match, unless it is over.
    pub fn or_the_next(&self, player: Player, now: Timestamp) -> Self {
        let Some(winner) = self.series.winner() else { return self.clone() };
        let mut next = Self::new(player, self.series.rules(), now);
        next.series.earlier_wins = self.series.matches_won(Some(winner));
        next.earlier_rounds = self.earlier_rounds + self.series.rounds().len();
        next
    }

    pub(super) fn pick(&mut self, by: &Player, hand: Hand, now: Timestamp, rng: &mut impl Rng) {
        self.player = by.clone();
        self.series.push(Round(hand, self.series.rules().variant.random_hand(rng)));
        self.last_moved = now;
    }

    pub(super) fn score(&self) -> Option<Score> {
        let won = self.series.winner()? == Side::First;
        let hands = self.series.hands(Side::First);
        Some(Score::new(&self.player, won, Counts::Rps { hands, beat: None }))
    }
}
