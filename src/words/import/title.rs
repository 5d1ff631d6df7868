//! Tells a title from the entries that sorting a sheet has put above its header.

use super::names::folded;
use super::table::Row;

/// Comments aside.
pub const MOST_ROWS: usize = 3;

/// Whether the rows before `header` are few, and either set off or `unlike_the_entries`.
pub fn stands_above(
    rows: &[Row],
    header: usize,
    word_column: usize,
    unlike_the_entries: impl Fn(&Row) -> bool,
) -> bool {
    let mut above = rows[..header].iter().filter(|row| !row.is_a_comment());
    above.clone().count() <= MOST_ROWS
        && (is_set_off(rows, header)
            || (above.all(unlike_the_entries) && !is_sorted_in(rows, header, word_column)))
}

/// By a blank line before it, in a file that is not double-spaced.
pub fn is_set_off(rows: &[Row], header: usize) -> bool {
    let blank_after =
        |index: usize| rows.get(index + 1).is_some_and(|next| next.line > rows[index].line + 1);
    header > 0 && blank_after(header - 1) && !blank_after(header)
}

/// Whether the header is where sorting by `column`, up or down, would have put it. Programs differ
/// on the place of accents and punctuation, so a few rows on either side may seem out of order.
fn is_sorted_in(rows: &[Row], header: usize, column: usize) -> bool {
    let is_sorted_by = |key: fn(&str) -> String| {
        let mut keys: Vec<String> = rows.iter().map(|row| key(row.cell(column))).collect();
        // Or a capital would put `Word` before every `apple`.
        keys[header] = keys[header].to_lowercase();
        let rises = keys[0] < keys[header];
        let in_order = |one: &String, next: &String| (one < next) == rises;
        let steps_in_order = keys.windows(2).filter(|pair| in_order(&pair[0], &pair[1])).count();
        keys[..header].iter().all(|above| in_order(above, &keys[header]))
            && keys[header + 1..].iter().all(|below| in_order(&keys[header], below))
            && 4 * steps_in_order >= 3 * (keys.len() - 1)
    };
    rows[..header].iter().all(|row| !row.cell(column).is_empty())
        && [folded, str::to_owned].into_iter().any(is_sorted_by)
}
