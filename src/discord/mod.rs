//! The bot. This is the only module that names serenity.

mod account;
mod bot;
mod commands;
mod components;
mod custom_id;
mod delivery;
mod failure;
mod gateway;
mod hangman;
mod help;
mod housekeeping;
mod interaction;
mod markdown;
mod packs;
mod rest;
mod router;
mod rps;
mod scores;
mod settings;
mod suggestions;

pub use account::sign_in;
pub use bot::Bot;
pub use gateway::Plan;
