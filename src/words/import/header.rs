//! Finds a table's header, and its columns of words and clues.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::outcome::{Reading, Skip};
use super::rows::Row;
use super::{marks, title};
use crate::words::spreadsheet;

/// One line of so many cells is a list of words, not a word and its clue.
pub const FEWEST_LISTED: usize = 3;
/// A cell of more words than this is a clue, not the name of a column.
const LONGEST_NAME: usize = 3;

#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Role {
    Word,
    Clue,
    /// The sides of a flash card are everyday words too, so they need a partner.
    Front,
    Back,
}

/// What people call columns, with each name's rank in its language's list.
#[derive(Default)]
pub struct ColumnNames(HashMap<String, (Role, usize)>);

impl ColumnNames {
    /// One language's names for word, clue, front and back, each separated by commas.
    pub fn add(&mut self, lists: [String; 4]) {
        for (role, list) in [Role::Word, Role::Clue, Role::Front, Role::Back].into_iter().zip(lists)
        {
            for (rank, name) in list.split(',').enumerate() {
                self.0.entry(plain(name)).or_insert((role, rank));
            }
        }
    }

    pub(super) fn is_for_words(&self, cell: &str) -> bool {
        self.role_and_rank(cell).is_some_and(|(role, _)| role == Role::Word)
    }

    fn role_and_rank(&self, cell: &str) -> Option<(Role, usize)> {
        let could_be_a_name = without_remark(cell).split(' ').nth(LONGEST_NAME).is_none();
        could_be_a_name.then(|| self.0.get(&plain(cell)).copied())?
    }

    /// The best column for words in `row`, and the best for clues.
    fn best(&self, row: &Row) -> [Option<(Role, usize, usize)>; 2] {
        let named = row.filled().filter_map(|(column, cell)| {
            self.role_and_rank(cell).map(|(role, rank)| (role, rank, column))
        });
        let named: Vec<_> = named.collect();
        [[Role::Word, Role::Front], [Role::Clue, Role::Back]]
            .map(|roles| named.iter().filter(|(role, ..)| roles.contains(role)).min().copied())
    }
}

fn without_remark(name: &str) -> &str {
    name.split('(').next().unwrap_or(name).trim_matches([' ', ':', '*', '#', '\u{feff}'])
}

/// `Définitions (FR):` is `definition`.
fn plain(name: &str) -> String {
    let mut name = without_remark(name).to_lowercase();
    if !name.is_ascii() {
        name = name.replace('ı', "i").nfd().filter(|c| !is_combining_mark(*c)).collect();
    }
    name.strip_suffix('s').unwrap_or(&name).to_owned()
}

pub struct Header<'a> {
    pub row: &'a Row,
    index: usize,
    /// It has the very words for `word` and `clue`, so it is the header wherever it stands.
    beyond_doubt: bool,
    pub columns: Columns,
}

impl<'a> Header<'a> {
    pub fn find(rows: &'a [Row], names: &ColumnNames) -> Option<Self> {
        let first = rows.iter().position(|row| !row.is_a_comment()).unwrap_or(0);
        let header = |(index, row): (usize, &'a Row)| {
            let best = names.best(row);
            // Under `ice cream`, `word` is a header but `phrase` is the next entry.
            let is_prose = |title: &Row| {
                let mut cells = title.filled().map(|(_, cell)| cell.contains(' '));
                match best {
                    [Some((Role::Word, 0, _)), Some(_)] => cells.any(|is_prose| is_prose),
                    [Some((Role::Word, 0, _)), None] | [Some((Role::Word, ..)), Some(_)] => {
                        cells.all(|is_prose| is_prose)
                    }
                    _ => false,
                }
            };
            let on_top = || match index.checked_sub(first) {
                // `# Unit 3, vocabulary` is a comment, and `#,Word` heads a numbered table.
                None => row.cells[0] == "#" || best.iter().all(Option::is_some),
                // A file's only row, such as `noun, verb, phrase`, is a list.
                Some(0) => rows.len() > first + 1 || row.filled().count() < FEWEST_LISTED,
                Some(index) => is_under_a_title(&rows[first..], index, is_prose),
            };
            let other = |clue| row.filled().map(|(column, _)| column).find(|it| *it != clue);
            let (word, clue, beyond_doubt) = match best {
                [Some((Role::Word, 0, word)), Some((Role::Clue, 0, clue))] => {
                    (word, Some(clue), true)
                }
                [Some((.., word)), Some((.., clue))] if on_top() => (word, Some(clue), false),
                [Some((Role::Word, _, word)), None] if on_top() && could_be_names(row) => {
                    (word, None, false)
                }
                [None, Some((Role::Clue, _, clue))]
                    if row.filled().count() == 2 && on_top() && could_be_names(row) =>
                {
                    (other(clue)?, Some(clue), false)
                }
                _ => return None,
            };
            // `Sinn::sense, meaning` is a word and its clue, whose comma parts no names.
            if marks::could_be_a_pair(without_remark(&row.cells[0])) {
                return None;
            }
            let columns = Columns { word, clue, width: row.cells.len() };
            Some(Self { row, index, beyond_doubt, columns })
        };
        rows.iter().enumerate().filter_map(header).min_by_key(|header| !header.beyond_doubt)
    }

    pub fn starts_with_words(&self) -> bool {
        self.columns.word == 0
    }

    pub fn has_several_columns(&self) -> bool {
        self.columns.width > 1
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
        if title::stands_above(rows, self.index, word, is_unlike) {
            &rows[..self.index]
        } else {
            &[]
        }
    }

    /// Without the title, the header, and its repeats, which a table pasted together from several has.
    pub fn body<'r>(&self, rows: &'r [Row]) -> impl Iterator<Item = &'r Row> {
        let names: Vec<String> = self.row.cells.iter().map(|cell| plain(cell)).collect();
        let same = move |row: &Row| {
            let cells = row.cells.iter().map(|cell| plain(cell));
            self.has_several_columns() && cells.eq(names.iter().map(String::as_str))
        };
        let above = &rows[self.title(rows).len()..self.index];
        above.iter().chain(&rows[self.index + 1..]).filter(move |row| !same(row))
    }

    pub fn reading(&self) -> Reading {
        let Columns { word, clue, .. } = self.columns;
        let name = |it: usize| self.row.cells[it].clone();
        let others = self.row.filled().filter(|(column, _)| clue.is_none() && *column != word);
        Reading::Header {
            line: self.row.line,
            word: name(word),
            clue: clue.map(name),
            left_out: others.map(|(_, cell)| cell.to_owned()).collect(),
        }
    }
}

/// Whether the rows before `index` are narrower, or prose, or set off by a blank line.
fn is_under_a_title(rows: &[Row], index: usize, is_prose: impl Fn(&Row) -> bool) -> bool {
    let is_a_title =
        |row: &Row| row.filled().count() < rows[index].filled().count() || is_prose(row);
    index <= title::MOST_ROWS
        && (rows[..index].iter().all(is_a_title) || title::is_set_off(rows, index))
}

/// `Word,Part of speech` is a header, and `word,A unit of language` an entry.
fn could_be_names(row: &Row) -> bool {
    let capital = |cell: &str| cell.starts_with(char::is_uppercase);
    match row.filled().map(|(_, cell)| cell).collect::<Vec<_>>()[..] {
        [one, other] if one.contains(' ') || other.contains(' ') => {
            let is_short = |cell: &str| cell.split(' ').count() <= LONGEST_NAME;
            capital(one) == capital(other) && is_short(one) && is_short(other)
        }
        _ => true,
    }
}

#[derive(Clone, Copy)]
pub struct Columns {
    word: usize,
    clue: Option<usize>,
    /// A cell past this many belongs to no column.
    width: usize,
}

impl Columns {
    pub fn leftmost(rows: &[Row]) -> Self {
        let word = rows.iter().filter_map(|row| Some(row.filled().next()?.0)).min().unwrap_or(0);
        Self { word, clue: Some(word + 1), width: word + 2 }
    }

    /// The word and the clue.
    pub fn pick(&self, row: &Row) -> Result<[String; 2], Skip> {
        let cells = match &row.as_a_pair {
            _ if row.cells.len() <= self.width => &row.cells,
            Some(pair) if self.width == pair.len() => pair,
            _ => return Err(Skip::ExtraCells),
        };
        let cell =
            |column: Option<usize>| Some(spreadsheet::restore(cells.get(column?)?).to_owned());
        Ok([Some(self.word), self.clue].map(|column| cell(column).unwrap_or_default()))
    }
}
