//! A folder a feature. No feature imports another.

pub mod hangman;
pub mod help;
pub mod menu;
pub mod packs;
pub mod rps;
pub mod scores;
pub mod settings;
