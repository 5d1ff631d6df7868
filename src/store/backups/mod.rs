//! A backup is a SQLite file with Parlor's own schema, whichever database it came from.

mod replace;
mod restore;
mod tables;
#[cfg(test)]
mod tests;
mod write;

pub use restore::{CheckedBackup, ExistingData};
pub use tables::Progress;
pub use write::write_backup;
