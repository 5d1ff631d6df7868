//! Unpacks a workbook into rows, within limits that a small file cannot get round.

mod ods;
#[cfg(test)]
mod tests;
mod xlsx;
mod xml;

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::Rejection;
use super::table::Row;

type Result<T> = std::result::Result<T, Rejection>;

const LARGEST_UNPACKED: usize = 20 << 20;
const MOST_CELLS: usize = 1_000_000;
/// Each takes memory, however little it holds.
const MOST_ROWS: usize = 500_000;
const MOST_SHEETS: usize = 1000;
/// In bytes. No word or clue needs more, and a cell may be copied many times.
const LONGEST_CELL: usize = 500;
/// Even an empty part takes time to open.
const SMALLEST_PART: usize = 1024;
/// Further to the right, empty cells are not kept, so that a stray cell costs nothing.
const MOST_COLUMNS: usize = 64;

/// Those that have cells, each with its name.
pub fn sheets(bytes: &[u8]) -> Result<Vec<(String, Vec<Row>)>> {
    let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Rejection::Document)?;
    let mut archive = Archive { zip, unpacked: 0 };
    let mut book = Book::default();
    match archive.zip.index_for_name(ods::CONTENT) {
        Some(_) => ods::read(&archive.part(ods::CONTENT)?, &mut book)?,
        None => xlsx::read(&mut archive, &mut book)?,
    }
    Ok(book.sheets)
}

struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    unpacked: usize,
}

impl Archive<'_> {
    /// Counts its bytes as they inflate, since the size that an archive declares may be false.
    fn part(&mut self, name: &str) -> Result<String> {
        let part = self.zip.by_name(name).map_err(|_| Rejection::Document)?;
        let room = (LARGEST_UNPACKED - self.unpacked + 1) as u64;
        let mut bytes = Vec::with_capacity(room.min(part.size()) as usize);
        part.take(room).read_to_end(&mut bytes).map_err(|_| Rejection::Document)?;
        self.unpacked += bytes.len().max(SMALLEST_PART);
        if self.unpacked > LARGEST_UNPACKED {
            return Err(Rejection::TooLargeUnpacked);
        }
        String::from_utf8(bytes).map_err(|_| Rejection::Document)
    }
}

/// The sheets so far, and the one that is being read.
#[derive(Default)]
struct Book {
    sheets: Vec<(String, Vec<Row>)>,
    rows: Vec<Row>,
    row: String,
    row_width: usize,
    cells: usize,
    /// Of the text, with each shared or repeated cell written out.
    size: usize,
}

impl Book {
    /// Fills `count` cells from `column` on, each of which stands for as many as its row has `copies`.
    fn fill(&mut self, column: usize, text: &str, count: usize, copies: usize) -> Result<()> {
        let text = text[..text.floor_char_boundary(LONGEST_CELL)].trim();
        if text.is_empty() {
            return Ok(());
        }
        self.cells = self.cells.saturating_add(count.saturating_mul(copies));
        if self.cells > MOST_CELLS {
            return Err(Rejection::TooManyCells);
        }
        let gap = column.min(MOST_COLUMNS).saturating_sub(self.row_width);
        self.size += (gap + count * (text.len() + 1)) * copies;
        if self.size > LARGEST_UNPACKED {
            return Err(Rejection::TooLargeUnpacked);
        }
        self.row += &"\t".repeat(gap);
        self.row += &(text.replace(char::is_whitespace, " ") + "\t").repeat(count);
        self.row_width += gap + count;
        Ok(())
    }

    /// One more copy is enough to report that a row repeats.
    fn end_row(&mut self, line: usize, copies: usize) -> Result<()> {
        let text = self.row.trim_end();
        let lines = (line..line + copies.min(2)).filter(|_| !text.is_empty());
        self.rows.extend(lines.map(|line| Row { line, text: text.into() }));
        self.row.clear();
        self.row_width = 0;
        if self.rows.len() > MOST_ROWS { Err(Rejection::TooManyWords) } else { Ok(()) }
    }

    fn end_sheet(&mut self, name: &str) {
        let rows = std::mem::take(&mut self.rows);
        let is_worth_keeping = !rows.is_empty() && self.sheets.len() < MOST_SHEETS;
        self.sheets.extend(is_worth_keeping.then(|| (name.into(), rows)));
    }
}
