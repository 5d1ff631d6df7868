use std::fmt;
use std::sync::Arc;

use linkify::LinkFinder;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::alphabet::composed;
use super::{Keyboard, brackets, is_letter};

/// `_` would pass for a hidden letter, and a backtick could end the board's code block.
const RESERVED: [char; 2] = ['_', '`'];

/// Why a text cannot be a word or a clue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unplayable {
    Length,
    NoLetter,
    /// `fits` is a keyboard that has every letter of the word.
    NoKeyFor {
        letter: char,
        fits: Option<Keyboard>,
    },
    /// Some keyboard has each of the two, and none has both.
    MixedAlphabets(char, char),
    Reserved,
    LongClue,
    LinkInClue,
}

/// A word or phrase that a keyboard's keys can reveal, written as the board shows it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word(Arc<str>);

impl Word {
    pub const SHORTEST: usize = 2;
    pub const LONGEST: usize = 40;
    /// Writing out ligatures can at most treble a word's length: `ﬃ` is FFI.
    pub const MOST_CELLS: usize = 3 * Self::LONGEST;

    pub fn new(text: &str, keyboard: Keyboard) -> Result<Self, Unplayable> {
        // A joiner, or a mark that did not compose with its letter, would take a cell of its own.
        let joins = |c| is_combining_mark(c) || matches!(c, '\u{200c}' | '\u{200d}');
        let text = tidy(&tidy(text).replace(joins, ""));
        if !(Self::SHORTEST..=Self::LONGEST).contains(&text.chars().count()) {
            return Err(Unplayable::Length);
        }
        let written_on = |keyboard: Keyboard| Self(keyboard.alphabet().cells(&text).into());
        let word = written_on(keyboard);
        match word.check(keyboard) {
            Err(Unplayable::NoKeyFor { letter, .. }) => {
                let mut others = Keyboard::revealing(letter).into_iter();
                Err(match others.find(|other| written_on(*other).fits(*other)) {
                    None => word.why_no_keyboard_fits(letter),
                    fits => Unplayable::NoKeyFor { letter, fits },
                })
            }
            checked => checked.map(|()| word),
        }
    }

    fn why_no_keyboard_fits(&self, keyless: char) -> Unplayable {
        let mut earlier: Vec<(char, Vec<Keyboard>)> = Vec::new();
        for letter in self.letters_to_guess() {
            let keyboards = Keyboard::revealing(letter);
            if keyboards.is_empty() {
                return Unplayable::NoKeyFor { letter, fits: None };
            }
            let shares_none = |others: &[Keyboard]| !others.iter().any(|it| keyboards.contains(it));
            if let Some((other, _)) = earlier.iter().find(|(_, others)| shares_none(others)) {
                return Unplayable::MixedAlphabets(*other, letter);
            }
            earlier.push((letter, keyboards));
        }
        Unplayable::NoKeyFor { letter: keyless, fits: None }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same whichever keyboard wrote it: on Turkish keys, `wing` is WİNG.
    pub fn base_letters(&self) -> String {
        Keyboard::En.alphabet().fold(&self.0.nfkd().collect::<String>())
    }

    /// Whether it has letters both inside round brackets and outside them.
    pub fn has_a_bracketed_part(&self) -> bool {
        let has_a_letter =
            |inside| brackets::marked(&self.0).any(|it| it.1 == inside && is_letter(it.0));
        self.0.contains('(') && has_a_letter(true) && has_a_letter(false)
    }

    /// Those that a new game hides.
    pub fn letters_to_guess(&self) -> impl Iterator<Item = char> {
        let shows_brackets = self.has_a_bracketed_part();
        let hidden =
            brackets::marked(&self.0).filter(move |(_, inside)| !(*inside && shows_brackets));
        hidden.map(|(cell, _)| cell).filter(|cell| is_letter(*cell))
    }

    /// Whether this is a word that `keyboard` could have produced.
    pub fn fits(&self, keyboard: Keyboard) -> bool {
        self.check(keyboard).is_ok()
    }

    /// A new word and a saved one are held to the same rules, so none is accepted and later
    /// called damaged.
    fn check(&self, keyboard: Keyboard) -> Result<(), Unplayable> {
        if self.0.chars().count() > Self::MOST_CELLS {
            return Err(Unplayable::Length);
        }
        if self.0.contains(RESERVED) {
            return Err(Unplayable::Reserved);
        }
        let mut letters = self.letters_to_guess().peekable();
        letters.peek().ok_or(Unplayable::NoLetter)?;
        match letters.find(|letter| keyboard.alphabet().key_for(*letter).is_none()) {
            Some(letter) => Err(Unplayable::NoKeyFor { letter, fits: None }),
            None => Ok(()),
        }
    }
}

/// Keeps the secret out of any log line that prints a game.
impl fmt::Debug for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Word(…)")
    }
}

/// Like a word, it shares its text with the list that it was drawn from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue(Arc<str>);

impl Clue {
    pub const LONGEST: usize = 100;

    /// A blank text is no clue.
    pub fn new(text: &str) -> Result<Option<Self>, Unplayable> {
        let text = tidy(text);
        if text.chars().count() > Self::LONGEST {
            return Err(Unplayable::LongClue);
        }
        if has_link(&text.to_lowercase()) {
            return Err(Unplayable::LinkInClue);
        }
        Ok(Self::restore(text))
    }

    /// `text` cut to fit, after a whole word if that keeps most of it. `None` if it fits as it is.
    pub fn shortened(text: &str) -> Option<String> {
        let text = tidy(text);
        text.chars().nth(Self::LONGEST)?;
        let start: String = text.chars().take(Self::LONGEST - 1).collect();
        let words = start.rsplit_once(' ').map(|(words, _)| words);
        let kept = words.filter(|words| 2 * words.len() > start.len()).unwrap_or(&start);
        Some(format!("{}…", kept.trim_end_matches([',', ';', ':', '.'])))
    }

    /// Takes back what `as_str` gave, without the cost of checking it again.
    pub fn restore(text: String) -> Option<Self> {
        (!text.is_empty()).then(|| Self(text.into()))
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
    composed(text.replace(invisible, "")).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// An address with a scheme or a path, or a bare name in a common domain. `Node.js` is none.
fn has_link(text: &str) -> bool {
    const DOMAINS: &str = ".app .br .co .com .de .dev .es .eu .fr .gg .info .io .link .ly .me .net .org .pt .ru .tv .uk .xyz";
    let is_an_address = |name: &str| {
        name.contains('/')
            || name.starts_with("www.")
            || DOMAINS.split(' ').any(|domain| name.ends_with(domain))
    };
    if !text.contains(['.', '/']) {
        return false;
    }
    // Without a scheme, linkify finds only domains that end in ASCII.
    let stand_in = |c: char| if c.is_alphabetic() { 'x' } else { ' ' };
    let ascii: String = text.chars().map(|c| if c.is_ascii() { c } else { stand_in(c) }).collect();
    let mut candidates = LinkFinder::new().url_must_have_scheme(false).links(&ascii);
    text.contains("://") || candidates.any(|link| is_an_address(link.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn word(text: &str) -> Result<String, Unplayable> {
        Word::new(text, Keyboard::En).map(|word| word.as_str().into())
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
            "ana@a.com",
            "«пример.рф/вход»",
            "**a.com**",
            "a.com/",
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
            "т.е. и/или",
        ] {
            assert!(Clue::new(prose).is_ok(), "{prose}");
        }
    }

    #[test]
    fn a_word_of_the_longest_ligatures_fits() {
        assert_eq!(word(&"ﬃ".repeat(40)), Ok("FFI".repeat(40)));
    }

    #[test]
    fn the_letter_at_fault_is_named_with_a_keyboard_that_has_the_word() {
        use Keyboard::{El, En, Pl, Ru, Uk};
        let no_key = |letter, fits| Unplayable::NoKeyFor { letter, fits };
        for (keyboard, text, why) in [
            (En, "привет", no_key('П', Some(Ru))),
            (En, "кіт", no_key('К', Some(Uk))),
            (Ru, "кіт", no_key('І', Some(Uk))),
            (En, "άλογο", no_key('Ά', Some(El))),
            (Ru, "żółw", no_key('Ż', Some(Pl))),
            (Ru, "œuf", no_key('Œ', Some(En))),
            (En, "кот猫", no_key('猫', None)),
            (Ru, "кoт", Unplayable::MixedAlphabets('К', 'O')),
        ] {
            assert_eq!(Word::new(text, keyboard), Err(why), "{text}");
        }
    }

    #[test]
    fn a_long_clue_is_cut_after_a_word() {
        assert_eq!(Clue::shortened(&"é".repeat(100)), None);
        assert_eq!(Clue::shortened(&"é".repeat(101)), Some("é".repeat(99) + "…"));
        assert_eq!(Clue::shortened(&"Wades, ".repeat(20)), Some("Wades, ".repeat(13) + "Wades…"));
    }
}
