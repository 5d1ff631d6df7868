//! The lists in `data/words`: `[category]` on a line, then a `word | clue` a line.

use std::sync::OnceLock;

use strum::VariantArray;

use crate::games::hangman::{Category, Puzzle};
use crate::games::{Clue, Keyboard, Language, Word, per_language};

const SOURCES: [&str; Language::VARIANTS.len()] = per_language!("data/words", "txt");

/// The words of one category, or of all. A keyboard whose language Parlor does not speak has none.
pub fn words(keyboard: Keyboard, category: Option<&Category>) -> Vec<&'static Puzzle> {
    let all = keyboard.language().into_iter().flat_map(list);
    all.filter(|puzzle| category.is_none() || puzzle.category.as_ref() == category).collect()
}

/// The ids of a language's categories. English has every one.
pub fn categories(language: Language) -> impl Iterator<Item = &'static str> {
    SOURCES[language as usize].lines().filter_map(heading)
}

/// Parsed on first use, so that a language nobody plays takes no memory.
fn list(language: Language) -> &'static [Puzzle] {
    static LISTS: [OnceLock<Vec<Puzzle>>; SOURCES.len()] = [const { OnceLock::new() }; _];
    let puzzle = |(category, word, clue): (&str, &str, &str)| {
        let word = Word::new(word, language.keyboard()).ok()?;
        Some(Puzzle::new(word, Clue::new(clue).ok()?, Some(Category::BuiltIn(category.to_owned()))))
    };
    LISTS[language as usize].get_or_init(|| entries(language).filter_map(puzzle).collect())
}

/// Each word with its category and clue, as written.
fn entries(language: Language) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let mut category = "";
    SOURCES[language as usize].lines().filter(|line| !line.is_empty()).filter_map(move |line| {
        if let Some(id) = heading(line) {
            category = id;
            return None;
        }
        let (word, clue) = line.split_once('|').unwrap_or((line, ""));
        Some((category, word, clue))
    })
}

fn heading(line: &str) -> Option<&str> {
    line.strip_prefix('[')?.strip_suffix(']')
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use unicode_normalization::is_nfc;

    use super::*;
    use crate::games::hangman::tests::{game, setup};
    use crate::games::hangman::{Outcome, Setup};
    use crate::games::testing::{ana, at};

    #[test]
    fn every_list_is_long_enough() {
        for &language in Language::VARIANTS {
            let (in_all, lists, in_each) =
                if language == Language::En { (3500, 26, 50) } else { (1200, 16, 30) };
            assert!(
                list(language).len() >= in_all && categories(language).count() >= lists,
                "{language}"
            );
            for id in categories(language) {
                assert!(
                    words(language.keyboard(), Some(&Category::BuiltIn(id.into()))).len()
                        >= in_each,
                    "{language} {id}"
                );
                assert!(categories(Language::En).any(|english| english == id), "{language} {id}");
            }
        }
    }

    #[test]
    fn every_word_is_composed_unique_and_won_by_its_languages_keys() {
        for &language in Language::VARIANTS {
            assert!(is_nfc(SOURCES[language as usize]), "{language}");
            assert_eq!(
                list(language).len(),
                entries(language).count(),
                "{language} has an unplayable line"
            );
            let mut spellings = HashSet::new();
            for (_, word, _) in entries(language) {
                let keys = language.keyboard().alphabet().fold(word);
                let mut game = game(Setup { keyboard: language.keyboard(), ..setup() }, word, "");
                for key in keys.chars().collect::<HashSet<_>>() {
                    game.guess(&ana(), &key.to_string(), at(0)).unwrap();
                }
                assert_eq!((game.outcome(), game.lives_left()), (Some(Outcome::Won), 5), "{word}");
                assert!(
                    keys.chars().count() >= 3 && spellings.insert(keys),
                    "{language}: {word} is short or repeated"
                );
            }
        }
    }

    #[test]
    fn every_word_has_a_clue_and_no_clue_contains_its_answer() {
        for &language in Language::VARIANTS {
            assert!(list(language).iter().all(|puzzle| puzzle.clue.is_some()), "{language}");
            let fold = |text| language.keyboard().alphabet().fold(text);
            for (_, word, clue) in entries(language) {
                assert!(!fold(clue).contains(&fold(word)) && !clue.contains('_'), "{word}: {clue}");
            }
        }
    }
}
