//! `/hangman`: one game a channel.

mod press;
mod start;
mod view;
mod word;

use super::delivery::{Board, Screen};
use super::interaction::Caller;
use crate::games::hangman::Hangman;
use crate::sessions::{Slot, Turn};
pub use press::press;
pub use start::{again, command, secret};

fn slot(caller: &Caller) -> Slot {
    Slot(caller.channel.get())
}

fn board(turn: &Turn<Hangman, Screen>, copy: u32) -> Board {
    Board::new(turn, copy, view::board(&turn.record, copy))
}
