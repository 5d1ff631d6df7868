//! What a match's buttons stand for. An id is public, so no picked hand goes into one, and it
//! lives on in posted messages, so a released form of one must parse for ever.

use std::fmt;

use strum::{EnumString, VariantArray};

use crate::games::rps::{Move, Rules};
use crate::games::{GameId, PlayerId};

#[derive(Debug, Clone, PartialEq)]
pub enum Id {
    /// In the match `game`.
    Move { game: GameId, made: Move },
    /// A new match, for anyone.
    Again { rules: Rules, against: Against },
    /// Against the bot. For its `player`, on the message of the match `game`.
    Replay { rules: Rules, game: GameId, player: PlayerId },
    /// Of the duel `game`, for either of its `players`.
    Rematch { rules: Rules, game: GameId, players: [PlayerId; 2] },
}

/// The choices of the option `against`. A duel is against anyone unless it names its opponent.
#[derive(Debug, Clone, Copy, PartialEq, strum::Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Against {
    Bot,
    Anyone,
    Everyone,
    MindReader,
}

impl Id {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["r", "again", best_of, variant, ref whom @ ..] => {
                let rules = Rules::new(best_of.parse().ok(), variant.parse().ok());
                match *whom {
                    [against] => Self::Again { rules, against: against.parse().ok()? },
                    ["bot", game, player] => {
                        let player = PlayerId(player.parse().ok()?);
                        Self::Replay { rules, game: GameId(game.parse().ok()?), player }
                    }
                    [game, first, second] => {
                        let players = [first.parse().ok()?, second.parse().ok()?].map(PlayerId);
                        Self::Rematch { rules, game: GameId(game.parse().ok()?), players }
                    }
                    _ => return None,
                }
            }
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
            Self::Again { rules: Rules { best_of, variant }, against } => {
                write!(f, "r:again:{best_of}:{variant}:{against}")
            }
            Self::Replay { rules: Rules { best_of, variant }, game, player } => {
                write!(f, "r:again:{best_of}:{variant}:bot:{}:{}", game.0, player.0)
            }
            Self::Rematch { rules: Rules { best_of, variant }, game, players: [first, second] } => {
                write!(f, "r:again:{best_of}:{variant}:{}:{}:{}", game.0, first.0, second.0)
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
