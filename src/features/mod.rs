//! A folder a feature. `board` and the files beside the folders are what features share, and no
//! feature imports another.

mod app;
mod board;
mod effective_settings;
pub mod failure;
mod game_messages;
mod hangman_options;
mod locks;
mod menu_entry;
mod posting;
mod score_view;
mod scoreboard;
mod word_lists;

pub mod daily;
pub mod hangman;
pub mod help;
pub mod menu;
pub mod packs;
pub mod race;
pub mod rps;
pub mod scores;
pub mod settings;
pub mod solo;

pub use app::{App, Feature, GameFeature};
