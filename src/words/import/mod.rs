//! Reads words from a file as people save it, or from a list as they type it. A text or a sheet
//! becomes a table, its header names the columns, and those give the entries.

#[cfg(test)]
mod class_list_tests;
mod entries;
mod header;
mod names;
mod outcome;
mod table;
#[cfg(test)]
pub mod tests;
mod text;
mod title;
mod unread;
mod workbook;

use super::{LARGEST_FILE, MOST_WORDS, PackKeys, endings, export};
pub use outcome::{Import, Outcome, Reading, Rejection, Skip, Unit};

/// How older Office files, RTF and PDF begin.
const DOCUMENTS: [&[u8]; 3] = [b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-"];

pub fn file(bytes: &[u8], keys: PackKeys) -> Outcome {
    if bytes.len() > LARGEST_FILE {
        return Err(Rejection::TooLarge);
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return first_sheet_with_words(bytes, keys);
    }
    let text = decode(bytes)?;
    match text::json(&text)? {
        Some(words) => entries::of_words(words.iter().map(String::as_str), keys),
        None => entries::of_table(
            text::table(&text, bytes.starts_with(export::HEADER.as_bytes()))?,
            keys,
        ),
    }
}

/// Words separated by commas, each with `| clue` or `= clue` if it has one. A clue may have commas.
pub fn list(text: &str, keys: PackKeys) -> Outcome {
    let has_a_clue = |text: &str| text.contains(['=', '|']);
    let mut items: Vec<String> = Vec::new();
    for piece in endings::split_at_other_commas(text).filter(|piece| !piece.trim().is_empty()) {
        match items.last_mut() {
            Some(item) if has_a_clue(item) && !has_a_clue(piece) => item.extend([",", piece]),
            _ => items.push(piece.into()),
        }
    }
    let pairs = items.iter().map(|item| {
        ["|", " = ", "="].iter().find_map(|mark| item.split_once(mark)).unwrap_or((item, ""))
    });
    entries::of_pairs(pairs, keys)
}

/// With one kind of line break and of space.
fn decode(bytes: &[u8]) -> Result<String, Rejection> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{202f}'], " ") {
        _ if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) => Err(Rejection::Document),
        text if malformed || text.contains('\0') => Err(Rejection::Encoding),
        text => Ok(text),
    }
}

fn first_sheet_with_words(bytes: &[u8], keys: PackKeys) -> Outcome {
    let mut rows_tried = 0;
    let mut first_outcome = None;
    for (name, rows) in workbook::sheets(bytes)? {
        rows_tried += rows.len();
        let mut outcome = entries::of_table(text::sheet(rows)?, keys);
        match &mut outcome {
            Ok(import) if !import.entries.is_empty() => {
                import.reading.insert(0, Reading::Sheet(name));
                return outcome;
            }
            // The bound keeps many long sheets from costing many times what one does.
            Ok(_) | Err(Rejection::MostlySkipped(_, (_, Skip::Unplayable(_))))
                if rows_tried <= MOST_WORDS => {}
            _ => return outcome,
        }
        first_outcome.get_or_insert(outcome);
    }
    first_outcome.unwrap_or(Ok(Import::default()))
}
