//! Rock paper scissors: against the bot or the mind-reader, between two people, or as a knock-out.

mod bot_match;
mod duel;
pub mod elo;
mod hand;
mod knockout;
mod mind_reader;
mod mind_reader_match;
mod refusal;
mod series;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Game, GameMode, Player, PlayerId, Record, Score, Timestamp};

pub use bot_match::BotMatch;
pub use duel::{Duel, Ending};
pub use hand::{Hand, Variant};
pub use knockout::Knockout;
pub use mind_reader_match::MindReaderMatch;
pub use refusal::Refusal;
pub use series::{Round, Rules, Series, Side};

/// A press on a match. `round` is the one that the button showed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Move {
    Pick { round: usize, hand: Hand },
    Reveal { round: usize },
    Decline,
    Stop,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Match {
    #[serde(rename = "solo")]
    Bot(BotMatch),
    Duel(Duel),
    Knockout(Knockout),
    #[serde(rename = "marathon")]
    MindReader(MindReaderMatch),
}

impl Match {
    pub fn play(
        &mut self,
        by: &Player,
        made: Move,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        match made {
            Move::Pick { round, .. } | Move::Reveal { round } if round != self.round() => {
                return Err(Refusal::RoundOver);
            }
            Move::Pick { hand, .. } if !self.rules().variant.hands().contains(&hand) => {
                return Err(Refusal::NoSuchHand);
            }
            _ => {}
        }
        match (self, made) {
            (Self::Bot(game), _) if game.player.id != by.id => return Err(Refusal::Onlooker),
            (Self::Bot(game), Move::Pick { hand, .. }) => game.pick(by, hand, now, rng),
            (Self::MindReader(game), _) if game.player.id != by.id => {
                return Err(Refusal::Onlooker);
            }
            (Self::MindReader(game), Move::Pick { hand, .. }) => game.pick(hand, now, rng),
            (Self::MindReader(game), Move::Stop) => game.stop(now),
            (Self::Duel(duel), Move::Pick { hand, .. }) => duel.pick(by, hand, now)?,
            (Self::Duel(duel), Move::Decline) => duel.decline(by)?,
            (Self::Knockout(game), Move::Pick { hand, .. }) => game.pick(by, hand, now, rng)?,
            (Self::Knockout(game), Move::Reveal { .. }) => game.reveal(by, now, rng)?,
            _ => return Err(Refusal::Onlooker),
        }
        Ok(())
    }

    /// The number that the buttons have for the round being played.
    pub fn round(&self) -> usize {
        match self {
            Self::Bot(bot_match) => bot_match.earlier_rounds + bot_match.series.round(),
            Self::Duel(duel) => duel.series.round(),
            Self::Knockout(knockout) => knockout.round(),
            Self::MindReader(game) => game.round(),
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Bot(bot_match) => bot_match.series.rules(),
            Self::Duel(duel) => duel.series.rules(),
            Self::Knockout(knockout) => Rules { variant: knockout.variant, ..Rules::default() },
            Self::MindReader(game) => Rules { variant: game.variant, ..Rules::default() },
        }
    }

    /// Whether people are waiting on each other. A match against the bot can wait for ever.
    pub fn closes_when_idle(&self) -> bool {
        matches!(self, Self::Duel(_) | Self::Knockout(_)) && !self.is_over()
    }
}

impl Record for Match {
    const KIND: &str = "rps";

    type Refusal = Refusal;

    fn as_game(&self) -> Option<&dyn Game> {
        Some(self)
    }

    fn is_valid(&self) -> bool {
        match self {
            Self::Bot(bot_match) => bot_match.series.is_valid(),
            Self::Duel(duel) => duel.is_valid(),
            Self::Knockout(knockout) => knockout.is_valid(),
            Self::MindReader(game) => game.is_valid(),
        }
    }

    fn deadline(&self, wait_for_players: Duration) -> Option<Timestamp> {
        let long = if let Self::Duel(duel) = self { duel.long_deadline() } else { None };
        self.closes_when_idle().then(|| long.unwrap_or(self.last_moved() + wait_for_players))
    }

    fn pass_deadline(&mut self, _: Timestamp, _: &mut impl Rng) {
        match self {
            Self::Duel(duel) => duel.close(),
            Self::Knockout(knockout) => knockout.closed = true,
            Self::Bot(_) | Self::MindReader(_) => {}
        }
    }

    /// A challenge that lapses costs nobody anything, so its clock runs on.
    fn restart_clocks(&mut self, downtime_ended: Timestamp) {
        match self {
            Self::Duel(duel) if duel.is_accepted() => {
                duel.last_moved = duel.last_moved.max(downtime_ended);
            }
            Self::Knockout(knockout) => knockout.restart_clocks(downtime_ended),
            _ => {}
        }
    }
}

impl Game for Match {
    fn hosted_by(&self) -> Option<PlayerId> {
        if let Self::Knockout(knockout) = self { Some(knockout.host.id) } else { None }
    }

    fn withdraw(&mut self, player: PlayerId) {
        if let Self::Knockout(knockout) = self {
            knockout.give_up_seat(player);
        }
    }

    fn mode(&self) -> Option<GameMode> {
        Some(match self {
            Self::Bot(_) => GameMode::Bot,
            Self::Duel(_) => GameMode::Duel,
            Self::Knockout(_) => GameMode::KnockOut,
            Self::MindReader(_) => GameMode::MindReader,
        })
    }

    fn scores(&self) -> Vec<Score> {
        match self {
            Self::Bot(bot_match) => bot_match.score().into_iter().collect(),
            Self::Duel(duel) => duel.scores().into_iter().flatten().collect(),
            Self::Knockout(knockout) => knockout.scores(),
            Self::MindReader(_) => Vec::new(),
        }
    }

    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        let players = match self {
            Self::Bot(bot_match) => vec![&mut bot_match.player],
            Self::Duel(duel) => duel.opponent.iter_mut().chain([&mut duel.challenger]).collect(),
            Self::Knockout(knockout) => knockout.players_mut().collect(),
            Self::MindReader(game) => vec![&mut game.player],
        };
        players.into_iter()
    }

    fn is_over(&self) -> bool {
        match self {
            Self::Bot(bot_match) => bot_match.series.winner().is_some(),
            Self::Duel(duel) => duel.ending().is_some(),
            Self::Knockout(knockout) => knockout.is_over(),
            Self::MindReader(game) => game.stopped,
        }
    }

    fn last_moved(&self) -> Timestamp {
        match self {
            Self::Bot(bot_match) => bot_match.last_moved,
            Self::Duel(duel) => duel.last_moved,
            Self::Knockout(knockout) => knockout.last_moved,
            Self::MindReader(game) => game.last_moved,
        }
    }
}
