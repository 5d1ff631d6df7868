//! Tables as files that a spreadsheet opens without running any cell.

use rust_xlsxwriter::{Workbook, XlsxError};

/// Makes Excel read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A zero-width space. An import drops it, as it does all that is invisible, whereas an apostrophe
/// in the middle of a cell could not be told from one that a pack holds.
const INVISIBLE: char = '\u{200b}';
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

#[derive(Clone, strum::Display)]
pub enum Cell {
    #[strum(to_string = "{0}")]
    Text(String),
    #[strum(to_string = "{0}")]
    Number(u32),
}

/// One table, twice, because a European spreadsheet opens a comma CSV as one column.
pub struct Spreadsheet {
    pub csv: Vec<u8>,
    pub xlsx: Vec<u8>,
}

impl Spreadsheet {
    pub fn of(rows: &[Vec<Cell>]) -> Result<Self, XlsxError> {
        let mut csv = Vec::from(BYTE_ORDER_MARK);
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        for (row_number, cells) in (0..).zip(rows) {
            csv.extend(row(cells.iter().map(Cell::to_string)));
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Text(text) => sheet.write_string(row_number, column, text)?,
                    Cell::Number(number) => sheet.write_number(row_number, column, *number)?,
                };
            }
        }
        sheet.autofit();
        Ok(Self { csv, xlsx: workbook.save_to_buffer()? })
    }

    pub fn named(self, stem: &str) -> [(String, Vec<u8>); 2] {
        [(format!("{stem}.csv"), self.csv), (format!("{stem}.xlsx"), self.xlsx)]
    }
}

pub fn row(cells: impl IntoIterator<Item: AsRef<str>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .buffer_capacity(256)
        .from_writer(Vec::new());
    let cells = cells.into_iter().map(|cell| defuse_parts(&defuse(cell.as_ref())));
    writer.write_record(cells).expect("a vector takes any write");
    writer.into_inner().expect("a vector takes any write")
}

/// An apostrophe in front keeps a spreadsheet from running the cell.
fn defuse(cell: &str) -> String {
    if is_formula(cell) { format!("'{cell}") } else { cell.to_owned() }
}

/// A spreadsheet that parts cells by semicolons or tabs takes no notice of the quotes around ours,
/// so any of those, or a line break, may begin a cell.
fn defuse_parts(cell: &str) -> String {
    let mut defused = String::with_capacity(cell.len());
    let mut at_start = true;
    for character in cell.chars() {
        if at_start && FORMULA_SIGNS.contains(&character) {
            defused.push(INVISIBLE);
        }
        defused.push(character);
        let is_padding = character == '"' || character.is_whitespace() || character.is_control();
        at_start = matches!(character, ';' | '\t' | '\r' | '\n') || (at_start && is_padding);
    }
    defused
}

/// Takes off the apostrophe that [`row`] put before a formula.
pub(super) fn restore(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell)
}

/// Looking past apostrophes makes `'=a` round-trip as well as `=a`.
fn is_formula(cell: &str) -> bool {
    cell.trim_start().trim_start_matches('\'').starts_with(FORMULA_SIGNS)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::testing::seeded;

    #[test]
    fn only_a_sign_that_could_begin_a_cell_is_defused() {
        assert_eq!(
            row(["Ana;=1+1;", "a; @b", "x-ray, -5"]),
            "Ana;\u{200b}=1+1;,a; \u{200b}@b,\"x-ray, -5\"\r\n".as_bytes()
        );
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn no_separator_makes_a_cell_a_formula(
            rows in prop::collection::vec(["[a=+@,;\t\r\n\"' -]{0,6}"; 2], 1..8),
        ) {
            let file: Vec<u8> = rows.iter().flat_map(row).collect();
            for separator in *b",;\t" {
                let mut sheet = csv::ReaderBuilder::new();
                sheet.has_headers(false).flexible(true).delimiter(separator);
                for record in sheet.from_reader(&file[..]).records() {
                    for cell in &record.unwrap() {
                        prop_assert!(!cell.trim_start().starts_with(FORMULA_SIGNS), "{cell:?}");
                    }
                }
            }
        }
    }
}
