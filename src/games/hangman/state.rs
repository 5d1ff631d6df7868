//! A game is its word and the moves made so far; all else is computed from those.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::puzzle::Cell;
use super::{Category, Clues, Crowd, Puzzle, Setup};
use crate::games::{Alphabet, Clue, Player, Timestamp, Word, is_letter};

const SEVERAL: usize = 3;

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
    /// Someone who never moved gave up on an idle game.
    Abandoned,
    /// A moderator ended someone else's own word.
    Stopped,
}

impl Play {
    pub(super) fn is_a_guess(&self) -> bool {
        matches!(self, Self::Hit(_) | Self::Miss(_) | Self::WrongWord(_) | Self::Solved)
    }

    pub(super) fn costs_a_life(&self) -> bool {
        matches!(self, Self::Miss(_) | Self::WrongWord(_) | Self::ClueHint | Self::LetterHint(_))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    /// The word is told, and it is no result.
    Abandoned,
    /// The word stays secret, and it is no result.
    Stopped,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Bar {
    Guessing,
    Solving,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyState {
    Untried,
    Hit,
    Miss,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hangman {
    pub(super) setup: Setup,
    pub(super) puzzle: Puzzle,
    pub(super) starter: Player,
    pub(super) started: Timestamp,
    pub(super) moves: Vec<Move>,
    pub(super) reposts: u32,
    pub(super) reposted: Option<Timestamp>,
    /// Only in a game that is played by vote.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) crowd: Option<Box<Crowd>>,
    /// Whether it is played in a DM, where an own word earns points.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub among_friends: bool,
    /// Pseudonyms of those who were forgotten, and had set the word or spent a vote's Solve.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) barred: Vec<(u64, Bar)>,
    /// Those who have pressed Give up, and may not end the game alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) wish_to_stop: Vec<Player>,
}

impl Hangman {
    pub fn new(setup: Setup, puzzle: Puzzle, starter: Player, now: Timestamp) -> Self {
        let crowd = setup.voting.then(|| Box::new(Crowd::new(now)));
        Self {
            setup,
            puzzle,
            starter,
            started: now,
            moves: Vec::new(),
            reposts: 0,
            reposted: None,
            crowd,
            among_friends: false,
            barred: Vec::new(),
            wish_to_stop: Vec::new(),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn alphabet(&self) -> &'static Alphabet {
        self.setup.keyboard.alphabet()
    }

    pub fn category(&self) -> Option<&Category> {
        self.puzzle.category.as_ref()
    }

    pub fn starter(&self) -> &Player {
        &self.starter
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

    pub fn crowd(&self) -> Option<&Crowd> {
        self.crowd.as_deref()
    }

    pub fn wrong_words(&self) -> usize {
        let voters =
            self.crowd().into_iter().flat_map(Crowd::voters).filter(|it| it.solved_wrongly);
        voters.count() + self.plays().filter(|play| matches!(play, Play::WrongWord(_))).count()
    }

    /// Whether so many lost it together that they might have done better by vote.
    pub fn was_lost_by_a_crowd(&self) -> bool {
        let movers =
            self.moves.iter().filter(|made| made.play != Play::GaveUp).map(|made| made.by.id);
        self.outcome() == Some(Outcome::Lost)
            && self.crowd.is_none()
            && movers.collect::<HashSet<_>>().len() >= SEVERAL
    }

    /// The word to tell if the game is given up on now: a list's, that is still secret.
    pub fn word_if_left(&self) -> Option<&Word> {
        (self.outcome().is_none() && !self.setup.own_word).then_some(&self.puzzle.word)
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
            Some(Play::Abandoned) => Some(Outcome::Abandoned),
            Some(Play::Solved) => Some(Outcome::Won),
            _ if self.lives_left() == 0 => Some(Outcome::Lost),
            _ => self.hidden().next().is_none().then_some(Outcome::Won),
        }
    }

    /// The word, once the game's end has made it public.
    pub fn revealed_word(&self) -> Option<&Word> {
        self.outcome()
            .is_some_and(|outcome| outcome != Outcome::Stopped)
            .then_some(&self.puzzle.word)
    }

    /// The word with `_` for each letter that is still hidden.
    pub fn mask(&self) -> String {
        if let Some(word) = self.revealed_word() {
            return word.as_str().to_owned();
        }
        let shown = |cell| self.hiding_key(cell).map_or(cell.character, |_| '_');
        self.puzzle.cells().map(shown).collect()
    }

    /// How many letters began hidden in each word.
    pub fn letter_counts(&self) -> Vec<usize> {
        self.puzzle.hidden_words().iter().map(|word| word.matches(is_letter).count()).collect()
    }

    /// A setter's clue shows from the start, one that is for a hint on the last life, and any once its word is public.
    pub fn shown_clue(&self) -> Option<&Clue> {
        let shown = self.setup.own_word
            || self.setup.clues == Clues::FromTheStart
            || self.plays().any(|play| *play == Play::ClueHint)
            || (self.setup.clues == Clues::ForAHint
                && self.lives_left() == 1
                && self.setup.lives > 1)
            || self.revealed_word().is_some();
        self.puzzle.clue.as_ref().filter(|_| shown)
    }

    /// The untried key that would reveal `cell`.
    fn hiding_key(&self, cell: Cell) -> Option<char> {
        let key = self.alphabet().key_for(cell.character).filter(|_| !cell.is_given);
        key.filter(|key| self.key_state(*key) == KeyState::Untried)
    }

    /// The key of each hidden cell.
    pub(super) fn hidden(&self) -> impl Iterator<Item = char> {
        self.puzzle.cells().filter_map(|cell| self.hiding_key(cell))
    }

    pub(super) fn hidden_keys(&self) -> Vec<char> {
        let mut keys: Vec<char> = self.hidden().collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }
}
