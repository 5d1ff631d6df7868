//! Finds a text's header, if it has one, and its columns of words and clues.

use super::rows::{Row, SEPARATORS, rows, separator};
use super::{Rejection, Skip};

/// How many rows of title may stand above a header that has no `clue`.
const TITLE_ROWS: usize = 3;

/// A line's number, and its word and clue.
pub type Line = (usize, Result<[String; 2], Skip>);

struct Columns {
    word: usize,
    clue: Option<usize>,
    /// A cell past this many belongs to no column.
    width: usize,
}

pub fn read(text: &str) -> Result<Vec<Line>, Rejection> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // The header is a surer sign of the separator than anything else in the file.
    if let Some(lines) = SEPARATORS.into_iter().find_map(|it| below_header(&rows(&text, it).ok()?))
    {
        return Ok(lines);
    }

    let (separator, certain) = separator(&text);
    let rows = rows(&text, separator)?;
    let (title, body, columns) = match other_header(&rows) {
        Some((index, columns)) => (&rows[..index], &rows[index + 1..], columns),
        None => (&[][..], &rows[..], Columns::leftmost(&rows)),
    };
    let pick = |row: &Row| {
        if certain || row.cells.len() == 1 { columns.pick(row) } else { Err(Skip::Ambiguous) }
    };
    let title = title.iter().map(|row| (row.line, Err(Skip::AboveHeader)));
    Ok(title.chain(body.iter().map(|row| (row.line, pick(row)))).collect())
}

/// The lines after a header with `word` and `clue`, in either order and among any other columns.
fn below_header(rows: &[Row]) -> Option<Vec<Line>> {
    let header = |row| Columns::named_in(row, &["clue"]).filter(|columns| columns.clue.is_some());
    let (index, columns) =
        rows.iter().enumerate().find_map(|(index, row)| Some((index, header(row)?)))?;
    let body = rows[index..].iter().filter(|row| header(row).is_none());
    Some(body.map(|row| (row.line, columns.pick(row))).collect())
}

/// Without `clue` beside it, `word` may be just a word. It is a header only at the top or under
/// what looks like a title, and only if any other cells look like the names of columns.
fn other_header(rows: &[Row]) -> Option<(usize, Columns)> {
    let mut top = rows.iter().take(TITLE_ROWS + 1).enumerate();
    let (index, columns) = top
        .find_map(|(index, row)| Some((index, Columns::named_in(row, &["hint", "definition"])?)))?;
    let has_spaces = |row: &Row| row.cells.concat().contains(' ');
    let blank_after =
        |index: usize| rows.get(index + 1).is_some_and(|next| next.line > rows[index].line + 1);
    let on_top =
        rows[..index].iter().all(has_spaces) || (blank_after(index - 1) && !blank_after(index));
    (on_top && !has_spaces(&rows[index])).then_some((index, columns))
}

impl Columns {
    fn named_in(row: &Row, clue_names: &[&str]) -> Option<Self> {
        let find = |names: &[&str]| {
            let mut plain = row.cells.iter().map(|cell| cell.trim_end_matches(':').to_lowercase());
            plain.position(|cell| names.contains(&cell.strip_suffix('s').unwrap_or(&cell)))
        };
        Some(Self { word: find(&["word"])?, clue: find(clue_names), width: row.cells.len() })
    }

    fn leftmost(rows: &[Row]) -> Self {
        let filled =
            rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty()));
        let word = filled.min().unwrap_or(0);
        Self { word, clue: Some(word + 1), width: word + 2 }
    }

    fn pick(&self, row: &Row) -> Result<[String; 2], Skip> {
        if row.cells.len() > self.width {
            return Err(Skip::ExtraCells);
        }
        let cell = |column: Option<usize>| row.cells.get(column?).cloned();
        Ok([Some(self.word), self.clue].map(|column| cell(column).unwrap_or_default()))
    }
}
