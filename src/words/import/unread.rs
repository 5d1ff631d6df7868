//! Finds a pack's words on the lines that gave no entry, so that a slip deletes none of them.

use std::collections::HashSet;

use super::Import;
use crate::words::{Entry, PackKeys};

/// A word that lacks its quotes has been cut into at most so many cells.
const MOST_PIECES: usize = 4;

impl Import {
    /// Those of `saved` that the file has only on a line that was skipped, or taken for a title.
    pub fn unread_among(&self, saved: impl Iterator<Item = Entry>, keys: PackKeys) -> Vec<Entry> {
        // The slip may be a mark in the word.
        let bare = |text: &str| {
            keys.keyboard.alphabet().cells(text).replace(|c: char| !c.is_alphanumeric(), "")
        };
        let unread: HashSet<String> =
            self.unread.iter().flat_map(|line| possible_words(line)).map(bare).collect();
        let read: HashSet<_> = self.entries.iter().map(|it| keys.identity(it)).collect();
        let is_unread =
            |old: &Entry| unread.contains(&bare(&old.text)) && !read.contains(&keys.identity(old));
        saved.filter(is_unread).collect()
    }
}

/// Each cell, and the line up to each of its first separators, of whatever kind.
fn possible_words(line: &str) -> impl Iterator<Item = &str> {
    let ends = line.match_indices(['\t', ',', ';', '|', '=']).map(|(at, _)| at).chain([line.len()]);
    line.split('\t').chain(ends.take(MOST_PIECES).map(|end| &line[..end]))
}
