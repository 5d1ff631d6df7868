//! Splits a text into rows of cells, and tells which separator it uses.

use super::Rejection;

/// In order of preference, the rarest in prose first.
pub const SEPARATORS: [u8; 3] = *b"\t;,";

pub struct Row {
    pub line: usize,
    /// Trimmed, and without the empty ones at the end.
    pub cells: Vec<String>,
}

/// The rows that are not blank. `text` has only line feeds.
pub fn rows(text: &str, separator: u8) -> Result<Vec<Row>, Rejection> {
    let text = without_spaces_before_cells(text, separator.into());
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
        // The csv crate lets a stray quote swallow lines. A real cell of several is quoted whole.
        let is_quoted =
            |cell: &str| written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        if record.iter().any(|cell| cell.contains('\n') && !is_quoted(cell)) {
            return Err(Rejection::OpenQuote { line });
        }
        let mut cells: Vec<String> = record.iter().map(|cell| cell.trim().to_owned()).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        let is_for_excel = line == 1 && written.starts_with("sep=");
        if !cells.is_empty() && !is_for_excel {
            rows.push(Row { line, cells });
        }
    }
    Ok(rows)
}

/// The csv crate takes a quote after a space for part of the cell.
fn without_spaces_before_cells(text: &str, separator: char) -> String {
    let (mut at_start, mut in_quoted_cell, mut open) = (true, false, false);
    let keep = |character: &char| {
        match *character {
            ' ' if at_start => return false,
            '"' if at_start || in_quoted_cell => {
                (at_start, in_quoted_cell, open) = (false, true, !open)
            }
            other if !open && (other == separator || other == '\n') => {
                (at_start, in_quoted_cell) = (true, false)
            }
            _ => at_start = false,
        }
        true
    };
    text.chars().filter(keep).collect()
}

/// The likeliest separator, and whether it surely is one: it is on at least half of the lines, or
/// always written as programs do and prose does not, with no space after it.
pub fn separator(text: &str) -> (u8, bool) {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let firsts: Vec<(u8, bool)> =
        lines.iter().filter_map(|line| first_separator(line.as_bytes())).collect();
    let votes = |separator| {
        let with_it = firsts.iter().filter(|(first, _)| *first == separator);
        (with_it.clone().filter(|(_, tight)| *tight).count(), with_it.count())
    };
    let best =
        SEPARATORS.into_iter().rev().max_by_key(|separator| votes(*separator)).unwrap_or(b',');
    let (tight, all) = votes(best);
    (best, tight == all || 2 * all >= lines.len())
}

/// The likeliest separator after the line's first cell, and whether it is unlike prose.
fn first_separator(line: &[u8]) -> Option<(u8, bool)> {
    let mut quoted = false;
    let unquoted = line.iter().copied().enumerate().filter(|(_, byte)| {
        quoted ^= *byte == b'"';
        !quoted && SEPARATORS.contains(byte)
    });
    let in_prose = |index: usize| match line[index.saturating_sub(1)..] {
        [before, b',', after, ..] if before.is_ascii_digit() && after.is_ascii_digit() => true,
        _ => line[index] != b'\t' && line.get(index + 1) == Some(&b' '),
    };
    unquoted
        .map(|(index, byte)| (byte, !in_prose(index)))
        .min_by_key(|(byte, tight)| (*byte != b'\t', !tight))
}
