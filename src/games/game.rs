use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Act, GameMode, Player, PlayerId, Score, Timestamp};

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

    /// For someone who is about to be forgotten, and must get nothing twice by that. It takes back
    /// their vote or seat, and keeps a pseudonym for what they have spent.
    fn withdraw(&mut self, _player: PlayerId) {}

    /// The same for a private game, which is deleted: what must stay spent without it.
    fn spent_act(&self, _now: Timestamp) -> Option<Act> {
        None
    }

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
