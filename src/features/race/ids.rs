//! What a race's buttons stand for. A released form of one must parse for ever.

use std::fmt;

use crate::features::board::{Control, parse_setup, setup_text};
use crate::games::GameId;
use crate::games::hangman::Setup;
use crate::games::race::{MINUTES, ROUNDS, RaceSize};

#[derive(Debug, PartialEq)]
pub enum Id {
    Join(GameId),
    End(GameId),
    Results(GameId),
    Again { after: GameId, size: RaceSize, setup: Setup },
    Board(BoardId, Control),
    Next(BoardId),
}

/// Which word of which race a racer's message showed, and which of their messages it is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BoardId {
    pub race: GameId,
    pub word: usize,
    pub message_key: u64,
}

impl Id {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["race", "again", after, size, ref setup @ ..] => Self::Again {
                after: GameId(after.parse().ok()?),
                size: parse_size(size)?,
                setup: parse_setup(setup)?,
            },
            ["race", race, "join"] => Self::Join(GameId(race.parse().ok()?)),
            ["race", race, "end"] => Self::End(GameId(race.parse().ok()?)),
            ["race", race, "results"] => Self::Results(GameId(race.parse().ok()?)),
            ["race", race, word, message_key, ref control @ ..] => {
                let race = GameId(race.parse().ok()?);
                let word = word.parse().ok()?;
                let message_key = message_key.parse().ok()?;
                match control {
                    ["next"] => Self::Next(BoardId { race, word, message_key }),
                    _ => Self::Board(BoardId { race, word, message_key }, Control::parse(control)?),
                }
            }
            _ => return None,
        })
    }
}

/// The rounds, then perhaps `+` and the minutes.
fn parse_size(text: &str) -> Option<RaceSize> {
    let (rounds, minutes) = match text.split_once('+') {
        Some((rounds, minutes)) => {
            (rounds, Some(minutes.parse().ok().filter(|it| MINUTES.contains(it))?))
        }
        None => (text, None),
    };
    Some(RaceSize {
        rounds: rounds.parse().ok().filter(|rounds| ROUNDS.contains(rounds))?,
        minutes,
    })
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Join(race) => write!(f, "race:{}:join", race.0),
            Self::End(race) => write!(f, "race:{}:end", race.0),
            Self::Results(race) => write!(f, "race:{}:results", race.0),
            Self::Again { after, size: RaceSize { rounds, minutes }, setup } => {
                let minutes = minutes.map_or(String::new(), |minutes| format!("+{minutes}"));
                write!(f, "race:again:{}:{rounds}{minutes}:{}", after.0, setup_text(setup))
            }
            Self::Board(BoardId { race, word, message_key }, control) => {
                write!(f, "race:{}:{word}:{message_key}:{control}", race.0)
            }
            Self::Next(BoardId { race, word, message_key }) => {
                write!(f, "race:{}:{word}:{message_key}:next", race.0)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Add to this list; never change a line of it.
    const RELEASED: &[&str] = &[
        "race:12:join",
        "race:12:end",
        "race:again:12:3:7:en:hard:c:animals",
        "race:12:0:34:A",
        "race:12:2:34:next",
        "race:12:results",
        "race:again:12:25+1440:7:el:list:p:Week 3",
    ];

    #[test]
    fn every_released_id_reads_back_as_itself() {
        for text in RELEASED {
            assert_eq!(Id::parse(text).unwrap().to_string(), *text);
        }
    }
}
