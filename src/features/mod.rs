//! A folder a feature. The files beside them are what features share.

mod app;
pub mod failure;
mod lists;
mod turns;

pub mod hangman;
pub mod help;
pub mod packs;
pub mod rps;
pub mod scores;
pub mod settings;

pub use app::{App, Feature, Scoreboard};
