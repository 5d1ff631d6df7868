//! Live games: in memory while they are played, and saved before any change to one is seen.

mod causes;
mod live;
mod table;
#[cfg(test)]
mod tests;

pub use causes::Cause;
pub use live::Sessions;
pub use table::{Ruling, Turn};
