use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// Numbered so that a hand beats those an odd number of steps behind it on a circle. That holds
/// for any odd number of hands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Display, EnumString, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    Rock = 0,
    Paper = 1,
    Scissors = 2,
}

/// How often each hand was thrown, indexed by the hand's number.
pub type HandCounts = [u32; 5];

impl Hand {
    pub fn beats(self, other: Self) -> bool {
        let circle = Self::VARIANTS.len();
        let steps = (circle + self as usize - other as usize) % circle;
        steps % 2 == 1
    }

    pub fn random(rng: &mut impl Rng) -> Self {
        Self::VARIANTS[rng.random_range(..Self::VARIANTS.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::Hand::*;
    use super::*;
    use crate::games::testing::rng;

    fn classic_pairs() -> impl Iterator<Item = (Hand, Hand)> {
        let hands = [Rock, Paper, Scissors];
        hands.into_iter().flat_map(move |a| hands.map(|b| (a, b)))
    }

    #[test]
    fn all_nine_pairs_agree_with_the_table() {
        let wins = [(Rock, Scissors), (Paper, Rock), (Scissors, Paper)];
        for (a, b) in classic_pairs() {
            assert_eq!(a.beats(b), wins.contains(&(a, b)), "{a} against {b}");
        }
    }

    #[test]
    fn all_nine_pairs_agree_with_the_signed_coding() {
        let code = |hand| match hand {
            Paper => -1_i8,
            Scissors => 1,
            _ => 0,
        };
        for (a, b) in classic_pairs() {
            let (x, y) = (code(a), code(b));
            assert_eq!(
                a.beats(b),
                if x.abs() == y.abs() { x > y } else { x < y },
                "{a} against {b}"
            );
        }
    }

    #[test]
    fn a_random_hand_is_uniform() {
        let mut rng = rng(1);
        let drawn: Vec<Hand> = (0..30_000).map(|_| Hand::random(&mut rng)).collect();
        for hand in Hand::VARIANTS {
            let count = drawn.iter().filter(|drawn| *drawn == hand).count();
            assert!(count.abs_diff(10_000) < 300, "{hand}: {count}");
        }
    }
}
