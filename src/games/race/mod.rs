//! A race: the same words for everyone, each on a board of their own.
//!
//! A [`Race`] knows who has which seat, and a [`Racer`] how one of them is doing. They are saved
//! apart, so a guess costs the same however many race.

mod contest;
mod progress;
pub mod quiz;
mod racer;
mod size;
#[cfg(test)]
pub mod tests;

pub use contest::{EndedBy, MOST_RACERS, Race, Refusal};
pub use progress::{Field, Progress};
pub use racer::{Racer, WordResult};
pub use size::{DAYS, DEFAULT_ROUNDS, LONGEST_RACE, MINUTES, MINUTES_A_DAY, ROUNDS, RaceSize};
