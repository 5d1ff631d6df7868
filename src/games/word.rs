use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Alphabet;

/// `_` would pass for a hidden letter, and a backtick could end the board's code block.
const RESERVED: [char; 2] = ['_', '`'];

/// Why a text cannot be a word or a clue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unplayable {
    Length,
    NoLetter,
    NoKeyFor(char),
    Reserved,
    LongClue,
    LinkInClue,
}

/// A word or phrase that an alphabet's keys can reveal, written as the board shows it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word(Box<str>);

impl Word {
    pub const SHORTEST: usize = 2;
    pub const LONGEST: usize = 40;
    /// Writing out ligatures can at most double a word's length.
    pub const MOST_CELLS: usize = 2 * Self::LONGEST;

    pub fn new(text: &str, alphabet: &Alphabet) -> Result<Self, Unplayable> {
        // A joiner, or a mark that did not compose with its letter, would take a cell of its own.
        let joins = |c| is_combining_mark(c) || matches!(c, '\u{200c}' | '\u{200d}');
        let text = tidy(&tidy(text).replace(joins, ""));
        if !(Self::SHORTEST..=Self::LONGEST).contains(&text.chars().count()) {
            return Err(Unplayable::Length);
        }
        if text.contains(RESERVED) {
            return Err(Unplayable::Reserved);
        }
        if alphabet.fold(&text).map_err(Unplayable::NoKeyFor)?.is_empty() {
            return Err(Unplayable::NoLetter);
        }
        Ok(Self(alphabet.cells(&text).into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Takes back what `as_str` gave, without the cost of checking it again.
    pub fn restore(cells: String) -> Self {
        Self(cells.into())
    }

    /// Whether this is a word that `alphabet` could have produced.
    pub fn fits(&self, alphabet: &Alphabet) -> bool {
        let mut letters = self.0.chars().filter(|cell| cell.is_alphabetic()).peekable();
        self.0.chars().count() <= Self::MOST_CELLS
            && !self.0.contains(RESERVED)
            && letters.peek().is_some()
            && letters.all(|letter| alphabet.key_for(letter).is_some())
    }
}

/// Keeps the secret out of any log line that prints a game.
impl fmt::Debug for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Word(…)")
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue(String);

impl Clue {
    pub const LONGEST: usize = 100;

    /// A blank text is no clue.
    pub fn new(text: &str) -> Result<Option<Self>, Unplayable> {
        let text = tidy(text);
        if text.chars().count() > Self::LONGEST {
            return Err(Unplayable::LongClue);
        }
        if text.to_lowercase().split(' ').any(is_link) {
            return Err(Unplayable::LinkInClue);
        }
        Ok((!text.is_empty()).then_some(Self(text)))
    }

    /// Takes back what `as_str` gave, without the cost of checking it again.
    pub fn restore(text: String) -> Option<Self> {
        (!text.is_empty()).then_some(Self(text))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// `text` composed, on one line, with single spaces and nothing invisible.
pub fn tidy(text: &str) -> String {
    let invisible = |c: char| {
        (c.is_control() && !c.is_whitespace())
            || matches!(c, '\u{ad}' | '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let visible: String = text.chars().filter(|c| !invisible(*c)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// An address with a scheme or a path, or a bare name in a common domain. `Node.js` is none.
fn is_link(token: &str) -> bool {
    const DOMAINS: &str =
        "app br co com de dev es eu fr gg info io link ly me net org pt ru tv uk xyz";
    let token = token.trim_matches(|c: char| !c.is_alphanumeric());
    let (host, path) = token.split_once('/').unwrap_or((token, ""));
    let is_a_host = host.rsplit_once('.').is_some_and(|(name, ending)| {
        let could_be =
            ending.len() >= 2 && ending.chars().all(char::is_alphabetic) && !name.ends_with('.');
        could_be
            && (!path.is_empty()
                || host.starts_with("www.")
                || DOMAINS.split(' ').any(|domain| domain == ending))
    });
    is_a_host || token.contains("://")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Language;

    fn word(text: &str) -> Result<String, Unplayable> {
        Word::new(text, Alphabet::of(Language::En)).map(|word| word.0.into())
    }

    #[test]
    fn a_word_is_tidied() {
        assert_eq!(word("  ice \t\n cre\u{200b}am\u{202e} "), Ok("ICE CREAM".into()));
    }

    #[test]
    fn a_word_has_2_to_40_characters() {
        for (length, fits) in [(1, false), (2, true), (40, true), (41, false)] {
            assert_eq!(word(&"é".repeat(length)).is_ok(), fits, "{length}");
        }
    }

    #[test]
    fn an_unplayable_word_says_why() {
        assert_eq!(word("123"), Err(Unplayable::NoLetter));
        assert_eq!(word("привет"), Err(Unplayable::NoKeyFor('П')));
        assert_eq!(word("a_b"), Err(Unplayable::Reserved));
        assert_eq!(word("a```b"), Err(Unplayable::Reserved));
    }

    #[test]
    fn a_clue_is_short_and_has_no_link() {
        assert_eq!(Clue::new("  "), Ok(None));
        assert!(Clue::new(&"é".repeat(100)).is_ok());
        assert_eq!(Clue::new(&"é".repeat(101)), Err(Unplayable::LongClue));
        for link in [
            "see HTTPS://a.b",
            "www.example",
            "chat.example/join",
            "(a.com)",
            "at a.gg.",
            "twitch.tv",
        ] {
            assert_eq!(Clue::new(link), Err(Unplayable::LinkInClue), "{link}");
        }
        for prose in [
            "e.g. this and/or that",
            "It ends. Or not...",
            "3.5/10",
            "Node.js",
            "Awww. Cute",
            "wait...me",
        ] {
            assert!(Clue::new(prose).is_ok(), "{prose}");
        }
    }
}
