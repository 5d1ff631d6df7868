//! A handler returns a [`Reply`]; this module gets it to Discord, in time and in order.

mod answered;
mod edit_queue;
mod rendered_game;
mod reply;

pub use answered::Answered;
pub use edit_queue::EditQueues;
pub use rendered_game::RenderedGame;
pub use reply::Reply;
