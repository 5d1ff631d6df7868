//! Ratings for duels. Everyone starts at 1000.

/// A pair's further duels that day are not rated, so friends cannot feed each other points.
pub const RATED_A_DAY: i64 = 3;
const MOST_AT_STAKE: f64 = 32.0;

/// What a duel did to its players' ratings.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rating {
    /// With the new ratings.
    Changed { winner: i64, loser: i64, stake: i64 },
    /// The pair had played too many that day.
    Unchanged,
}

/// What the winner takes from the loser.
pub fn stake(winner: i64, loser: i64) -> i64 {
    let chance_of_an_upset = 1.0 / (1.0 + 10_f64.powf((winner - loser) as f64 / 400.0));
    (MOST_AT_STAKE * chance_of_an_upset).round() as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_upset_is_worth_more_than_an_expected_win() {
        assert_eq!([stake(1400, 1000), stake(1000, 1000), stake(1000, 1400)], [3, 16, 29]);
    }
}
