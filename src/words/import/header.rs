//! Finds a table's header, and its columns of words and clues.

use super::names::{self, Role};
use super::table::Row;
use super::text::could_be_a_pair;
use super::title;
use crate::games::Keyboard;

/// One line of so many cells is a list of words, not a word and its clue.
pub const FEWEST_LISTED: usize = 3;
/// A cell of more words than this is a clue, not the name of a column.
const MOST_WORDS_IN_A_NAME: usize = 3;

#[derive(Clone, Copy)]
pub struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
    /// A cell past this many belongs to no column.
    pub width: usize,
}

impl Columns {
    pub fn leftmost(rows: &[Row]) -> Self {
        let word = rows.iter().filter_map(|row| row.text.find(|it| it != '\t')).min().unwrap_or(0);
        Self { word, clue: Some(word + 1), width: word + 2 }
    }
}

pub struct Header {
    pub index: usize,
    /// It has the very words for `word` and `clue`, so it is the header wherever it stands.
    beyond_doubt: bool,
    pub columns: Columns,
}

impl Header {
    /// Among columns that are named after languages, that of `language` has the words.
    pub fn find(rows: &[Row], language: Option<Keyboard>) -> Option<Self> {
        let first = rows.iter().position(|row| !row.is_a_comment()).unwrap_or(0);
        let header = |(index, row): (usize, &Row)| {
            let best = names::best(row, language);
            let on_top = || match index.checked_sub(first) {
                // `# Unit 3, vocabulary` is a comment, and `#,Word` heads a numbered table.
                None => row.cell(0) == "#" || best.iter().all(Option::is_some),
                // A file's only row, such as `noun, verb, phrase`, is a list.
                Some(0) => rows.len() > first + 1 || row.filled().count() < FEWEST_LISTED,
                Some(index) => is_under_a_title(&rows[first..], index, best),
            };
            let is_likely = || on_top() && could_be_names(row);
            let beyond_doubt = matches!(best, [Some((Role::Word, 0, _)), Some((Role::Clue, 0, _))]);
            let (word, clue) = match best {
                [Some((.., word)), Some((.., clue))] if beyond_doubt || on_top() => {
                    (word, Some(clue))
                }
                [Some((Role::Word, _, word)), None] if is_likely() => (word, None),
                // `Bird,Definition` is a header, and `aide,help` an entry.
                [None, Some((Role::Clue, _, clue))] if row.filled().count() == 2 && is_likely() => {
                    (row.filled().next().filter(|(word, _)| *word < clue)?.0, Some(clue))
                }
                _ => return None,
            };
            let columns = Columns { word, clue, width: row.cells().count() };
            // `Sinn::sense, meaning` is a word and its clue, whose comma parts no names.
            let is_an_entry = could_be_a_pair(names::without_remark(row.cell(0)));
            (!is_an_entry).then_some(Self { index, beyond_doubt, columns })
        };
        rows.iter().enumerate().filter_map(header).min_by_key(|header| !header.beyond_doubt)
    }

    /// All of the rows above, or none.
    pub fn title<'r>(&self, rows: &'r [Row]) -> &'r [Row] {
        let Columns { word, clue, .. } = self.columns;
        let has_text = |row: &Row, column| row.cell(column).contains(char::is_alphabetic);
        let has_a_clue = |row: &Row| clue.is_some_and(|clue| has_text(row, clue));
        let below = &rows[self.index + 1..];
        let clues = below.iter().filter(|row| has_a_clue(row)).count();
        let clues_are_usual = clues > 0 && 2 * clues >= below.len();
        // A doubtful header was only taken for one because the rows above it look like a title.
        let is_unlike = |row: &Row| {
            !self.beyond_doubt || !has_text(row, word) || (clues_are_usual && !has_a_clue(row))
        };
        let has_a_title = self.index > 0 && title::stands_above(rows, self.index, word, is_unlike);
        if has_a_title { &rows[..self.index] } else { &[] }
    }
}

/// Whether the rows before `index` are narrower, or prose, or set off by a blank line.
fn is_under_a_title(rows: &[Row], index: usize, best: [Option<(Role, usize, usize)>; 2]) -> bool {
    // Under `ice cream`, `word` is a header but `phrase` is the next entry.
    let is_prose = |row: &Row| match best {
        [Some((Role::Word, 0, _)), Some(_)] => row.text.contains(' '),
        [Some((Role::Word, 0, _)), _] | [Some((Role::Word | Role::Language(_), ..)), Some(_)] => {
            row.filled().all(|(_, cell)| cell.contains(' '))
        }
        _ => false,
    };
    let is_narrower = |row: &Row| row.filled().count() < rows[index].filled().count();
    let is_a_title = |row| is_narrower(row) || is_prose(row);
    index <= title::MOST_ROWS
        && (rows[..index].iter().all(is_a_title) || title::is_set_off(rows, index))
}

/// `Word,Part of speech` is a header, and `word,A unit of language` an entry.
fn could_be_names(row: &Row) -> bool {
    let capital = |cell: &str| cell.starts_with(char::is_uppercase);
    let is_short = |cell: &str| cell.split(' ').count() <= MOST_WORDS_IN_A_NAME;
    let [(_, one), (_, other)] = row.filled().take(3).collect::<Vec<_>>()[..] else { return true };
    !row.text.contains(' ') || (capital(one) == capital(other) && is_short(one) && is_short(other))
}
