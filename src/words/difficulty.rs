//! How hard a word is to guess: how many misses it takes to find all its letters, for someone who
//! tries letters in proportion to how common they are. Short words of rare letters take the most.

use std::sync::OnceLock;

use strum::VariantArray;

use super::built_in;
use crate::games::Keyboard;
use crate::games::hangman::{Difficulty, Puzzle};

/// About how much rarer each letter is than the one before it, in the built-in lists.
const STEP_IN_RARITY: f64 = 0.87;

/// A third of `list`. Being relative to the list, it is never empty unless the list is.
pub fn select(list: Vec<&Puzzle>, keyboard: Keyboard, wanted: Difficulty) -> Vec<&Puzzle> {
    let third = wanted as usize;
    let all = list.len();
    easiest_first(list, keyboard)[third * all / 3..((third + 1) * all).div_ceil(3)].to_vec()
}

pub fn easiest_first(list: Vec<&Puzzle>, keyboard: Keyboard) -> Vec<&Puzzle> {
    let mut ranked: Vec<_> =
        list.into_iter().map(|puzzle| (expected_misses(puzzle, keyboard), puzzle)).collect();
    ranked.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    ranked.into_iter().map(|(_, puzzle)| puzzle).collect()
}

fn expected_misses(puzzle: &Puzzle, keyboard: Keyboard) -> f64 {
    let weights = commonness(keyboard);
    let hits = hits(puzzle, keyboard);
    // A wrong letter is spared only if every letter of the word is tried before it.
    let spared = |wrong: f64| {
        let needed = positions(hits).map(|key| weights[key]);
        let (before, either) = needed
            .fold((1.0, 1.0), |(before, either), right| (before * right, either * (right + wrong)));
        before / either
    };
    let wrong = positions(!hits).take_while(|key| *key < weights.len());
    wrong.map(|key| 1.0 - spared(weights[key])).sum()
}

/// For each key, how many of the language's built-in words it hits; never quite none. Where there
/// are no such words, the keys' order stands in.
fn commonness(keyboard: Keyboard) -> &'static [f64] {
    static COUNTS: [OnceLock<Vec<f64>>; Keyboard::VARIANTS.len()] = [const { OnceLock::new() }; _];
    COUNTS[keyboard as usize].get_or_init(|| {
        let alphabet = keyboard.alphabet();
        if keyboard.language().is_none() {
            let weight = |key: &char| STEP_IN_RARITY.powi(alphabet.rarity(*key) as i32);
            return alphabet.keys().iter().map(weight).collect();
        }
        let mut counts = vec![0.5; alphabet.keys().len()];
        for puzzle in built_in::words(keyboard, None) {
            positions(hits(puzzle, keyboard)).for_each(|key| counts[key] += 1.0);
        }
        counts
    })
}

/// A bit for each key that hits. A board has room for 49 keys, so they fit.
fn hits(puzzle: &Puzzle, keyboard: Keyboard) -> u64 {
    let alphabet = keyboard.alphabet();
    let position = |key| alphabet.keys().iter().position(|other| *other == key);
    let cells = puzzle.word.letters_to_guess();
    let keys =
        cells.filter_map(|cell| position(cell).or_else(|| position(alphabet.key_for(cell)?)));
    keys.fold(0, |hits, key| hits | 1 << key)
}

/// Of the bits that are set, the lowest first.
fn positions(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hangman::tests::setup;
    use crate::games::hangman::{Hangman, KeyState, Outcome, Setup};
    use crate::games::testing::{ana, at};
    use crate::games::{Alphabet, Game, Keyboard, Language};

    /// Knows no words: only how often each letter follows each other, with a space for a word's edge.
    struct Guesser {
        pairs: Vec<f64>,
        alphabet: &'static Alphabet,
    }

    /// Latin keys are below 512, and Cyrillic ones within 512 of each other.
    fn index([first, second]: [char; 2]) -> usize {
        let place = |cell| cell as usize % 512 + if cell >= 'А' { 512 } else { 0 };
        place(first) << 10 | place(second)
    }

    impl Guesser {
        fn of(keyboard: Keyboard) -> Self {
            let mut guesser = Self { pairs: vec![0.5; 1 << 20], alphabet: keyboard.alphabet() };
            for puzzle in built_in::words(keyboard, None) {
                for pair in guesser.read(puzzle.word.as_str()).windows(2) {
                    for seen in [[pair[0], pair[1]], ['_', pair[1]], [pair[0], '_']] {
                        guesser.pairs[index(seen)] += 1.0;
                    }
                }
            }
            guesser
        }

        fn read(&self, mask: &str) -> Vec<char> {
            let key =
                |cell| self.alphabet.key_for(cell).unwrap_or(if cell == '_' { cell } else { ' ' });
            format!(" {mask} ").chars().map(key).collect()
        }

        /// The untried letter that is expected in the most hidden cells, given their neighbours.
        fn choose(&self, game: &Hangman) -> char {
            let count = |pair| self.pairs[index(pair)];
            let untried = self
                .alphabet
                .keys()
                .iter()
                .filter(|key| game.key_state(**key) == KeyState::Untried);
            let mut expected: Vec<(char, f64)> = untried.map(|key| (*key, 0.0)).collect();
            for around in self.read(&game.mask()).windows(3).filter(|around| around[1] == '_') {
                let weight =
                    |key| count([around[0], key]) * count([key, around[2]]) / count([key, '_']);
                let weights: Vec<f64> = expected.iter().map(|(key, _)| weight(*key)).collect();
                let total: f64 = weights.iter().sum();
                expected
                    .iter_mut()
                    .zip(weights)
                    .for_each(|((_, cells), weight)| *cells += weight / total);
            }
            expected.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
        }

        fn wins(&self, puzzle: &Puzzle, keyboard: Keyboard) -> bool {
            let mut game =
                Hangman::new(Setup { keyboard, ..setup() }, puzzle.clone(), ana(), at(0));
            while !game.is_over() {
                game.guess(&ana(), &self.choose(&game).to_string(), at(0)).unwrap();
            }
            game.outcome() == Some(Outcome::Won)
        }
    }

    /// With `--nocapture`, this prints the table in `docs/words.md`.
    #[test]
    fn one_guesser_wins_clearly_less_often_at_each_step() {
        for keyboard in Language::VARIANTS.iter().map(|language| language.keyboard()) {
            let guesser = Guesser::of(keyboard);
            let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
                .map(|wanted| {
                    let words = select(built_in::words(keyboard, None), keyboard, wanted);
                    100.0
                        * words.iter().filter(|puzzle| guesser.wins(puzzle, keyboard)).count()
                            as f64
                        / words.len() as f64
                });
            println!("| `{keyboard}` | {easy:.0}% | {medium:.0}% | {hard:.0}% |");
            assert!(
                easy > 1.3 * medium && medium > 1.3 * hard,
                "{keyboard}: {easy} {medium} {hard}"
            );
        }
    }

    #[test]
    fn rare_letters_make_a_word_hard_even_beside_shorter_ones() {
        let all = built_in::words(Keyboard::En, None);
        let list = all
            .into_iter()
            .filter(|puzzle| ["TEA", "PUPPY", "CAT"].contains(&puzzle.word.as_str()))
            .collect();
        assert_eq!(select(list, Keyboard::En, Difficulty::Hard)[0].word.as_str(), "PUPPY");
    }

    #[test]
    fn a_keyboard_with_no_words_of_its_own_still_grades_a_pack() {
        let puzzle =
            |word| Puzzle::new(crate::games::Word::new(word, Keyboard::El).unwrap(), None, None);
        let list = ["ψυχή", "νερό"].map(puzzle);
        assert_eq!(easiest_first(list.iter().collect(), Keyboard::El), [&list[1], &list[0]]);
    }
}
