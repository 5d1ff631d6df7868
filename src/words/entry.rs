//! One word of a pack. It is kept as it was typed, since how a board spells it depends on the keys.

use std::cmp::Reverse;

use strum::VariantArray;

use super::endings::bracketed;
use crate::games::hangman::{Category, Puzzle};
use crate::games::{Clue, Keyboard, Unplayable, Word, tidy};

/// So many of a list's words are enough to tell which keyboard it needs.
const SAMPLE: usize = 200;

/// It fits some keyboard, if not its pack's.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub text: String,
    pub clue: Option<Clue>,
}

impl Entry {
    pub fn new(text: &str, clue: &str) -> Result<Self, Unplayable> {
        let text = tidy(text);
        on_any_keyboard(&text, Keyboard::En)?;
        Ok(Self { text, clue: Clue::new(clue)? })
    }

    pub fn clue_text(&self) -> &str {
        self.clue.as_ref().map_or("", Clue::as_str)
    }

    /// As a board shows it: on `keyboard`, or else on one that it fits.
    pub fn spelling(&self, keyboard: Keyboard) -> String {
        let word = on_any_keyboard(&self.text, keyboard);
        word.map_or_else(|_| self.text.clone(), |(word, _)| word.as_str().to_owned())
    }

    /// That of the keyboards that it fits.
    pub fn script(&self) -> &'static str {
        let keyboard = on_any_keyboard(&self.text, Keyboard::En).map(|(_, keyboard)| keyboard);
        keyboard.unwrap_or(Keyboard::En).alphabet().script()
    }

    /// `None` if the keys cannot reveal it.
    pub fn into_puzzle(self, keyboard: Keyboard, category: Option<Category>) -> Option<Puzzle> {
        Some(Puzzle::new(Word::new(&bracketed(&self.text), keyboard).ok()?, self.clue, category))
    }

    /// A letter of the word that the keyboard's language does not write, and that has a key of its
    /// own elsewhere.
    pub fn foreign_letter(&self, keyboard: Keyboard) -> Option<char> {
        let has_a_key =
            |letter| Keyboard::VARIANTS.iter().any(|it| it.alphabet().has_key_for(letter));
        let letters = self.text.chars().filter(|letter| letter.is_alphabetic());
        letters.filter(|letter| !keyboard.alphabet().is_native(*letter)).find(|it| has_a_key(*it))
    }
}

fn on_any_keyboard(text: &str, preferred: Keyboard) -> Result<(Word, Keyboard), Unplayable> {
    let text = &bracketed(text);
    match Word::new(text, preferred) {
        Err(Unplayable::NoKeyFor { fits: Some(other), .. }) => Ok((Word::new(text, other)?, other)),
        word => Ok((word?, preferred)),
    }
}

/// The words of a list that a keyboard cannot reveal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Misfits {
    pub count: usize,
    /// One that the keyboard lacks, and `better` has.
    pub letter: char,
    /// The keyboard that the most of them fit.
    pub better: Keyboard,
}

impl Misfits {
    pub fn among(entries: &[Entry], keyboard: Keyboard) -> Option<Self> {
        let misfits = entries.iter().filter_map(|entry| match Word::new(&entry.text, keyboard) {
            Err(Unplayable::NoKeyFor { letter, fits }) => Some((entry, letter, fits?)),
            _ => None,
        });
        let misfits: Vec<_> = misfits.collect();
        let sample = &misfits[..misfits.len().min(SAMPLE)];
        let fitting =
            |other| sample.iter().filter(move |(it, ..)| Word::new(&it.text, other).is_ok());
        let candidates =
            Keyboard::VARIANTS.iter().filter(|it| sample.iter().any(|(.., fits)| fits == *it));
        let better = *candidates.min_by_key(|other| Reverse(fitting(**other).count()))?;
        let &(_, letter, _) = fitting(better).next()?;
        Some(Self { count: misfits.len(), letter, better })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Keyboard::{Da, De, En, Es, Fr, Pt, Ru, Uk};

    fn entry(word: &str) -> Entry {
        Entry::new(word, "").unwrap()
    }

    #[test]
    fn a_word_is_spelled_on_the_keys_that_it_is_played_with() {
        assert_eq!([En, Da, Ru].map(|it| entry("bær").spelling(it)), ["BAER", "BÆR", "BAER"]);
    }

    #[test]
    fn a_ukrainian_list_is_told_of_ukrainian() {
        let list = ["мама", "кіт", "їжак"].map(entry);
        assert_eq!(Misfits::among(&list, Ru), Some(Misfits { count: 2, letter: 'І', better: Uk }));
        assert_eq!(Misfits::among(&list, En), Some(Misfits { count: 3, letter: 'М', better: Uk }));
        assert_eq!(Misfits::among(&list, Uk), None);
    }

    #[test]
    fn an_accent_of_the_servers_own_language_is_not_foreign() {
        for (keyboard, word, foreign) in [
            (En, "niño", Some('ñ')),
            (En, "kır", Some('ı')),
            (En, "får", Some('å')),
            (En, "façade café", None),
            (De, "Süße Äpfel Öl", None),
            (Es, "pingüino camión", None),
            (Fr, "ÎLE Château garçon", None),
            (Pt, "você avô", None),
        ] {
            assert_eq!(entry(word).foreign_letter(keyboard), foreign, "{word}");
        }
    }
}
