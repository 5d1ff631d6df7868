//! What a match's buttons stand for. An id is public, so no picked hand goes into one, and it
//! lives on in posted messages, so a released form of one must parse for ever.

use std::fmt;

use crate::games::rps::{Move, Rules};
use crate::games::{GameId, PlayerId};

#[derive(Debug, Clone, PartialEq)]
pub enum Id {
    Move { game: GameId, made: Move },
    Again { rules: Rules, rematch: Rematch },
}

/// Whom "Play again" plays.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rematch {
    Bot,
    MindReader,
    Anyone,
    Everyone,
    Duel { game: GameId, players: [PlayerId; 2] },
}

impl Id {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["r", "again", best_of, variant, ref rematch @ ..] => Self::Again {
                rules: Rules::new(best_of.parse().ok(), variant.parse().ok()),
                rematch: Rematch::parse(rematch)?,
            },
            ["r", game, ref made @ ..] => {
                Self::Move { game: GameId(game.parse().ok()?), made: parse_move(made)? }
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { game, made } => match made {
                Move::Pick { round, hand } => write!(f, "r:{}:{round}:{hand}", game.0),
                Move::Reveal { round } => write!(f, "r:{}:{round}:reveal", game.0),
                Move::Decline => write!(f, "r:{}:decline", game.0),
                Move::Stop => write!(f, "r:{}:stop", game.0),
            },
            Self::Again { rules, rematch } => {
                write!(f, "r:again:{}:{}:{rematch}", rules.best_of, rules.variant)
            }
        }
    }
}

impl Rematch {
    fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["bot"] => Self::Bot,
            ["mind-reader"] => Self::MindReader,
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
            Self::MindReader => f.write_str("mind-reader"),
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
        ["stop"] => Move::Stop,
        [round, "reveal"] => Move::Reveal { round: round.parse().ok()? },
        [round, hand] => Move::Pick { round: round.parse().ok()?, hand: hand.parse().ok()? },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Add to this list; never change a line of it.
    const RELEASED: &[&str] = &[
        "r:12:1:rock",
        "r:12:2:reveal",
        "r:12:decline",
        "r:again:1:classic:bot",
        "r:again:3:classic:anyone",
        "r:again:1:lizard-spock:everyone",
        "r:again:7:lizard-spock:12:34:56",
        "r:12:stop",
        "r:again:1:classic:mind-reader",
    ];

    #[test]
    fn every_released_id_reads_back_as_itself() {
        for text in RELEASED {
            assert_eq!(Id::parse(text).map(|id| id.to_string()).as_deref(), Some(*text));
        }
    }

    #[test]
    fn nonsense_is_no_id() {
        for text in ["r", "r:12:1:well", "r:again:1:classic:nobody"] {
            assert_eq!(Id::parse(text), None, "{text}");
        }
    }
}
