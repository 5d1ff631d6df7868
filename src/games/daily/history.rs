use std::collections::BTreeMap;

use super::Day;

/// Whether a player solved the word, for each day that they finished.
#[derive(Debug, Default, PartialEq)]
pub struct History(pub BTreeMap<Day, bool>);

impl History {
    pub fn played(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn won(&self) -> u32 {
        self.0.values().filter(|won| **won).count() as u32
    }

    /// The run of solved days that `day` is in.
    pub fn streak_around(&self, day: Day) -> u32 {
        let run = self.runs().into_iter().find(|run| run.contains(&day));
        run.map_or(0, |run| run.len() as u32)
    }

    /// A streak stands until a word is lost or a whole day is missed.
    pub fn streak_on(&self, today: Day) -> u32 {
        let latest = self.0.keys().next_back().filter(|latest| latest.next() >= today);
        latest.map_or(0, |latest| self.streak_around(*latest))
    }

    pub fn best_streak(&self) -> u32 {
        self.runs().iter().map(Vec::len).max().unwrap_or(0) as u32
    }

    fn runs(&self) -> Vec<Vec<Day>> {
        let solved: Vec<Day> =
            self.0.iter().filter(|(_, won)| **won).map(|(day, _)| *day).collect();
        solved.chunk_by(|one, other| one.next() == *other).map(<[Day]>::to_vec).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn history(days: &[(u32, bool)]) -> History {
        History(days.iter().map(|&(day, won)| (Day(day), won)).collect())
    }

    #[test]
    fn a_loss_or_a_missed_day_ends_a_streak_but_an_unplayed_today_does_not() {
        let past = history(&[
            (1, true),
            (2, true),
            (3, true),
            (4, false),
            (5, true),
            (7, true),
            (8, true),
        ]);
        assert_eq!([8, 9, 10].map(|today| past.streak_on(Day(today))), [2, 2, 0]);
        assert_eq!((past.played(), past.won(), past.best_streak()), (7, 6, 3));
        assert_eq!(history(&[(1, true), (2, false)]).streak_on(Day(2)), 0);
    }

    #[test]
    fn a_board_finished_after_a_later_days_joins_the_two_runs() {
        assert_eq!(history(&[(1, true), (3, true), (2, true)]).streak_around(Day(2)), 3);
    }
}
