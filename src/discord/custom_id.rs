//! What a button or a form stands for.
//!
//! These strings live on in posted messages, so a form of one that has been released must parse
//! for ever. They are public: no word and no picked hand goes into one.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::games::hangman::{Category, LIVES, Setup};
use crate::games::rps::{Move, Rules};
use crate::games::{GameId, PlayerId};
use crate::words::PackName;

#[derive(Debug, Clone, PartialEq)]
pub enum CustomId {
    /// `copy` tells a board from the others that were posted for the same game.
    Hangman {
        game: GameId,
        copy: u32,
        control: Control,
    },
    HangmanAgain(Setup),
    /// Phones refill a form that has the id of an earlier one, hence the `nonce`.
    SecretForm {
        nonce: u64,
        setup: Setup,
    },
    Rps {
        game: GameId,
        made: Move,
    },
    RpsAgain {
        rules: Rules,
        rematch: Rematch,
    },
    Forget {
        everywhere: bool,
    },
    DeletePack(PackName),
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

/// Whom "Play again" plays.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rematch {
    Bot,
    Anyone,
    Everyone,
    Duel { game: GameId, players: [PlayerId; 2] },
}

impl CustomId {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["h", "again", ref setup @ ..] => Self::HangmanAgain(parse_setup(setup)?),
            ["h", "secret", nonce, ref setup @ ..] => {
                Self::SecretForm { nonce: nonce.parse().ok()?, setup: parse_setup(setup)? }
            }
            ["h", game, copy, ref control @ ..] => Self::Hangman {
                game: GameId(game.parse().ok()?),
                copy: copy.parse().ok()?,
                control: Control::parse(control)?,
            },
            ["pack", "delete", ref name @ ..] => Self::DeletePack(PackName::new(&name.join(":"))?),
            ["forget", "here"] => Self::Forget { everywhere: false },
            ["forget", "everywhere"] => Self::Forget { everywhere: true },
            ["r", "again", best_of, variant, ref rematch @ ..] => Self::RpsAgain {
                rules: Rules::new(best_of.parse().ok(), variant.parse().ok()),
                rematch: Rematch::parse(rematch)?,
            },
            ["r", game, ref made @ ..] => {
                Self::Rps { game: GameId(game.parse().ok()?), made: parse_move(made)? }
            }
            _ => return None,
        })
    }
}

impl fmt::Display for CustomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hangman { game, copy, control } => write!(f, "h:{}:{copy}:{control}", game.0),
            Self::HangmanAgain(setup) => write!(f, "h:again:{}", setup_text(setup)),
            Self::SecretForm { nonce, setup } => {
                write!(f, "h:secret:{nonce}:{}", setup_text(setup))
            }
            Self::Rps { game, made } => match made {
                Move::Pick { round, hand } => write!(f, "r:{}:{round}:{hand}", game.0),
                Move::Reveal { round } => write!(f, "r:{}:{round}:reveal", game.0),
                Move::Decline => write!(f, "r:{}:decline", game.0),
            },
            Self::RpsAgain { rules, rematch } => {
                write!(f, "r:again:{}:{}:{rematch}", rules.best_of, rules.variant)
            }
            Self::DeletePack(name) => write!(f, "pack:delete:{}", name.as_str()),
            Self::Forget { everywhere: false } => f.write_str("forget:here"),
            Self::Forget { everywhere: true } => f.write_str("forget:everywhere"),
        }
    }
}

impl Serialize for CustomId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Control {
    fn parse(parts: &[&str]) -> Option<Self> {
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

impl Rematch {
    fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["bot"] => Self::Bot,
            ["anyone"] => Self::Anyone,
            ["everyone"] => Self::Everyone,
            [game, first, second] => Self::Duel {
                game: GameId(game.parse().ok()?),
                players: [PlayerId(first.parse().ok()?), PlayerId(second.parse().ok()?)],
            },
            _ => return None,
        })
    }
}

impl fmt::Display for Rematch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot => f.write_str("bot"),
            Self::Anyone => f.write_str("anyone"),
            Self::Everyone => f.write_str("everyone"),
            Self::Duel { game, players: [first, second] } => {
                write!(f, "{}:{}:{}", game.0, first.0, second.0)
            }
        }
    }
}

fn parse_move(parts: &[&str]) -> Option<Move> {
    Some(match *parts {
        ["decline"] => Move::Decline,
        [round, "reveal"] => Move::Reveal { round: round.parse().ok()? },
        [round, hand] => Move::Pick { round: round.parse().ok()?, hand: hand.parse().ok()? },
        _ => return None,
    })
}

/// `lives:language:source`, where the source is `own`, or a difficulty and perhaps a category.
fn setup_text(setup: &Setup) -> String {
    let source = match setup.difficulty {
        _ if setup.own_word => "own".to_owned(),
        Some(difficulty) => difficulty.to_string(),
        None => "list".to_owned(),
    };
    let category = match &setup.category {
        Some(Category::BuiltIn(id)) => format!(":c:{id}"),
        Some(Category::Pack(name)) => format!(":p:{name}"),
        None => String::new(),
    };
    format!("{}:{}:{source}{category}", setup.lives, setup.language)
}

fn parse_setup(parts: &[&str]) -> Option<Setup> {
    let [lives, language, source, ref category @ ..] = *parts else { return None };
    Some(Setup {
        lives: lives.parse().ok().filter(|lives| LIVES.contains(lives))?,
        language: language.parse().ok()?,
        own_word: source == "own",
        difficulty: source.parse().ok(),
        category: match *category {
            [] => None,
            ["c", id] => Some(Category::BuiltIn(id.to_owned())),
            ["p", ref name @ ..] => Some(Category::Pack(name.join(":"))),
            _ => return None,
        },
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
        "pack:delete:Ours: 2",
        "h:secret:99:10:en:own",
        "r:12:1:rock",
        "r:12:2:reveal",
        "r:12:decline",
        "r:again:1:classic:bot",
        "r:again:3:classic:anyone",
        "r:again:1:lizard-spock:everyone",
        "r:again:7:lizard-spock:12:34:56",
        "forget:here",
        "forget:everywhere",
    ];

    #[test]
    fn every_released_id_reads_back_as_itself() {
        for text in RELEASED {
            assert_eq!(CustomId::parse(text).map(|id| id.to_string()).as_deref(), Some(*text));
        }
    }

    #[test]
    fn nonsense_is_no_id() {
        for text in [
            "",
            "h",
            "h:x:0:A",
            "h:12:0:AB",
            "h:again:0:en:list",
            "h:again:5:xx:list",
            "r:12:1:well",
        ] {
            assert_eq!(CustomId::parse(text), None, "{text}");
        }
    }
}
