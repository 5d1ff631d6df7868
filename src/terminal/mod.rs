//! `parlor play`, `parlor words`, and the first run without a token.

mod console;
pub mod first_run;
mod flags;
mod hangman;
mod rps;
pub mod words;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum TerminalGame {
    /// Guess a word, a letter at a time
    Hangman(hangman::Options),
    /// Play rock paper scissors against the bot
    Rps(rps::Options),
}

impl TerminalGame {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Hangman(options) => hangman::play(options),
            Self::Rps(options) => rps::play(options),
        }
    }
}
