//! Connections and statements, with nothing of Parlor's tables.

mod claim;
mod connect;
mod direct;
pub mod disk;
mod file;
mod location;
mod pool;
mod prepare;
mod statement;
#[cfg(test)]
mod tests;
mod unusable;

pub use claim::{Claim, Holder};
pub use connect::connect;
pub use direct::{DirectConnection, latest_schema};
pub use file::SqliteFile;
pub use location::location;
pub use pool::{Pool, PooledConnection, Priority};
pub use prepare::{Readiness, check_thoroughly, prepare};
pub use statement::{Dialect, Output, Parameter, Statement, int, sql};
pub use unusable::Unusable;
