//! What people type around a list's words: comments, bullets, numbers and Markdown's emphasis.

use pulldown_cmark::{Event, Parser, Tag};

use super::HeaderLine;
use super::marks::first_separator;
use crate::words::import::Reading;
use crate::words::import::table::Row;

/// The last is Word's, from its Symbol font.
const BULLETS: &str = "-*+>–—•◦·‣⁃●○▪▫■□→➢➤\u{f0b7}";
const CHECKBOXES: [&str; 2] = ["[ ] ", "[x] "];
/// In bytes. Markdown takes some fifty times a line's size to read.
const LONGEST_MARKDOWN_LINE: usize = 2000;

/// Drops the comments, and the bullets or numbers if most lines have one.
pub fn drop_from(lines: &mut Vec<Row>, header: Option<&HeaderLine>) -> Vec<Reading> {
    let has_columns = header.is_some_and(|header| header.columns.width > 1);
    let is_a_comment = |Row { line, text }: &Row| match header {
        None if text.starts_with('[') => text.find(']') == Some(text.len() - 1),
        None => text.starts_with('#') || text.starts_with("//"),
        // `#1 fan` is a word, and under a lone `word`, any line is.
        Some(header) => {
            let is_a_heading = text.starts_with("# ") || text.starts_with("## ");
            let has_cells = || first_separator(text).is_some_and(|(_, tight)| tight);
            has_columns && *line > header.row.line && is_a_heading && !has_cells()
        }
    };
    // Under a header, `-ing` is a word, and a column of numbers is a column.
    let is_no_cell = |marker: &str| {
        marker.ends_with(' ')
            && (marker.trim_end().ends_with(['.', ')']) || !marker.contains(char::is_numeric))
    };
    let mut last_number = 0;
    let mut marker_length = |line: &str| {
        let length = line.len() - unmarked(line, &mut last_number)?.len();
        (!has_columns || is_no_cell(&line[..length])).then_some(length)
    };
    let markers: Vec<_> = lines.iter().map(|line| marker_length(&line.text)).collect();
    let marked = markers.iter().flatten().count();
    let could_be_a_word = |line: &Row| !is_a_comment(line) && !line.text.ends_with(':');
    let bare =
        lines.iter().zip(&markers).filter(|(line, it)| it.is_none() && could_be_a_word(line));
    // Alone, `1 up` is a phrase.
    let has_markers = marked > bare.count() && (marked > 1 || !lines[0].text.starts_with("1 "));
    let before = lines.len();
    let mut markers = markers.into_iter();
    lines.retain_mut(|line| {
        let Some(length) = markers.next().flatten().filter(|_| has_markers) else {
            return if has_markers { could_be_a_word(line) } else { !is_a_comment(line) };
        };
        line.text = unquoted(&line.text[length..], &['\'']).into();
        !line.text.is_empty()
    });
    let comments = (before > lines.len()).then(|| Reading::DroppedComments(before - lines.len()));
    has_markers.then_some(Reading::DroppedMarkers).into_iter().chain(comments).collect()
}

/// What follows the line's bullet or number. A number with no `.` or `)` must be the next in
/// turn, or it belongs to the word, as in `101 Dalmatians`.
fn unmarked<'a>(line: &'a str, last_number: &mut usize) -> Option<&'a str> {
    if let Some(rest) = line.strip_prefix(|first| BULLETS.contains(first)) {
        // Not `---` or `-5 degrees`.
        let is_a_bullet = rest.starts_with(|it: char| it.is_whitespace() || it.is_alphabetic())
            || !line.is_char_boundary(1);
        let item = Some(rest.trim_start()).filter(|_| is_a_bullet)?;
        return CHECKBOXES.iter().find_map(|it| item.strip_prefix(it)).or(Some(item));
    }
    if let [b'a'..=b'z' | b'A'..=b'Z', b')', b' ', ..] = line.as_bytes() {
        return Some(line[2..].trim_start());
    }
    let line = line.strip_prefix(['(', '#']).unwrap_or(line);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let number: usize = line[..line.len() - rest.len()].parse().ok()?;
    let in_turn = (number <= 1 || number - 1 == *last_number) && !rest.starts_with("::");
    let after_a_bare_number =
        rest.strip_prefix(" - ").or(rest.strip_prefix([' ', '\t', ',', ';', ':']));
    let rest = rest.strip_prefix(['.', ')']).or(after_a_bare_number.filter(|_| in_turn))?;
    *last_number = number;
    (!rest.starts_with(|c: char| c.is_ascii_digit()))
        .then(|| rest.trim_start_matches([' ', '\t', ',', ';']))
}

/// Such as a bullet that too few other lines have for it to be dropped.
pub fn begins_with_a_stray_mark(word: &str) -> bool {
    word.starts_with(|first| BULLETS.contains(first) || "#=|~/\\:;,".contains(first))
}

/// Code marks too, but not the stars of `Lehrer*in, Schüler*in` or the gaps of `(___) or (___)`.
pub fn drop_emphasis(line: &mut String) {
    const MARKS: [char; 3] = ['*', '_', '`'];
    // An indented line would be a block of code.
    let text = line.trim_start();
    if text.len() > LONGEST_MARKDOWN_LINE || text.matches(MARKS).count() < 2 {
        return;
    }
    let mut kept = vec![true; line.len()];
    let indent = line.len() - text.len();
    for (event, span) in Parser::new(text).into_offset_iter() {
        let length = match event {
            Event::Start(Tag::Emphasis) => 1,
            Event::Start(Tag::Strong) => 2,
            Event::Code(_) => text[span.start..].bytes().take_while(|it| *it == b'`').count(),
            _ => continue,
        };
        let inside = text[span.start..].trim_start_matches(MARKS);
        if !text[..span.start].ends_with(char::is_alphanumeric)
            && inside.starts_with(|it: char| it.is_alphanumeric() || "(¿¡'-".contains(it))
        {
            kept[indent + span.start..][..length].fill(false);
            kept[indent + span.end - length..][..length].fill(false);
        }
    }
    *line = line.char_indices().filter(|(at, _)| kept[*at]).map(|(_, it)| it).collect();
}

/// Without one of `quotes` around the whole of it.
pub fn unquoted<'a>(text: &'a str, quotes: &[char]) -> &'a str {
    let inside =
        |it: &char| text.strip_prefix(*it)?.strip_suffix(*it).filter(|rest| !rest.contains(*it));
    quotes.iter().find_map(inside).unwrap_or(text)
}
