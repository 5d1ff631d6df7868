//! Discord's Markdown as HTML. It is CommonMark a line at a time, with small print, mentions and timestamps.

use std::collections::HashMap;
use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use regex_lite::{Captures, Regex};

/// Of people, channels and roles, by id.
pub type Names = HashMap<String, String>;

/// An escape or a piece of code, which is left alone, or else a mention or a timestamp.
static SPECIAL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\\.|`[^`]*`|<((?:@&?|#)\d+|/[\w -]+:\d+|t:\d+(?::\w)?)>").unwrap()
});
/// Marks the links that stand for those.
const SCHEME: &str = "discord:";

pub fn to_html(text: &str, names: &Names) -> String {
    let mut output = String::new();
    for (index, part) in text.split("```").enumerate() {
        if index % 2 == 1 {
            html::push_html(
                &mut output,
                wrapped("<pre>", part.trim_matches('\n'), "</pre>").into_iter(),
            );
        } else {
            part.trim_matches('\n').lines().for_each(|line| push_line(&mut output, line, names));
        }
    }
    output
}

fn push_line(output: &mut String, line: &str, names: &Names) {
    let (class, line) =
        line.strip_prefix("-# ").map_or(("line", line), |rest| ("line small", rest));
    let line = SPECIAL.replace_all(line, |found: &Captures| match found.get(1) {
        Some(special) => format!("[](<{SCHEME}{}>)", special.as_str()),
        None => found[0].to_owned(),
    });
    let mut is_in_a_link = false;
    let events =
        Parser::new_ext(line.trim_start(), Options::ENABLE_STRIKETHROUGH).flat_map(|event| {
            match event {
                Event::Start(Tag::Link { ref dest_url, .. }) => {
                    is_in_a_link = dest_url.starts_with("https://");
                    match dest_url.strip_prefix(SCHEME) {
                        Some(special) => special_events(special, names),
                        None => Vec::from_iter(is_in_a_link.then_some(event)),
                    }
                }
                Event::End(TagEnd::Link) if !is_in_a_link => Vec::new(),
                Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => Vec::new(),
                Event::Html(text) | Event::InlineHtml(text) => vec![Event::Text(text)],
                event => vec![event],
            }
        });
    output.push_str(&format!(r#"<div class="{class}">"#));
    html::push_html(output, events);
    output.push_str("</div>");
}

/// The page's script makes a command a shortcut, and writes a time in its reader's language.
fn special_events(special: &str, names: &Names) -> Vec<Event<'static>> {
    if let Some(time) = special.strip_prefix("t:") {
        return wrapped("<time>", time, "</time>");
    }
    if let Some((command, _id)) = special.split_once(':') {
        return wrapped(r#"<button type="button" class="mention">"#, command, "</button>");
    }
    let name =
        names.get(special.trim_start_matches(['@', '&', '#'])).map_or("unknown", String::as_str);
    let sign = if special.starts_with('#') { '#' } else { '@' };
    wrapped(r#"<span class="mention">"#, &format!("{sign}{name}"), "</span>")
}

fn wrapped(open: &'static str, text: &str, close: &'static str) -> Vec<Event<'static>> {
    vec![
        Event::InlineHtml(open.into()),
        Event::Text(text.to_owned().into()),
        Event::InlineHtml(close.into()),
    ]
}
