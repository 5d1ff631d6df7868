//! Recognises the formats whose structure must never become a word.

use std::collections::HashSet;

use crate::words::import::{Rejection, names};

const TAGS: &str = "a b br div em font html hr i img li p span u";
/// Closing tags, numbered entities, declarations, and Anki's sounds and gaps.
const SIGNS: [&str; 6] = ["</", "&#", "<!", "<?xml", "[sound:", "{{c1::"];
/// Named entities, whole or after a letter. Any name would also catch the row `Tom&Jerry;Cartoon`.
const ENTITIES: &str =
    "nbsp amp quot apos lt gt szlig acute grave circ uml tilde cedil squo dquo dash";

/// The words of an array of strings, or `None` if `text` is not JSON at all.
pub fn json(text: &str) -> Result<Option<Vec<String>>, Rejection> {
    let text = text.trim_start();
    let in_an_array = text.strip_prefix('[').is_some_and(|rest| {
        rest.trim_start().starts_with(|c: char| "\"'{[]".contains(c) || c.is_ascii_digit())
    });
    let is_assigned = text.split_once("= [").is_some_and(|(name, rest)| {
        !name.contains('\n') && rest.trim_start().starts_with(['"', '\'', '{', '['])
    });
    if !in_an_array && !is_assigned && !text.starts_with('{') {
        return Ok(None);
    }
    serde_json::from_str(text).map(Some).map_err(|_| Rejection::Json)
}

pub fn refuse_html(text: &str) -> Result<(), Rejection> {
    let is_a_tag = |rest: &str| {
        let name = rest.split(['>', ' ', '/']).next();
        rest.contains('>') && TAGS.split(' ').any(|tag| Some(tag) == name)
    };
    let is_an_entity = |rest: &str| {
        let Some((name, _)) = rest.split_once(';') else { return false };
        ENTITIES.split(' ').any(|entity| name == entity || name.get(1..) == Some(entity))
    };
    let has_markup = |line: &str| {
        SIGNS.iter().any(|sign| line.contains(sign))
            || line.split('<').skip(1).any(is_a_tag)
            || line.split('&').skip(1).any(is_an_entity)
    };
    let index = text.to_lowercase().lines().position(has_markup);
    index.map_or(Ok(()), |index| Err(Rejection::HtmlOnLine(index + 1)))
}

/// `wren: Tiny` is a word and its clue. Keys that nest or name a field are YAML, and so are those
/// that repeat on most lines, unless the file is known to have `whole_lines`.
pub fn refuse_yaml(text: &str, whole_lines: bool) -> Result<(), Rejection> {
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let fields: Vec<Field> = lines.clone().filter_map(Field::of).collect();
    let keys: HashSet<&str> = fields.iter().map(|field| field.key).collect();
    let nests = |pair: &[Field]| {
        pair[1].indent > pair[0].indent && (pair[0].value.is_empty() || pair[0].is_an_item)
    };
    let is_a_record = |field: &Field| {
        let names_a_field = !field.value.is_empty() && names::is_for_words(field.key);
        names_a_field && (field.is_an_item && keys.len() <= 2 || keys.len() < fields.len())
    };
    let line_count = lines.count();
    let repeats =
        fields.len() > 2 && 2 * keys.len() <= fields.len() && 2 * fields.len() > line_count;
    let has_structure = fields.windows(2).any(nests)
        || fields.iter().any(is_a_record)
        || fields.iter().any(Field::opens_a_collection)
        || (repeats && !whole_lines);
    if has_structure && 3 * fields.len() >= line_count { Err(Rejection::Yaml) } else { Ok(()) }
}

/// A line such as `- key: value`.
struct Field<'a> {
    indent: usize,
    is_an_item: bool,
    key: &'a str,
    value: &'a str,
}

impl<'a> Field<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let text = line.trim();
        let indent = line.len() - line.trim_start().len();
        let item = text.strip_prefix("- ");
        let text = item.unwrap_or(text);
        let (key, value) = text.split_once(": ").or_else(|| Some((text.strip_suffix(':')?, "")))?;
        let is_a_key = !key.contains([',', ';', '\t']) && (value.is_empty() || !key.contains(' '));
        is_a_key.then_some(Self { indent, is_an_item: item.is_some(), key, value })
    }

    /// Or a block of text. `wren: [noun] Tiny` opens neither.
    fn opens_a_collection(&self) -> bool {
        let is_a_label = self.value.split_once("] ").is_some_and(|(label, _)| !label.contains(','));
        self.value.starts_with(['[', '{', '|', '>']) && !is_a_label
    }
}
