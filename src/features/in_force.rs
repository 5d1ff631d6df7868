use crate::discord::interaction::{Caller, Permission, Place};
use crate::games::Language;
use crate::games::daily::Zone;
use crate::games::hangman::DEFAULT_LIVES;
use crate::store::{self, Choices, LanguageChoice, Store};
use crate::wording::{language_name, say};

/// The settings in force where someone is.
pub struct Settings {
    /// Of public messages, and of words unless a game says otherwise.
    pub language: Language,
    pub lives: u8,
    pub own_words: bool,
    pub voting: bool,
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
            language: chosen.language.fixed().or(caller.server_language).unwrap_or(caller.language),
            lives: chosen.lives.unwrap_or(DEFAULT_LIVES),
            own_words: chosen.own_words.unwrap_or(true),
            voting: chosen.voting.unwrap_or(false),
            zone: chosen.zone.clone().unwrap_or(Zone::UTC),
            chosen,
        })
    }

    /// For a manager who may be wondering why a game is not in their language.
    pub fn language_tip(&self, caller: &Caller) -> Option<String> {
        let could_choose = matches!(caller.place, Place::Server | Place::Untold)
            && caller.has(Permission::ManageServer);
        let wonders = self.chosen.language == LanguageChoice::Unmade
            && caller.own_language.is_some_and(|own| own != self.language);
        (could_choose && wonders)
            .then(|| say!(caller.language, "language-tip", language = language_name(self.language)))
    }
}
