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
pub struct Word(String);

impl Word {
    pub const SHORTEST: usize = 2;
    pub const LONGEST: usize = 40;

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
        Ok(Self(alphabet.cells(&text)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether this is a word that `alphabet` could have produced.
    pub fn fits(&self, alphabet: &Alphabet) -> bool {
        // Writing out ligatures can at most double a word's length.
        self.0.chars().count() <= 2 * Self::LONGEST
            && !self.0.contains(RESERVED)
            && alphabet.fold(&self.0).is_ok_and(|keys| !keys.is_empty())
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

fn is_link(token: &str) -> bool {
    const DOMAINS: [&str; 8] = ["com", "net", "org", "gg", "io", "ru", "xyz", "ly"];
    let (host, path) = token.split_once('/').unwrap_or((token, ""));
    let has_domain = host.rsplit_once('.').is_some_and(|(name, ending)| {
        let ending = ending.trim_end_matches(|c: char| !c.is_alphanumeric());
        let is_a_word = ending.len() >= 2 && ending.chars().all(char::is_alphabetic);
        !name.is_empty() && (DOMAINS.contains(&ending) || (is_a_word && !path.is_empty()))
    });
    let bare = token.trim_end_matches('.');
    has_domain
        || token.contains("://")
        || token.contains("www.")
        || (bare != token && is_link(bare))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Language;

    fn word(text: &str) -> Result<String, Unplayable> {
        Word::new(text, Alphabet::of(Language::En)).map(|word| word.0)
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
        for link in ["see HTTPS://a.b", "www.example", "chat.example/join", "(a.com)", "at a.gg."] {
            assert_eq!(Clue::new(link), Err(Unplayable::LinkInClue), "{link}");
        }
        for prose in ["e.g. this and/or that", "It ends. Or not...", "3.5/10", "Node.js"] {
            assert!(Clue::new(prose).is_ok(), "{prose}");
        }
    }
}
