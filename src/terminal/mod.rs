//! `parlor play`, and the first run without a token.

mod console;
pub mod first_run;
mod hangman;
mod rps;

use anyhow::Result;
use clap::Subcommand;

use crate::games::Language;

const LANGUAGE: Language = Language::En;

#[derive(Subcommand)]
pub enum Play {
    /// Guess a word, a letter at a time
    Hangman(hangman::Options),
    /// Play rock paper scissors against the bot
    Rps,
}

impl Play {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Hangman(options) => hangman::play(options),
            Self::Rps => rps::play(),
        }
    }
}
