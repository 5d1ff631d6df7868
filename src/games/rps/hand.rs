use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::games::HandCounts;

/// Numbered so that a hand beats those an odd number of steps behind it on a circle. The classic
/// game is the first three.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Display, EnumString, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    Rock = 0,
    Paper = 1,
    Scissors = 2,
    Spock = 3,
    Lizard = 4,
}

impl Hand {
    pub fn beats(self, other: Self) -> bool {
        let circle = Self::VARIANTS.len();
        let steps = (circle + self as usize - other as usize) % circle;
        steps % 2 == 1
    }

    pub(super) fn count(hands: impl Iterator<Item = Self>) -> HandCounts {
        let mut counts = HandCounts::default();
        hands.for_each(|hand| counts[hand as usize] += 1);
        counts
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[derive(Display, EnumString, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    #[default]
    Classic,
    LizardSpock,
}

impl Variant {
    /// In the order that they are named.
    pub fn hands(self) -> &'static [Hand] {
        use Hand::{Lizard, Paper, Rock, Scissors, Spock};
        match self {
            Self::Classic => &[Rock, Paper, Scissors],
            Self::LizardSpock => &[Rock, Paper, Scissors, Lizard, Spock],
        }
    }

    pub(super) fn random_hand(self, rng: &mut impl Rng) -> Hand {
        self.hands()[rng.random_range(..self.hands().len())]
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
    fn each_hand_beats_exactly_half_of_the_others_and_loses_to_the_rest() {
        for hands in Variant::VARIANTS.iter().map(|variant| variant.hands()) {
            for &hand in hands {
                assert_eq!(
                    hands.iter().filter(|other| hand.beats(**other)).count(),
                    hands.len() / 2
                );
                assert!(
                    hands
                        .iter()
                        .all(|&other| (hand.beats(other) != other.beats(hand)) == (hand != other))
                );
            }
        }
    }

    #[test]
    fn the_two_extra_hands_beat_what_they_should() {
        let wins = [(Lizard, Spock), (Lizard, Paper), (Spock, Scissors), (Spock, Rock)];
        assert!(wins.iter().all(|(winner, loser)| winner.beats(*loser)));
    }

    #[test]
    fn a_random_hand_is_uniform() {
        for variant in Variant::VARIANTS {
            let mut rng = rng(1);
            let counts = Hand::count(
                (0..10_000 * variant.hands().len()).map(|_| variant.random_hand(&mut rng)),
            );
            assert!(
                variant.hands().iter().all(|hand| counts[*hand as usize].abs_diff(10_000) < 300),
                "{counts:?}"
            );
        }
    }
}
