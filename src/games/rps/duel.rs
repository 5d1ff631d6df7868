use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Hand, Refusal, Round, Rules, Series, Side};
use crate::games::{Counts, Player, Score, Timestamp};

/// For a challenge that names its opponent, and for each round if they came late.
const LONG_WAIT: Duration = Duration::from_hours(24);

/// A match between two people. The challenger is the first side.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub challenger: Player,
    /// Empty while an open challenge waits for someone.
    pub opponent: Option<Player>,
    pub series: Series,
    /// This round's, by side. They are secret, so nothing outside the rules can read them.
    picks: [Option<Hand>; 2],
    closed: Option<Closed>,
    pub(super) last_moved: Timestamp,
    #[serde(default)]
    pace: Pace,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Pace {
    /// It closes when it goes idle.
    #[default]
    Quick,
    /// If it is accepted after `quick_until`, the challenger may have left.
    Awaited { quick_until: Timestamp, closes: Timestamp },
    /// It was accepted late.
    DayARound,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Closed {
    Declined,
    Withdrawn,
    Idle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Won(Side),
    /// This side picked, and the other walked away.
    WonByForfeit(Side),
    Declined,
    Withdrawn,
    /// The challenge was never accepted.
    Lapsed,
    /// Both walked away.
    Abandoned,
}

impl Duel {
    pub fn new(challenger: Player, opponent: Option<Player>, rules: Rules, now: Timestamp) -> Self {
        Self {
            challenger,
            opponent,
            series: Series::new(rules),
            picks: [None; 2],
            closed: None,
            last_moved: now,
            pace: Pace::Quick,
        }
    }

    /// If it names its opponent, it waits a day for them.
    pub fn waiting(self, idle_time: Duration) -> Self {
        let sent = self.last_moved;
        let awaited = Pace::Awaited { quick_until: sent + idle_time, closes: sent + LONG_WAIT };
        Self { pace: if self.opponent.is_some() { awaited } else { Pace::Quick }, ..self }
    }

    /// `earlier` was between the same two, on either side.
    pub fn carry_tally_of(&mut self, earlier: &Self) {
        self.series.earlier_wins = earlier.series.matches_won(earlier.winner());
        if earlier.challenger.id != self.challenger.id {
            self.series.earlier_wins.reverse();
        }
    }

    /// When it closes, if that is not when it goes idle.
    pub fn long_deadline(&self) -> Option<Timestamp> {
        match self.pace {
            Pace::Quick => None,
            Pace::Awaited { closes, .. } => Some(closes),
            Pace::DayARound => Some(self.last_moved + LONG_WAIT),
        }
    }

    pub fn winner(&self) -> Option<Side> {
        let (Ending::Won(side) | Ending::WonByForfeit(side)) = self.ending()? else { return None };
        Some(side)
    }

    pub fn is_ready(&self, side: Side) -> bool {
        self.picks[side as usize].is_some()
    }

    /// The opponent accepts by picking.
    pub fn is_accepted(&self) -> bool {
        self.is_ready(Side::Second) || !self.series.rounds().is_empty()
    }

    pub fn ending(&self) -> Option<Ending> {
        Some(match self.closed {
            None => Ending::Won(self.series.winner()?),
            Some(Closed::Declined) => Ending::Declined,
            Some(Closed::Withdrawn) => Ending::Withdrawn,
            Some(Closed::Idle) if !self.is_accepted() => Ending::Lapsed,
            Some(Closed::Idle) => {
                let stayed = Side::BOTH.into_iter().find(|side| self.is_ready(*side));
                stayed.map_or(Ending::Abandoned, Ending::WonByForfeit)
            }
        })
    }

    pub(super) fn pick(&mut self, by: &Player, hand: Hand, now: Timestamp) -> Result<(), Refusal> {
        let side = self.side_of(by).ok_or(Refusal::Onlooker)?;
        if let Some(picked) = self.picks[side as usize] {
            return Err(Refusal::AlreadyPicked(picked));
        }
        if side == Side::First {
            self.challenger = by.clone();
        } else {
            self.opponent = Some(by.clone());
            if let Pace::Awaited { quick_until, .. } = self.pace {
                self.pace = if now > quick_until { Pace::DayARound } else { Pace::Quick };
            }
        }
        self.picks[side as usize] = Some(hand);
        if let [Some(first), Some(second)] = self.picks {
            self.series.push(Round(first, second));
            self.picks = [None; 2];
        }
        self.last_moved = now;
        Ok(())
    }

    pub(super) fn decline(&mut self, by: &Player) -> Result<(), Refusal> {
        match self.side_of(by).filter(|_| self.opponent.is_some() && !self.is_accepted()) {
            None => return Err(Refusal::MayNotDecline),
            Some(Side::First) => self.closed = Some(Closed::Withdrawn),
            Some(Side::Second) => {
                (self.opponent, self.closed) = (Some(by.clone()), Some(Closed::Declined))
            }
        }
        Ok(())
    }

    pub(super) fn close(&mut self) {
        self.closed = Some(Closed::Idle);
    }

    pub(super) fn is_valid(&self) -> bool {
        self.series.is_valid()
            && self.picks.contains(&None)
            && (self.opponent.is_some() || !self.is_accepted())
    }

    pub(super) fn scores(&self) -> Option<[Score; 2]> {
        let winner = self.winner()?;
        let players = [&self.challenger, self.opponent.as_ref()?];
        Some(Side::BOTH.map(|side| {
            let player = players[side as usize];
            let other = players[side.other() as usize];
            let won = side == winner;
            let beat = (won && !other.is_forgotten()).then_some(other.id);
            Score::new(player, won, Counts::Rps { hands: self.series.hands(side), beat })
        }))
    }

    /// An empty seat is anyone's but the challenger's.
    fn side_of(&self, player: &Player) -> Option<Side> {
        if player.id == self.challenger.id {
            return Some(Side::First);
        }
        let is_theirs = self.opponent.as_ref().is_none_or(|opponent| opponent.id == player.id);
        is_theirs.then_some(Side::Second)
    }
}
