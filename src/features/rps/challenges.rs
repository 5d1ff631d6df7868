//! Keeps one person from flooding others with challenges. Only the sender is ever limited.

use std::time::Duration;

use dashmap::DashMap;

use crate::games::{GameId, PlayerId, Timestamp};

/// Challenges that are waiting for an answer, to anyone.
pub const MOST_WAITING: usize = 5;
/// Challenges to one person that were not accepted.
pub const MOST_REPEATS: usize = 2;

#[derive(Debug, PartialEq)]
pub enum Limit {
    Waiting,
    Repeats,
}

/// The challenges that have not been accepted, by sender. A restart forgets them.
pub struct Challenges {
    by_sender: DashMap<PlayerId, Vec<Sent>>,
    /// An older one counts for nothing, even if it still waits.
    pub counted_for: Duration,
}

pub struct Sent {
    pub game: GameId,
    pub to: Option<PlayerId>,
    pub at: Timestamp,
    pub is_waiting: bool,
}

impl Challenges {
    pub fn new(counted_for: Duration) -> Self {
        Self { by_sender: DashMap::new(), counted_for }
    }

    pub fn admit(&self, from: PlayerId, new: Sent) -> Result<(), Limit> {
        let mut sent = self.by_sender.entry(from).or_default();
        sent.retain(|old| new.at.since(old.at) < self.counted_for);
        if sent.iter().filter(|old| new.to.is_some() && old.to == new.to).count() >= MOST_REPEATS {
            return Err(Limit::Repeats);
        }
        if sent.iter().filter(|old| old.is_waiting).count() >= MOST_WAITING {
            return Err(Limit::Waiting);
        }
        sent.push(new);
        Ok(())
    }

    /// For one that was accepted, or never sent after all.
    pub fn release(&self, from: PlayerId, game: GameId) {
        self.by_sender.entry(from).and_modify(|sent| sent.retain(|old| old.game != game));
    }

    /// It no longer waits, but still counts as a repeat.
    pub fn declined(&self, from: PlayerId, game: GameId) {
        let stop_waiting = |old: &mut Sent| old.is_waiting &= old.game != game;
        self.by_sender.entry(from).and_modify(|sent| sent.iter_mut().for_each(stop_waiting));
    }

    pub fn sweep(&self, now: Timestamp) {
        self.by_sender
            .retain(|_, sent| sent.iter().any(|old| now.since(old.at) < self.counted_for));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::at;

    const ANA: PlayerId = PlayerId(1);

    fn sent(game: u64, to: u64, second: u64) -> Sent {
        Sent { game: GameId(game), to: Some(PlayerId(to)), at: at(second), is_waiting: true }
    }

    #[test]
    fn a_declined_challenge_counts_as_a_repeat_for_ten_minutes_and_an_accepted_one_never() {
        let challenges = Challenges::new(Duration::from_mins(10));
        for game in 1..=3 {
            challenges.admit(ANA, sent(game, 2, 0)).unwrap();
            if game == 1 {
                challenges.release(ANA, GameId(game))
            } else {
                challenges.declined(ANA, GameId(game))
            }
        }
        assert_eq!(challenges.admit(ANA, sent(4, 2, 599)), Err(Limit::Repeats));
        assert_eq!(challenges.admit(ANA, sent(4, 2, 600)), Ok(()));
        challenges.sweep(at(1200));
        assert!(challenges.by_sender.is_empty());
    }

    #[test]
    fn five_may_wait_until_one_is_answered_or_old() {
        let challenges = Challenges::new(Duration::from_mins(10));
        (1..=5).for_each(|n| challenges.admit(ANA, sent(n, n + 1, 0)).unwrap());
        assert_eq!(challenges.admit(ANA, sent(6, 7, 0)), Err(Limit::Waiting));
        challenges.declined(ANA, GameId(1));
        assert_eq!(challenges.admit(ANA, sent(6, 7, 0)), Ok(()));
        assert_eq!(challenges.admit(ANA, sent(7, 8, 600)), Ok(()));
    }
}
