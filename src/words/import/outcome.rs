use crate::games::Unplayable;
use crate::words::Entry;

/// Why nothing at all can be taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rejection {
    TooLarge,
    TooManyWords,
    Document,
    Encoding,
    OpenQuote { line: usize },
}

/// Why one line was not taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skip {
    Unplayable(Unplayable),
    Repeat,
    ExtraCells,
    /// A phrase with a comma, or a word and its clue.
    Ambiguous,
    /// Taken for a title, although it might be a word.
    AboveHeader,
}

#[derive(Debug, Default, PartialEq)]
pub struct Import {
    pub entries: Vec<Entry>,
    /// By line in a file and by item in a list, from 1.
    pub skipped: Vec<(usize, Skip)>,
}
