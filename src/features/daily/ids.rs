//! What the daily word's buttons stand for. A released form of one must parse for ever.

use std::fmt;

use crate::features::board::Control;
use crate::games::daily::Day;

#[derive(Debug, PartialEq)]
pub enum Id {
    Play,
    Board(BoardId, Control),
    Share(BoardId),
    ConfirmGiveUp(BoardId),
}

/// One of the times that a player opened a day's board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BoardId {
    pub day: Day,
    pub message_key: u64,
}

impl Id {
    pub fn parse(text: &str) -> Option<Self> {
        let board_id = |day: &str, message_key: &str| {
            Some(BoardId { day: Day(day.parse().ok()?), message_key: message_key.parse().ok()? })
        };
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["d", "play"] => Self::Play,
            ["d", day, message_key, "share"] => Self::Share(board_id(day, message_key)?),
            ["d", day, message_key, "give-up"] => Self::ConfirmGiveUp(board_id(day, message_key)?),
            ["d", day, message_key, ref control @ ..] => {
                Self::Board(board_id(day, message_key)?, Control::parse(control)?)
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play => f.write_str("d:play"),
            Self::ConfirmGiveUp(BoardId { day, message_key }) => {
                write!(f, "d:{}:{message_key}:give-up", day.0)
            }
            Self::Board(BoardId { day, message_key }, control) => {
                write!(f, "d:{}:{message_key}:{control}", day.0)
            }
            Self::Share(BoardId { day, message_key }) => {
                write!(f, "d:{}:{message_key}:share", day.0)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Add to this list; never change a line of it.
    const RELEASED: &[&str] = &[
        "d:play",
        "d:20812:12:A",
        "d:20812:12:solve:99",
        "d:20812:12:share",
        "d:20812:12:give-up",
    ];

    #[test]
    fn every_released_id_reads_back_as_itself() {
        for text in RELEASED {
            assert_eq!(Id::parse(text).unwrap().to_string(), *text);
        }
    }
}
