//! Keeps one person from flooding others with challenges. Only the sender is ever limited.

use std::time::Duration;

use dashmap::DashMap;

use crate::games::{GameId, PlayerId, Timestamp};

/// Challenges that are waiting for an answer, to anyone.
pub const MOST_WAITING: usize = 5;
/// Challenges to one person that were not accepted, within [`COUNTED_FOR`].
pub const MOST_REPEATS: usize = 2;
pub const COUNTED_FOR: Duration = Duration::from_secs(10 * 60);

#[derive(Debug, PartialEq)]
pub enum Limit {
    Waiting,
    Repeats,
}

/// The challenges that have not been accepted, by sender. A restart forgets them.
#[derive(Default)]
pub struct Challenges(DashMap<PlayerId, Vec<Sent>>);

pub struct Sent {
    pub game: GameId,
    pub to: Option<PlayerId>,
    pub at: Timestamp,
    pub waiting_until: Timestamp,
}

impl Challenges {
    pub fn admit(&self, from: PlayerId, new: Sent) -> Result<(), Limit> {
        let mut sent = self.0.entry(from).or_default();
        let repeats = |old: &&Sent| {
            new.to.is_some() && old.to == new.to && new.at.since(old.at) < COUNTED_FOR
        };
        if sent.iter().filter(repeats).count() >= MOST_REPEATS {
            return Err(Limit::Repeats);
        }
        if sent.iter().filter(|old| old.waiting_until > new.at).count() >= MOST_WAITING {
            return Err(Limit::Waiting);
        }
        sent.push(new);
        Ok(())
    }

    /// For one that was accepted, or never sent after all.
    pub fn release(&self, from: PlayerId, game: GameId) {
        self.0.entry(from).and_modify(|sent| sent.retain(|old| old.game != game));
    }

    /// It no longer waits, but still counts as a repeat.
    pub fn declined(&self, from: PlayerId, game: GameId) {
        let stop_waiting = |old: &mut Sent| old.waiting_until = old.at;
        self.0.entry(from).and_modify(|sent| {
            sent.iter_mut().filter(|old| old.game == game).for_each(stop_waiting)
        });
    }

    pub fn sweep(&self, now: Timestamp) {
        self.0.retain(|_, sent| {
            sent.retain(|old| old.waiting_until > now || now.since(old.at) < COUNTED_FOR);
            !sent.is_empty()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::at;

    const ANA: PlayerId = PlayerId(1);

    fn sent(game: u64, to: u64, second: u64) -> Sent {
        Sent {
            game: GameId(game),
            to: Some(PlayerId(to)),
            at: at(second),
            waiting_until: at(second + 60),
        }
    }

    #[test]
    fn a_declined_challenge_counts_as_a_repeat_for_ten_minutes_and_an_accepted_one_never() {
        let challenges = Challenges::default();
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
        assert!(challenges.0.is_empty());
    }

    #[test]
    fn five_may_wait_until_one_is_answered_or_lapses() {
        let challenges = Challenges::default();
        (1..=5).for_each(|n| challenges.admit(ANA, sent(n, n + 1, 0)).unwrap());
        assert_eq!(challenges.admit(ANA, sent(6, 7, 0)), Err(Limit::Waiting));
        challenges.declined(ANA, GameId(1));
        assert_eq!(challenges.admit(ANA, sent(6, 7, 0)), Ok(()));
        assert_eq!(challenges.admit(ANA, sent(7, 8, 60)), Ok(()));
    }
}
