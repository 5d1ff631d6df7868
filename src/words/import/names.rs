//! What people call the columns of a word list, in every language that has a keyboard.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::table::Row;
use crate::games::Keyboard;

/// In bytes. No longer cell is worth looking up.
const LONGEST_NAME: usize = 50;
/// A row may have a million cells.
const MOST_NAMED: usize = 100;

#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Word,
    Clue,
    /// The sides of a flash card are everyday words too, so they need a partner.
    Front,
    Back,
    /// By its code.
    Language(&'static str),
}

/// Each with its rank on its line of the file.
static NAMES: LazyLock<HashMap<String, (Role, usize)>> = LazyLock::new(|| {
    let lines = include_str!("../../../data/columns.txt").lines().filter(|it| !it.starts_with('#'));
    let mut names = HashMap::new();
    for (key, list) in lines.filter_map(|line| line.split_once(':')) {
        for (rank, name) in list.split(',').enumerate() {
            names.entry(plain(name)).or_insert((key.parse().unwrap_or(Role::Language(key)), rank));
        }
    }
    names
});

pub fn role_and_rank(cell: &str) -> Option<(Role, usize)> {
    let could_be_one = (2..=LONGEST_NAME).contains(&without_remark(cell).len());
    could_be_one.then(|| NAMES.get(&plain(cell)).copied())?
}

pub fn is_for_words(cell: &str) -> bool {
    matches!(role_and_rank(cell), Some((Role::Word, _)))
}

/// The role, rank and number of the best column for words in `row`, and of the best for clues.
pub fn best(row: &Row, language: Option<Keyboard>) -> [Option<(Role, usize, usize)>; 2] {
    let named = |(column, cell)| role_and_rank(cell).map(|(role, rank)| (role, rank, column));
    let named: Vec<_> = row.filled().filter_map(named).take(MOST_NAMED).collect();
    let best = |roles: [Role; 2]| named.iter().filter(|(role, ..)| roles.contains(role)).min();
    let mut languages = named.iter().filter(|(role, ..)| matches!(role, Role::Language(_)));
    let is_asked = |role| matches!(role, Role::Language(code) if code.parse().ok() == language);
    let asked = languages.clone().find(|(role, ..)| language.is_some() && is_asked(*role));
    let word = best([Role::Word, Role::Front]).or(asked).or(languages.clone().next());
    let other_language = languages.find(|(role, ..)| word.is_some_and(|word| word.0 != *role));
    [word.copied(), best([Role::Clue, Role::Back]).or(other_language).copied()]
}

pub fn without_remark(name: &str) -> &str {
    name.split('(').next().unwrap_or(name).trim_matches([' ', ':', '*', '#', '"', '\u{feff}'])
}

/// `Définitions (FR):` is `definition`.
pub fn plain(name: &str) -> String {
    let name = folded(without_remark(name)).replace('ı', "i");
    name.strip_suffix('s').unwrap_or(&name).to_owned()
}

/// Without case and accents.
pub fn folded(text: &str) -> String {
    let text = text.to_lowercase();
    if text.is_ascii() { text } else { text.nfd().filter(|it| !is_combining_mark(*it)).collect() }
}
