//! The hangman board, as the channel's game, solo boards, races and the daily word all show it.

mod keys;
pub mod player_lines;
mod press;
mod view;

pub use press::BoardPress;
pub use view::{BoardExtras, board_message};
