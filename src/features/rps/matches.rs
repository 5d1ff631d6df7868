//! Where matches are kept.

use std::sync::Arc;

use super::challenges::Challenges;
use crate::discord::delivery::EditQueues;
use crate::games::GameId;
use crate::games::rps::Match;
use crate::live::{LiveContext, LiveRecords};
use crate::store::Slot;

pub struct Rps {
    pub(super) matches: LiveRecords<Match, EditQueues>,
    pub(super) challenges: Challenges,
}

impl Rps {
    pub fn new(sessions: &Arc<LiveContext>) -> Self {
        Self { matches: LiveRecords::new(sessions), challenges: Challenges::default() }
    }
}

pub fn match_slot(id: GameId) -> Slot {
    Slot(id.0)
}
