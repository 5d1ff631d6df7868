//! Discord's documented limits on messages, forms and commands.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

pub const EPHEMERAL: u64 = 1 << 6;
pub const COMPONENTS_V2: u64 = 1 << 15;

type Verdict = Result<(), String>;

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Every component below `parent`, in the order shown.
pub fn components(parent: &Value) -> Vec<&Value> {
    let with_children = |child| [vec![child], components(child)].concat();
    list(&parent["components"]).iter().flat_map(with_children).collect()
}

pub fn flags(message: &Value) -> u64 {
    message["flags"].as_u64().unwrap_or(0)
}

pub fn require(holds: bool, rule: &str) -> Verdict {
    if holds { Ok(()) } else { Err(rule.to_owned()) }
}

fn length(value: &Value) -> usize {
    value.as_str().map_or(0, |text| text.encode_utf16().count())
}

fn sized(object: &Value, field: &str, allowed: RangeInclusive<usize>) -> Verdict {
    if allowed.contains(&length(&object[field])) {
        return Ok(());
    }
    Err(format!("{field} must have {allowed:?} characters: {}", object[field]))
}

pub fn message(message: &Value) -> Verdict {
    let all = components(message);
    require(
        list(&message["files"]).len() == list(&message["attachments"]).len(),
        "a part for each attachment",
    )?;
    if flags(message) & COMPONENTS_V2 == 0 {
        let rows = list(&message["components"]);
        sized(message, "content", 1..=2000)?;
        require(
            rows.len() <= 5 && rows.iter().all(|row| row["type"] == 1),
            "at most 5 rows, and only rows",
        )?;
    } else {
        sized(message, "content", 0..=0)?;
        require(all.len() <= 40, "at most 40 components")?;
        require(
            all.iter().map(|part| length(&part["content"])).sum::<usize>() <= 4000,
            "at most 4000 characters",
        )?;
    }
    let mut ids = HashSet::new();
    require(
        all.iter().filter_map(|part| part["custom_id"].as_str()).all(|id| ids.insert(id)),
        "unique custom ids",
    )?;
    all.into_iter().try_for_each(component)
}

pub fn form(form: &Value) -> Verdict {
    sized(form, "custom_id", 1..=100)?;
    sized(form, "title", 1..=45)?;
    require((1..=5).contains(&list(&form["components"]).len()), "1 to 5 fields")?;
    components(form).into_iter().try_for_each(component)
}

fn component(part: &Value) -> Verdict {
    match part["type"].as_u64() {
        Some(1) => {
            let children = list(&part["components"]);
            let buttons = (1..=5).contains(&children.len())
                && children.iter().all(|child| child["type"] == 2);
            require(
                buttons || children.len() == 1,
                "a row holds 1 to 5 buttons, or one other thing",
            )
        }
        Some(2) => sized(part, "custom_id", 1..=100).and(sized(part, "label", 1..=80)),
        Some(3) => {
            require((1..=25).contains(&list(&part["options"]).len()), "1 to 25 entries in a menu")?;
            sized(part, "custom_id", 1..=100).and(sized(part, "placeholder", 0..=150))
        }
        Some(4) => sized(part, "custom_id", 1..=100).and(sized(part, "label", 1..=45)).and(sized(
            part,
            "placeholder",
            0..=100,
        )),
        Some(10) => sized(part, "content", 1..=4000),
        _ => Err(format!("an unknown component: {part}")),
    }
}

pub fn choices(choices: &Value) -> Verdict {
    require(list(choices).len() <= 25, "at most 25 choices")?;
    list(choices).iter().try_for_each(|choice| localised(choice, "name"))
}

/// A command, a subcommand or an option.
pub fn command(node: &Value) -> Verdict {
    let name = node["name"].as_str().unwrap_or_default();
    sized(node, "name", 1..=32)?;
    require(
        name.chars().all(|c| c.is_lowercase() || c.is_numeric() || c == '-'),
        "a lower-case name",
    )?;
    localised(node, "description")?;
    choices(&node["choices"])?;
    let options = list(&node["options"]);
    require(
        options.is_sorted_by_key(|option| option["required"] != true),
        "required options first",
    )?;
    options.iter().try_for_each(command)
}

fn localised(node: &Value, field: &str) -> Verdict {
    sized(node, field, 1..=100)?;
    let translations = &node[format!("{field}_localizations")];
    let mut locales = translations.as_object().into_iter().flat_map(|map| map.keys());
    locales.try_for_each(|locale| sized(translations, locale, 1..=100))
}
