//! A handler returns a [`Reply`]; this module gets it to Discord, in time and in order.

mod board;
mod lane;
mod reply;

pub use super::token::{TOKEN_LIFETIME, Undelivered};
pub use board::Board;
pub use lane::Screen;
pub use reply::Reply;
