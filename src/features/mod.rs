//! A folder a feature. The files beside them are what features share.

mod app;
pub mod failure;
mod in_force;
mod lists;
mod turns;

pub mod daily;
pub mod hangman;
pub mod help;
pub mod packs;
pub mod race;
pub mod rps;
pub mod scores;
pub mod settings;
pub mod solo;

pub use app::{App, Feature, Scoreboard};
use in_force::Settings;
