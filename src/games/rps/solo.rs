use rand::Rng;
use serde::{Deserialize, Serialize};

use super::series::Series;
use super::{Hand, Refusal, Round};
use crate::games::{Player, PlayerId, Timestamp};

/// A match against the bot, which is the second side.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Solo {
    pub(super) player: Player,
    series: Series,
    last_moved: Timestamp,
}

impl Solo {
    pub fn new(player: Player, now: Timestamp) -> Self {
        Self { player, series: Series::default(), last_moved: now }
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub(super) fn last_moved(&self) -> Timestamp {
        self.last_moved
    }

    pub fn pick(
        &mut self,
        by: PlayerId,
        round: usize,
        hand: Hand,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        if by != self.player.id {
            return Err(Refusal::Onlooker);
        }
        self.series.accepts(round)?;
        self.series.push(Round(hand, Hand::random(rng)));
        self.last_moved = now;
        Ok(())
    }
}
