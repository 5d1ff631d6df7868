//! Keeping files private, and their names safe from a power cut. On Windows a file has its
//! folder's permissions.

use std::fs::{File, OpenOptions};
use std::io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
use std::io::{self, Read};
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

pub const OTHERS: u32 = 0o007;
pub const ALL_BUT_OWNER: u32 = 0o077;

/// For writing a file that, if it is new, is its owner's alone.
pub fn private() -> OpenOptions {
    let mut options = File::options();
    options.write(true);
    #[cfg(unix)]
    options.mode(0o600);
    options
}

pub fn write_private(path: &Path, mut content: impl Read) -> io::Result<File> {
    let mut file = private().create_new(true).open(path)?;
    io::copy(&mut content, &mut file)?;
    Ok(file)
}

/// By path, since closing a database's file would cancel SQLite's locks on it.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn deny(path: &Path, permissions: u32) -> io::Result<()> {
    #[cfg(unix)]
    if let mode = path.metadata()?.mode()
        && mode & permissions != 0
    {
        std::fs::set_permissions(path, PermissionsExt::from_mode(mode & !permissions))?;
    }
    Ok(())
}

#[cfg_attr(not(unix), allow(unused_variables))]
pub fn copy_owner(from: &Path, to: &Path) -> io::Result<()> {
    #[cfg(unix)]
    from.metadata()
        .and_then(|from| std::os::unix::fs::lchown(to, Some(from.uid()), Some(from.gid())))?;
    Ok(())
}

/// Windows and some network disks have no way to do it.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    let synced = File::open(folder).and_then(|folder| folder.sync_all());
    match synced.as_ref().map_err(io::Error::kind) {
        Err(PermissionDenied | InvalidInput | Unsupported) => Ok(()),
        _ => synced,
    }
}
