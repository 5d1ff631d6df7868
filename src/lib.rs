//! Parlor is a program, not a library: [`run`] is its whole interface.
//! `docs/design.md` has a map of the modules.

mod app;
mod bot;
mod cli;
mod clock;
mod config;
mod discord;
mod features;
mod games;
mod host;
mod links;
mod live;
mod metrics;
mod output;
mod store;
mod terminal;
mod time_limit;
mod wording;
mod words;

pub use cli::run;
