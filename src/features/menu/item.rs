//! The menu's buttons, and the command that each is the same as.

use serde_json::json;
use strum::{Display, EnumString, VariantArray};

use crate::app::{Request, Settings};
use crate::discord::interaction::Command;

/// In the menu's order. Its custom id is `play:` and its name, and its label the message `menu-NAME`.
/// A released name must parse for ever.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Display, EnumString, VariantArray)]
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
    Scores,
    Help,
}

impl MenuItem {
    pub fn id(self) -> String {
        format!("play:{self}")
    }

    pub fn with_id(id: &str) -> Option<Self> {
        id.strip_prefix("play:")?.parse().ok()
    }

    pub fn command(self) -> Command {
        let (name, options) = match self {
            Self::Hangman => ("hangman", json!({})),
            Self::Vote => ("hangman", json!({"mode": "vote"})),
            Self::Race => ("hangman", json!({"mode": "race"})),
            Self::Daily => ("daily", json!({})),
            Self::Solo => ("hangman", json!({"mode": "solo"})),
            Self::OwnWord => ("hangman", json!({"own-word": true})),
            Self::Rps => ("rps", json!({})),
            Self::Duel => ("rps", json!({"against": "anyone"})),
            Self::Knockout => ("rps", json!({"against": "everyone"})),
            Self::MindReader => ("rps", json!({"against": "mind-reader"})),
            Self::Scores => ("leaderboard", json!({})),
            Self::Help => ("help", json!({})),
        };
        Command::new(name, &options)
    }

    /// If not, it is left off the menu. On one that is already posted, its command explains why.
    pub fn is_playable(self, request: &Request, settings: &Settings) -> bool {
        match self {
            Self::Vote | Self::Race => request.is_seen_by_others(),
            Self::OwnWord => request.has_company() && settings.own_words,
            Self::Duel | Self::Knockout => request.has_company(),
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Add to this list; never change a line of it.
    const RELEASED: &[&str] = &[
        "play:hangman",
        "play:vote",
        "play:race",
        "play:daily",
        "play:practice",
        "play:own-word",
        "play:rps",
        "play:duel",
        "play:knockout",
        "play:mind-reader",
    ];

    #[test]
    fn every_released_id_reads_back_as_itself() {
        for text in RELEASED {
            assert_eq!(MenuItem::with_id(text).unwrap().id(), *text);
        }
    }
}
