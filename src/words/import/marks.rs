//! The mark between each word and its clue, where that is no table's separator.

use std::collections::BTreeMap;

use unicode_normalization::char::is_combining_mark;

use super::lines::unwrapped;
use super::rows::{Row, first_separator};

/// In order of preference, the rarest in a word first. Word processors mix the dashes.
const SINGLE_MARKS: [&[&str]; 6] =
    [&["|"], &["→", "⇒"], &[" = "], &[" - ", " – ", " — "], &[": "], &["="]];
/// Prose has runs of these, such as `),` and `...`.
const PUNCTUATION: &str = "()[]{}\"'`‘’‚“”„«»‹›,;.…";
/// A longer run is no separator. A separator is sought on every line, so its length multiplies the cost.
const LONGEST_RUN: usize = 20;
/// Fewer lines than this cannot show a habit: `Star Wars: A New Hope` is one phrase.
pub const FEWEST_PAIRS: usize = 3;

/// The mark that parts word from clue on most lines, and the lines parted at it.
pub fn pairs(text: &str) -> Option<(String, Vec<Row>)> {
    let lines = filled(text);
    let marks = common_marks(text)?;
    let marks = &marks[..];
    let is_a_run = !SINGLE_MARKS.contains(&marks);
    let has_columns =
        marks[0] == "|" || (is_a_run && most(&lines, |line| line.matches(marks[0]).count() > 1));
    let row = |(number, line): (usize, &str)| {
        let cells = line.splitn(if has_columns { usize::MAX } else { 2 }, first_of(marks, line));
        Row::new(number, cells.map(|cell| unquoted(cell.trim()).to_owned()).collect())
    };
    Some((marks[0].trim().to_owned(), (1..).zip(text.lines()).filter_map(row).collect()))
}

/// The ways to write the one mark that parts word from clue on most lines.
pub fn common_marks(text: &str) -> Option<Vec<&str>> {
    let lines = filled(text);
    let parts_most_lines = |marks: &&[&str]| {
        (lines.len() >= FEWEST_PAIRS || marks[0] == "|")
            && most(&lines, |line| is_parted_by(first_of(marks, line), line))
    };
    let run = common_run(text).map(|run| vec![run]);
    run.or_else(|| SINGLE_MARKS.into_iter().find(parts_most_lines).map(<[_]>::to_vec))
}

/// Whether `text` has anything that could part a word from its clue.
pub fn could_be_a_pair(text: &str) -> bool {
    first_separator(text.as_bytes()).is_some()
        || runs(text).next().is_some()
        || SINGLE_MARKS.iter().copied().flatten().any(|mark| text.contains(mark))
}

/// The run of marks, such as `::` or `////`, that most lines have between their word and its clue.
pub fn common_run(text: &str) -> Option<&str> {
    let lines = filled(text);
    let mut counts = BTreeMap::new();
    for run in lines.iter().filter_map(|line| runs(line).next()) {
        *counts.entry(run).or_insert(0) += 1;
    }
    let (run, _) = counts.into_iter().max_by_key(|(_, count)| *count)?;
    (lines.len() >= FEWEST_PAIRS && most(&lines, |line| is_parted_by_run(run, line))).then_some(run)
}

/// Each run of marks that has text on both sides, and the length of a separator.
pub fn runs(line: &str) -> impl Iterator<Item = &str> {
    // The end of `**wren**` is emphasis.
    let emphasis = &line[..line.len() - line.trim_start_matches(['*', '_', '~']).len()];
    let inner = line.trim_matches(|character: char| !character.is_alphanumeric());
    let runs = inner.split(|character| !is_a_mark(character)).filter(|run| run.len() > 1);
    let runs = runs.map(move |run| {
        let run = run.strip_prefix(emphasis).unwrap_or(run);
        let between_sentences = run.trim_start_matches(['?', '!']).trim_end_matches(['¿', '¡']);
        if between_sentences.is_empty() { run } else { between_sentences }
    });
    runs.filter(|run| (2..=LONGEST_RUN).contains(&run.chars().count()) && *run != "://")
}

fn is_a_mark(character: char) -> bool {
    !character.is_alphanumeric()
        && !character.is_whitespace()
        && !is_combining_mark(character)
        && !PUNCTUATION.contains(character)
}

/// A short run may also be a dash inside a clue, so what comes before it decides.
fn is_parted_by_run(run: &str, line: &str) -> bool {
    line.split_once(run).is_some_and(|(word, _)| {
        let follows_a_cell = first_separator(word.as_bytes()).is_some_and(|(_, is_tight)| is_tight);
        let follows_a_mark = SINGLE_MARKS.iter().copied().flatten().any(|mark| word.contains(mark));
        let could_be_a_dash = run.chars().count() < 3 || run.trim_matches('-').is_empty();
        !word.contains('\t')
            && !is_quoted(word)
            && !(could_be_a_dash && (follows_a_cell || follows_a_mark))
    })
}

/// Whether `mark` is on the line, and not merely inside a cell of a table or too long a run.
fn is_parted_by(mark: &str, line: &str) -> bool {
    line.split_once(mark).is_some_and(|(word, _)| {
        let run = line[word.trim_end_matches(is_a_mark).len()..].chars();
        let separator = first_separator(line.as_bytes());
        // `go, went, gone = gehen` is one word, but `cat, Pet - purrs` is not.
        let is_common_in_clues = matches!(mark.trim(), "-" | "–" | "—" | ":");
        let follows_a_cell = first_separator(word.as_bytes())
            .is_some_and(|(_, is_tight)| is_tight || is_common_in_clues);
        !is_quoted(word)
            && !follows_a_cell
            && run.take_while(|it| is_a_mark(*it)).count() <= LONGEST_RUN
            && (mark == "|" || separator.is_none_or(|(_, tight)| !tight))
    })
}

fn first_of<'a>(marks: &[&'a str], line: &str) -> &'a str {
    marks.iter().min_by_key(|mark| line.find(**mark).unwrap_or(line.len())).unwrap_or(&marks[0])
}

fn is_quoted(before: &str) -> bool {
    before.matches('"').count() % 2 == 1
}

fn unquoted(cell: &str) -> &str {
    let inside = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(unwrapped(cell))
}

pub fn filled(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.trim().is_empty()).collect()
}

pub fn most(lines: &[&str], holds: impl Fn(&str) -> bool) -> bool {
    2 * lines.iter().filter(|line| holds(line)).count() > lines.len()
}
