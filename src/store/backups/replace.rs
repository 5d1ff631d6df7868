//! Putting a new SQLite file in the place of one whose rows cannot be replaced.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::store::database::{SqliteFile, disk};

/// Keeps the old file under a name that tells its `flaw`, and returns that name. One rename makes
/// the change, so at no moment is there no database.
pub fn replace_file(old: &SqliteFile, new: &Path, flaw: Option<&str>) -> Result<Option<PathBuf>> {
    let kept = flaw.map(|flaw| unused_name(old, flaw)).transpose()?;
    let replace = || {
        if let Some(kept) = &kept {
            keep_as(old, kept)?;
        }
        fs::rename(new, &old.path)
    };
    if let Err(error) = replace() {
        for path in kept.iter().flat_map(|kept| [kept.log(), kept.path.clone()]) {
            fs::remove_file(path).ok();
        }
        return Err(error).with_context(|| format!("cannot replace {}", old.path.display()));
    }
    disk::sync_folder(old.folder())?;
    old.discard_stale_log()?;
    Ok(kept.map(|kept| kept.path))
}

fn unused_name(file: &SqliteFile, flaw: &str) -> Result<SqliteFile> {
    (1..)
        .map(|number| SqliteFile { path: file.with_suffix(&format!(".{flaw}-{number}")) })
        .find(|name| !name.path.exists() && !name.log().exists())
        .context("every name is taken")
}

fn keep_as(file: &SqliteFile, kept: &SqliteFile) -> io::Result<()> {
    let copy = |from: &Path, to: &Path| disk::write_private(to, File::open(from)?)?.sync_all();
    file.deny(disk::ALL_BUT_OWNER);
    // A link needs no room and reads no bad sector, but not every disk has them.
    fs::hard_link(&file.path, &kept.path).or_else(|_| copy(&file.path, &kept.path))?;
    if file.log().exists() {
        copy(&file.log(), &kept.log())?;
    }
    disk::sync_folder(file.folder())
}
