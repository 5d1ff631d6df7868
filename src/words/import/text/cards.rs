//! Flash cards that were exported end to end, as in `wren,Tiny;emu,Tall`.

use super::marks::{self, FEWEST_PAIRS, first_separator, most};
use super::{header_line, numbered};
use crate::words::import::table::Row;

/// The mark between the cards, and a line for each.
pub fn find(text: &str) -> Option<(&str, Vec<Row>)> {
    let text = text.trim();
    // A line may break inside a clue, but not as often as in a table.
    let too_few = (FEWEST_PAIRS * text.matches('\n').count()).max(1);
    let top = numbered(text.lines().take(2));
    let header = header_line(&top)
        .filter(|it| it.row.line == 1 && top.len() > 1)
        .map_or("", |_| &top[0].text);
    let text = &text[header.len()..];
    // The first run may be between a word and its clue, and the second between cards.
    let marks = [";", "|"].into_iter().chain(marks::runs(text).take(2));
    let readings = marks.filter(|it| !header.contains(it)).map(|mark| (mark, split(text, mark)));
    let readings = readings.filter(|(_, cards)| cards.len() > too_few && have_clues(cards));
    let (mark, cards) = readings.max_by_key(|(_, cards)| cards.len())?;
    Some((mark, numbered(header.lines().chain(cards.iter().map(|card| &*card.text)))))
}

/// A semicolon with a space after it belongs to a clue, unless all are like that.
fn split(text: &str, mark: &str) -> Vec<Row> {
    let text = text.trim_end_matches(mark);
    let is_prose = |at: &usize| text[*at..].starts_with("; ");
    let ends = text.match_indices(mark).map(|(at, _)| at);
    let all_are_prose = ends.clone().all(|at| is_prose(&at));
    let ends = ends.filter(|at| all_are_prose || !is_prose(at));
    let starts = [0].into_iter().chain(ends.clone().map(|end| end + mark.len()));
    numbered(starts.zip(ends.chain([text.len()])).map(|(start, end)| text[start..end].trim()))
}

/// The first, and most.
fn have_clues(cards: &[Row]) -> bool {
    let is_parted = |card: &str| {
        first_separator(card).is_some_and(|(_, tight)| tight || cards.len() >= FEWEST_PAIRS)
    };
    let first = &cards[0].text;
    (is_parted(first) && most(cards, is_parted))
        || marks::common(cards).is_some_and(|mark| first.contains(marks::as_written(mark, first)))
}
