use crate::discord::interaction::{Interaction, Location, Permission};
use crate::games::Language;
use crate::games::daily::Zone;
use crate::games::hangman::DEFAULT_LIVES;
use crate::store::{self, LanguageChoice, SavedSettings, Store};
use crate::wording::say;

/// The settings in force where someone is.
pub struct Settings {
    /// Of public messages, and of words unless a game says otherwise.
    pub language: Language,
    pub lives: u8,
    pub own_words: bool,
    pub voting: bool,
    pub recap: bool,
    pub zone: Zone,
    pub saved: SavedSettings,
}

impl Settings {
    /// Read afresh each time, since another process may have changed them.
    pub async fn load(store: &Store, caller: &Interaction) -> store::Result<Self> {
        let saved = if caller.in_a_server() {
            store.saved_settings(caller.place).await?
        } else {
            SavedSettings::default()
        };
        Ok(Self::of(saved, caller.server_language.unwrap_or(caller.language)))
    }

    /// `discord_language` is the server's there, or in a DM the player's.
    pub fn of(saved: SavedSettings, discord_language: Language) -> Self {
        Self {
            language: saved.language.fixed().unwrap_or(discord_language),
            recap: saved.recap.unwrap_or(true),
            lives: saved.lives.unwrap_or(DEFAULT_LIVES),
            own_words: saved.own_words.unwrap_or(true),
            voting: saved.voting.unwrap_or(false),
            zone: saved.zone.clone().unwrap_or(Zone::UTC),
            saved,
        }
    }

    /// For a manager who may be wondering why a game is not in their language.
    pub fn language_tip(&self, caller: &Interaction) -> Option<String> {
        let could_choose = matches!(caller.location, Location::Server | Location::Unknown)
            && caller.has(Permission::ManageServer);
        let wonders = self.saved.language == LanguageChoice::Unmade
            && caller.own_language.is_some_and(|own| own != self.language);
        (could_choose && wonders)
            .then(|| say!(caller.language, "language-tip", language = self.language.name()))
    }
}
