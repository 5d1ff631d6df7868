//! The bot: its features, put together and kept running.

mod features;
mod housekeeping;
mod roster;
mod router;
mod run;

pub use run::Bot;
