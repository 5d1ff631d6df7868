//! Keeps every shard logged in. serenity speaks the protocol; each way in which it is worked
//! around is in this folder, and `docs/design.md` lists them.

mod events;
mod links;
mod logins;
mod runner;
mod session;
mod shards;
mod signals;

pub use events::Event;
pub use links::Links;
pub use logins::Plan;
pub use shards::Gateway;
