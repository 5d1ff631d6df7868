//! What a board's buttons and forms stand for. An id is public, so no word goes into one, and it
//! lives on in posted messages, so a released form of one must parse for ever.

use std::fmt;

use crate::features::board::{Control, parse_setup, setup_text};
use crate::games::GameId;
use crate::games::hangman::Setup;

#[derive(Debug, Clone, PartialEq)]
pub enum Id {
    Board(BoardId, Control),
    Again(Setup),
    /// Phones refill a form that has the id of an earlier one, hence the `nonce`.
    SecretForm {
        nonce: u64,
        setup: Setup,
    },
}

/// One of the messages that were posted for a game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BoardId {
    pub game: GameId,
    pub message_key: u64,
}

impl Id {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["h", "again", ref setup @ ..] => Self::Again(parse_setup(setup)?),
            ["h", "secret", nonce, ref setup @ ..] => {
                Self::SecretForm { nonce: nonce.parse().ok()?, setup: parse_setup(setup)? }
            }
            ["h", game, message_key, ref control @ ..] => {
                let board = BoardId {
                    game: GameId(game.parse().ok()?),
                    message_key: message_key.parse().ok()?,
                };
                Self::Board(board, Control::parse(control)?)
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(BoardId { game, message_key }, control) => {
                write!(f, "h:{}:{message_key}:{control}", game.0)
            }
            Self::Again(setup) => write!(f, "h:again:{}", setup_text(setup)),
            Self::SecretForm { nonce, setup } => {
                write!(f, "h:secret:{nonce}:{}", setup_text(setup))
            }
        }
    }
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
