use super::hangman::unplayable;
use super::{lines, say};
use crate::games::{Clue, Language, Unplayable, tidy};
use crate::words::import::{Reading, Rejection, Skip, Unit};
use crate::words::{MOST_WORDS, Misfits};

/// How many columns or words a report names, and how much of each.
const NAMES_SHOWN: usize = 4;
const NAME_SHOWN: usize = 20;
/// Of each row of a title.
const TITLE_SHOWN: usize = 60;

pub fn rejection(language: Language, rejection: Rejection) -> String {
    match rejection {
        Rejection::TooLarge => say!(language, "file-too-large"),
        Rejection::TooLargeUnpacked => say!(language, "file-too-large-unpacked"),
        Rejection::TooManyCells => say!(language, "file-too-many-cells"),
        Rejection::TooManyWords => say!(language, "too-many-words", max = MOST_WORDS),
        Rejection::Document => say!(language, "file-is-a-document"),
        Rejection::Encoding => say!(language, "file-encoding"),
        Rejection::OpenQuoteOnLine(line) => say!(language, "file-open-quote", number = line),
        Rejection::Json => say!(language, "file-json"),
        Rejection::Yaml => say!(language, "file-yaml"),
        Rejection::HtmlOnLine(line) => say!(language, "file-html", number = line),
        Rejection::MostlySkipped(unit, typical) => {
            let remedy = match typical {
                (_, Skip::Unplayable(Unplayable::Length)) => Some("remedy-part-the-clue"),
                (_, Skip::Unplayable(Unplayable::NoKeyFor { .. } | Unplayable::NoLetter)) => {
                    Some("remedy-name-the-column")
                }
                _ => None,
            };
            let cause =
                say!(language, "file-mostly-skipped", why = skipped(language, unit, typical));
            lines([Some(cause), remedy.map(|id| say!(language, id))])
        }
        Rejection::WrongKeyboard(Misfits { letter, better, .. }) => {
            say!(language, "file-other-keys", letter = letter.to_string(), language = better.name())
        }
        Rejection::WordsComeSecond(misfits) => {
            let cause = self::rejection(language, Rejection::WrongKeyboard(misfits));
            format!("{cause}\n{}", say!(language, "remedy-words-come-second"))
        }
    }
}

pub fn misfits(language: Language, Misfits { count, letter, better }: Misfits) -> String {
    let (letter, keys) = (letter.to_string(), better.name());
    say!(language, "pack-other-keys", count = count, letter = letter, language = keys)
}

/// `quote` makes a piece of the file safe to show.
pub fn reading(language: Language, reading: &Reading, quote: fn(&str) -> String) -> String {
    let start = |text: &str, length| quote(&tidy(text).chars().take(length).collect::<String>());
    let name = |name: &String| start(name, NAME_SHOWN);
    let some_of = |texts: &[String], length| {
        let more = (texts.len() > NAMES_SHOWN).then(|| "…".to_owned());
        let shown = texts.iter().take(NAMES_SHOWN).map(|text| start(text, length));
        shown.chain(more).collect::<Vec<_>>().join(", ")
    };
    // A mark has no backtick, so it can stand in a code span.
    let short = |mark: &str| mark.chars().take(NAME_SHOWN).collect::<String>();
    match reading {
        Reading::Sheet(sheet) => say!(language, "read-sheet", sheet = start(sheet, TITLE_SHOWN)),
        Reading::Header(line, word) => {
            say!(language, "read-header", number = line, word = name(word))
        }
        Reading::ClueColumn(clue) => say!(language, "read-clue-column", clue = name(clue)),
        Reading::LeftOut(names) => {
            say!(language, "read-left-out", columns = some_of(names, NAME_SHOWN))
        }
        Reading::Title(rows) => say!(language, "read-title", title = some_of(rows, TITLE_SHOWN)),
        Reading::Columns(first) => say!(language, "read-columns", number = first),
        Reading::Lines => say!(language, "read-lines"),
        Reading::Pairs(mark) => say!(language, "read-pairs", mark = short(mark)),
        Reading::Cards(mark) => say!(language, "read-cards", mark = short(mark)),
        Reading::LinesWithNoClue(count, first) => {
            say!(language, "read-no-clue", count = count, number = first)
        }
        Reading::ShortenedClues(count) => {
            say!(language, "read-shortened", count = count, max = Clue::LONGEST)
        }
        Reading::StrayMarks(words) => {
            say!(language, "read-stray-marks", words = some_of(words, NAME_SHOWN))
        }
        Reading::List => say!(language, "read-list"),
        Reading::DroppedMarkers => say!(language, "read-markers"),
        Reading::DroppedComments(count) => say!(language, "read-comments", count = count),
    }
}

/// It never quotes the entry, so there is nothing to escape.
pub fn skipped(language: Language, unit: Unit, (number, skip): (usize, Skip)) -> String {
    let why = match skip {
        Skip::Unplayable(why) => unplayable(language, why),
        Skip::Repeat => say!(language, "skip-repeat"),
        Skip::ExtraCells => say!(language, "skip-extra-cells"),
        Skip::Ambiguous => say!(language, "skip-ambiguous"),
    };
    match unit {
        Unit::Line => say!(language, "skipped-line", number = number, why = why),
        Unit::Item => say!(language, "skipped-item", number = number, why = why),
    }
}
