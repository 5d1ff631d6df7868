//! Two kinds of file that become an ordinary table once they are rewritten.

use super::header::Header;
use super::marks::{self, FEWEST_PAIRS, filled, most};
use super::rows::{self, Row, first_separator};
use crate::words::LARGEST_FILE;

/// Flash cards that were exported end to end, as in `wren,Tiny;emu,Tall`. Returns the mark between
/// the cards, and a line for each.
pub fn cards(text: &str) -> Option<(&str, String)> {
    let text = text.trim();
    let line_breaks = text.matches('\n').count();
    // The first run may be between a word and its clue, and the second between cards.
    let readings = [";", "|"].into_iter().chain(marks::runs(text).take(2)).filter_map(|mark| {
        let cards = split(text, mark);
        // A line may break inside a clue, but not as often as in a table.
        if cards.len() <= (FEWEST_PAIRS * line_breaks).max(1) {
            return None;
        }
        let cards: Vec<String> = cards.iter().map(|card| card.trim().replace('\n', " ")).collect();
        let lines = cards.join("\n");
        has_clues(&lines).then_some((mark, lines))
    });
    readings.max_by_key(|(_, lines)| lines.lines().count())
}

/// A semicolon with a space after it belongs to a clue, unless all are like that.
fn split<'a>(text: &'a str, mark: &str) -> Vec<&'a str> {
    let text = text.trim_end_matches(mark);
    let is_prose = |at: usize| text[at..].starts_with("; ");
    let mut ends: Vec<usize> = text.match_indices(mark).map(|(at, _)| at).collect();
    if !ends.iter().copied().all(is_prose) {
        ends.retain(|at| !is_prose(*at));
    }
    let starts = [0].into_iter().chain(ends.iter().map(|end| end + mark.len()));
    starts.zip(ends.iter().chain([&text.len()])).map(|(start, end)| &text[start..*end]).collect()
}

/// On the first line, and on most.
fn has_clues(text: &str) -> bool {
    let lines = filled(text);
    let is_parted = |line: &str| {
        first_separator(line.as_bytes())
            .is_some_and(|(_, tight)| tight || lines.len() >= FEWEST_PAIRS)
    };
    let first_has_a_clue =
        |rows: Vec<Row>| rows.first().is_some_and(|row| row.filled().count() > 1);
    (lines.first().is_some_and(|first| is_parted(first)) && most(&lines, is_parted))
        || marks::pairs(text).is_some_and(|(_, rows)| first_has_a_clue(rows))
}

/// For `word,clue` typed above lines that have tabs, say: the same text with that mark in its header too.
pub fn header_like_body(
    text: &str,
    rows: &[Row],
    header: &Header,
    separator: u8,
) -> Option<String> {
    let mut lines: Vec<&str> = text.lines().collect();
    let title_lines = header.title(rows).last().map_or(0, |row| row.line);
    lines[header.row.line - 1] = "";
    let body = lines[title_lines..].join("\n");
    let own = char::from(separator);
    let body_lines = filled(&body);
    let (likeliest, _) = rows::separator(&body);
    let is_tight = |line: &str| first_separator(line.as_bytes()) == Some((likeliest, true));
    let table_separator = most(&body_lines, is_tight).then(|| char::from(likeliest).to_string());
    let comes_first = |mark: &&str| {
        most(&body_lines, |line| {
            line.split_once(mark).is_some_and(|(word, _)| !word.contains([own, '"']))
        })
    };
    let common_mark = marks::common_marks(&body).map(|marks| marks[0]);
    // Under `word,clue`, `Alien: Earth` may be a title that has no clue.
    let common_mark = common_mark.filter(|mark| *mark != ": " || !header.starts_with_words());
    let candidates = [common_mark, table_separator.as_deref(), Some("|")];
    let mark = candidates.into_iter().flatten().find(comes_first)?;
    if mark.contains(own) || mark.len() * header.row.cells.len() > LARGEST_FILE {
        return None;
    }
    let header_line = header.row.cells.join(mark);
    lines[header.row.line - 1] = &header_line;
    Some(lines.join("\n"))
}
