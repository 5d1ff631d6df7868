use crate::app::Settings;
use crate::discord::markdown::escape;
use crate::games::{Language, Timestamp};
use crate::wording::{hangman, say};

pub fn settings(language: Language, settings: &Settings, now: Timestamp) -> String {
    let which =
        settings.saved.language.fixed().map_or("settings-language-auto", |_| "settings-language");
    let own_words =
        if settings.own_words { "settings-own-words-on" } else { "settings-own-words-off" };
    let category = settings.saved.category.as_ref();
    let category = category.map(|category| escape(&hangman::category(language, category)));
    let category = category.unwrap_or_else(|| say!(language, "all-categories"));
    let lines = [
        format!("### {}", say!(language, "settings-heading")),
        say!(language, which, language = settings.language.name()),
        say!(language, "settings-lives", lives = settings.lives),
        say!(language, own_words),
        say!(
            language,
            if settings.voting { "settings-mode-vote" } else { "settings-mode-together" }
        ),
        say!(language, "settings-category", category = category),
        say!(
            language,
            "settings-timezone",
            zone = format!("`{}`", settings.zone.name()),
            time = settings.zone.time_at(now)
        ),
        say!(language, if settings.recap { "settings-recap-on" } else { "settings-recap-off" }),
    ];
    lines.join("\n")
}
