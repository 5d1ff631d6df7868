//! What a feature puts on the menu that `/play` posts.

use serde_json::Value;
use strum::{Display, EnumString};

use crate::discord::interaction::Command;

/// In the menu's order. Its custom id is `play:` and its name, and its label the message `menu-NAME`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum MenuItem {
    Hangman,
    Vote,
    Race,
    Daily,
    #[strum(serialize = "practice")]
    Solo,
    OwnWord,
    Rps,
    Duel,
    Knockout,
    MindReader,
}

pub struct MenuEntry {
    pub item: MenuItem,
    /// What pressing it is the same as.
    pub command: Command,
    /// If not, it is left off this caller's menu. On someone else's, its command explains why.
    pub is_playable: bool,
}

impl MenuItem {
    /// `options` is an object with each option's value under its name.
    pub fn runs(self, command: &str, options: Value) -> MenuEntry {
        MenuEntry { item: self, command: Command::new(command, &options), is_playable: true }
    }
}

impl MenuEntry {
    pub fn only_if(self, is_playable: bool) -> Self {
        Self { is_playable, ..self }
    }
}
