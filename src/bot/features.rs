//! The one list of features. Commands, routing, `/help`, `/stats`, `/leaderboard`, `/forget-me`
//! and the sweep all go through it, in this order.

use crate::features::{self, Feature};
use crate::store::Store;

pub fn all(store: &Store) -> Vec<Box<dyn Feature>> {
    vec![
        Box::new(features::hangman::ChannelHangman::new(store)),
        Box::new(features::race::Races::new(store)),
        Box::new(features::solo::SoloBoards::new(store)),
        Box::new(features::daily::Daily::new(store)),
        Box::new(features::rps::Rps::new(store)),
        Box::new(features::scores::Scores),
        Box::new(features::help::Help),
        Box::new(features::packs::Packs),
        Box::new(features::settings::ServerSettings),
    ]
}
