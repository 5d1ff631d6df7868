//! Where words come from: the built-in lists and servers' packs.

pub mod built_in;
mod difficulty;
mod draw;
mod endings;
mod entry;
pub mod export;
pub mod import;
pub mod pack;
pub mod spreadsheet;

pub use draw::{NoWords, Seen, Wanted, draw};
pub use entry::{Entry, Misfits};
pub use pack::{LARGEST_FILE, MOST_PACKS, MOST_WORDS, PackEntry, PackKeys, PackName};
