//! Finding the file that a path leads to.

use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The whole path, past any symbolic link. Unlike `canonicalize`, it also finds a file that is yet to be made.
pub fn follow_links(path: &Path) -> PathBuf {
    let mut path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    for _ in 0..MOST_LINKS {
        let Ok(target) = std::fs::read_link(&path) else { break };
        path.set_file_name(target);
    }
    path
}
