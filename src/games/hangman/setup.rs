//! What a game starts from.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::games::Keyboard;

pub const LIVES: RangeInclusive<u8> = 1..=10;
pub const DEFAULT_LIVES: u8 = 5;
/// For a player who has nobody to share the guessing with.
pub const PRIVATE_LIVES: u8 = 7;

/// What was asked for, and what "Play again" asks for again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub lives: u8,
    #[serde(rename = "language")]
    pub keyboard: Keyboard,
    /// Whether the starter sets the word.
    pub own_word: bool,
    pub category: Option<Category>,
    pub difficulty: Option<Difficulty>,
    #[serde(default, skip_serializing_if = "Clues::is_usual")]
    pub clues: Clues,
    /// Whether presses are votes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub voting: bool,
    #[serde(default)]
    pub left_to_server: LeftToServer,
}

/// The options that were not given, which "Play again" takes from the settings as they then are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct LeftToServer {
    pub lives: bool,
    pub keyboard: bool,
    pub voting: bool,
}

impl Setup {
    /// Any word for the keyboard.
    pub fn new(lives: u8, keyboard: Keyboard) -> Self {
        Self {
            lives,
            keyboard,
            own_word: false,
            category: None,
            difficulty: None,
            clues: Clues::default(),
            voting: false,
            left_to_server: LeftToServer::default(),
        }
    }

    /// Where players compare results, one life must not buy a clue that gives the word away.
    pub fn for_a_contest(self) -> Self {
        let clues = if self.clues == Clues::ForAHint { Clues::AtTheEnd } else { self.clues };
        Self { clues, ..self }
    }
}

/// When a list's clue shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clues {
    FromTheStart,
    #[default]
    ForAHint,
    AtTheEnd,
}

impl Clues {
    pub(super) fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Display, EnumString, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// The list that a word was drawn from.
#[derive(Debug, Clone, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    /// By its id, such as `animals`.
    #[strum(to_string = "c:{0}")]
    BuiltIn(String),
    /// One of the server's, by name.
    #[strum(to_string = "p:{0}")]
    Pack(String),
}

/// Reads what `Display` wrote.
impl FromStr for Category {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_once(':') {
            Some(("c", id)) => Ok(Self::BuiltIn(id.into())),
            Some(("p", name)) => Ok(Self::Pack(name.into())),
            _ => Err(()),
        }
    }
}
