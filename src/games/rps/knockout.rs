use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Hand, Refusal, Variant};
use crate::games::{Counts, Player, PlayerId, Score, Timestamp};

/// How long after the last join the first reveal is the host's alone.
const HOSTS_MINUTE: Duration = Duration::from_secs(60);

/// Everyone plays the bot's one hand, until one is left.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Knockout {
    pub host: Player,
    pub(super) variant: Variant,
    entrants: Vec<Entrant>,
    /// A hand for each round that has been revealed.
    bot_hands: Vec<Hand>,
    round_began: Timestamp,
    pub(super) last_moved: Timestamp,
    pub(super) closed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Entrant {
    player: Player,
    /// A hand for each round that they picked in.
    hands: Vec<Hand>,
    out_in: Option<usize>,
}

impl Entrant {
    fn pick_in(&self, round: usize) -> Option<Hand> {
        self.hands.get(round - 1).copied()
    }
}

/// What happened in a round.
pub struct Revealed<'a> {
    pub round: usize,
    pub hand: Hand,
    pub picks: Vec<(&'a Player, Hand)>,
    pub beaten: Vec<&'a Player>,
    /// They did not pick in time.
    pub dropped: Vec<&'a Player>,
    /// The bot's hand beat everyone who picked, so all of them stay.
    pub reprieve: bool,
}

impl Knockout {
    pub const MOST_ENTRANTS: usize = 1000;
    /// How long survivors have to pick before anyone may go on without them.
    pub const TIME_TO_PICK: Duration = Duration::from_secs(30);

    pub fn new(host: Player, variant: Variant, now: Timestamp) -> Self {
        Self {
            host,
            variant,
            entrants: Vec::new(),
            bot_hands: Vec::new(),
            round_began: now,
            last_moved: now,
            closed: false,
        }
    }

    pub fn round(&self) -> usize {
        self.bot_hands.len() + 1
    }

    pub fn survivors(&self) -> Vec<&Player> {
        self.players(|entrant| entrant.out_in.is_none())
    }

    pub fn yet_to_pick(&self) -> Vec<&Player> {
        self.players(|entrant| entrant.out_in.is_none() && entrant.pick_in(self.round()).is_none())
    }

    pub fn last_revealed(&self) -> Option<Revealed<'_>> {
        let round = self.bot_hands.len();
        let hand = *self.bot_hands.last()?;
        let out = |picked| {
            self.players(|it| it.out_in == Some(round) && it.pick_in(round).is_some() == picked)
        };
        let picks = self.entrants.iter().filter_map(|it| Some((&it.player, it.pick_in(round)?)));
        let picks = picks.collect();
        let reprieve = self.beats_all(round, hand);
        Some(Revealed { round, hand, picks, beaten: out(true), dropped: out(false), reprieve })
    }

    pub fn winner(&self) -> Option<&Player> {
        let [last] = self.survivors()[..] else { return None };
        (self.round() > 1).then_some(last)
    }

    pub fn is_over(&self) -> bool {
        self.closed || self.winner().is_some()
    }

    pub(super) fn pick(
        &mut self,
        by: &Player,
        hand: Hand,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        let round = self.round();
        let full = self.entrants.len() >= Self::MOST_ENTRANTS;
        match self.entrants.iter_mut().find(|entrant| entrant.player.id == by.id) {
            Some(entrant) if entrant.out_in.is_some() => return Err(Refusal::KnockedOut),
            Some(entrant) => match entrant.pick_in(round) {
                Some(picked) => return Err(Refusal::AlreadyPicked(picked)),
                None => entrant.hands.push(hand),
            },
            None if round > 1 => return Err(Refusal::AlreadyBegun),
            None if full => return Err(Refusal::Full),
            None => {
                self.entrants.push(Entrant { player: by.clone(), hands: vec![hand], out_in: None })
            }
        }
        self.last_moved = now;
        if round > 1 && self.yet_to_pick().is_empty() {
            self.settle(now, rng);
        }
        Ok(())
    }

    pub(super) fn reveal(
        &mut self,
        by: &Player,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        let first = self.round() == 1;
        if self.picks(self.round()).count() < if first { 2 } else { 1 } {
            return Err(Refusal::TooFewPicks);
        }
        let hosts_time = HOSTS_MINUTE.saturating_sub(now.since(self.last_moved));
        if first && by.id != self.host.id && !hosts_time.is_zero() {
            return Err(Refusal::HostReveals(hosts_time));
        }
        let picking_time = Self::TIME_TO_PICK.saturating_sub(now.since(self.round_began));
        if !first && !picking_time.is_zero() && !self.yet_to_pick().is_empty() {
            return Err(Refusal::StillPicking(picking_time));
        }
        self.settle(now, rng);
        Ok(())
    }

    pub(super) fn restart_clocks(&mut self, downtime_ended: Timestamp) {
        self.round_began = self.round_began.max(downtime_ended);
        self.last_moved = self.last_moved.max(downtime_ended);
    }

    pub(super) fn give_up_seat(&mut self, player: PlayerId) {
        if !self.is_over() {
            self.entrants.retain(|entrant| entrant.player.id != player);
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        let round = self.round();
        let survivors = self.survivors().len();
        let in_step = |entrant: &Entrant| {
            let last = entrant.out_in.unwrap_or(round);
            (1..=round).contains(&last) && (last - 1..=last).contains(&entrant.hands.len())
        };
        self.entrants.iter().all(in_step) && (survivors > 0 || round == 1)
    }

    pub(super) fn scores(&self) -> Vec<Score> {
        let score = |entrant: &Entrant| {
            let hands = Hand::count(entrant.hands.iter().copied());
            Score::new(&entrant.player, entrant.out_in.is_none(), Counts::Rps { hands, beat: None })
        };
        self.winner().map_or(Vec::new(), |_| self.entrants.iter().map(score).collect())
    }

    pub(super) fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.entrants.iter_mut().map(|entrant| &mut entrant.player).chain([&mut self.host])
    }

    /// The bot's hand is drawn only now, so there is none to leak.
    fn settle(&mut self, now: Timestamp, rng: &mut impl Rng) {
        let round = self.round();
        let hand = self.variant.random_hand(rng);
        let reprieve = self.beats_all(round, hand);
        for entrant in self.entrants.iter_mut().filter(|entrant| entrant.out_in.is_none()) {
            if entrant.pick_in(round).is_none_or(|pick| hand.beats(pick) && !reprieve) {
                entrant.out_in = Some(round);
            }
        }
        self.bot_hands.push(hand);
        (self.round_began, self.last_moved) = (now, now);
    }

    fn beats_all(&self, round: usize, hand: Hand) -> bool {
        self.picks(round).all(|pick| hand.beats(pick))
    }

    fn picks(&self, round: usize) -> impl Iterator<Item = Hand> {
        self.entrants.iter().filter_map(move |entrant| entrant.pick_in(round))
    }

    fn players(&self, wanted: impl Fn(&Entrant) -> bool) -> Vec<&Player> {
        self.entrants.iter().filter(|it| wanted(it)).map(|entrant| &entrant.player).collect()
    }
}
