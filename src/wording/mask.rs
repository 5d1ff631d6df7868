//! Lays a masked word out for a phone.

/// About what a phone shows of a code block before it wraps.
pub const COLUMNS: usize = 28;
/// Marks a line that goes on with a word.
const INDENT: &str = "  ";
/// Ends the line before that.
const GOES_ON: &str = " …";

// What each flaw of a layout costs. Unused columns cost one each, squared, which evens the lines out.
const LINE: usize = 1_000;
const SPLIT_WORD: usize = 10_000;
const LONE_CELL: usize = 100_000;

/// On one line, with its cells spaced out if there is room, in `limit` UTF-16 units.
pub fn mask_within(mask: &str, limit: usize) -> String {
    let fits = |text: &String| text.encode_utf16().count() <= limit;
    let ever_shorter =
        (1..=mask.chars().count()).rev().map(|kept| mask.chars().take(kept).collect());
    std::iter::once(spaced(mask)).chain(ever_shorter).find(fits).unwrap_or_default()
}

/// A space between words becomes three.
fn spaced(cells: &str) -> String {
    cells.trim().chars().map(String::from).collect::<Vec<_>>().join(" ")
}

/// Spaces the cells out. It wraps between words where it can, and leaves no cell alone on a line.
pub fn mask_lines(mask: &str) -> Vec<String> {
    let cells: Vec<char> = mask.chars().collect();
    let goes_on = |at: usize| (1..cells.len()).contains(&at) && !cells[at - 1..=at].contains(&' ');
    let line = |start: usize, end: usize| {
        let indent = if goes_on(start) { INDENT } else { "" };
        let mark = if goes_on(end) { GOES_ON } else { "" };
        format!("{indent}{}{mark}", spaced(&String::from_iter(&cells[start..end])))
    };
    if 2 * cells.len() <= COLUMNS {
        return vec![line(0, cells.len())];
    }

    // For each start, the cost of the best layout from there on, and where its first line ends.
    let mut best = vec![(0, cells.len()); cells.len() + 1];
    for start in (0..cells.len()).rev() {
        let cost = |end: usize| {
            let text = &cells[start..end];
            let shown = text.len()
                - usize::from(text[0] == ' ')
                - usize::from(text.len() > 1 && text[text.len() - 1] == ' ');
            let width = (2 * shown).saturating_sub(1)
                + 2 * (usize::from(goes_on(start)) + usize::from(goes_on(end)));
            let unused = COLUMNS.checked_sub(width)?;
            let flaws =
                SPLIT_WORD * usize::from(goes_on(start)) + LONE_CELL * usize::from(shown < 2);
            Some((LINE + flaws + unused * unused + best[end].0, end))
        };
        let longest = cells.len().min(start + COLUMNS);
        best[start] = (start + 1..=longest).filter_map(cost).min().unwrap_or_default();
    }
    let starts = std::iter::successors(Some(0), |start| {
        Some(best[*start].1).filter(|next| *next < cells.len())
    });
    starts.map(|start| line(start, best[start].1)).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::testing::seeded;

    #[test]
    fn a_long_word_is_split_evenly_and_a_short_one_keeps_company() {
        assert_eq!(mask_lines("CONGRATULATIONS"), ["C O N G R A T …", "  U L A T I O N S"]);
        assert_eq!(mask_lines("VITAMINS PLUS C"), ["V I T A M I N S", "P L U S   C"]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_cell_is_shown_in_order_and_none_alone(mask in "[A-Z]{2,16}( [A-Z]{1,16}){0,4}") {
            let lines = mask_lines(&mask);
            prop_assert_eq!(lines.concat().replace([' ', '…'], ""), mask.replace(' ', ""));
            prop_assert!(lines.iter().all(|line| line.chars().count() <= COLUMNS && line.trim().len() > 1), "{:?}", lines);
        }
    }
}
