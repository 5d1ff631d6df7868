//! What a game starts from.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::games::{Clue, Language, Word};

pub const LIVES: RangeInclusive<u8> = 1..=10;
pub const DEFAULT_LIVES: u8 = 5;

/// What was asked for, and what "Play again" asks for again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub lives: u8,
    pub language: Language,
    /// Whether the starter sets the word.
    pub own_word: bool,
    pub category: Option<Category>,
    pub difficulty: Option<Difficulty>,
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

/// The thing to guess.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub word: Word,
    pub clue: Option<Clue>,
    pub category: Option<Category>,
}

/// The list that a word was drawn from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    /// By its id, such as `animals`.
    BuiltIn(String),
    /// One of the server's, by name.
    Pack(String),
}
