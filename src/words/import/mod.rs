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
use table::Row;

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
    let is_an_export = bytes.starts_with(export::HEADER.as_bytes());
    match text::json(&text)? {
        Some(words) => entries::of_words(words.iter().map(String::as_str), keys),
        None => entries::of_table(text::table(&text, is_an_export)?, keys),
    }
}

/// Words separated by commas, each with `| clue` or `= clue` if it has one. A clue may have commas.
pub fn list(text: &str, keys: PackKeys) -> Outcome {
    // A mark with nothing before it parts no word from a clue.
    fn split(item: &str) -> Option<(&str, &str)> {
        let mut pairs = ["|", " = ", "="].into_iter().filter_map(|mark| item.split_once(mark));
        pairs.find(|(word, _)| !word.trim().is_empty())
    }
    let mut items: Vec<String> = Vec::new();
    for piece in endings::split_at_other_commas(text).filter(|piece| !piece.trim().is_empty()) {
        match items.last_mut() {
            Some(item) if split(item).is_some() && split(piece).is_none() => {
                item.extend([",", piece])
            }
            _ => items.push(piece.into()),
        }
    }
    entries::of_pairs(items.iter().map(|item| split(item).unwrap_or((item, ""))), keys)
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
    let is_a_heading =
        |row: &Row| !text::could_be_a_pair(row.text.trim()) && row.text.split(' ').count() > 2;
    let mut rows_tried = 0;
    let mut first_outcome = None;
    for (name, rows) in workbook::sheets(bytes)? {
        rows_tried += rows.len();
        let is_a_cover = rows.len() <= title::MOST_ROWS && rows.iter().all(is_a_heading);
        let mut outcome = entries::of_table(text::sheet(rows)?, keys);
        outcome.iter_mut().for_each(|it| it.reading.insert(0, Reading::Sheet(name.clone())));
        let has_no_words = match &outcome {
            Ok(import) => is_a_cover || import.entries.is_empty(),
            Err(why) => matches!(why, Rejection::MostlySkipped(_, (_, Skip::Unplayable(_)))),
        };
        // The bound keeps many long sheets from costing many times what one does.
        if !has_no_words || rows_tried > MOST_WORDS {
            return outcome;
        }
        first_outcome.get_or_insert(outcome);
    }
    first_outcome.unwrap_or(Ok(Import::default()))
}
