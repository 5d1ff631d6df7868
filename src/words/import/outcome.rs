use std::cmp::Reverse;
use std::collections::HashMap;
use std::mem::discriminant;

use crate::games::{Keyboard, Unplayable, Word};
use crate::words::{Entry, Misfits};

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
    /// With the first line that has the commonest fault.
    MostlySkipped(Unit, (usize, Skip)),
    /// Most words need other keys than those that were asked for.
    WrongKeyboard {
        misfits: Misfits,
        clues_fit: bool,
    },
}

/// Why one line was not taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skip {
    Unplayable(Unplayable),
    Repeat,
    ExtraCells,
    /// A phrase with a comma, or a word and its clue.
    Ambiguous,
}

/// A line or an item, before its word and clue are checked.
pub struct Candidate {
    pub number: usize,
    /// With tabs between its cells.
    pub text: String,
    pub word_and_clue: Result<[String; 2], Skip>,
}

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
    /// The rows above the header, which gave no words.
    Title(Vec<String>),
    /// Words and clues under no header, from the line `first`.
    Columns {
        first: usize,
    },
    Lines,
    /// With this mark between word and clue.
    Pairs(String),
    /// With this mark, and no line break, between one card and the next.
    Cards(String),
    List,
    DroppedMarkers,
    DroppedComments(usize),
    /// Among lines that have clues, these may be the rest of one.
    LinesWithNoClue {
        count: usize,
        first: usize,
    },
    ShortenedClues(usize),
    StrayMarks(Vec<String>),
}

#[derive(Debug, PartialEq)]
pub struct Import {
    pub entries: Vec<Entry>,
    pub skipped: Vec<(usize, Skip)>,
    /// The text of the title's rows and of the skipped lines, but for repeats.
    pub unread: Vec<String>,
    pub unit: Unit,
    pub reading: Vec<Reading>,
}

impl Import {
    pub fn ensure_most_fit(&self, keyboard: Keyboard) -> Result<(), Rejection> {
        let misfits = Misfits::among(&self.entries, keyboard);
        let are_most = |misfits: &Misfits| 2 * misfits.count > self.entries.len();
        let Some(misfits) = misfits.filter(are_most) else { return Ok(()) };
        let fitting = self.entries.iter().filter(|it| Word::new(it.clue_text(), keyboard).is_ok());
        let clues_fit = 2 * fitting.count() > self.entries.len();
        Err(Rejection::WrongKeyboard { misfits, clues_fit })
    }

    pub(super) fn ensure_most_were_read(&self) -> Result<(), Rejection> {
        let faults: Vec<_> = self.skipped.iter().filter(|(_, why)| *why != Skip::Repeat).collect();
        let kind = |why: &Skip| match why {
            Skip::Unplayable(why) => (Some(discriminant(why)), None),
            other => (None, Some(discriminant(other))),
        };
        let mut counts = HashMap::new();
        for (_, why) in &faults {
            *counts.entry(kind(why)).or_insert(0) += 1;
        }
        match faults.iter().min_by_key(|(_, why)| Reverse(counts[&kind(why)])) {
            Some(typical) if faults.len() > self.entries.len() => {
                Err(Rejection::MostlySkipped(self.unit, **typical))
            }
            _ => Ok(()),
        }
    }
}
