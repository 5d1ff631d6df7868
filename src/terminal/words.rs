//! `parlor words check`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::console::{LANGUAGE, show};
use crate::wording::packs::{COLUMN_NAMES, reading, rejection, skipped};
use crate::wording::say;
use crate::words::{LARGEST_FILE, import};

/// Prints each entry on a line, with a tab before its clue.
pub fn check(path: &Path) -> Result<()> {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    let import =
        import::file(&bytes, &COLUMN_NAMES).map_err(|why| anyhow!(rejection(LANGUAGE, why)))?;
    for entry in &import.entries {
        show(format!("{}\t{}", entry.text, entry.clue_text()).trim_end())?;
    }
    for note in &import.reading {
        eprintln!("{}", reading(LANGUAGE, note, |name| format!("\"{name}\"")));
    }
    for skip in import.skipped {
        eprintln!("{}", skipped(LANGUAGE, import.unit, skip));
    }
    ensure!(!import.entries.is_empty(), say!(LANGUAGE, "pack-nothing-usable"));
    Ok(())
}
