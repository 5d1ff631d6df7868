use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Day;
use crate::games::hangman::Puzzle;
use crate::games::{Game, Keyboard, Player, Score, Timestamp};

/// A change of time zone can take a server back by up to two dates.
const DAYS_KEPT: usize = 3;
/// Longer than a school's holidays, after which words should not start over. It names nobody.
const KEEP_UNUSED: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// A server's latest daily words. Each is drawn when it is first asked for, and never changes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Calendar {
    days: Vec<(Day, Keyboard, Puzzle)>,
    /// The words that have been used, oldest first.
    pub seen: Vec<String>,
    last_drawn: Timestamp,
}

impl Calendar {
    pub const EMPTY: Self = Self { days: Vec::new(), seen: Vec::new(), last_drawn: Timestamp(0) };

    pub fn word(&self, day: Day) -> Option<(Keyboard, &Puzzle)> {
        self.days
            .iter()
            .find(|(its, ..)| *its == day)
            .map(|(_, keyboard, puzzle)| (*keyboard, puzzle))
    }

    /// Does nothing if `day` has its word.
    pub fn fix(
        &mut self,
        day: Day,
        keyboard: Keyboard,
        puzzle: &Puzzle,
        seen: &[String],
        now: Timestamp,
    ) {
        if self.word(day).is_none() {
            self.days.sort_by_key(|(day, ..)| *day);
            self.days.drain(..self.days.len().saturating_sub(DAYS_KEPT - 1));
            self.days.push((day, keyboard, puzzle.clone()));
            (self.seen, self.last_drawn) = (seen.to_vec(), now);
        }
    }
}

impl Game for Calendar {
    const KIND: &str = "daily-word";

    type Refusal = std::convert::Infallible;

    fn is_valid(&self) -> bool {
        self.days.iter().all(|(_, keyboard, puzzle)| puzzle.word.fits(*keyboard))
    }

    fn scores(&self) -> Vec<Score> {
        Vec::new()
    }

    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        std::iter::empty()
    }

    fn is_over(&self) -> bool {
        false
    }

    fn last_moved(&self) -> Timestamp {
        self.last_drawn
    }

    fn keep_for(&self) -> Duration {
        KEEP_UNUSED
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hangman::tests::puzzle;
    use crate::games::testing::at;

    #[test]
    fn a_days_word_never_changes_whichever_way_the_zone_moves() {
        let mut calendar = Calendar::EMPTY;
        for (day, word) in
            [(7, "emu"), (10, "owl"), (10, "hen"), (12, "jay"), (11, "tit"), (10, "auk")]
        {
            calendar.fix(Day(day), Keyboard::En, &puzzle(word, ""), &[], at(0));
        }
        let words =
            [7, 10, 11, 12].map(|day| calendar.word(Day(day)).map(|(_, it)| it.word.as_str()));
        assert_eq!(words, [None, Some("OWL"), Some("TIT"), Some("JAY")]);
    }
}
