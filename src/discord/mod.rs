//! Discord's protocol. This is the only module that names serenity, and it names no game.

mod account;
pub mod commands;
pub mod components;
pub mod delivery;
pub mod gateway;
pub mod interaction;
pub mod markdown;
mod refusal;
mod rest;
mod token;

pub use account::{Account, sign_in};
pub use refusal::wait_asked_for;
