//! The mark between each word and its clue.

use std::collections::BTreeMap;

use unicode_normalization::char::is_combining_mark;

use crate::words::import::table::Row;
use crate::words::{MOST_WORDS, endings};

/// The rarest in prose last.
pub const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// In order of preference, the rarest in a word first. Word processors mix the dashes.
const SINGLE_MARKS: [&[&str]; 6] =
    [&["|"], &["→", "⇒"], &[" = "], &[" - ", " – ", " — "], &[": "], &["="]];
/// Prose has runs of these, such as `),`, `...` and `¨-`.
const PUNCTUATION: &str = "()[]{}\"'`‘’‚“”„«»‹›,;.…¨";
/// A longer run is no separator. A separator is sought on every line, so its length multiplies the cost.
const LONGEST_RUN: usize = 20;
/// Fewer lines than this cannot show a habit: `Star Wars: A New Hope` is one phrase.
pub const FEWEST_PAIRS: usize = 3;

/// The mark that parts word from clue on most lines.
pub fn common(lines: &[Row]) -> Option<&str> {
    let parts_most_lines = |mark: &&str| {
        (lines.len() >= FEWEST_PAIRS || *mark == "|")
            && most(lines, |line| is_parted_by(as_written(mark, line), line))
    };
    common_run(lines).or_else(|| SINGLE_MARKS.iter().map(|ways| ways[0]).find(parts_most_lines))
}

/// Whether `text` has anything that could part a word from its clue.
pub fn could_be_a_pair(text: &str) -> bool {
    first_separator(text).is_some() || runs(text).next().is_some() || has_a_single_mark(text)
}

/// The run of marks, such as `::` or `////`, that most lines have between their word and its clue.
pub fn common_run(lines: &[Row]) -> Option<&str> {
    let mut counts = BTreeMap::new();
    for run in lines.iter().take(MOST_WORDS).filter_map(|line| runs(&line.text).next()) {
        *counts.entry(run).or_insert(0) += 1;
    }
    let (run, _) = counts.into_iter().max_by_key(|(_, count)| *count)?;
    (lines.len() >= FEWEST_PAIRS && most(lines, |line| is_parted_by_run(run, line))).then_some(run)
}

/// Each run of marks that has text on both sides, and the length of a separator.
pub fn runs(line: &str) -> impl Iterator<Item = &str> {
    let inner = line.trim_matches(|character: char| !character.is_alphanumeric());
    let runs = inner.split(|character| !is_a_mark(character)).filter(|run| run.len() > 1);
    let runs = runs.map(|run| {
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
        let follows_a_cell = first_separator(word).is_some_and(|(_, is_tight)| is_tight);
        let could_be_a_dash = run.chars().count() < 3 || run.trim_matches('-').is_empty();
        !word.contains('\t')
            && !is_quoted(word)
            && !(could_be_a_dash && (follows_a_cell || has_a_single_mark(word)))
    })
}

/// Whether `mark` is on the line, and not merely inside a cell of a table or too long a run.
fn is_parted_by(mark: &str, line: &str) -> bool {
    line.split_once(mark).is_some_and(|(word, _)| {
        let run = line[word.trim_end_matches(is_a_mark).len()..].chars();
        let separator = first_separator(line);
        // `go, went, gone = gehen` is one word, but `cat, Pet - purrs` is not.
        let is_common_in_clues = matches!(mark.trim(), "-" | "–" | "—" | ":");
        let follows_a_cell =
            first_separator(word).is_some_and(|(_, is_tight)| is_tight || is_common_in_clues);
        !is_quoted(word)
            && !follows_a_cell
            && run.take_while(|it| is_a_mark(*it)).count() <= LONGEST_RUN
            && (mark == "|" || separator.is_none_or(|(_, tight)| !tight))
    })
}

/// The way of writing `mark` that comes first on the line.
pub fn as_written<'a>(mark: &'a str, line: &str) -> &'a str {
    let ways = SINGLE_MARKS.into_iter().filter(|ways| ways[0] == mark).flatten();
    ways.min_by_key(|way| line.find(**way).unwrap_or(line.len())).unwrap_or(&mark)
}

fn has_a_single_mark(text: &str) -> bool {
    SINGLE_MARKS.into_iter().flatten().any(|mark| text.contains(mark))
}

fn is_quoted(before: &str) -> bool {
    before.matches('"').count() % 2 == 1
}

/// A pack's worth of lines is enough to show a habit.
pub fn most(lines: &[Row], holds: impl Fn(&str) -> bool) -> bool {
    let sample = &lines[..lines.len().min(MOST_WORDS)];
    2 * sample.iter().filter(|line| holds(&line.text)).count() > sample.len()
}

/// As programs write a separator and prose does not: with no space after it, and not in a number.
pub fn is_tight(line: &str, at: usize) -> bool {
    match line.as_bytes()[at.saturating_sub(1)..] {
        [b'0'..=b'9', b',', b'0'..=b'9', ..] => false,
        _ => line[at..].starts_with('\t') || !line[at + 1..].starts_with(' '),
    }
}

/// The likeliest separator after the line's first cell, and whether it is tight.
pub fn first_separator(line: &str) -> Option<(char, bool)> {
    let mut quoted = false;
    let unquoted = line.char_indices().filter(|(at, character)| {
        quoted ^= *character == '"';
        !quoted && SEPARATORS.contains(character) && !endings::is_next(&line[*at..])
    });
    let found = unquoted.map(|(at, separator)| (separator, is_tight(line, at)));
    found.min_by_key(|(separator, tight)| (*separator != '\t', !tight))
}
