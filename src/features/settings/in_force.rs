use crate::discord::interaction::Caller;
use crate::features::App;
use crate::games::Language;
use crate::games::hangman::DEFAULT_LIVES;
use crate::store::{self, Choices};

/// The settings in force where someone is.
pub struct Settings {
    /// Of public messages, and of words unless a game says otherwise.
    pub language: Language,
    pub lives: u8,
    pub own_words: bool,
    pub chosen: Choices,
}

impl Settings {
    /// Read afresh each time, since another process may have changed them.
    pub async fn at(app: &App, caller: &Caller) -> store::Result<Self> {
        let chosen = if caller.in_a_server() {
            app.store.choices(caller.scope).await?
        } else {
            Choices::default()
        };
        Ok(Self {
            language: chosen.language.or(caller.server_language).unwrap_or(caller.language),
            lives: chosen.lives.unwrap_or(DEFAULT_LIVES),
            own_words: chosen.own_words.unwrap_or(true),
            chosen,
        })
    }
}
