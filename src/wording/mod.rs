//! Everything said to players. The sentences are the Fluent files in `locales`; the modules here
//! put them together for both Discord and the terminal.

pub mod hangman;
pub mod mask;
pub mod packs;
pub mod race;
pub mod rps;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use dashmap::DashMap;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use strum::VariantArray;

use crate::games::{Language, Rank, per_language};

/// `say!(language, "lives-left", lives = 2)` is that message with its arguments filled in.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::wording::format($language, $id, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

const LOCALES: [&str; Language::VARIANTS.len()] = per_language!("locales", "ftl");

type Bundle = FluentBundle<FluentResource>;

/// Each is parsed on first use, so that a language nobody speaks takes no memory.
static BUNDLES: LazyLock<DashMap<Language, Arc<Bundle>>> = LazyLock::new(DashMap::new);

/// For after work that has needed every language, as registering the commands does.
pub fn unload_languages() {
    BUNDLES.clear();
}

fn bundle(language: Language) -> Arc<Bundle> {
    BUNDLES.entry(language).or_insert_with(|| parse(language).into()).clone()
}

fn parse(language: Language) -> Bundle {
    let locale = language.to_string().parse().expect("a language's code is a locale");
    let resource = FluentResource::try_new(LOCALES[language as usize].to_owned());
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // Isolation marks would split Markdown, and show as boxes in some terminals.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource.expect("tests parse every locale")).expect("ids are unique");
    bundle
}

/// Use [`say!`].
pub fn format<'a, const N: usize>(
    language: Language,
    id: &str,
    arguments: [(&'a str, fluent_bundle::FluentValue<'a>); N],
) -> String {
    let bundle = bundle(language);
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "{language} has no message {id}");
    let Some(pattern) = pattern else { return id.to_owned() };

    let mut errors = Vec::new();
    let arguments = FluentArgs::from_iter(arguments);
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{language} {id}: {errors:?}");
    text
}

/// "Place 14 of 25"
pub fn rank(language: Language, rank: Rank) -> String {
    say!(language, "place", number = rank.number, all = rank.of)
}

/// The lines that are there, one below the other.
pub fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// As many of the first lines as fit in `limit` UTF-16 units, which is how Discord counts.
pub fn lines_within(limit: usize, all: impl IntoIterator<Item = Option<String>>) -> String {
    let mut length = 0;
    lines(all.into_iter().take_while(|line| {
        length += line.as_ref().map_or(0, |line| line.encode_utf16().count() + 1);
        length <= limit + 1
    }))
}

/// The same, and a last line that counts those that were cut.
pub fn list_within(
    language: Language,
    limit: usize,
    all: impl IntoIterator<Item = Option<String>>,
) -> String {
    const ROOM_FOR_THE_COUNT: usize = 30;
    let whole = lines(all);
    let shown =
        lines_within(limit - ROOM_FOR_THE_COUNT, whole.lines().map(|line| Some(line.into())));
    let cut = whole.lines().count() - shown.lines().count();
    lines([Some(shown), (cut > 0).then(|| say!(language, "more-players", count = cut))])
}

/// A wait in whole seconds, rounded up so that it is never "0 seconds".
fn seconds(wait: Duration) -> u64 {
    wait.as_millis().div_ceil(1000) as u64
}
