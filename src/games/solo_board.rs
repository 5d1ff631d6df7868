use serde::{Deserialize, Serialize};

use super::hangman::{Hangman, Refusal};
use super::{Game, GameMode, Player, Record, Score, Timestamp};

/// A solo board. It is not scored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SoloBoard {
    pub board: Hangman,
}

impl Record for SoloBoard {
    const KIND: &str = "solo";
    const IS_PRIVATE: bool = true;

    type Refusal = Refusal;

    fn as_game(&self) -> Option<&dyn Game> {
        Some(self)
    }

    fn is_valid(&self) -> bool {
        self.board.is_valid()
    }
}

impl Game for SoloBoard {
    fn mode(&self) -> Option<GameMode> {
        Some(GameMode::Solo)
    }

    fn scores(&self) -> Vec<Score> {
        self.board.closing_name()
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
}
