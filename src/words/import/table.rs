//! What every file becomes before its header is sought.

use super::{Reading, Unit};

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    pub separator: Separator,
    /// Whatever a pack holds is a word, however much it looks like markup or a header.
    pub is_an_export: bool,
    pub unit: Unit,
    pub reading: Vec<Reading>,
}

#[derive(Default, PartialEq)]
pub enum Separator {
    /// A sheet's rows come in cells.
    #[default]
    None,
    /// As in a CSV, whose cells may be quoted.
    Csv(char),
    /// The same, but on so few lines that it may be part of a phrase.
    Doubtful(char),
    /// Such as ` - `.
    Mark(String),
}

/// A line that is not blank. One string takes far less memory than one for each cell.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// Once it is split, it has tabs between its cells, and ends with a filled one.
    pub text: String,
}

impl Row {
    pub fn new<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let cells = cells.into_iter().map(|cell| cell.trim().replace('\t', " ") + "\t");
        let mut text: String = cells.collect();
        text.truncate(text.trim_end().len());
        (!text.is_empty()).then_some(Self { line, text })
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.text.split('\t')
    }

    /// The cells that are not empty, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells().enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells().nth(column).unwrap_or_default()
    }

    pub fn is_a_comment(&self) -> bool {
        self.text.starts_with('#')
    }

    /// Such as the `---` under a Markdown header.
    pub fn is_a_rule(&self) -> bool {
        self.text.len() >= 3 && self.text.chars().all(|it| "-=:\t".contains(it))
    }
}
