//! Discord's interactions, turned into Parlor's own types.

mod command;
mod context;
mod read;

pub use command::Command;
pub(super) use command::{list, number};
pub use context::{Interaction, Location, Origin, Permission};
pub use read::{Action, Incoming, Press};
