//! `parlor play`, `parlor words`, and the first run without a token.

mod console;
pub mod first_run;
mod hangman;
mod rps;
pub mod words;

use std::error::Error;
use std::str::FromStr;

use anyhow::Result;
use clap::Subcommand;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::games::Language;

const LANGUAGE: Language = Language::En;

#[derive(Subcommand)]
pub enum Play {
    /// Guess a word, a letter at a time
    Hangman(hangman::Options),
    /// Play rock paper scissors against the bot
    Rps(rps::Options),
}

impl Play {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Hangman(options) => hangman::play(options),
            Self::Rps(options) => rps::play(options),
        }
    }
}

/// A flag that takes one of `values`, and lists them in the help.
fn one_of<T>(values: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: ToString + FromStr<Err: Error + Send + Sync> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(values.iter().map(T::to_string)).try_map(|text| text.parse::<T>())
}
