//! The one list of features.

use crate::app::{App, Feature, Routes};
use crate::features::hangman::{HangmanFeature, Points, Solvers, Streaks};
use crate::features::help::Help;
use crate::features::menu::Menu;
use crate::features::packs::Packs;
use crate::features::rps::{Ratings, Rps};
use crate::features::scores::Scores;
use crate::features::settings::ServerSettings;

pub fn all(app: &'static App) -> Vec<&'static dyn Feature> {
    let games = vec![lasting(HangmanFeature::new(app)), lasting(Rps::new(app))];
    let mut all = games.clone();
    all.extend([lasting(Scores(&[&Points, &Solvers, &Streaks, &Ratings])), lasting(Help)]);
    all.insert(games.len(), lasting(Menu(Routes::to(&all))));
    all.extend([lasting(Packs), lasting(ServerSettings(games))]);
    all
}

fn lasting(feature: impl Feature + 'static) -> &'static dyn Feature {
    Box::leak(Box::new(feature))
}
