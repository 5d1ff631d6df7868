//! Players' text, made safe to put in a message.

use crate::games::{Place, Player, Timestamp};

/// Shows as `text` itself: no formatting, link, emoji code or mention comes of it.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut could_start_a_list = true;
    for character in text.chars() {
        let special = "\\*_~|`#<>[]:/".contains(character)
            || (could_start_a_list && matches!(character, '-' | '.'));
        if special {
            escaped.push('\\');
        }
        match character {
            // A backslash does not stop @everyone from being highlighted.
            '@' => escaped.push_str("@\u{200b}"),
            // These would start a line, or turn the rest of this one backwards.
            '\n' | '\r' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => escaped.push(' '),
            _ => escaped.push(character),
        }
        could_start_a_list &= character.is_ascii_digit();
    }
    escaped
}

/// A mention that does not ping fails to resolve on some clients, so it is only the last resort.
pub fn name(player: &Player) -> String {
    match escape(&player.name) {
        name if name.is_empty() => mention(player),
        // Isolated, or it would turn the rest of its line round.
        name if name.contains(is_right_to_left) => format!("\u{2068}{name}\u{2069}"),
        name => name,
    }
}

/// By the blocks that Unicode sets aside for such scripts.
fn is_right_to_left(character: char) -> bool {
    matches!(u32::from(character), 0x590..=0x8ff | 0x200f | 0xfb1d..=0xfdff | 0xfe70..=0xfefe | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

pub fn mention(player: &Player) -> String {
    format!("<@{}>", player.id.0)
}

pub fn channel_mention(channel: u64) -> String {
    format!("<#{channel}>")
}

pub fn role_mention(role: u64) -> String {
    format!("<@&{role}>")
}

/// `text` is escaped. A client drops a heading's last `#` unless something follows it.
pub fn heading(text: &str) -> String {
    let guard = if text.trim_end().ends_with('#') { "\u{200b}" } else { "" };
    format!("## {text}{guard}")
}

/// Shows as "in 5 minutes", in each reader's language.
pub fn relative_time(time: Timestamp) -> String {
    format!("<t:{}:R>", time.0.div_ceil(1000))
}

/// Shows as a link that jumps to the message. `server` is `None` in a DM.
pub fn message_link(server: Option<Place>, channel: u64, message: u64) -> String {
    let server = server.map_or("@me".into(), |server| server.0.to_string());
    format!("https://discord.com/channels/{server}/{channel}/{message}")
}

pub fn small_print(text: &str) -> String {
    format!("-# {text}")
}

pub fn bold(text: &str) -> String {
    format!("**{text}**")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_keeps_its_last_hash() {
        assert_eq!([heading(&escape("C#")), heading("C")], ["## C\\#\u{200b}", "## C"]);
    }

    #[test]
    fn text_stays_text() {
        for (text, escaped) in [
            ("Anne-Marie O'Neil Jr.", "Anne-Marie O'Neil Jr."),
            ("**a_b** ||c||", r"\*\*a\_b\*\* \|\|c\|\|"),
            ("# big\n> quote", r"\# big \> quote"),
            ("- item", r"\- item"),
            ("12. item", r"12\. item"),
            ("[a](https://b.c)", r"\[a\](https\:\/\/b.c)"),
            ("@everyone <@1>", "@\u{200b}everyone \\<@\u{200b}1\\>"),
        ] {
            assert_eq!(escape(text), escaped);
        }
    }
}
