//! A server's own list of words.

use strum::VariantArray;

use crate::games::hangman::{Category, Puzzle};
use crate::games::{Alphabet, Clue, Language, Unplayable, Word, tidy};

pub const MOST_WORDS: usize = 10_000;
pub const MOST_PACKS: usize = 50;
pub const LARGEST_FILE: usize = 1 << 20;

#[derive(Debug, Clone, PartialEq)]
pub struct PackName(String);

impl PackName {
    /// In UTF-16 units, as Discord counts. It must fit in the id of a "Play again" button, and
    /// the list of a server's packs in two messages.
    pub const LONGEST: usize = 32;

    pub fn new(text: &str) -> Option<Self> {
        let name = tidy(text);
        (1..=Self::LONGEST).contains(&name.encode_utf16().count()).then_some(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for names that differ only in case.
    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }
}

/// A word as it was typed, with its clue. It fits some keyboard, if not its pack's.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub text: String,
    pub clue: Option<Clue>,
    word: Word,
}

impl Entry {
    pub fn new(text: &str, clue: &str) -> Result<Self, Unplayable> {
        let on = |language| Word::new(text, Alphabet::of(language));
        let word = on(Language::En).or_else(|why| {
            Language::VARIANTS.iter().find_map(|other| on(*other).ok()).ok_or(why)
        })?;
        Ok(Self { text: tidy(text), clue: Clue::new(clue)?, word })
    }

    /// From what `spelling`, `text` and `clue_text` gave.
    pub fn restore(spelling: String, text: String, clue: String) -> Self {
        Self { text, clue: Clue::restore(clue), word: Word::restore(spelling) }
    }

    /// The same for entries that would make the same board.
    pub fn spelling(&self) -> &str {
        self.word.as_str()
    }

    pub fn clue_text(&self) -> &str {
        self.clue.as_ref().map_or("", Clue::as_str)
    }

    pub fn fits(&self, language: Language) -> bool {
        self.word.fits(Alphabet::of(language))
    }

    /// A letter of the word that has a key in some other language, and none in this one.
    pub fn foreign_key(&self, language: Language) -> Option<char> {
        let has_a_key =
            |language: &Language, letter| Alphabet::of(*language).keys().contains(&letter);
        self.spelling().chars().find(|&letter| {
            !has_a_key(&language, letter)
                && Language::VARIANTS.iter().any(|other| has_a_key(other, letter))
        })
    }

    /// That of the alphabets that it fits.
    pub fn script(&self) -> &'static str {
        let language = Language::VARIANTS.iter().find(|language| self.fits(**language));
        Alphabet::of(language.copied().unwrap_or_default()).script()
    }

    pub fn into_puzzle(self, category: Option<Category>) -> Puzzle {
        Puzzle { word: self.word, clue: self.clue, category }
    }
}
