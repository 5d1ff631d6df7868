use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{GameMode, Player, PlayerId, Score, Timestamp};

/// A record that people play.
pub trait Game {
    /// Nothing for a part of a game, such as one racer's boards.
    fn mode(&self) -> Option<GameMode> {
        None
    }

    /// Empty until the game is over.
    fn scores(&self) -> Vec<Score> {
        Vec::new()
    }

    /// Wherever the game names a person.
    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player>
    where
        Self: Sized;

    fn is_over(&self) -> bool;

    fn last_moved(&self) -> Timestamp;

    /// Whose limit on open games this one counts towards, until it is over.
    fn hosted_by(&self) -> Option<PlayerId> {
        None
    }

    /// Takes back a vote or a seat, which someone who is forgotten could otherwise have twice.
    fn withdraw(&mut self, _player: PlayerId) {}

    /// Whether a moderator may have to take it off messages that nobody presses any more.
    fn may_be_retracted(&self) -> bool {
        false
    }

    fn is_under_way(&self, now: Timestamp, idle_timeout: Duration) -> bool {
        !self.is_over() && !self.is_idle(now, idle_timeout)
    }

    fn is_idle(&self, now: Timestamp, timeout: Duration) -> bool {
        now.since(self.last_moved()) >= timeout
    }
}

/// Tells a game from every other, earlier games in the same channel included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(pub u64);
