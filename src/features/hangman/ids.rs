//! What hangman's buttons and forms stand for. An id is public, so no word goes into one, and it
//! lives on in posted messages, so a released form of one must parse for ever.

use std::fmt;

use crate::games::GameId;
use crate::games::daily::Day;
use crate::games::hangman::{Clues, LIVES, LeftToServer, Setup};
use crate::games::race::{LONGEST_RACE, ROUNDS, RaceSize};

#[derive(Debug, Clone, PartialEq)]
pub enum Id {
    Board(BoardId, Control),
    ChannelAgain(Setup),
    /// Phones refill a form that has the id of an earlier one, hence the number.
    SecretForm(u64, Setup),
    SoloAgain(GameId, Setup),
    OpenDaily,
    Share(DailyBoard),
    ConfirmGiveUp(DailyBoard),
    Join(GameId),
    NextWord(RaceBoard),
    EndRace(GameId),
    ConfirmEndRace(GameId),
    QuizForm(u64, RaceSize, Setup),
    Results(GameId),
    RaceAgain(GameId, RaceSize, Setup),
}

/// A message that shows a board. Its `message_key` tells it from others that show the same one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BoardId {
    Channel(ChannelBoard),
    Solo(GameId),
    Daily(DailyBoard),
    Race(RaceBoard),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ChannelBoard {
    pub game: GameId,
    pub message_key: u64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DailyBoard {
    pub day: Day,
    pub message_key: u64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RaceBoard {
    pub race: GameId,
    /// Which of the race's words it showed.
    pub word: usize,
    pub message_key: u64,
}

/// A part of a board.
#[derive(Debug, Clone, Copy, PartialEq, strum::Display)]
pub enum Control {
    #[strum(to_string = "{0}")]
    Key(char),
    /// Of letters that have no button. The press says which was chosen. Older boards have several.
    #[strum(to_string = "menu:{0}")]
    Menu(usize),
    #[strum(to_string = "solve")]
    Solve,
    #[strum(to_string = "solve:{nonce}")]
    SolveForm { nonce: u64 },
    #[strum(to_string = "hint")]
    Hint,
    #[strum(to_string = "quit")]
    GiveUp,
}

impl Id {
    pub fn parse(text: &str) -> Option<Self> {
        let game = |id: &str| id.parse().ok().map(GameId);
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["h", "again", ref setup @ ..] => Self::ChannelAgain(parse_setup(setup)?),
            ["h", "secret", nonce, ref setup @ ..] => {
                Self::SecretForm(nonce.parse().ok()?, parse_setup(setup)?)
            }
            ["h", id, key, ref control @ ..] => {
                let board = ChannelBoard { game: game(id)?, message_key: key.parse().ok()? };
                Self::Board(BoardId::Channel(board), parse_control(control)?)
            }
            ["s", "again", id, ref setup @ ..] => Self::SoloAgain(game(id)?, parse_setup(setup)?),
            ["s", id, ref control @ ..] => {
                Self::Board(BoardId::Solo(game(id)?), parse_control(control)?)
            }
            ["d", "play"] => Self::OpenDaily,
            ["d", day, key, ref control @ ..] => {
                let board =
                    DailyBoard { day: Day(day.parse().ok()?), message_key: key.parse().ok()? };
                match control {
                    ["share"] => Self::Share(board),
                    ["give-up"] => Self::ConfirmGiveUp(board),
                    _ => Self::Board(BoardId::Daily(board), parse_control(control)?),
                }
            }
            ["race", "again", id, size, ref setup @ ..] => {
                Self::RaceAgain(game(id)?, parse_size(size)?, parse_setup(setup)?)
            }
            ["race", "quiz", nonce, size, ref setup @ ..] => {
                Self::QuizForm(nonce.parse().ok()?, parse_size(size)?, parse_setup(setup)?)
            }
            ["race", id, "end-now"] => Self::ConfirmEndRace(game(id)?),
            ["race", id, "join"] => Self::Join(game(id)?),
            ["race", id, "end"] => Self::EndRace(game(id)?),
            ["race", id, "results"] => Self::Results(game(id)?),
            ["race", id, word, key, ref control @ ..] => {
                let word = word.parse().ok()?;
                let board = RaceBoard { race: game(id)?, word, message_key: key.parse().ok()? };
                match control {
                    ["next"] => Self::NextWord(board),
                    _ => Self::Board(BoardId::Race(board), parse_control(control)?),
                }
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(board, control) => write!(f, "{board}:{control}"),
            Self::ChannelAgain(setup) => write!(f, "h:again:{}", setup_text(setup)),
            Self::SecretForm(nonce, setup) => {
                write!(f, "h:secret:{nonce}:{}", setup_text(setup))
            }
            Self::SoloAgain(game, setup) => write!(f, "s:again:{}:{}", game.0, setup_text(setup)),
            Self::OpenDaily => f.write_str("d:play"),
            Self::Share(board) => write!(f, "{}:share", BoardId::Daily(*board)),
            Self::ConfirmGiveUp(board) => write!(f, "{}:give-up", BoardId::Daily(*board)),
            Self::Join(race) => write!(f, "race:{}:join", race.0),
            Self::NextWord(board) => write!(f, "{}:next", BoardId::Race(*board)),
            Self::EndRace(race) => write!(f, "race:{}:end", race.0),
            Self::Results(race) => write!(f, "race:{}:results", race.0),
            Self::ConfirmEndRace(race) => write!(f, "race:{}:end-now", race.0),
            Self::RaceAgain(after, size, setup) => {
                write!(f, "race:again:{}:{}:{}", after.0, size_text(*size), setup_text(setup))
            }
            Self::QuizForm(nonce, size, setup) => {
                write!(f, "race:quiz:{nonce}:{}:{}", size_text(*size), setup_text(setup))
            }
        }
    }
}

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Channel(board) => write!(f, "h:{}:{}", board.game.0, board.message_key),
            Self::Solo(game) => write!(f, "s:{}", game.0),
            Self::Daily(board) => write!(f, "d:{}:{}", board.day.0, board.message_key),
            Self::Race(it) => write!(f, "race:{}:{}:{}", it.race.0, it.word, it.message_key),
        }
    }
}

fn parse_control(parts: &[&str]) -> Option<Control> {
    Some(match *parts {
        ["solve"] => Control::Solve,
        ["solve", nonce] => Control::SolveForm { nonce: nonce.parse().ok()? },
        ["menu", number] => Control::Menu(number.parse().ok()?),
        ["hint"] => Control::Hint,
        ["quit"] => Control::GiveUp,
        [key] => Control::Key(key.parse().ok()?),
        _ => return None,
    })
}

/// The rounds, then perhaps `+` and the minutes.
fn size_text(RaceSize { rounds, minutes }: RaceSize) -> String {
    minutes.map_or(rounds.to_string(), |minutes| format!("{rounds}+{minutes}"))
}

fn parse_size(text: &str) -> Option<RaceSize> {
    let mut parts = text.split('+');
    let rounds = parts.next()?.parse().ok().filter(|rounds| ROUNDS.contains(rounds))?;
    let minutes = parts.next().map(str::parse).transpose().ok()?;
    minutes
        .is_none_or(|it: u16| (1..=LONGEST_RACE.as_secs() / 60).contains(&it.into()))
        .then_some(RaceSize { rounds, minutes })
}

/// `lives:keyboard:source`, then perhaps a category. The source is `own`, a difficulty or `list`,
/// with a `+` before each further option.
fn setup_text(setup: &Setup) -> String {
    let source = match setup.difficulty {
        _ if setup.own_word => "own".to_owned(),
        Some(difficulty) => difficulty.to_string(),
        None => "list".to_owned(),
    };
    let LeftToServer { lives, keyboard, voting } = setup.left_to_server;
    let flags = [
        (setup.clues == Clues::FromTheStart, "+clue"),
        (setup.voting, "+vote"),
        (lives, "+l"),
        (keyboard, "+k"),
        (voting, "+v"),
    ];
    let flags: String = flags.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| *flag).collect();
    let category = setup.category.as_ref().map_or(String::new(), |category| format!(":{category}"));
    format!("{}:{}:{source}{flags}{category}", setup.lives, setup.keyboard)
}

fn parse_setup(parts: &[&str]) -> Option<Setup> {
    let [lives, keyboard, source, ref category @ ..] = *parts else { return None };
    let options: Vec<&str> = source.split('+').collect();
    Some(Setup {
        lives: lives.parse().ok().filter(|lives| LIVES.contains(lives))?,
        keyboard: keyboard.parse().ok()?,
        own_word: options.contains(&"own"),
        difficulty: options.iter().find_map(|option| option.parse().ok()),
        category: if category.is_empty() { None } else { Some(category.join(":").parse().ok()?) },
        voting: options.contains(&"vote"),
        left_to_server: LeftToServer {
            lives: options.contains(&"l"),
            keyboard: options.contains(&"k"),
            voting: options.contains(&"v"),
        },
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
        "s:12:A",
        "s:12:solve:99",
        "s:again:12:7:en:list+clue:p:Ours: 2",
        "d:play",
        "d:20812:12:A",
        "d:20812:12:solve:99",
        "d:20812:12:share",
        "d:20812:12:give-up",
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
