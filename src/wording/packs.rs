use super::hangman::unplayable;
use super::say;
use crate::games::Language;
use crate::words::MOST_WORDS;
use crate::words::import::{Rejection, Skip};

pub fn rejection(language: Language, rejection: Rejection) -> String {
    match rejection {
        Rejection::TooLarge => say!(language, "file-too-large"),
        Rejection::TooManyWords => say!(language, "too-many-words", max = MOST_WORDS),
        Rejection::Document => say!(language, "file-is-a-document"),
        Rejection::Encoding => say!(language, "file-encoding"),
        Rejection::OpenQuote { line } => say!(language, "file-open-quote", number = line),
    }
}

/// What the numbers of skipped entries count.
#[derive(Clone, Copy)]
pub enum Unit {
    Line,
    Item,
}

/// It never quotes the entry, so there is nothing to escape.
pub fn skipped(language: Language, unit: Unit, (number, skip): (usize, Skip)) -> String {
    let why = match skip {
        Skip::Unplayable(why) => unplayable(language, why),
        Skip::AboveHeader => say!(language, "skip-above-header"),
        Skip::Repeat => say!(language, "skip-repeat"),
        Skip::ExtraCells => say!(language, "skip-extra-cells"),
        Skip::Ambiguous => say!(language, "skip-ambiguous"),
    };
    match unit {
        Unit::Line => say!(language, "skipped-line", number = number, why = why),
        Unit::Item => say!(language, "skipped-item", number = number, why = why),
    }
}
