//! What every feature is built from.

mod acts;
pub mod categories;
mod failure;
mod feature;
mod locks;
pub mod posting;
mod rendering;
mod request;
pub mod score_view;
mod scoreboard;
mod settings;
mod state;
pub mod zones;

pub use acts::Turn;
pub(crate) use failure::refused;
pub use failure::{Refused, catch_errors};
pub use feature::{Feature, Routes};
pub use locks::{LockName, Locks};
pub use rendering::{CROWD_PACE, more_games, play_again_button, read_if_possible, rendered};
pub use request::Request;
pub use scoreboard::{LeaderboardSpec, Period, Scoreboard, ScoresOf};
pub use settings::Settings;
pub use state::App;
