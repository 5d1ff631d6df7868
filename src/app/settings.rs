use crate::discord::interaction::{Interaction, Location, Permission};
use crate::games::Language;
use crate::games::daily::Zone;
use crate::games::hangman::DEFAULT_LIVES;
use crate::store::{self, LanguageChoice, SavedSettings, Store};
use crate::wording::say;

/// The settings in force where someone is.
#[derive(Clone)]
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
    pub async fn load(store: &Store, interaction: &Interaction) -> store::Result<Self> {
        let saved = if interaction.in_a_server() {
            store.saved_settings(interaction.place).await?
        } else {
            SavedSettings::default()
        };
        Ok(Self::of(saved, interaction.server_language.unwrap_or(interaction.language)))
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

    pub(super) fn language_tip(&self, interaction: &Interaction) -> Option<String> {
        let could_choose = matches!(interaction.location, Location::Server | Location::Unknown)
            && interaction.has(Permission::ManageServer);
        let wonders = self.saved.language == LanguageChoice::Unmade
            && interaction.own_language.is_some_and(|own| own != self.language);
        (could_choose && wonders)
            .then(|| say!(interaction.language, "language-tip", language = self.language.name()))
    }
}
