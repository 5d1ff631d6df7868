//! When a poll closes. A troll votes alone while the others think, so whoever has cost lives alone must
//! wait for company. Friends who have all voted need not wait at all.

use std::time::Duration;

use rand::Rng;

use super::{Ballot, Hangman, Play};
use crate::games::{Game, Player, Timestamp};

/// From the vote that starts a poll's clock until its leader is played.
pub const POLL: Duration = Duration::from_secs(5);
/// How long after a move its player counts as playing.
const PLAYING_FOR: Duration = Duration::from_secs(30);
/// Once everyone has voted, a moment in which a slip can be put right.
const LAST_CALL: Duration = Duration::from_millis(750);

/// An open poll, as of its latest vote.
#[derive(Debug, PartialEq)]
pub enum Poll<'a> {
    /// Everyone who has voted has cost more lives alone than each of the `awaited`.
    Waiting { awaited: Vec<&'a Player> },
    /// Its clock is running.
    Closing { at: Timestamp, everyone_has_voted: bool },
}

struct Participant<'a> {
    player: &'a Player,
    has_voted: bool,
    lone_losses: u32,
    playing_until: Timestamp,
}

impl Hangman {
    pub fn poll(&self) -> Option<Poll<'_>> {
        let at = self.poll_deadline()?;
        let crowd = self.crowd()?;
        let voted = crowd.last_voted;
        if crowd.is_waiting {
            let awaited = self.awaited(voted).map(|it| it.player).collect();
            return Some(Poll::Waiting { awaited });
        }
        let everyone_has_voted = at <= voted + LAST_CALL && self.all_voted_at(voted) == Some(voted);
        Some(Poll::Closing { at, everyone_has_voted })
    }

    /// When the open poll closes, or stops waiting.
    pub(super) fn poll_deadline(&self) -> Option<Timestamp> {
        self.crowd()?.closes.filter(|_| !self.is_over())
    }

    /// After a vote, or a wait that has run out. A clock that has started is never put back.
    pub(super) fn schedule_poll(&mut self, now: Timestamp) {
        let Some(crowd) = self.crowd() else { return };
        let running = crowd.closes.filter(|_| !crowd.is_waiting);
        let wait_ends =
            self.awaited(now).map(|it| it.playing_until).max().filter(|_| running.is_none());
        let in_full = running.unwrap_or(now + POLL);
        let closes = self.all_voted_at(now).map_or(in_full, |then| in_full.min(then + LAST_CALL));
        if let Some(crowd) = &mut self.crowd {
            crowd.is_waiting = wait_ends.is_some();
            crowd.closes = Some(wait_ends.unwrap_or(closes));
        }
    }

    /// If the poll's deadline has come, starts its clock or plays its leader.
    pub(super) fn advance_poll(&mut self, now: Timestamp, rng: &mut impl Rng) -> Option<()> {
        let crowd = self.poll_deadline().filter(|due| *due <= now).and(self.crowd())?;
        if crowd.is_waiting {
            self.schedule_poll(now);
            return Some(());
        }
        let &(ballot, _) = crowd.tally(self.alphabet()).first()?;
        let play = match ballot {
            Ballot::Key(key) => self.judge(&key.to_string()).ok()?,
            Ballot::Hint => self.next_hint(rng).ok()?,
        };
        let proposer = crowd.proposer(ballot)?.clone();
        self.crowd.as_mut()?.settle(ballot, play.costs_a_life());
        self.record(&proposer, play, now);
        Some(())
    }

    /// Those who are playing and have cost fewer lives alone than anyone who has voted.
    fn awaited(&self, now: Timestamp) -> impl Iterator<Item = Participant<'_>> {
        let fewest = self.participants().filter(|it| it.has_voted).map(|it| it.lone_losses).min();
        self.participants()
            .filter(move |it| it.playing_until > now && Some(it.lone_losses) < fewest)
    }

    /// When everyone who is then playing will have voted, if that ends the poll early. The first poll runs
    /// in full so that others can join, and so does a lone player's unless their last was a hit.
    fn all_voted_at(&self, now: Timestamp) -> Option<Timestamp> {
        let was_a_hit = matches!(self.plays().last()?, Play::Hit(_));
        let yet_to_vote = self.participants().filter(|it| !it.has_voted);
        let then = yet_to_vote.map(|it| it.playing_until).fold(now, Timestamp::max);
        let playing = self.participants().filter(|it| it.playing_until > then).count();
        (playing > 1 || was_a_hit).then_some(then)
    }

    /// Starting a game is a move, and setting its word is not.
    fn participants(&self) -> impl Iterator<Item = Participant<'_>> {
        let voters = self.crowd().map_or(&[][..], |crowd| crowd.voters());
        let starter_is_apart =
            !self.setup.own_word && voters.iter().all(|voter| voter.player.id != self.starter.id);
        let starter = starter_is_apart.then(|| Participant {
            player: &self.starter,
            has_voted: false,
            lone_losses: 0,
            playing_until: self.started + PLAYING_FOR,
        });
        let voters = voters.iter().map(|voter| Participant {
            player: &voter.player,
            has_voted: voter.has_voted(),
            lone_losses: voter.lone_losses,
            playing_until: voter.last_moved + PLAYING_FOR,
        });
        voters.chain(starter)
    }
}
