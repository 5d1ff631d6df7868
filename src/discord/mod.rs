//! Discord's protocol. This is the only module that names serenity, and it names no game.

mod channel_posts;
mod client;
mod command_mentions;
pub mod commands;
pub mod components;
pub mod delivery;
pub mod gateway;
pub mod interaction;
pub mod markdown;
mod not_landed;
mod portal;
mod post_pacer;
mod rate_limits;
mod rest;
mod shard_status;
mod token;

pub use client::{DiscordClient, sign_in};
pub use not_landed::{NotLanded, wait_asked_for};
pub use portal::PortalFault;
pub use post_pacer::PostTurn;
