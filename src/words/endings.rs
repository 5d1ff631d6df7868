//! The endings that a dictionary prints after a word, as in `die Gabel, -n` and `der Saft, ¨-e`.

use std::borrow::Cow;

use crate::games::Word;

const SIGNS: [char; 4] = ['-', '–', '¨', '⸚'];
/// In characters: `-(inn)en`.
const LONGEST: usize = 8;

/// Whether `text` starts with a comma, a space and an ending. `suffix,-ing` is a word and its clue.
pub fn is_next(text: &str) -> bool {
    let Some(rest) = text.strip_prefix(", ").filter(|it| it.starts_with(SIGNS)) else {
        return false;
    };
    let after = rest.trim_start_matches(|it: char| {
        it.is_alphabetic() || SIGNS.contains(&it) || "()/".contains(it)
    });
    rest[..rest.len() - after.len()].chars().count() <= LONGEST
        && !after.trim_start_matches(' ').starts_with(char::is_alphanumeric)
}

pub fn split_at_other_commas(text: &str) -> impl Iterator<Item = &str> {
    let ends = text.match_indices(',').map(|(at, _)| at).filter(|at| !is_next(&text[*at..]));
    let starts = [0].into_iter().chain(ends.clone().map(|end| end + 1));
    starts.zip(ends.chain([text.len()])).map(|(start, end)| &text[start..end])
}

/// `word` with its endings in round brackets, where a board shows them, if there is room.
pub fn bracketed(word: &str) -> Cow<'_, str> {
    let mut commas = word.match_indices(',').map(|(at, _)| at);
    let has_room = || word.chars().count() < Word::LONGEST;
    let is_outside_brackets = |at| word[..at].rfind('(') <= word[..at].rfind(')');
    match commas.find(|at| is_next(&word[*at..])) {
        Some(at)
            if has_room() && is_outside_brackets(at) && commas.all(|at| is_next(&word[at..])) =>
        {
            format!("{} ({})", &word[..at], &word[at + 2..]).into()
        }
        _ => word.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_endings_are_bracketed() {
        for (word, played) in [
            ("die Gabel, -n", "die Gabel (-n)"),
            ("der Saft, ¨-e", "der Saft (¨-e)"),
            ("der Lehrer, -", "der Lehrer (-)"),
            ("das Kind, -es, -er", "das Kind (-es, -er)"),
            ("well, - maybe", "well, - maybe"),
            ("cold, -5 degrees", "cold, -5 degrees"),
            ("das Kind (-es, -er)", "das Kind (-es, -er)"),
        ] {
            assert_eq!(bracketed(word), played);
        }
    }
}
