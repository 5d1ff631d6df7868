use std::cmp::Reverse;
use std::collections::HashMap;
use std::mem::discriminant;

use crate::games::{Keyboard, Unplayable, Word};
use crate::words::{Entry, Misfits};

pub type Outcome = Result<Import, Rejection>;

/// Why nothing at all can be taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rejection {
    TooLarge,
    TooLargeUnpacked,
    TooManyCells,
    TooManyWords,
    Document,
    Encoding,
    OpenQuoteOnLine(usize),
    Json,
    Yaml,
    HtmlOnLine(usize),
    /// With the first line that has the commonest fault.
    MostlySkipped(Unit, (usize, Skip)),
    /// Most words need other keys than those that were asked for.
    WrongKeyboard(Misfits),
    /// The same, but most clues fit.
    WordsComeSecond(Misfits),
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

/// What the numbers of skipped entries count, from 1.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    #[default]
    Line,
    Item,
}

/// Something that the reader decided, and that whoever imports should hear.
#[derive(Debug, Clone, PartialEq)]
pub enum Reading {
    Sheet(String),
    /// Its line, and the name of the column of words.
    Header(usize, String),
    ClueColumn(String),
    /// The other columns, if none has the clues.
    LeftOut(Vec<String>),
    /// The rows above the header, which gave no words.
    Title(Vec<String>),
    /// Words and clues under no header, from this line on.
    Columns(usize),
    Lines,
    /// With this mark between word and clue.
    Pairs(String),
    /// With this mark, and no line break, between one card and the next.
    Cards(String),
    List,
    DroppedMarkers,
    DroppedComments(usize),
    /// How many, and the first. Among lines that have clues, these may be the rest of one.
    LinesWithNoClue(usize, usize),
    ShortenedClues(usize),
    StrayMarks(Vec<String>),
}

#[derive(Debug, Default, PartialEq)]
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
        match 2 * fitting.count() > self.entries.len() {
            true => Err(Rejection::WordsComeSecond(misfits)),
            false => Err(Rejection::WrongKeyboard(misfits)),
        }
    }

    pub(super) fn if_most_were_read(self) -> Outcome {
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
            _ => Ok(self),
        }
    }
}
