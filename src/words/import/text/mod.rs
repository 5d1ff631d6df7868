//! Makes a table of a text: what its lines are, what parts their cells, and what is decoration.

mod cards;
mod decoration;
mod marks;
mod markup;
mod split;
#[cfg(test)]
mod tests;

use std::iter::empty;

use super::header::{Columns, Header};
use super::names::{Role, role_and_rank};
use super::table::{Row, Separator, Table};
use super::{Reading, Rejection, Unit, title};
use crate::words::spreadsheet;
pub use decoration::begins_with_a_stray_mark;
pub use marks::could_be_a_pair;
pub use markup::json;

/// In order of preference, the rarest in prose first.
const HEADER_SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

type Parsed = Result<Table, Rejection>;

pub fn table(text: &str, is_an_export: bool) -> Parsed {
    if is_an_export {
        let rows = split::rows(numbered(text.lines()), &Separator::Csv(','), 2)?.into_iter();
        // Exports that were joined together have further headers, each after its byte-order mark.
        let rows = rows.filter(|row| !row.text.starts_with('\u{feff}'));
        let rows = rows.filter_map(|row| Row::new(row.line, row.cells().map(spreadsheet::restore)));
        return Ok(Table { rows: rows.collect(), is_an_export, ..Table::default() });
    }
    markup::refuse_html(text)?;
    let (mut lines, reading, unit) = match cards::find(text) {
        Some((mark, cards)) => (cards, vec![Reading::Cards(mark.into())], Unit::Item),
        None => (numbered(text.lines()), Vec::new(), Unit::Line),
    };
    lines.retain(|line| line.line > 1 || !line.text.starts_with("sep="));
    lines.iter_mut().for_each(|line| decoration::drop_emphasis(&mut line.text));
    let header = header_line(&lines);
    let has_columns = header.as_ref().is_some_and(|header| header.columns.width > 1);
    if unit == Unit::Line && !has_columns && marks::common_run(&lines).is_none() {
        markup::refuse_yaml(text, header.is_some())?;
    }
    // Excel's way to name the separator.
    let usual =
        if text.starts_with("sep=;") { |_: &_| Separator::Csv(';') } else { split::separator };
    parted(Table { rows: lines, unit, reading, ..Table::default() }, header, usual)
}

/// A sheet may be numbered too, or have a word and its clue in one cell.
pub fn sheet(mut rows: Vec<Row>) -> Parsed {
    let margin = Columns::leftmost(&rows).word;
    rows.iter_mut().for_each(|row| row.text.replace_range(..margin, ""));
    let is_an_export = rows.first().is_some_and(|row| row.line == 1 && row.text == "word\tclue");
    let table = Table { rows, is_an_export, ..Table::default() };
    let header = header_line(&table.rows);
    if is_an_export { Ok(table) } else { parted(table, header, |_| Separator::None) }
}

fn numbered<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Row> {
    let filled = (1..).zip(lines).filter(|(_, text)| !text.trim().is_empty());
    filled.map(|(line, text)| Row { line, text: text.trim_matches(' ').into() }).collect()
}

struct HeaderLine {
    row: Row,
    separator: char,
    columns: Columns,
}

/// A header is a surer sign of the separator than anything else in the file. Only the lines at the
/// top can be one, and a line with the very word for `clue`.
fn header_line(lines: &[Row]) -> Option<HeaderLine> {
    let comments = lines.iter().take_while(|line| line.is_a_comment()).count();
    let (top, rest) = lines.split_at(lines.len().min(comments + title::MOST_ROWS + 2));
    let is_clue = |cell| role_and_rank(cell) == Some((Role::Clue, 0));
    let below = rest.iter().filter(|line| line.text.split(HEADER_SEPARATORS).any(is_clue));
    let candidates: Vec<&Row> = top.iter().chain(below.take(title::MOST_ROWS)).collect();
    let headers = HEADER_SEPARATORS.into_iter().filter_map(|separator| {
        let alone = |line: &Row| split::record(line, &mut empty(), separator).ok()?;
        let rows: Vec<Row> = candidates.iter().copied().filter_map(alone).collect();
        let Header { index, columns, .. } = Header::find(&rows, None)?;
        Some(HeaderLine { row: rows[index].clone(), separator, columns })
    });
    headers.min_by_key(|header| header.columns.width == 1)
}

/// Splits the table's lines into cells. `usual` tells their separator if they have no mark.
fn parted(mut table: Table, header: Option<HeaderLine>, usual: fn(&[Row]) -> Separator) -> Parsed {
    let mut lines = table.rows;
    lines.retain(|it| header.as_ref().is_none_or(|header| header.row.line != it.line));
    table.reading.extend(decoration::drop_from(&mut lines, header.as_ref()));
    let mark = marks::common(&lines).map(|mark| Separator::Mark(mark.into()));
    let mut likely = mark.into_iter().chain([usual(&lines)]);
    let Some(HeaderLine { row: mut names, separator: own, columns }) = header else {
        table.separator = likely.next().unwrap_or_default();
        // A file's only line may be a list, of any width.
        let width = if lines.len() == 1 { usize::MAX } else { 2 };
        return Ok(Table { rows: split::rows(lines, &table.separator, width)?, ..table });
    };
    let used = likely.find(|it| is_used_under(own, columns, it, &lines));
    let mut rows = split::rows(lines, &used.unwrap_or(Separator::Csv(own)), columns.width)?;
    // Under `| Word | Clue |`, the lines may lack the outer bars.
    if own == '|' && rows.iter().all(|row| !row.text.starts_with('\t')) {
        names.text = names.text.trim_start().into();
    }
    // `word,clue` may have been typed above a table whose first columns are empty.
    if !names.text.starts_with('\t') && rows.iter().any(|it| it.cells().count() > columns.width) {
        names.text.insert_str(0, &"\t".repeat(Columns::leftmost(&rows).word));
    }
    rows.insert(rows.partition_point(|row| row.line < names.line), names);
    Ok(Table { rows, ..table })
}

/// Whether the lines use `other` rather than their header's `own`, as when `word,clue` is typed
/// above lines that have tabs.
fn is_used_under(own: char, columns: Columns, other: &Separator, lines: &[Row]) -> bool {
    let is_on_most = |separator| {
        let is_it = |(first, tight)| first == separator && (tight || first != ',');
        marks::most(lines, |line| marks::first_separator(line).is_some_and(is_it))
    };
    let is_one_cell = |(word, _): (&str, &str)| !word.replace(", ", "").contains([own, '"']);
    match other {
        // Under a lone `word` lines stay whole, and under `word,clue`, `Alien: Earth` is a word.
        Separator::Mark(mark) if columns.width == 1 || (mark == ": " && columns.word == 0) => false,
        Separator::Mark(mark) => {
            !mark.contains(own)
                && marks::most(lines, |it| it.split_once(mark).is_some_and(is_one_cell))
        }
        Separator::Csv(it) | Separator::Doubtful(it) => columns.width == 1 || is_on_most(*it),
        Separator::None => own == '\t' || is_on_most('\t'),
    }
}
