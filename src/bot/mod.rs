//! The bot: its features, put together and kept running.

mod admission;
mod features;
mod housekeeping;
mod memberships;
mod router;
mod run;
mod shedding;
mod timekeeping;

pub use run::Bot;
