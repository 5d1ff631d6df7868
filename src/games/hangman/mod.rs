//! Hangman. A game is its word and the moves made so far; all else is computed from those.

mod moves;
mod scoring;
#[cfg(test)]
pub mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Alphabet, Clue, Game, Language, Player, Score, Timestamp, Word};
pub use moves::{Refusal, Standing};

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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub by: Player,
    pub at: Timestamp,
    pub play: Play,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    Hit(char),
    Miss(char),
    /// Folded, and kept only so that it costs once.
    WrongWord(Box<str>),
    Solved,
    ClueHint,
    LetterHint(char),
    GaveUp,
    /// A moderator ended someone else's own word.
    Stopped,
}

impl Play {
    fn is_a_guess(&self) -> bool {
        matches!(self, Self::Hit(_) | Self::Miss(_) | Self::WrongWord(_) | Self::Solved)
    }

    fn costs_a_life(&self) -> bool {
        matches!(self, Self::Miss(_) | Self::WrongWord(_) | Self::ClueHint | Self::LetterHint(_))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    /// Ended with the word still secret.
    Stopped,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyState {
    Untried,
    Hit,
    Miss,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hangman {
    setup: Setup,
    puzzle: Puzzle,
    starter: Player,
    started: Timestamp,
    moves: Vec<Move>,
    reposts: u32,
    reposted: Option<Timestamp>,
}

impl Hangman {
    pub fn new(setup: Setup, puzzle: Puzzle, starter: Player, now: Timestamp) -> Self {
        Self { setup, puzzle, starter, started: now, moves: Vec::new(), reposts: 0, reposted: None }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn alphabet(&self) -> &'static Alphabet {
        Alphabet::of(self.setup.language)
    }

    pub fn category(&self) -> Option<&Category> {
        self.puzzle.category.as_ref()
    }

    pub fn setter(&self) -> Option<&Player> {
        self.setup.own_word.then_some(&self.starter)
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many times the board has been posted again.
    pub fn reposts(&self) -> u32 {
        self.reposts
    }

    pub fn plays(&self) -> impl Iterator<Item = &Play> {
        self.moves.iter().map(|made| &made.play)
    }

    pub fn lives_left(&self) -> u8 {
        let lost = self.plays().filter(|play| play.costs_a_life()).count();
        usize::from(self.setup.lives).saturating_sub(lost) as u8
    }

    pub fn key_state(&self, key: char) -> KeyState {
        let state = self.plays().find_map(|play| match *play {
            Play::Hit(tried) | Play::LetterHint(tried) if tried == key => Some(KeyState::Hit),
            Play::Miss(tried) if tried == key => Some(KeyState::Miss),
            _ => None,
        });
        state.unwrap_or(KeyState::Untried)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.plays().last() {
            Some(Play::Stopped) => Some(Outcome::Stopped),
            Some(Play::GaveUp) => Some(Outcome::Lost),
            Some(Play::Solved) => Some(Outcome::Won),
            _ if self.lives_left() == 0 => Some(Outcome::Lost),
            _ => self.hidden().next().is_none().then_some(Outcome::Won),
        }
    }

    /// The word, once the game's end has made it public.
    pub fn revealed_word(&self) -> Option<&Word> {
        matches!(self.outcome(), Some(Outcome::Won | Outcome::Lost)).then_some(&self.puzzle.word)
    }

    /// The word with `_` for each letter that is still hidden.
    pub fn mask(&self) -> String {
        let word = self.puzzle.word.as_str();
        if self.revealed_word().is_some() {
            return word.to_owned();
        }
        word.chars().map(|cell| self.hiding_key(cell).map_or(cell, |_| '_')).collect()
    }

    /// A setter's clue shows from the start, a list's after a hint.
    pub fn shown_clue(&self) -> Option<&Clue> {
        let shown = self.setup.own_word || self.plays().any(|play| *play == Play::ClueHint);
        self.puzzle.clue.as_ref().filter(|_| shown)
    }

    /// The untried key that would reveal `cell`.
    fn hiding_key(&self, cell: char) -> Option<char> {
        self.alphabet().key_for(cell).filter(|key| self.key_state(*key) == KeyState::Untried)
    }

    /// The key of each hidden cell.
    fn hidden(&self) -> impl Iterator<Item = char> {
        self.puzzle.word.as_str().chars().filter_map(|cell| self.hiding_key(cell))
    }

    fn hidden_keys(&self) -> Vec<char> {
        let mut keys: Vec<char> = self.hidden().collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }
}

impl Game for Hangman {
    const KIND: &str = "hangman";

    type Refusal = Refusal;

    fn is_valid(&self) -> bool {
        let mut replay = Self { moves: Vec::new(), ..self.clone() };
        let could_be_made = |made: &Move| {
            let possible = !replay.is_over()
                && match made.play {
                    Play::Hit(key) | Play::LetterHint(key) => {
                        replay.hidden().any(|hidden| hidden == key)
                    }
                    Play::Miss(key) => replay.judge(&key.to_string()) == Ok(Play::Miss(key)),
                    _ => true,
                };
            replay.moves.push(made.clone());
            possible
        };
        LIVES.contains(&self.setup.lives)
            && self.puzzle.word.fits(self.alphabet())
            && self.moves.iter().all(could_be_made)
    }

    fn scores(&self) -> Vec<Score> {
        scoring::scores(self)
    }

    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.moves.iter_mut().map(|made| &mut made.by).chain([&mut self.starter])
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn last_moved(&self) -> Timestamp {
        self.moves.last().map_or(self.started, |last| last.at)
    }
}
