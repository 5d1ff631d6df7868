//! Splits a text into rows of cells, and tells which separator it uses.

use super::Rejection;

/// In order of preference, the rarest in prose first.
pub const SEPARATORS: [u8; 3] = *b"\t;,";

pub struct Row {
    pub line: usize,
    /// Trimmed, and without the empty ones at the end.
    pub cells: Vec<String>,
    /// The two cells of `cat,Purrs, mostly`, whose other separators are written as prose has them.
    pub as_a_pair: Option<Vec<String>>,
}

impl Row {
    /// `None` if it is blank.
    pub fn new(line: usize, mut cells: Vec<String>) -> Option<Self> {
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Self { line, cells, as_a_pair: None })
    }

    /// The cells that are not empty, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// With tabs between the cells.
    pub fn text(&self) -> String {
        self.cells.join("\t")
    }

    pub fn is_a_comment(&self) -> bool {
        self.cells[0].starts_with('#')
    }

    /// Such as the `---` under a Markdown header.
    pub fn is_a_rule(&self) -> bool {
        self.filled()
            .all(|(_, cell)| cell.len() >= 3 && cell.trim_matches(['-', '=', ':']).is_empty())
    }
}

/// The rows that are not blank. `text` has only line feeds.
pub fn rows(text: &str, separator: u8) -> Result<Vec<Row>, Rejection> {
    let lines: Vec<&str> = text.lines().collect();
    let text = well_quoted(text, separator.into())?;
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    let mut start = reader.position().clone();
    while reader.read_record(&mut record).map_err(|_| Rejection::Encoding)? {
        let written = &text[start.byte() as usize..reader.position().byte() as usize];
        // A record's position is where the blank lines before it begin.
        let line = start.line() as usize + written.len() - written.trim_start_matches('\n').len();
        start = reader.position().clone();
        let is_for_excel = line == 1 && written.starts_with("sep=");
        let row = Row::new(line, record.iter().map(|cell| cell.trim().to_owned()).collect());
        let as_a_pair =
            lines.get(line - 1).filter(|_| record.len() > 2).and_then(|line| pair(line, separator));
        rows.extend(row.filter(|_| !is_for_excel).map(|row| Row { as_a_pair, ..row }));
    }
    Ok(rows)
}

fn pair(line: &str, separator: u8) -> Option<Vec<String>> {
    let bytes = line.as_bytes();
    let mut tight =
        (0..bytes.len()).filter(|at| bytes[*at] == separator && !is_in_prose(bytes, *at));
    let at = tight.next().filter(|at| tight.next().is_none() && at + 1 < line.len())?;
    (!line.starts_with('"'))
        .then(|| [&line[..at], &line[at + 1..]].map(|cell| cell.trim().to_owned()).into())
}

fn is_in_prose(line: &[u8], at: usize) -> bool {
    match line[at.saturating_sub(1)..] {
        [before, b',', after, ..] if before.is_ascii_digit() && after.is_ascii_digit() => true,
        _ => line[at] != b'\t' && line.get(at + 1) == Some(&b' '),
    }
}

/// The csv crate takes a quote after a space for part of the cell, and lets a stray quote swallow
/// lines. This drops such spaces, and requires a cell of several lines to be quoted whole.
fn well_quoted(text: &str, separator: char) -> Result<String, Rejection> {
    let mut kept = String::with_capacity(text.len());
    let mut line = 1;
    let mut at_start = true;
    let mut quoted_from = None;
    let mut open = false;
    for character in text.chars() {
        let spanning = quoted_from.filter(|from| *from < line);
        match character {
            ' ' if at_start => continue,
            '"' if at_start || quoted_from.is_some() => {
                (at_start, quoted_from, open) = (false, quoted_from.or(Some(line)), !open)
            }
            other if !open && (other == separator || other == '\n') => {
                (at_start, quoted_from) = (true, None)
            }
            other => match spanning {
                Some(line) if !open && other != ' ' => return Err(Rejection::OpenQuote { line }),
                _ => at_start = false,
            },
        }
        line += usize::from(character == '\n');
        kept.push(character);
    }
    match quoted_from {
        Some(from) if open && from < line => Err(Rejection::OpenQuote { line: from }),
        _ => Ok(kept),
    }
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
    let best = SEPARATORS
        .into_iter()
        .rev()
        .max_by_key(|separator| votes(*separator))
        .filter(|_| !firsts.is_empty())
        .unwrap_or(b',');
    let (tight, all) = votes(best);
    (best, tight == all || 2 * all >= lines.len())
}

/// The likeliest separator after the line's first cell, and whether it is unlike prose.
pub fn first_separator(line: &[u8]) -> Option<(u8, bool)> {
    let mut quoted = false;
    let unquoted = line.iter().copied().enumerate().filter(|(_, byte)| {
        quoted ^= *byte == b'"';
        !quoted && SEPARATORS.contains(byte)
    });
    unquoted
        .map(|(index, byte)| (byte, !is_in_prose(line, index)))
        .min_by_key(|(byte, tight)| (*byte != b'\t', !tight))
}
