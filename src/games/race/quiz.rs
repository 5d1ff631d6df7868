//! A quiz's words, as its setter types them: one a line, each with an optional `= clue`.

use crate::games::hangman::Puzzle;
use crate::games::{Clue, Keyboard, Unplayable, Word, tidy};

pub const MOST_WORDS: usize = 10;
pub const LONGEST_TEXT: usize = 1500;

#[derive(Debug, PartialEq)]
pub enum BadLine {
    Unplayable(Unplayable),
    Repeat,
    OneTooMany,
}

/// At least one word, or the first line that is bad, counting from 1.
pub fn read(text: &str, keyboard: Keyboard) -> Result<Vec<Puzzle>, (usize, BadLine)> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !tidy(line).is_empty()) {
        let (word, clue) = line.split_once('=').unwrap_or((line, ""));
        let unplayable = |why| (number, BadLine::Unplayable(why));
        let word = Word::new(word, keyboard).map_err(unplayable)?;
        if puzzles.iter().any(|earlier| earlier.word == word) {
            return Err((number, BadLine::Repeat));
        } else if puzzles.len() == MOST_WORDS {
            return Err((number, BadLine::OneTooMany));
        }
        puzzles.push(Puzzle::new(word, Clue::new(clue).map_err(unplayable)?, None));
    }
    if puzzles.is_empty() { Err((1, BadLine::Unplayable(Unplayable::Length))) } else { Ok(puzzles) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blank_lines_are_passed_over_but_counted() {
        let words = read("wren=Tiny = small\r\n\r\n heron \n", Keyboard::En).unwrap();
        let words: Vec<_> =
            words.iter().map(|it| (it.word.as_str(), it.clue.as_ref().map(Clue::as_str))).collect();
        assert_eq!(words, [("WREN", Some("Tiny = small")), ("HERON", None)]);
        let eleven: String = ('a'..='k').map(|letter| format!("o{letter}\n")).collect();
        for (text, bad) in [
            ("wren\n\nsea_eagle", (3, BadLine::Unplayable(Unplayable::Reserved))),
            ("wren = see example.com", (1, BadLine::Unplayable(Unplayable::LinkInClue))),
            ("wren\nWREN", (2, BadLine::Repeat)),
            (" ", (1, BadLine::Unplayable(Unplayable::Length))),
            (&eleven, (11, BadLine::OneTooMany)),
        ] {
            assert_eq!(read(text, Keyboard::En), Err(bad));
        }
    }
}
