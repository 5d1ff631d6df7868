//! A SQLite database as files on a disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tracing::warn;

use super::{Unusable, disk};
use crate::config::DatabaseUrl;
use crate::links::follow_links;

const LOG: &str = "-wal";
const LOCK: &str = "-lock";
/// For the log's index, and the first moves.
const ROOM_TO_START: usize = 128 << 10;

pub struct SqliteFile {
    /// Whole, and past any symbolic link, which is where SQLite keeps the side files.
    pub path: PathBuf,
}

impl SqliteFile {
    pub fn of(url: &DatabaseUrl) -> Option<Self> {
        let path = url.file()?;
        // SQLite reads such a name as a URI.
        let in_uri = path.to_str().and_then(|name| name.strip_prefix("file:"));
        Some(Self::at(in_uri.map_or(&path, Path::new)))
    }

    /// The file need not exist, nor need a link's target.
    pub fn at(path: &Path) -> Self {
        Self { path: follow_links(path) }
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn log(&self) -> PathBuf {
        self.with_suffix(LOG)
    }

    pub fn with_suffix(&self, suffix: &str) -> PathBuf {
        let mut name = self.path.clone();
        name.as_mut_os_string().push(suffix);
        name
    }

    /// SQLite would let everyone read a file of its making. It gives side files this one's mode.
    pub fn create_if_missing(&self) -> Result<()> {
        match disk::private().create_new(true).open(&self.path) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                Err(Unusable::explain_file(&self.path, error))
            }
            _ => Ok(()),
        }
    }

    /// Some disks have no permissions to change, which is no reason to stop.
    pub fn deny(&self, permissions: u32) {
        let files = ["", LOG, "-shm"].map(|suffix| self.with_suffix(suffix));
        for path in files.iter().filter(|path| path.is_file()) {
            if let Err(error) = disk::deny(path, permissions) {
                warn!("cannot keep other users from reading {}: {error}", path.display());
            }
        }
    }

    /// By a trial write, since SQLite may call a full disk an I/O error, or meet it only at a move.
    pub fn ensure_writable(&self) -> Result<()> {
        let trial = tempfile::tempfile_in(self.folder())
            .and_then(|mut file| file.write_all(&vec![1; ROOM_TO_START]));
        trial.map_err(|error| Unusable::explain_file(self.folder(), error))?;
        if self.with_suffix(LOCK).exists() {
            self.open_lock()?;
        }
        Ok(())
    }

    /// An empty file to lock. Closing the database's own would cancel SQLite's locks on it.
    pub fn open_lock(&self) -> Result<File> {
        let path = self.with_suffix(LOCK);
        if disk::private().create_new(true).open(&path).is_ok() {
            // One that root makes in a restore must not shut out the bot's user.
            disk::copy_owner(&self.path, &path).ok();
        }
        let lock = disk::private().create(true).open(&path);
        lock.map_err(|error| Unusable::explain_file(&path, error))
    }

    /// Empties a log that was left by the database whose place a backup has taken. SQLite would
    /// replay it onto the backup. It reads the file, so it must come before any connection.
    pub fn discard_stale_log(&self) -> Result<()> {
        let discard = || {
            if self.has_stale_log() {
                let log = File::options().write(true).open(self.log())?;
                // Another process may be doing the same, and then begin a log that is not stale.
                log.lock()?;
                if self.has_stale_log() {
                    log.set_len(0)?;
                    log.sync_all()?;
                }
            }
            Ok(())
        };
        discard().map_err(|error| Unusable::explain_file(&self.log(), error))
    }

    /// Bytes 18 and 19 are 1 in a backup, and become 2 before SQLite gives it a log.
    fn has_stale_log(&self) -> bool {
        let mut header = [0; 20];
        fs::metadata(self.log()).is_ok_and(|log| log.len() > 0)
            && File::open(&self.path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
            && header[18..] == [1, 1]
    }
}
