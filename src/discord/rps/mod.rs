//! `/rps`: any number of matches a channel.

mod challenges;
mod press;
mod start;
mod view;

use std::time::Duration;

use super::Bot;
use super::delivery::{Board, Screen};
use super::housekeeping::SLOWEST_SWEEP;
use crate::games::GameId;
use crate::games::rps::Match;
use crate::sessions::{Slot, Turn};
pub use challenges::Challenges;
pub use press::{close, press};
pub use start::{again, command};

/// Any longer, and the token that should close the message would have expired.
const LONGEST_IDLE: Duration = Duration::from_secs(14 * 60);
/// A knock-out's picks reach its message this often at most, however many there are.
const CROWD_PACE: Duration = Duration::from_secs(1);

pub fn idle_timeout(bot: &Bot) -> Duration {
    bot.idle_timeout.min(LONGEST_IDLE)
}

fn slot(id: GameId) -> Slot {
    Slot(id.0)
}

fn board(bot: &Bot, turn: &Turn<Match, Screen>) -> Board {
    let mut board = Board::new(turn, 0, view::message(&turn.record));
    if turn.record.game.closes_when_idle() {
        board.editable_for = idle_timeout(bot) + SLOWEST_SWEEP;
    }
    if let Match::Knockout(_) = turn.record.game {
        board.pace = CROWD_PACE;
    }
    board
}
