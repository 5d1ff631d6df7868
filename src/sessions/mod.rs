//! Live games: in memory while they are played, and saved before any change to one is seen.

mod cached_game;
mod context;
mod deadlines;
mod live;
mod session;
#[cfg(test)]
mod tests;
mod trigger;

pub use cached_game::{Change, Snapshot};
pub use context::{LONGEST_WAIT, SessionContext};
pub use live::Sessions;
pub use trigger::Trigger;
