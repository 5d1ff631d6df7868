use std::sync::LazyLock;

use strum::VariantArray;

use super::hangman::unplayable;
use super::say;
use crate::games::{Language, tidy};
use crate::words::MOST_WORDS;
use crate::words::import::{ColumnNames, Reading, Rejection, Skip, Unit};

/// How many columns a report names, and how much of each name.
const COLUMNS_SHOWN: usize = 4;
const NAME_SHOWN: usize = 20;

/// Of every language, since a file need not be in its server's.
pub static COLUMN_NAMES: LazyLock<ColumnNames> = LazyLock::new(|| {
    let mut names = ColumnNames::default();
    for &language in Language::VARIANTS {
        names.add(
            ["header-word", "header-clue", "header-front", "header-back"]
                .map(|id| say!(language, id)),
        );
    }
    names
});

pub fn rejection(language: Language, rejection: Rejection) -> String {
    match rejection {
        Rejection::TooLarge => say!(language, "file-too-large"),
        Rejection::TooManyWords => say!(language, "too-many-words", max = MOST_WORDS),
        Rejection::Document => say!(language, "file-is-a-document"),
        Rejection::Encoding => say!(language, "file-encoding"),
        Rejection::OpenQuote { line } => say!(language, "file-open-quote", number = line),
        Rejection::Json => say!(language, "file-json"),
        Rejection::Yaml => say!(language, "file-yaml"),
        Rejection::Html { line } => say!(language, "file-html", number = line),
        Rejection::MostlySkipped(unit, first) => {
            say!(language, "file-mostly-skipped", why = skipped(language, unit, first))
        }
    }
}

/// `quote` makes the name of a column safe to show.
pub fn reading(language: Language, reading: &Reading, quote: fn(&str) -> String) -> String {
    match reading {
        Reading::Header { line, word, clue, left_out } => {
            let name =
                |name: &String| quote(&tidy(name).chars().take(NAME_SHOWN).collect::<String>());
            let more = (left_out.len() > COLUMNS_SHOWN).then(|| "…".to_owned());
            let columns: Vec<_> =
                left_out.iter().take(COLUMNS_SHOWN).map(name).chain(more).collect();
            let sentences = [
                Some(say!(language, "read-header", number = line, word = name(word))),
                clue.as_ref().map(|clue| say!(language, "read-clue-column", clue = name(clue))),
                (!columns.is_empty())
                    .then(|| say!(language, "read-left-out", columns = columns.join(", "))),
            ];
            sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
        Reading::Columns { first } => say!(language, "read-columns", number = first),
        Reading::Lines => say!(language, "read-lines"),
        Reading::Pairs(mark) => say!(language, "read-pairs", mark = *mark),
        Reading::List => say!(language, "read-list"),
        Reading::DroppedMarkers => say!(language, "read-markers"),
        Reading::DroppedComments(count) => say!(language, "read-comments", count = count),
    }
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
