//! Live records: in memory while they are in use, and saved before any change to one is seen.

mod cached_record;
mod context;
mod deadlines;
mod records;
mod registry;
mod slot_queue;
#[cfg(test)]
mod tests;
mod trigger;

pub use cached_record::{Change, Snapshot};
pub use context::{LONGEST_WAIT_FOR_PLAYERS, LiveContext};
pub use records::LiveRecords;
pub use registry::Registry;
pub use trigger::Trigger;
