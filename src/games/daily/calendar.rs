use std::convert::Infallible;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Day;
use crate::games::hangman::Puzzle;
use crate::games::{Keyboard, Record};

/// A change of time zone can take a server back by up to two dates.
const DAYS_KEPT: usize = 3;
/// Longer than a school's holidays, after which words should not start over. It names nobody.
const KEEP_UNUSED: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// A server's latest daily words. Each is drawn when it is first asked for, and never changes.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct Calendar {
    days: Vec<(Day, Keyboard, Puzzle)>,
    /// The words that have been used, oldest first.
    pub seen: Vec<String>,
    /// The latest day whose word a recap has told. No board of that day or before counts again.
    #[serde(default)]
    pub told: Option<Day>,
}

impl Calendar {
    pub fn word(&self, day: Day) -> Option<(Keyboard, &Puzzle)> {
        let (_, keyboard, puzzle) = self.days.iter().find(|(its, ..)| *its == day)?;
        Some((*keyboard, puzzle))
    }

    /// A day keeps the first word that it is given.
    pub fn add(&mut self, day: Day, keyboard: Keyboard, puzzle: &Puzzle, seen: &[String]) {
        if self.word(day).is_none() {
            self.days.sort_by_key(|(day, ..)| *day);
            self.days.drain(..self.days.len().saturating_sub(DAYS_KEPT - 1));
            self.days.push((day, keyboard, puzzle.clone()));
            self.seen = seen.to_vec();
        }
    }
}

impl Record for Calendar {
    const KIND: &str = "daily-word";

    type Refusal = Infallible;

    fn is_valid(&self) -> bool {
        self.days.iter().all(|(_, keyboard, puzzle)| puzzle.word.fits(*keyboard))
    }

    fn keep_for(&self) -> Duration {
        KEEP_UNUSED
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hangman::tests::puzzle;

    #[test]
    fn a_days_word_never_changes_whichever_way_the_zone_moves() {
        let mut calendar = Calendar::default();
        for (day, word) in
            [(7, "emu"), (10, "owl"), (10, "hen"), (12, "jay"), (11, "tit"), (10, "auk")]
        {
            calendar.add(Day(day), Keyboard::En, &puzzle(word, ""), &[]);
        }
        let words =
            [7, 10, 11, 12].map(|day| calendar.word(Day(day)).map(|(_, it)| it.word.as_str()));
        assert_eq!(words, [None, Some("OWL"), Some("TIT"), Some("JAY")]);
    }
}
