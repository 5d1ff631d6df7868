//! Where matches are kept.

use super::challenges::Challenges;
use crate::discord::delivery::Screen;
use crate::games::GameId;
use crate::games::rps::Match;
use crate::sessions::Sessions;
use crate::store::{Slot, Store};

pub struct Rps {
    pub(super) matches: Sessions<Match, Screen>,
    pub(super) challenges: Challenges,
}

impl Rps {
    pub fn new(store: &Store) -> Self {
        Self { matches: Sessions::new(store), challenges: Challenges::default() }
    }
}

pub fn slot(id: GameId) -> Slot {
    Slot(id.0)
}
