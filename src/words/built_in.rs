//! The lists in `data/words`: `[category]` on a line, then a `word` or `word | clue` a line.

use std::sync::LazyLock;

use crate::games::hangman::{Category, Puzzle};
use crate::games::{Alphabet, Clue, Language, Word, per_language};

pub fn list(language: Language) -> &'static [Puzzle] {
    static LISTS: LazyLock<[Vec<Puzzle>; 1]> = LazyLock::new(|| {
        per_language!("data/words", "txt").map(|source| parse(source, Language::En))
    });
    &LISTS[language as usize]
}

fn parse(source: &str, language: Language) -> Vec<Puzzle> {
    let mut category = None;
    let puzzle = |line: &str| {
        if let Some(id) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            category = Some(Category::BuiltIn(id.to_owned()));
            return None;
        }
        let (word, clue) = line.split_once('|').unwrap_or((line, ""));
        let word = Word::new(word, Alphabet::of(language)).ok()?;
        Some(Puzzle { word, clue: Clue::new(clue).ok()?, category: category.clone() })
    };
    source.lines().filter_map(puzzle).collect()
}
