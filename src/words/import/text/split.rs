//! Splits lines into cells, and tells which separator a CSV uses.

use super::decoration::unquoted;
use super::marks::{self, SEPARATORS, first_separator, is_tight};
use crate::words::endings;
use crate::words::import::Rejection;
use crate::words::import::table::{Row, Separator};

/// `width` is how many cells a row should have.
pub fn rows(lines: Vec<Row>, separator: &Separator, width: usize) -> Result<Vec<Row>, Rejection> {
    let separator = match separator {
        Separator::None => return Ok(lines),
        Separator::Mark(mark) => return Ok(at_mark(lines, mark, width)),
        Separator::Csv(separator) | Separator::Doubtful(separator) => *separator,
    };
    let mut lines = lines.into_iter();
    let mut rows = Vec::with_capacity(lines.len());
    while let Some(line) = lines.next() {
        let row = record(&line, &mut lines, separator)?;
        let is_too_wide = row.as_ref().is_some_and(|row| row.cells().count() > width);
        rows.extend(is_too_wide.then(|| as_prose(&line, separator, width)).flatten().or(row));
    }
    Ok(rows)
}

fn at_mark(lines: Vec<Row>, mark: &str, width: usize) -> Vec<Row> {
    // A clue may have a dash in it, but hardly a bar, or the same run as most others.
    let is_a_run = marks::common_run(&lines) == Some(mark);
    let has_columns =
        mark == "|" || (is_a_run && marks::most(&lines, |line| line.matches(mark).count() > 1));
    let most_cells = if has_columns { usize::MAX } else { width };
    let row = |Row { line, text }| {
        let cells = text.splitn(most_cells, marks::as_written(mark, &text));
        Row::new(line, cells.map(|cell| unquoted(cell.trim(), &['"', '\''])))
    };
    lines.into_iter().filter_map(row).collect()
}

/// Unlike the csv crate, this sees a quote after a space, and lets no stray quote swallow lines: a
/// cell of several lines must be quoted whole.
pub fn record(
    first: &Row,
    later: &mut impl Iterator<Item = Row>,
    separator: char,
) -> Result<Option<Row>, Rejection> {
    let mut row = first.clone();
    let mut cells = String::new();
    let mut quoted_from = None;
    let mut is_open = false;
    loop {
        for (at, character) in row.text.char_indices() {
            let is_at_start = cells.is_empty() || cells.ends_with('\t');
            match character {
                '"' if is_at_start || quoted_from.is_some() => {
                    cells.extend((quoted_from.is_some() && !is_open).then_some('"'));
                    (quoted_from, is_open) = (quoted_from.or(Some(row.line)), !is_open);
                }
                _ if character == separator && !is_open && !endings::is_next(&row.text[at..]) => {
                    cells.push('\t');
                    quoted_from = None;
                }
                ' ' | '\t' => cells.extend((!is_at_start).then_some(' ')),
                _ if is_open => cells.push(character),
                _ => {
                    ensure_one_line(quoted_from.take(), &row)?;
                    cells.push(character);
                }
            }
        }
        let Some(next) = is_open.then(|| later.next()).flatten() else { break };
        row = next;
        cells.push(' ');
    }
    ensure_one_line(quoted_from.filter(|_| is_open), &row)?;
    Ok(Row::new(first.line, cells.split('\t')))
}

fn ensure_one_line(quoted_from: Option<usize>, row: &Row) -> Result<(), Rejection> {
    quoted_from.filter(|it| *it < row.line).map(Rejection::OpenQuoteOnLine).map_or(Ok(()), Err)
}

/// `cat,Purrs, mostly` has two cells, since its other separator is written as prose has it.
fn as_prose(Row { line, text }: &Row, separator: char, width: usize) -> Option<Row> {
    let tight = text.match_indices(separator).map(|(at, _)| at).filter(|at| is_tight(text, *at));
    let cells = match (width, &tight.take(2).collect::<Vec<_>>()[..]) {
        (1, []) => [text, ""],
        (2, &[at]) if at + 1 < text.len() => [&text[..at], &text[at + 1..]],
        _ => return None,
    };
    Row::new(*line, cells).filter(|_| !text.starts_with('"'))
}

/// The likeliest. It surely is one if it is on at least half of the lines, or always tight.
pub fn separator(lines: &[Row]) -> Separator {
    let firsts: Vec<_> = lines.iter().filter_map(|it| first_separator(it.text.trim())).collect();
    let votes = |separator: &char| {
        let with_it = firsts.iter().filter(|(first, _)| first == separator);
        (with_it.clone().filter(|(_, tight)| *tight).count(), with_it.count())
    };
    let best = SEPARATORS.into_iter().filter(|it| votes(it).1 > 0).max_by_key(votes).unwrap_or(',');
    match votes(&best) {
        (tight, all) if tight == all || 2 * all >= lines.len() => Separator::Csv(best),
        _ => Separator::Doubtful(best),
    }
}
