//! A pack as files that a spreadsheet opens safely and `import` reads back unchanged.

use rust_xlsxwriter::XlsxError;

use super::spreadsheet::{self, Cell, Spreadsheet};
use super::{Entry, LARGEST_FILE};

/// How each CSV begins.
pub(super) const HEADER: &str = "\u{feff}word,clue\r\n";

/// One, or several if one would be too large to import.
pub fn parts(entries: &[Entry]) -> Result<Vec<Spreadsheet>, XlsxError> {
    let cells = |texts: [&str; 2]| Vec::from(texts.map(|text| Cell::Text(text.into())));
    let mut parts: Vec<Vec<Vec<Cell>>> = Vec::new();
    let mut room = 0;
    for texts in entries.iter().map(|entry| [&entry.text, entry.clue_text()]) {
        let size = spreadsheet::row(texts).len();
        if size > room {
            parts.push(vec![cells(["word", "clue"])]);
            room = LARGEST_FILE - HEADER.len();
        }
        room -= size;
        parts.last_mut().expect("there is room").push(cells(texts));
    }
    parts.iter().map(|rows| Spreadsheet::of(rows)).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::Keyboard;
    use crate::games::testing::seeded;
    use crate::words::import::tests::file;

    fn files(entries: &[Entry]) -> Vec<Vec<u8>> {
        parts(entries).unwrap().into_iter().map(|part| part.csv).collect()
    }

    #[test]
    fn a_formula_stays_text() {
        let entries =
            [Entry::new("=SUM(A1)", "@cmd, now").unwrap(), Entry::new("'tis", "-1").unwrap()];
        assert_eq!(
            files(&entries),
            [format!("{HEADER}'=SUM(A1),\"'@cmd, now\"\r\n'tis,'-1\r\n").into_bytes()]
        );
    }

    #[test]
    fn an_older_export_keeps_the_apostrophes_inside_its_cells() {
        let older = format!("{HEADER}'=a;=b,c;'=d\r\n");
        let read = file(older.as_bytes()).unwrap().entries;
        assert_eq!(read, [Entry::new("=a;=b", "c;'=d").unwrap()]);
    }

    #[test]
    fn a_pack_too_large_for_one_file_is_split_into_files_that_import() {
        let entries: Vec<Entry> =
            (0..3000).map(|n| Entry::new(&format!("w{n}"), &"🙂".repeat(100)).unwrap()).collect();
        let parts: Vec<_> =
            files(&entries).iter().map(|part| file(part).unwrap().entries).collect();
        assert_eq!((parts.len(), parts.concat()), (2, entries));
    }

    /// Whatever the reader would take for markup or a header elsewhere.
    const CELL: &str = r#"(word|clue|palabra|sep=|_x000D_|\*a\*|, -n|<b>|&amp;|- |1\. |: |;[ "']?[=+@-]| \| |[a-zéё]{1,3}|['=+@#,;"\[{ -]){0,4}"#;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_pack_imports_back_unchanged(cells in prop::collection::vec((CELL, CELL), 1..8)) {
            let mut entries: Vec<Entry> = cells.iter().filter_map(|(word, clue)| Entry::new(word, clue).ok()).collect();
            entries.sort_by_key(|entry| entry.spelling(Keyboard::En));
            entries.dedup_by_key(|entry| entry.spelling(Keyboard::En));
            for part in parts(&entries).unwrap() {
                prop_assert_eq!(&file(&part.csv).unwrap().entries, &entries);
                prop_assert_eq!(&file(&part.xlsx).unwrap().entries, &entries);
            }
        }
    }
}
