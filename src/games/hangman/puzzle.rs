//! The thing to guess, and what Solve takes for it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Category;
use crate::games::{Alphabet, Clue, Word, brackets, is_letter};

/// The halves of `AC/DC` are no answers.
const SHORTEST_ALTERNATIVE: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub word: Word,
    pub clue: Option<Clue>,
    pub category: Option<Category>,
    /// Games saved in format 1 or 2 hide what is in brackets too, and keep their masks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shows_brackets: bool,
}

/// One character of the word.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub character: char,
    /// Whether it is in brackets, so that it shows from the start and Solve may leave it out.
    pub is_given: bool,
}

impl Puzzle {
    pub fn new(word: Word, clue: Option<Clue>, category: Option<Category>) -> Self {
        Self { shows_brackets: word.has_a_bracketed_part(), word, clue, category }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        brackets::marked(self.word.as_str()).map(|(character, is_inside)| Cell {
            character,
            is_given: is_inside && self.shows_brackets,
        })
    }

    /// Without what is in brackets. A word ends at a space or a slash.
    pub(super) fn hidden_words(&self) -> Vec<String> {
        let hidden: String =
            self.cells().filter(|cell| !cell.is_given).map(|cell| cell.character).collect();
        hidden.split([' ', '/']).filter(|word| word.contains(is_letter)).map(String::from).collect()
    }

    /// Whether `typed` is some of the hidden words, in order, but not all of them.
    pub(super) fn is_nearly_solved_by(&self, typed: &str, alphabet: &Alphabet) -> bool {
        let typed = alphabet.spellings(typed);
        // What is left of it, and whether a word was skipped on the way.
        let mut rests: BTreeSet<(&str, bool)> =
            typed.iter().map(|all| (all.as_str(), false)).collect();
        for word in self.hidden_words() {
            let spellings = alphabet.spellings(&word);
            let after_word = |&(rest, skipped): &(_, bool)| {
                let taken = spellings
                    .iter()
                    .filter_map(move |it| Some((str::strip_prefix(rest, it)?, skipped)));
                taken.chain([(rest, true)])
            };
            rests = rests.iter().flat_map(after_word).collect();
        }
        rests.contains(&("", true))
    }

    /// Whether `typed` could win, for all that the board shows. If so, it must cost a life when it does not.
    pub(super) fn could_be_solved_by(&self, typed: &str, alphabet: &Alphabet) -> bool {
        let cells: Vec<Cell> = self.cells().filter(|cell| cell.is_given).collect();
        let given = alphabet.spellings(&text(&cells)).concat();
        let may_be_in_it = |letter| alphabet.keys().contains(&letter) || given.contains(letter);
        alphabet.spellings(typed).iter().any(|spelling| spelling.chars().all(may_be_in_it))
    }

    pub(super) fn is_solved_by(&self, typed: &str, alphabet: &Alphabet) -> bool {
        let cells: Vec<Cell> = self.cells().collect();
        let mut answers = alternatives(&cells).into_iter().chain([&cells[..]]);
        answers.any(|answer| digits_agree(answer, typed) && letters_agree(answer, typed, alphabet))
    }
}

/// The words of `sofa/couch`. Any other answer has none.
fn alternatives(cells: &[Cell]) -> Vec<&[Cell]> {
    let parts: Vec<_> = cells.split(|cell| cell.character == '/' && !cell.is_given).collect();
    let is_one_word = |part: &&[Cell]| {
        let hidden = text(part.iter().filter(|cell| !cell.is_given));
        let letters = hidden.chars().filter(|character| is_letter(*character));
        hidden.split_whitespace().count() == 1 && letters.count() >= SHORTEST_ALTERNATIVE
    };
    if parts.len() > 1 && parts.iter().all(is_one_word) { parts } else { Vec::new() }
}

/// Digits show from the start, so they may be left out, but not got wrong.
fn digits_agree(answer: &[Cell], typed: &str) -> bool {
    let outside_brackets = text(answer.iter().filter(|cell| !cell.is_given));
    ["", &text(answer), &outside_brackets].map(digits).contains(&digits(typed))
}

pub(super) fn digits(text: &str) -> String {
    text.replace(|character: char| !character.is_numeric(), "")
}

/// Takes the answer's parts off the front of what was typed, in every way that they can be spelled.
fn letters_agree(answer: &[Cell], typed: &str, alphabet: &Alphabet) -> bool {
    let typed = alphabet.spellings(typed);
    let mut rests: BTreeSet<&str> = typed.iter().map(String::as_str).collect();
    for part in answer.chunk_by(|one, next| one.is_given == next.is_given) {
        let mut spellings = alphabet.spellings(&text(part));
        spellings.extend(part[0].is_given.then(String::new));
        let after_part =
            |spelling| rests.iter().filter_map(move |rest| rest.strip_prefix(spelling));
        rests = spellings.iter().map(String::as_str).flat_map(after_part).collect();
    }
    rests.contains("")
}

fn text<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> String {
    cells.into_iter().map(|cell| cell.character).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Keyboard::{self, De, En, Es, Pt, Ru, Sv, Tr, Uk};

    fn solves(keyboard: Keyboard, word: &str, typed: &str) -> bool {
        let puzzle = Puzzle::new(Word::new(word, keyboard).unwrap(), None, None);
        puzzle.is_solved_by(typed, keyboard.alphabet())
    }

    #[test]
    fn solve_takes_every_standard_way_to_write_the_answer() {
        for (keyboard, word, typed) in [
            (De, "Brücke", "Bruecke"),
            (De, "Oel & Süße", "Öl und Suesse"),
            (De, "Brücke & Tor", "Brucke und Tor"),
            (En, "salt and pepper", "salt & pepper"),
            (En, "salt & pepper", "salt pepper"),
            (En, "Ĳssel ĳs", "ijssel ijs"),
            (En, "o'clock", "oʼclock"),
            (Pt, "2ª feira", "2a feira"),
            (Ru, "кот & пёс", "кот и пес"),
            (Uk, "кіт & пес", "кіт та пес"),
            (En, "(to) whistle", "whistle"),
            (En, "(to) give (sth) up", "to give up"),
            (En, "colo(u)r", "color"),
            (En, "route 66 (US 1)", "route 66"),
            (Ru, "собака (f)", "собака (f)"),
            (En, "sofa / couch", "couch"),
            (En, "sofa/couch", "sofa/couch"),
            (De, "(der) See/(das) Meer", "das Meer"),
        ] {
            assert!(solves(keyboard, word, typed), "{word} {typed}");
        }
    }

    #[test]
    fn solve_takes_no_other_word_and_no_half_of_one() {
        for (keyboard, word, typed) in [
            (De, "Mauer", "Maur"),
            (En, "salt and pepper", "salt pepper"),
            (Es, "sal & ajo", "sal and ajo"),
            (Sv, "får", "far"),
            (Tr, "kır", "kir"),
            (En, "(to) whistle", "to"),
            (De, "(der) Hund", "die Hund"),
            (En, "(all of it)", ""),
            (En, "AC/DC", "ac"),
            (En, "his/her book", "his"),
            (En, "route 66", "route 67"),
        ] {
            assert!(!solves(keyboard, word, typed), "{word} {typed}");
        }
    }
}
