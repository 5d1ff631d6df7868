//! All SQL. Each statement is written once, for SQLite and PostgreSQL alike.

mod backups;
mod daily;
mod database;
mod error;
mod games;
mod handle;
mod leaderboards;
mod packs;
mod ratings;
mod reader;
mod retention;
#[cfg(test)]
mod samples;
mod save;
mod scores;
mod seasons;
mod seen;
mod servers;
mod settings;
#[cfg(test)]
pub mod testing;
mod totals;
mod upkeep;
mod uptime;
mod writer;

pub use backups::{CheckedBackup, ExistingData, Progress, write_backup};
pub use daily::{DAY_WEIGHT, DayTotals};
pub use database::{Readiness, check_thoroughly, location};
pub use error::{Error, Result};
pub use handle::Store;
pub use leaderboards::{Leaderboard, Ranking};
pub use packs::{Added, Addition};
pub use retention::ScoreOwner;
pub use save::{Save, SaveCount, Slot};
pub use seasons::Season;
pub use seen::SeenBy;
pub use settings::{LanguageChoice, SavedSettings};
pub use totals::Totals;
