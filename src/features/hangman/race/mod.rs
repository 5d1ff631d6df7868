//! `/hangman mode: race`: one public message, and a private board for each racer.

mod boards;
mod hosting;
mod quiz;
mod results;
mod standings;
mod view;

pub use hosting::Races;
