//! What a board's buttons and forms stand for. An id is public, so no word goes into one, and it
//! lives on in posted messages, so a released form of one must parse for ever.

use std::fmt;

use crate::games::GameId;
use crate::games::hangman::{Clues, LIVES, Setup};

#[derive(Debug, Clone, PartialEq)]
pub enum Id {
    Board(Posted, Control),
    Again(Setup),
    /// Phones refill a form that has the id of an earlier one, hence the `nonce`.
    SecretForm {
        nonce: u64,
        setup: Setup,
    },
}

/// One of the messages that were posted for a game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Posted {
    pub game: GameId,
    pub copy: u64,
}

/// A part of a hangman board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Control {
    Key(char),
    /// For an alphabet with too many letters for buttons. The press says which was chosen.
    Menu(usize),
    Solve,
    SolveForm {
        nonce: u64,
    },
    Hint,
    GiveUp,
}

impl Id {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["h", "again", ref setup @ ..] => Self::Again(parse_setup(setup)?),
            ["h", "secret", nonce, ref setup @ ..] => {
                Self::SecretForm { nonce: nonce.parse().ok()?, setup: parse_setup(setup)? }
            }
            ["h", game, copy, ref control @ ..] => {
                let posted = Posted { game: GameId(game.parse().ok()?), copy: copy.parse().ok()? };
                Self::Board(posted, Control::parse(control)?)
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(Posted { game, copy }, control) => {
                write!(f, "h:{}:{copy}:{control}", game.0)
            }
            Self::Again(setup) => write!(f, "h:again:{}", setup_text(setup)),
            Self::SecretForm { nonce, setup } => {
                write!(f, "h:secret:{nonce}:{}", setup_text(setup))
            }
        }
    }
}

impl Control {
    pub fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["solve"] => Self::Solve,
            ["solve", nonce] => Self::SolveForm { nonce: nonce.parse().ok()? },
            ["menu", number] => Self::Menu(number.parse().ok()?),
            ["hint"] => Self::Hint,
            ["quit"] => Self::GiveUp,
            [key] => Self::Key(key.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => write!(f, "{key}"),
            Self::Menu(number) => write!(f, "menu:{number}"),
            Self::Solve => f.write_str("solve"),
            Self::SolveForm { nonce } => write!(f, "solve:{nonce}"),
            Self::Hint => f.write_str("hint"),
            Self::GiveUp => f.write_str("quit"),
        }
    }
}

/// `lives:language:source`, then perhaps a category. The source is `own`, a difficulty or `list`,
/// with a `+` before each further option.
pub fn setup_text(setup: &Setup) -> String {
    let source = match setup.difficulty {
        _ if setup.own_word => "own".to_owned(),
        Some(difficulty) => difficulty.to_string(),
        None => "list".to_owned(),
    };
    let clue = if setup.clues == Clues::FromTheStart { "+clue" } else { "" };
    let vote = if setup.voting { "+vote" } else { "" };
    let category = setup.category.as_ref().map_or(String::new(), |category| format!(":{category}"));
    format!("{}:{}:{source}{clue}{vote}{category}", setup.lives, setup.language)
}

pub fn parse_setup(parts: &[&str]) -> Option<Setup> {
    let [lives, language, source, ref category @ ..] = *parts else { return None };
    let options: Vec<&str> = source.split('+').collect();
    Some(Setup {
        lives: lives.parse().ok().filter(|lives| LIVES.contains(lives))?,
        language: language.parse().ok()?,
        own_word: options.contains(&"own"),
        difficulty: options.iter().find_map(|option| option.parse().ok()),
        category: if category.is_empty() { None } else { Some(category.join(":").parse().ok()?) },
        voting: options.contains(&"vote"),
        clues: if options.contains(&"clue") { Clues::FromTheStart } else { Clues::ForAHint },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Add to this list; never change a line of it.
    const RELEASED: &[&str] = &[
        "h:12:0:A",
        "h:12:3:solve",
        "h:12:3:solve:99",
        "h:12:0:hint",
        "h:12:0:quit",
        "h:12:0:menu:1",
        "h:again:5:en:list",
        "h:again:5:ru:hard:c:animals",
        "h:again:5:es:list:p:Ours: 2",
        "h:secret:99:10:en:own",
        "h:again:5:en:own+vote",
        "h:again:5:en:easy+clue:c:animals",
    ];

    #[test]
    fn every_released_id_reads_back_as_itself() {
        for text in RELEASED {
            assert_eq!(Id::parse(text).map(|id| id.to_string()).as_deref(), Some(*text));
        }
    }

    #[test]
    fn nonsense_is_no_id() {
        for text in ["", "h", "h:x:0:A", "h:12:0:AB", "h:again:0:en:list", "h:again:5:xx:list"] {
            assert_eq!(Id::parse(text), None, "{text}");
        }
    }
}
