use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Day;
use crate::games::hangman::{self, Hangman, Outcome, Puzzle, Setup};
use crate::games::{
    Aggregation, Counts, Game, GameMode, KEEP_UNTOUCHED, Keyboard, Player, Score, ScoreTable,
    Timestamp,
};

pub static SCORES: ScoreTable<DayResult> = ScoreTable::new("daily_results", Aggregation::EachGame);

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct DayResult {
    day: u32,
    lives: u8,
}

impl Counts for DayResult {}

/// Until its date is past in every time zone, or the player would get a second try.
const KEEP_TRIED: Duration = Duration::from_secs(3 * 24 * 60 * 60);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Refusal {
    Board(hangman::Refusal),
    Unfinished,
    AlreadyShared,
}

/// One player's one try at a day's word.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub day: Day,
    pub board: Hangman,
    pub shared: bool,
}

impl Attempt {
    pub fn new(
        day: Day,
        keyboard: Keyboard,
        puzzle: Puzzle,
        player: Player,
        now: Timestamp,
    ) -> Self {
        let setup = Setup::new(hangman::PRIVATE_LIVES, keyboard).for_a_contest();
        Self { day, board: Hangman::new(setup, puzzle, player, now), shared: false }
    }

    pub fn is_won(&self) -> bool {
        self.board.outcome() == Some(Outcome::Won)
    }

    pub fn may_share(&self) -> Result<(), Refusal> {
        match (self.is_over(), self.shared) {
            (false, _) => Err(Refusal::Unfinished),
            (true, true) => Err(Refusal::AlreadyShared),
            (true, false) => Ok(()),
        }
    }
}

impl Game for Attempt {
    const KIND: &str = "daily";

    type Refusal = Refusal;

    fn is_valid(&self) -> bool {
        self.board.is_valid()
    }

    fn mode(&self) -> Option<GameMode> {
        Some(GameMode::Daily)
    }

    fn scores(&self) -> Vec<Score> {
        let counts = DayResult { day: self.day.0, lives: self.board.lives_left() };
        Vec::from_iter(
            self.is_over().then(|| SCORES.score(self.board.starter(), self.is_won(), counts)),
        )
    }

    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.board.players_mut()
    }

    fn is_over(&self) -> bool {
        self.board.is_over()
    }

    fn last_moved(&self) -> Timestamp {
        self.board.last_moved()
    }

    fn keep_for(&self) -> Duration {
        if self.is_over() { KEEP_TRIED } else { KEEP_UNTOUCHED }
    }
}
