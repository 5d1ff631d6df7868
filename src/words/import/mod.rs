//! Reads words from a file as people save it, or from a list as they type it.

mod outcome;
mod rows;
mod table;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use super::{Entry, LARGEST_FILE, MOST_WORDS, export};
pub use outcome::{Import, Rejection, Skip};

/// How zip archives (xlsx, docx, ods), older Office files, RTF and PDF begin.
const DOCUMENTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-"];

pub fn file(bytes: &[u8]) -> Result<Import, Rejection> {
    if bytes.len() > LARGEST_FILE {
        return Err(Rejection::TooLarge);
    }
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(Rejection::Document);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(Rejection::Encoding);
    }
    let entry = |[word, clue]: [String; 2]| {
        Entry::new(export::restore(&word), export::restore(&clue)).map_err(Skip::Unplayable)
    };
    gather(table::read(&text)?.into_iter().map(|(line, cells)| (line, cells.and_then(entry))))
}

/// Words separated by commas.
pub fn list(text: &str) -> Result<Import, Rejection> {
    let items = text.split(',').filter(|item| !item.trim().is_empty());
    gather((1..).zip(items.map(|item| Entry::new(item, "").map_err(Skip::Unplayable))))
}

fn gather(
    candidates: impl Iterator<Item = (usize, Result<Entry, Skip>)>,
) -> Result<Import, Rejection> {
    let (mut import, mut spellings) = (Import::default(), HashSet::new());
    for (number, candidate) in candidates {
        match candidate {
            Ok(entry) if spellings.insert(entry.spelling().to_owned()) => {
                import.entries.push(entry)
            }
            Ok(_) => import.skipped.push((number, Skip::Repeat)),
            Err(why) => import.skipped.push((number, why)),
        }
        if import.entries.len() > MOST_WORDS {
            return Err(Rejection::TooManyWords);
        }
    }
    Ok(import)
}
