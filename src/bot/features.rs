//! The one list of features. Commands, routing, `/help`, `/stats`, `/leaderboard`, `/forget-me`,
//! deadlines and the sweep all go through it, in this order.

use std::sync::Arc;

use crate::features::{self, Feature, GameFeature};
use crate::live::LiveContext;

/// Only a [`GameFeature`] is given the means to save games.
pub fn games(sessions: &Arc<LiveContext>) -> Vec<Box<dyn GameFeature>> {
    vec![
        Box::new(features::hangman::ChannelHangman::new(sessions)),
        Box::new(features::race::Races::new(sessions)),
        Box::new(features::solo::SoloBoards::new(sessions)),
        Box::new(features::daily::Daily::new(sessions)),
        Box::new(features::rps::Rps::new(sessions)),
    ]
}

pub fn others() -> Vec<Box<dyn Feature>> {
    vec![
        Box::new(features::menu::Menu),
        Box::new(features::scores::Scores),
        Box::new(features::help::Help),
        Box::new(features::packs::Packs),
        Box::new(features::settings::ServerSettings),
    ]
}
