//! `/settings`, and the settings in force where someone is.

use anyhow::Result;

use super::Bot;
use super::delivery::Reply;
use super::interaction::{Caller, Command};
use crate::games::Language;
use crate::games::hangman::{DEFAULT_LIVES, LIVES};
use crate::store::{self, Choices};
use crate::wording::{language_name, say};

pub struct Settings {
    /// Of public messages, and of words unless a game says otherwise.
    pub language: Language,
    pub lives: u8,
    pub own_words: bool,
    language_is_chosen: bool,
}

impl Settings {
    /// Read afresh each time, since another process may have changed them.
    pub async fn at(bot: &Bot, caller: &Caller) -> store::Result<Self> {
        let choices = if caller.in_a_server() {
            bot.store.choices(caller.scope).await?
        } else {
            Choices::default()
        };
        let chosen = choices.language.flatten();
        Ok(Self {
            language: chosen.or(caller.server_language).unwrap_or(caller.language),
            lives: choices.lives.unwrap_or(DEFAULT_LIVES),
            own_words: choices.own_words.unwrap_or(true),
            language_is_chosen: chosen.is_some(),
        })
    }
}

pub async fn command(bot: &Bot, caller: &Caller, command: &Command) -> Result<Reply> {
    if command.has_options() {
        let choices = Choices {
            language: command.text("language").map(|code| code.parse().ok()),
            lives: command.number("lives").filter(|lives| LIVES.contains(lives)),
            own_words: command.flag("own-words"),
        };
        bot.store.choose(caller.scope, choices).await?;
    }
    let (settings, language) = (Settings::at(bot, caller).await?, caller.language);
    let which =
        if settings.language_is_chosen { "settings-language" } else { "settings-language-auto" };
    let lines = [
        format!("### {}", say!(language, "settings-heading")),
        say!(language, which, language = language_name(settings.language)),
        say!(language, "settings-lives", lives = settings.lives),
        say!(
            language,
            if settings.own_words { "settings-own-words-on" } else { "settings-own-words-off" }
        ),
    ];
    Ok(Reply::notice(lines.join("\n")))
}
