//! Keeps every shard logged in. serenity speaks the protocol; each way in which it is worked
//! around is in this folder, and `docs/design.md` lists them.

mod close;
mod events;
mod logins;
mod runner;
mod session;
mod shards;
mod signals;

pub use events::{Event, ServerNews};
pub use logins::ShardPlan;
pub use shards::Gateway;
