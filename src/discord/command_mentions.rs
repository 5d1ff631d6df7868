//! Turns the commands that a message names into mentions, which can be tapped.

use std::collections::HashMap;

use serde_json::Value;

const SUBCOMMAND: u8 = 1;

/// The id for each command that can be run, such as `daily` or `words add`.
pub struct CommandMentions(HashMap<String, String>);

impl CommandMentions {
    /// From Discord's answer to a registration.
    pub fn of(registered: &[Value]) -> Self {
        let mut ids = HashMap::new();
        for command in registered {
            let (Some(name), Some(id)) = (command["name"].as_str(), command["id"].as_str()) else {
                continue;
            };
            let options = command["options"].as_array().into_iter().flatten();
            let subcommands = options
                .filter(|option| option["type"] == SUBCOMMAND)
                .filter_map(|option| option["name"].as_str());
            let lines: Vec<String> =
                subcommands.map(|subcommand| format!("{name} {subcommand}")).collect();
            let lines = if lines.is_empty() { vec![name.to_owned()] } else { lines };
            ids.extend(lines.into_iter().map(|line| (line, id.to_owned())));
        }
        Self(ids)
    }

    /// `None` if `text` names none. Code is left alone, and so is players' text, whose slashes are escaped.
    pub fn link(&self, text: &str) -> Option<String> {
        let mut linked = String::new();
        let mut copied = 0;
        let mut in_code = false;
        let mut previous = ' ';
        for (index, character) in text.char_indices() {
            in_code ^= character == '`' && previous != '\\';
            let may_begin = character == '/'
                && !in_code
                && (previous.is_whitespace() || "*(".contains(previous));
            if may_begin && let Some((line, id)) = self.at_start_of(&text[index + 1..]) {
                linked.extend([&text[copied..index], "</", line, ":", id, ">"]);
                copied = index + 1 + line.len();
            }
            previous = character;
        }
        (copied > 0).then(|| linked + &text[copied..])
    }

    fn at_start_of(&self, text: &str) -> Option<(&String, &String)> {
        let goes_on =
            |rest: &str| rest.starts_with(|next: char| next.is_alphanumeric() || next == '-');
        self.0.iter().find(|(line, _)| text.strip_prefix(*line).is_some_and(|rest| !goes_on(rest)))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::discord::markdown::escape;

    #[test]
    fn only_a_bare_command_in_the_bots_own_words_becomes_a_mention() {
        let words = json!({"name": "words", "id": "2", "options": [{"name": "add", "type": 1}]});
        let mentions = CommandMentions::of(&[json!({"name": "play", "id": "1"}), words]);
        assert_eq!(
            mentions.link("**/play**, or /words add.").unwrap(),
            "**</play:1>**, or </words add:2>."
        );
        for text in [
            "/words",
            "/player",
            "and/play",
            "`see /play mode: x`",
            "```\n/play\n```",
            &escape("` /play"),
        ] {
            assert_eq!(mentions.link(text), None, "{text}");
        }
    }
}
