//! Finds the words and clues in a text: which separator it uses, if any, and where its header is.

use super::{Rejection, Skip};

/// In order of preference, the rarest in prose first.
const SEPARATORS: [u8; 3] = *b"\t;,";
/// How many rows of title may stand above a header that has no `clue`.
const TITLE_ROWS: usize = 3;

/// A line's number, and its word and clue.
pub type Line = (usize, Result<[String; 2], Skip>);

struct Row {
    line: usize,
    /// Trimmed, and without the empty ones at the end.
    cells: Vec<String>,
}

struct Columns {
    word: usize,
    clue: Option<usize>,
    /// A cell past this many belongs to no column.
    width: usize,
}

pub fn read(text: &str) -> Result<Vec<Line>, Rejection> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    for separator in SEPARATORS {
        // Under the wrong separator, quotes may seem not to close.
        let Ok(rows) = rows(&text, separator) else { continue };
        if let Some((index, columns)) =
            rows.iter().enumerate().find_map(|(index, row)| Some((index, header(row)?)))
        {
            let body = rows[index..].iter().filter(|row| header(row).is_none());
            return Ok(body.map(|row| (row.line, columns.pick(row))).collect());
        }
    }

    let (separator, certain) = separator(&text);
    let rows = rows(&text, separator)?;
    let (body, columns) = match partial_header(&rows) {
        Some((index, columns)) => (&rows[index + 1..], columns),
        None => {
            let filled =
                rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty()));
            let word = filled.min().unwrap_or(0);
            (&rows[..], Columns { word, clue: Some(word + 1), width: word + 2 })
        }
    };
    let pick = |row: &Row| {
        if certain || row.cells.len() == 1 { columns.pick(row) } else { Err(Skip::Ambiguous) }
    };
    Ok(body.iter().map(|row| (row.line, pick(row))).collect())
}

impl Columns {
    fn pick(&self, row: &Row) -> Result<[String; 2], Skip> {
        if row.cells.len() > self.width {
            return Err(Skip::ExtraCells);
        }
        Ok([Some(self.word), self.clue].map(|column| {
            column.and_then(|index| row.cells.get(index)).cloned().unwrap_or_default()
        }))
    }
}

/// The rows that are not blank.
fn rows(text: &str, separator: u8) -> Result<Vec<Row>, Rejection> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let (mut record, mut rows, mut start) =
        (csv::StringRecord::new(), Vec::new(), reader.position().clone());
    while reader.read_record(&mut record).map_err(|_| Rejection::Encoding)? {
        let written = &text[start.byte() as usize..reader.position().byte() as usize];
        // A record's position is where the blank lines before it begin.
        let line = start.line() as usize + written.len() - written.trim_start_matches('\n').len();
        start = reader.position().clone();
        if written.trim().contains('\n') && written.matches('"').count() % 2 == 1 {
            return Err(Rejection::OpenQuote { line });
        }
        let mut cells: Vec<String> = record.iter().map(|cell| cell.trim().to_owned()).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        // Excel reads a first line such as `sep=;` as an instruction.
        let is_for_excel = line == 1 && written.starts_with("sep=");
        if !cells.is_empty() && !is_for_excel {
            rows.push(Row { line, cells });
        }
    }
    Ok(rows)
}

fn column(row: &Row, name: &str) -> Option<usize> {
    let plain = |cell: &String| cell.trim_matches(['"', ':', ' ']).to_lowercase();
    row.cells.iter().map(plain).position(|cell| cell.strip_suffix('s').unwrap_or(&cell) == name)
}

/// `word` and `clue`, in either order and among any other columns.
fn header(row: &Row) -> Option<Columns> {
    let clue = ["clue", "hint", "definition"].into_iter().find_map(|name| column(row, name));
    Some(Columns { word: column(row, "word")?, clue: Some(clue?), width: row.cells.len() })
}

/// Without `clue` beside it, `word` may be just a word. It is a header only at the top or under
/// what looks like a title, and only if any other cells look like the names of columns.
fn partial_header(rows: &[Row]) -> Option<(usize, Columns)> {
    let (index, word) = rows
        .iter()
        .take(TITLE_ROWS + 1)
        .enumerate()
        .find_map(|(index, row)| Some((index, column(row, "word")?)))?;
    let has_spaces = |row: &Row| row.cells.concat().contains(' ');
    let blank_after =
        |index: usize| rows.get(index + 1).is_some_and(|next| next.line > rows[index].line + 1);
    let on_top =
        rows[..index].iter().all(has_spaces) || (blank_after(index - 1) && !blank_after(index));
    let columns = Columns { word, clue: None, width: rows[index].cells.len() };
    (on_top && !has_spaces(&rows[index])).then_some((index, columns))
}

/// The separator of a file with no header, and whether it surely is one. Programs write no space
/// after it; prose does, so then it must be on at least half of the lines.
fn separator(text: &str) -> (u8, bool) {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let firsts: Vec<(u8, bool)> = lines.iter().filter_map(|line| first_separator(line)).collect();
    let votes = |separator| {
        let with_it = firsts.iter().filter(|(first, _)| *first == separator);
        (with_it.clone().filter(|(_, tight)| *tight).count(), with_it.count())
    };
    let best =
        SEPARATORS.into_iter().rev().max_by_key(|separator| votes(*separator)).unwrap_or(b',');
    let (tight, all) = votes(best);
    (best, tight > 0 || 2 * all >= lines.len())
}

/// The likeliest separator after the line's first cell, and whether it has no space after it.
fn first_separator(line: &str) -> Option<(u8, bool)> {
    let mut quoted = false;
    let unquoted = line.bytes().enumerate().filter(|(_, byte)| {
        quoted ^= *byte == b'"';
        !quoted && SEPARATORS.contains(byte)
    });
    let found = unquoted.map(|(index, byte)| {
        (byte, byte == b'\t' || line.as_bytes().get(index + 1) != Some(&b' '))
    });
    found.min_by_key(|(byte, tight)| (*byte != b'\t', !tight))
}
