use crate::discord::interaction::Caller;
use crate::games::Language;
use crate::games::daily::Zone;
use crate::games::hangman::DEFAULT_LIVES;
use crate::store::{self, Choices, Store};

/// The settings in force where someone is.
pub struct Settings {
    /// Of public messages, and of words unless a game says otherwise.
    pub language: Language,
    pub lives: u8,
    pub own_words: bool,
    pub zone: Zone,
    pub chosen: Choices,
}

impl Settings {
    /// Read afresh each time, since another process may have changed them.
    pub async fn at(store: &Store, caller: &Caller) -> store::Result<Self> {
        let chosen = if caller.in_a_server() {
            store.choices(caller.scope).await?
        } else {
            Choices::default()
        };
        Ok(Self {
            language: chosen.language.or(caller.server_language).unwrap_or(caller.language),
            lives: chosen.lives.unwrap_or(DEFAULT_LIVES),
            own_words: chosen.own_words.unwrap_or(true),
            zone: chosen.zone.clone().unwrap_or(Zone::UTC),
            chosen,
        })
    }
}
