use super::Settings;
use crate::games::Language;
use crate::wording::{language_name, say};

pub fn settings(language: Language, settings: &Settings) -> String {
    let which = settings.chosen.language.map_or("settings-language-auto", |_| "settings-language");
    let own_words =
        if settings.own_words { "settings-own-words-on" } else { "settings-own-words-off" };
    let lines = [
        format!("### {}", say!(language, "settings-heading")),
        say!(language, which, language = language_name(settings.language)),
        say!(language, "settings-lives", lives = settings.lives),
        say!(language, own_words),
    ];
    lines.join("\n")
}
