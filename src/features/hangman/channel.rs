//! Where a channel's game is kept, and shown.

use super::view;
use crate::discord::delivery::{Board, Screen};
use crate::discord::interaction::Caller;
use crate::features::turns;
use crate::games::hangman::Hangman;
use crate::sessions::{Sessions, Turn};
use crate::store::Slot;

pub type Channels = Sessions<Hangman, Screen>;

pub fn slot(caller: &Caller) -> Slot {
    Slot(caller.channel)
}

pub fn board(turn: &Turn<Hangman, Screen>, copy: u64) -> Board {
    turns::board(turn, copy, view::board(&turn.record, copy))
}
