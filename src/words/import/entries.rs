//! Takes each word and its clue from a table or a list, and checks them.

use std::collections::HashSet;

use super::header::{Columns, FEWEST_LISTED, Header};
use super::names::plain;
use super::table::{Row, Separator, Table};
use super::{Import, Outcome, Reading, Rejection, Skip, Unit, text};
use crate::games::Clue;
use crate::words::{Entry, MOST_WORDS, PackKeys, spreadsheet};

/// A word may be written in several ways, and each costs a check.
const MOST_CHECKS: usize = 3 * MOST_WORDS;
/// Of a title's rows or a header's names. A report shows fewer still.
const MOST_QUOTED: usize = 10;

/// Its number, all of its text, and its word and clue.
type Candidate<'a> = (usize, &'a str, Result<(&'a str, &'a str), Skip>);

pub fn of_table(table: Table, keys: PackKeys) -> Outcome {
    let Table { rows, separator, is_an_export, unit, mut reading } = table;
    let header = Header::find(&rows, keys.own());
    let title = header.as_ref().map_or(&[][..], |header| header.title(&rows));
    let unread: Vec<_> = title.iter().map(|row| row.text.clone()).collect();
    let quoted = unread.iter().take(MOST_QUOTED).cloned().collect();
    reading.extend((!title.is_empty()).then_some(Reading::Title(quoted)));
    let names = header.as_ref().map(|header| &rows[header.index]);
    let columns = header.map_or_else(|| Columns::leftmost(&rows), |header| header.columns);
    match (names, &rows[..]) {
        (Some(names), _) => reading.extend(describe_header(names, columns)),
        (_, [row]) if row.filled().count() >= FEWEST_LISTED => return of_words(row.cells(), keys),
        _ => reading.extend(describe_bare(&rows, &separator)),
    }
    // A table that was pasted together from several has its header again.
    let may_repeat = names.filter(|_| !is_an_export && columns.width > 1);
    let repeat: Vec<_> = may_repeat.iter().flat_map(|names| names.cells().map(plain)).collect();
    let is_a_repeat = |row: &Row| row.cells().map(plain).eq(repeat.iter().map(String::as_str));
    let body = rows[title.len()..].iter().filter(|row| names.is_none_or(|it| it.line != row.line));
    let restore = |cell| if is_an_export { cell } else { spreadsheet::restore(cell) };
    let candidates = body.filter(|row| !is_a_repeat(row) && !row.is_a_rule()).map(|row| {
        let cell = |column| restore(row.cell(column));
        let pair = match row.cells().count() {
            2.. if matches!(separator, Separator::Doubtful(_)) => Err(Skip::Ambiguous),
            width if width > columns.width => Err(Skip::ExtraCells),
            _ => Ok((cell(columns.word), columns.clue.map_or("", cell))),
        };
        (row.line, &*row.text, pair)
    });
    let import = Import { unit, reading, unread, ..Import::default() };
    gather(import, candidates, keys)?.if_most_were_read()
}

pub fn of_words<'a>(words: impl Iterator<Item = &'a str>, keys: PackKeys) -> Outcome {
    let mut import = of_pairs(words.filter(|it| !it.trim().is_empty()).map(|it| (it, "")), keys)?;
    import.reading.insert(0, Reading::List);
    import.if_most_were_read()
}

pub fn of_pairs<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>, keys: PackKeys) -> Outcome {
    let candidates = (1..).zip(pairs).map(|(number, pair)| (number, pair.0, Ok(pair)));
    gather(Import { unit: Unit::Item, ..Import::default() }, candidates, keys)
}

fn describe_header(row: &Row, Columns { word, clue, .. }: Columns) -> Vec<Reading> {
    let others = row.filled().filter(|(column, _)| *column != word).take(MOST_QUOTED);
    let others: Vec<_> = others.map(|(_, name)| name.into()).collect();
    let left_out = (!others.is_empty()).then_some(Reading::LeftOut(others));
    let clues = clue.map(|clue| Reading::ClueColumn(row.cell(clue).into())).or(left_out);
    [Reading::Header(row.line, row.cell(word).into())].into_iter().chain(clues).collect()
}

fn describe_bare(rows: &[Row], separator: &Separator) -> impl Iterator<Item = Reading> {
    let mut lone = rows.iter().filter(|row| row.filled().count() == 1);
    let count = lone.clone().count();
    let rule = rows.first().map(|first| match separator {
        Separator::Mark(mark) => Reading::Pairs(mark.trim().into()),
        Separator::None | Separator::Csv(_) if count < rows.len() => Reading::Columns(first.line),
        _ => Reading::Lines,
    });
    let exception = lone.next().filter(|_| 2 * count < rows.len());
    rule.into_iter().chain(exception.map(|row| Reading::LinesWithNoClue(count, row.line)))
}

fn gather<'a>(
    mut import: Import,
    candidates: impl Iterator<Item = Candidate<'a>>,
    keys: PackKeys,
) -> Outcome {
    let mut checked = HashSet::new();
    let mut identities = HashSet::new();
    let mut shortened = 0;
    // With more faults than a pack has words, the file is refused whatever follows.
    let most_unread = import.unread.len() + MOST_WORDS;
    for (number, text, pair) in candidates {
        let entry = pair.and_then(|(word, clue)| {
            if checked.contains(word) {
                return Err(Skip::Repeat);
            }
            let short = Clue::shortened(clue);
            let entry =
                Entry::new(word, short.as_deref().unwrap_or(clue)).map_err(Skip::Unplayable)?;
            checked.insert(word);
            let is_new = identities.insert(keys.identity(&entry));
            shortened += usize::from(is_new && short.is_some());
            is_new.then_some(entry).ok_or(Skip::Repeat)
        });
        match entry {
            Ok(entry) => import.entries.push(entry),
            Err(_) if import.unread.len() > most_unread => break,
            Err(why) => {
                import.skipped.push((number, why));
                import.unread.extend((why != Skip::Repeat).then(|| text.into()));
            }
        }
        if import.entries.len() > MOST_WORDS || checked.len() > MOST_CHECKS {
            return Err(Rejection::TooManyWords);
        }
    }
    let words = import.entries.iter().map(|entry| &entry.text);
    let stray: Vec<_> = words.filter(|it| text::begins_with_a_stray_mark(it)).cloned().collect();
    import.reading.extend((shortened > 0).then_some(Reading::ShortenedClues(shortened)));
    import.reading.extend((!stray.is_empty()).then_some(Reading::StrayMarks(stray)));
    Ok(import)
}
