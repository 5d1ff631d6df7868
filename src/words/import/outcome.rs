use crate::games::Unplayable;
use crate::words::Entry;

/// Why nothing at all can be taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rejection {
    TooLarge,
    TooManyWords,
    Document,
    Encoding,
    OpenQuote {
        line: usize,
    },
    Json,
    Yaml,
    Html {
        line: usize,
    },
    /// With the first of the lines.
    MostlySkipped(Unit, (usize, Skip)),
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

impl Skip {
    /// Whether many such lines would mean that the file has been misunderstood.
    pub(super) fn is_a_fault(self) -> bool {
        !matches!(self, Self::Repeat | Self::AboveHeader)
    }
}

/// The number of a line or an item, and its word and clue.
pub type Candidate = (usize, Result<[String; 2], Skip>);

/// What the numbers of skipped entries count, from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Line,
    Item,
}

/// Something that the reader decided, and that whoever imports should hear.
#[derive(Debug, Clone, PartialEq)]
pub enum Reading {
    /// The columns by their names. `left_out` is empty if there is a clue.
    Header {
        line: usize,
        word: String,
        clue: Option<String>,
        left_out: Vec<String>,
    },
    /// Words and clues under no header, from the line `first`.
    Columns {
        first: usize,
    },
    Lines,
    /// With this mark between word and clue.
    Pairs(&'static str),
    List,
    DroppedMarkers,
    DroppedComments(usize),
}

#[derive(Debug, PartialEq)]
pub struct Import {
    pub entries: Vec<Entry>,
    pub skipped: Vec<(usize, Skip)>,
    pub unit: Unit,
    pub reading: Vec<Reading>,
}

impl Import {
    /// Enough to see whether the file was understood.
    pub fn preview(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().take(3)
    }
}
