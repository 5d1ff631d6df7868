use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Day, Zone};
use crate::games::hangman::{self, Hangman, Outcome, Puzzle, Setup};
use crate::games::{
    Act, Counts, Game, GameMode, KEEP_UNTOUCHED, Keyboard, Player, Record, Score, Timestamp,
};

/// Until its date is past in every time zone, or the player would get a second try.
const KEEP_TRIED: Duration = Duration::from_secs(3 * 24 * 60 * 60);

/// One player's one try at a day's word.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub day: Day,
    pub board: Hangman,
    /// Later formats keep a mark instead.
    #[serde(rename = "shared")]
    pub shared_before_format_4: bool,
    /// By the time zone that it was opened in, so that a change to another does not cut it short.
    #[serde(default)]
    pub counts_until: Timestamp,
    /// As of its latest move. If so, it does not count.
    #[serde(default)]
    pub is_late: bool,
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
        let board = Hangman::new(setup, puzzle, player, now);
        Self { day, board, shared_before_format_4: false, counts_until: now, is_late: false }
    }

    /// The board, for a move that may come too late to count.
    pub fn board_for_a_move(&mut self, is_late: bool) -> &mut Hangman {
        if !self.is_over() {
            self.is_late = is_late;
        }
        &mut self.board
    }

    pub fn is_won(&self) -> bool {
        self.board.outcome() == Some(Outcome::Won)
    }
}

impl Record for Attempt {
    const KIND: &str = "daily";
    const IS_PRIVATE: bool = true;

    type Refusal = hangman::Refusal;

    fn as_game(&self) -> Option<&dyn Game> {
        Some(self)
    }

    fn is_valid(&self) -> bool {
        self.board.is_valid()
    }

    fn keep_for(&self) -> Duration {
        if self.is_over() { KEEP_TRIED } else { KEEP_UNTOUCHED }
    }
}

impl Game for Attempt {
    fn mode(&self) -> Option<GameMode> {
        Some(GameMode::Daily)
    }

    fn scores(&self) -> Vec<Score> {
        let daily = Counts::Daily { day: self.day.0, lives: self.board.lives_left() };
        let counts = if self.is_late { Counts::Nothing } else { daily };
        let last = self.board.moves().last().filter(|_| self.is_over());
        Vec::from_iter(last.map(|last| Score::new(&last.by, self.is_won(), counts)))
    }

    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.board.players_mut()
    }

    fn spent_act(&self, now: Timestamp) -> Option<Act> {
        let may_be_today = Zone::UTC.day_at(now) <= self.day.next();
        may_be_today.then(|| Act::DailyTry(self.board.starter().id, self.day))
    }

    fn is_over(&self) -> bool {
        self.board.is_over()
    }

    fn last_moved(&self) -> Timestamp {
        self.board.last_moved()
    }
}
