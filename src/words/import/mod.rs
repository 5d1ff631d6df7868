//! Reads words from a file as people save it, or from a list as they type it. The rules, in the
//! order of [`Reader::text`], are the table in `docs/words.md`.

mod header;
mod lines;
mod marks;
mod markup;
mod outcome;
mod reshape;
mod rows;
#[cfg(test)]
pub mod tests;
mod title;
mod unread;

use std::collections::HashSet;

use super::{Entry, LARGEST_FILE, MOST_WORDS, export};
use crate::games::{Clue, Keyboard};
pub use header::ColumnNames;
use header::{Columns, FEWEST_LISTED, Header};
use outcome::Candidate;
pub use outcome::{Import, Reading, Rejection, Skip, Unit};
use rows::{Row, SEPARATORS, rows};

/// How zip archives (xlsx, docx, ods), older Office files, RTF and PDF begin.
const DOCUMENTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-"];

pub struct Reader<'a> {
    pub names: &'a ColumnNames,
    /// Two words that make the same board on it are one.
    pub keyboard: Keyboard,
}

impl Reader<'_> {
    pub fn file(&self, bytes: &[u8]) -> Result<Import, Rejection> {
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
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let is_an_export = bytes.starts_with(export::HEADER.as_bytes());
        let import = if is_an_export { self.exported(&text)? } else { self.text(&text)? };
        import.ensure_most_were_read().map(|()| import)
    }

    /// Words separated by commas, each with `| clue` or `= clue` if it has one.
    pub fn list(&self, text: &str) -> Result<Import, Rejection> {
        let items = text.split(',').filter(|item| !item.trim().is_empty()).map(|item| {
            let split = item.split_once('|').or_else(|| item.split_once(" = "));
            let (word, clue) = split.unwrap_or((item, ""));
            [word, clue].map(String::from)
        });
        self.gather(Unit::Item, Vec::new(), numbered(items))
    }

    /// Whatever a pack holds is a word, however much it looks like markup or a header.
    fn exported(&self, text: &str) -> Result<Import, Rejection> {
        let rows = rows(text, b',')?;
        let columns = Columns::leftmost(&rows);
        // Exports that were joined together have further headers, each after its byte-order mark.
        let body = rows.iter().skip(1).filter(|row| !row.cells[0].starts_with('\u{feff}'));
        let word = "word".into();
        let clue = Some("clue".into());
        let reading = Reading::Header { line: 1, word, clue, left_out: Vec::new() };
        self.gather(Unit::Line, vec![reading], body.map(|row| candidate(row, columns.pick(row))))
    }

    fn text(&self, text: &str) -> Result<Import, Rejection> {
        if let Some(words) = markup::json(text)? {
            return self.listed(words);
        }
        markup::refuse_html(text)?;
        if let Some((mark, lines)) = reshape::cards(text) {
            let mut import = Import { unit: Unit::Item, ..self.lines(&lines, false)? };
            import.reading.insert(0, Reading::Cards(mark.into()));
            return Ok(import);
        }
        // A header is a surer sign of the separator than anything else in the file.
        for separator in SEPARATORS.into_iter().chain([b'|']) {
            let Ok(rows) = rows(text, separator) else { continue };
            if let Some(header) =
                Header::find(&rows, self.names).filter(Header::has_several_columns)
            {
                return match reshape::header_like_body(text, &rows, &header, separator) {
                    Some(text) => self.lines(&text, false),
                    None => self.under(header, &rows, true, Vec::new()),
                };
            }
        }
        // Under a lone `word`, a line is a word even if it has a `#`, a dash or a colon.
        let whole_lines =
            rows(text, b'\t').is_ok_and(|rows| Header::find(&rows, self.names).is_some());
        if marks::common_run(text).is_none() {
            markup::refuse_yaml(text, self.names, whole_lines)?;
        }
        self.lines(text, whole_lines)
    }

    fn lines(&self, text: &str, whole_lines: bool) -> Result<Import, Rejection> {
        let (text, mut reading) = lines::undecorated(text, whole_lines);
        let (mark, rows, certain) = match marks::pairs(&text).filter(|_| !whole_lines) {
            Some((mark, rows)) => (Some(mark), rows, true),
            None => {
                let (separator, certain) = rows::separator(&text);
                (None, rows(&text, separator)?, certain)
            }
        };
        if let Some(header) = Header::find(&rows, self.names) {
            return self.under(header, &rows, certain, reading);
        }
        if let [Row { cells, .. }] = &rows[..]
            && cells.iter().filter(|cell| !cell.is_empty()).count() >= FEWEST_LISTED
        {
            return self.listed(cells.clone());
        }
        let bare: Vec<_> = rows.iter().filter(|row| row.filled().count() == 1).collect();
        reading.extend(rows.first().map(|first| match mark {
            Some(mark) => Reading::Pairs(mark),
            None if certain && bare.len() < rows.len() => Reading::Columns { first: first.line },
            None => Reading::Lines,
        }));
        let exception = bare.first().filter(|_| 2 * bare.len() < rows.len());
        reading.extend(
            exception.map(|row| Reading::LinesWithNoClue { count: bare.len(), first: row.line }),
        );
        self.gather(Unit::Line, reading, picked(&Columns::leftmost(&rows), certain, rows.iter()))
    }

    fn listed(&self, words: Vec<String>) -> Result<Import, Rejection> {
        let words = words.into_iter().filter(|word| !word.trim().is_empty());
        let items = words.map(|word| [word, String::new()]);
        self.gather(Unit::Item, vec![Reading::List], numbered(items))
    }

    fn under(
        &self,
        header: Header,
        rows: &[Row],
        certain: bool,
        mut reading: Vec<Reading>,
    ) -> Result<Import, Rejection> {
        let title: Vec<String> = header.title(rows).iter().map(Row::text).collect();
        reading.insert(0, header.reading());
        if !title.is_empty() {
            reading.insert(0, Reading::Title(title.clone()));
        }
        let candidates = picked(&header.columns, certain, header.body(rows));
        let mut import = self.gather(Unit::Line, reading, candidates)?;
        import.unread.extend(title);
        Ok(import)
    }

    fn gather(
        &self,
        unit: Unit,
        reading: Vec<Reading>,
        candidates: impl Iterator<Item = Candidate>,
    ) -> Result<Import, Rejection> {
        let mut import =
            Import { entries: Vec::new(), skipped: Vec::new(), unread: Vec::new(), unit, reading };
        let mut spellings = HashSet::new();
        let mut shortened = 0;
        for Candidate { number, text, word_and_clue } in candidates {
            let short_clue =
                word_and_clue.as_ref().ok().and_then(|[_, clue]| Clue::shortened(clue));
            let entry = word_and_clue.and_then(|[word, clue]| {
                Entry::new(&word, short_clue.as_ref().unwrap_or(&clue)).map_err(Skip::Unplayable)
            });
            match entry {
                Ok(entry) if spellings.insert(entry.spelling(self.keyboard)) => {
                    shortened += usize::from(short_clue.is_some());
                    import.entries.push(entry);
                }
                Ok(_) => import.skipped.push((number, Skip::Repeat)),
                Err(why) => {
                    import.skipped.push((number, why));
                    import.unread.push(text);
                }
            }
            if import.entries.len() > MOST_WORDS {
                return Err(Rejection::TooManyWords);
            }
        }
        let words = import.entries.iter().map(|entry| &entry.text);
        let stray: Vec<_> =
            words.filter(|word| lines::begins_with_a_stray_mark(word)).cloned().collect();
        import.reading.extend((shortened > 0).then_some(Reading::ShortenedClues(shortened)));
        import.reading.extend((!stray.is_empty()).then_some(Reading::StrayMarks(stray)));
        Ok(import)
    }
}

/// `certain` is whether the file's separator surely is one.
fn picked<'a>(
    columns: &Columns,
    certain: bool,
    rows: impl Iterator<Item = &'a Row>,
) -> impl Iterator<Item = Candidate> {
    rows.filter(|row| !row.is_a_rule()).map(move |row| match certain || row.cells.len() == 1 {
        true => candidate(row, columns.pick(row)),
        false => candidate(row, Err(Skip::Ambiguous)),
    })
}

fn candidate(row: &Row, word_and_clue: Result<[String; 2], Skip>) -> Candidate {
    Candidate { number: row.line, text: row.text(), word_and_clue }
}

fn numbered(items: impl Iterator<Item = [String; 2]>) -> impl Iterator<Item = Candidate> {
    (1..).zip(items).map(|(number, cells)| Candidate {
        number,
        text: cells.join("\t"),
        word_and_clue: Ok(cells),
    })
}
