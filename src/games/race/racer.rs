use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::LONGEST_RACE;
use super::contest::{MOST_RACERS, Race};
use super::progress::Progress;
use crate::games::hangman::{self, Hangman, Outcome};
use crate::games::{Game, KEEP_UNTOUCHED, Player, Record, Score, Timestamp};

/// For a solved word, besides a point for each life left.
const WORD_POINTS: u32 = 3;

/// One player's run through a race's words. The race scores everyone when it ends.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Racer {
    pub seat: usize,
    /// From the words before this board's.
    earlier: Progress,
    /// What the latest of those words earned, in order. An older release kept none.
    #[serde(default)]
    earlier_points: Vec<u32>,
    pub board: Hangman,
    /// It tells two racers of one name apart. Empty before format 4.
    #[serde(default)]
    pub username: String,
    /// Whether its race may stay open for days.
    #[serde(default)]
    is_timed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum WordResult {
    Solved {
        points: u32,
    },
    Missed,
    Unfinished,
    /// It was finished under a release that kept only the total.
    Unrecorded,
}

impl Racer {
    pub fn new(race: &Race, seat: usize, player: &Player, now: Timestamp) -> Option<Self> {
        let earlier = Progress { words_done: 0, points: 0, since: now, hits: 0, misses: 0 };
        let (board, is_timed) = (race.new_board(0, player, now)?, race.is_timed());
        Some(Self {
            seat,
            earlier,
            earlier_points: Vec::new(),
            username: String::new(),
            is_timed,
            board,
        })
    }

    /// Which of the race's words is on the board, from 0.
    pub fn word(&self) -> usize {
        self.earlier.words_done
    }

    /// The board, unless the racer has gone on from `word`.
    pub fn board_of(&mut self, word: usize) -> Result<&mut Hangman, hangman::Refusal> {
        if self.word() == word { Ok(&mut self.board) } else { Err(hangman::Refusal::Over) }
    }

    /// Does nothing unless the board has ended and the race has another word.
    pub fn next_word(&mut self, race: &Race, now: Timestamp) {
        let next = race.new_board(self.word() + 1, self.board.starter(), now);
        if let Some(next) = next.filter(|_| self.board.is_over()) {
            self.earlier_points.push(self.word_points());
            (self.earlier, self.board) = (self.progress(), next);
        }
    }

    /// What the word on the board has earned.
    pub fn word_points(&self) -> u32 {
        match self.board.outcome() {
            Some(Outcome::Won) => WORD_POINTS + u32::from(self.board.lives_left()),
            _ => 0,
        }
    }

    pub fn results(&self, race: &Race) -> Vec<WordResult> {
        (0..race.length()).map(|word| self.result_of(word)).collect()
    }

    pub(super) fn result_of(&self, word: usize) -> WordResult {
        let points = match self.word().checked_sub(word) {
            Some(0) if self.board.is_over() => Some(self.word_points()),
            Some(0) | None => return WordResult::Unfinished,
            Some(back) => self.earlier_points.iter().rev().nth(back - 1).copied(),
        };
        match points {
            Some(0) => WordResult::Missed,
            Some(points) => WordResult::Solved { points },
            None => WordResult::Unrecorded,
        }
    }

    pub fn progress(&self) -> Progress {
        let earlier = self.earlier;
        let points = self.word_points();
        let own = self.board.contribution_of(self.board.starter().id);
        let (hits, misses) = own.map_or((0, 0), |it| (it.hits, it.misses));
        Progress {
            words_done: earlier.words_done + usize::from(self.board.is_over()),
            points: earlier.points + points,
            since: if points > 0 { self.board.last_moved() } else { earlier.since },
            hits: earlier.hits + hits,
            misses: earlier.misses + misses,
        }
    }
}

impl Record for Racer {
    const KIND: &str = "racer";
    const IS_PRIVATE: bool = true;

    type Refusal = hangman::Refusal;

    fn as_game(&self) -> Option<&dyn Game> {
        Some(self)
    }

    fn is_valid(&self) -> bool {
        self.board.is_valid() && self.seat < MOST_RACERS
    }

    /// As long as its race, which may end long after this board.
    fn keep_for(&self) -> Duration {
        KEEP_UNTOUCHED
            + Duration::from_hours(48)
            + if self.is_timed { LONGEST_RACE } else { Duration::ZERO }
    }
}

impl Game for Racer {
    fn scores(&self) -> Vec<Score> {
        if self.is_timed { self.board.closing_name() } else { Vec::new() }
    }

    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.board.players_mut()
    }

    fn is_over(&self) -> bool {
        self.board.is_over()
    }

    /// It may be a quiz's.
    fn may_be_retracted(&self) -> bool {
        self.is_timed
    }

    fn last_moved(&self) -> Timestamp {
        self.board.last_moved()
    }
}
