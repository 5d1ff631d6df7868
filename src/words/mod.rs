//! Where words come from.

mod built_in;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::games::Language;
use crate::games::hangman::Puzzle;

/// Any word of the language, each as likely as the next.
pub fn draw(language: Language, rng: &mut impl Rng) -> Option<Puzzle> {
    built_in::list(language).choose(rng).cloned()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::testing::rng;

    #[test]
    fn every_word_can_be_drawn() {
        let (list, mut rng) = (built_in::list(Language::En), rng(1));
        let draws = (0..list.len() * 15).map(|_| draw(Language::En, &mut rng).unwrap());
        let drawn: HashSet<String> = draws.map(|puzzle| puzzle.word.as_str().to_owned()).collect();
        assert!(list.len() >= 300);
        assert_eq!(drawn.len(), list.len());
    }
}
