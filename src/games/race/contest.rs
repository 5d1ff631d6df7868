use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Field, Progress, RaceSize};
use crate::games::hangman::{Hangman, Puzzle, Setup};
use crate::games::{
    Counts, Game, GameMode, KEEP_UNTOUCHED, Player, PlayerId, Rank, Record, Score, Tally,
    Timestamp, Word,
};

pub const MOST_RACERS: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Refusal {
    Over,
    Full,
    /// They had joined, and were forgotten.
    RunSpent,
    Setter,
    MayNotEnd,
    StaysOpen,
}

#[derive(Debug, Clone, Copy)]
pub enum EndedBy {
    Clock,
    Member(PlayerId),
    Moderator(PlayerId),
}

/// With own words, it is a quiz, and its host has set them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub host: Player,
    pub setup: Setup,
    #[serde(flatten)]
    pub size: RaceSize,
    words: Vec<Puzzle>,
    pub closes: Timestamp,
    /// Whether it is played in a DM, where own words earn points.
    #[serde(default)]
    pub among_friends: bool,
    /// By seat.
    racers: Vec<Player>,
    /// Pseudonyms of racers, or a setter, who were forgotten and may not join.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    forgotten: Vec<u64>,
    result: Option<Finish>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Finish {
    field: Vec<Option<Progress>>,
    /// Before format 4, a leader who ended the race voided all of it.
    scored: bool,
    /// That of a leader who ended the race on others.
    #[serde(default)]
    unscored_seat: Option<usize>,
    /// A moderator ended someone else's quiz, so it has no result and its words stay secret.
    #[serde(default)]
    is_stopped: bool,
}

impl Race {
    pub fn new(
        host: Player,
        setup: Setup,
        size: RaceSize,
        words: Vec<Puzzle>,
        closes: Timestamp,
    ) -> Self {
        Self {
            host,
            setup,
            size,
            words,
            closes,
            among_friends: false,
            racers: Vec::new(),
            forgotten: Vec::new(),
            result: None,
        }
    }

    pub fn length(&self) -> usize {
        self.words.len()
    }

    /// The words, once the end has made them public.
    pub fn revealed(&self) -> &[Puzzle] {
        if self.is_over() && !self.is_stopped() { &self.words } else { &[] }
    }

    /// For someone who has finished it, or for anyone once it is revealed.
    pub fn word(&self, index: usize) -> &Word {
        &self.words[index].word
    }

    pub fn is_stopped(&self) -> bool {
        self.result.as_ref().is_some_and(|finish| finish.is_stopped)
    }

    pub fn racers(&self) -> &[Player] {
        &self.racers
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<usize> {
        self.racers.iter().position(|racer| racer.id == player)
    }

    pub fn is_open(&self, now: Timestamp) -> bool {
        !self.is_over() && now < self.closes
    }

    /// Joining again changes nothing.
    pub fn join(&mut self, player: &Player, now: Timestamp) -> Result<(), Refusal> {
        match self.seat_of(player.id) {
            _ if !self.is_open(now) => return Err(Refusal::Over),
            None if self.is_set_by(player.id) => return Err(Refusal::Setter),
            None if self.forgotten.contains(&player.id.pseudonym(self.closes.0)) => {
                return Err(Refusal::RunSpent);
            }
            None if self.racers.len() >= MOST_RACERS => return Err(Refusal::Full),
            None => self.racers.push(player.clone()),
            Some(_) => {}
        }
        Ok(())
    }

    /// Best first. `live` is not used once the race has its result.
    pub fn standings<'a>(&'a self, live: &'a Field) -> Vec<(&'a Player, &'a Progress)> {
        let field = self.result.as_ref().map_or(live, |finish| &finish.field);
        let seats = self.racers.iter().zip(field);
        let present = seats.filter(|(player, _)| self.is_over() || !player.is_forgotten());
        let mut standings: Vec<_> =
            present.filter_map(|(player, got)| Some((player, got.as_ref()?))).collect();
        standings.sort_by_key(|(_, progress)| (Reverse(progress.points), progress.since));
        standings
    }

    pub fn has_finished(&self, progress: &Progress) -> bool {
        progress.words_done >= self.length()
    }

    pub fn rank_of(&self, player: PlayerId, live: &Field) -> Option<Rank> {
        let standings = self.standings(live);
        let ahead = standings.iter().position(|(racer, _)| racer.id == player)?;
        Some(Rank { number: ahead + 1, of: standings.len() })
    }

    /// Nobody leads on no points.
    pub fn leader<'a>(&'a self, live: &'a Field) -> Option<&'a Player> {
        let first = self.standings(live).into_iter().next();
        first.filter(|(_, progress)| progress.points > 0).map(|(player, _)| player)
    }

    pub fn is_scored(&self) -> bool {
        self.result.as_ref().is_some_and(|finish| finish.scored)
    }

    pub fn unscored_leader(&self) -> Option<&Player> {
        self.racers.get(self.result.as_ref()?.unscored_seat?)
    }

    /// Its host has said how long it stays open, so those who finish early cannot close it.
    pub fn is_timed(&self) -> bool {
        self.size.minutes.is_some()
    }

    fn is_set_by(&self, player: PlayerId) -> bool {
        self.setup.own_word && self.host.id == player
    }

    pub fn may_end(&self, by: EndedBy, field: &Field) -> Result<(), Refusal> {
        let all_done = || {
            let standings = self.standings(field);
            standings.len() >= 2
                && standings.iter().all(|(_, progress)| self.has_finished(progress))
        };
        match by {
            _ if self.is_over() => Err(Refusal::Over),
            EndedBy::Member(member) if member == self.host.id => Ok(()),
            EndedBy::Member(_) if self.is_timed() => Err(Refusal::StaysOpen),
            EndedBy::Member(_) if !all_done() => Err(Refusal::MayNotEnd),
            _ => Ok(()),
        }
    }

    /// A leader who stops the others loses their own points.
    pub fn end(&mut self, by: EndedBy, field: &Field) -> Result<(), Refusal> {
        self.may_end(by, field)?;
        let unscored_seat = match (by, self.leader(field)) {
            (EndedBy::Member(ender) | EndedBy::Moderator(ender), Some(leader))
                if ender == leader.id =>
            {
                let is_playing = |(_, progress): &(_, &Progress)| {
                    progress.has_guessed() && !self.has_finished(progress)
                };
                self.seat_of(ender).filter(|_| self.standings(field)[1..].iter().any(is_playing))
            }
            _ => None,
        };
        let seats = self.racers.iter().zip(field);
        let mut field: Vec<_> =
            seats.map(|(player, got)| got.filter(|_| !player.is_forgotten())).collect();
        if let Some(progress) = unscored_seat.and_then(|seat| field[seat].as_mut()) {
            (progress.points, progress.hits, progress.misses) = (0, 0, 0);
        }
        let is_stopped =
            matches!(by, EndedBy::Moderator(it) if self.setup.own_word && it != self.host.id);
        field.retain(|_| !is_stopped);
        self.result = Some(Finish { field, scored: true, unscored_seat, is_stopped });
        Ok(())
    }

    pub(super) fn new_board(
        &self,
        word: usize,
        player: &Player,
        now: Timestamp,
    ) -> Option<Hangman> {
        // Each racer starts their own board, and has set nothing.
        let setup = Setup { own_word: false, ..self.setup.clone().for_a_contest() };
        Some(Hangman::new(setup, self.words.get(word)?.clone(), player.clone(), now))
    }
}

impl Record for Race {
    const KIND: &str = "race";

    type Refusal = Refusal;

    fn as_game(&self) -> Option<&dyn Game> {
        Some(self)
    }

    fn is_valid(&self) -> bool {
        let playable =
            |word| self.new_board(word, &self.host, self.closes).is_some_and(|it| it.is_valid());
        (0..self.length().max(1)).all(playable)
    }

    /// Its result is made of its racers' boards, so whoever has those must [`end`](Self::end) it.
    fn deadline(&self, _: Duration) -> Option<Timestamp> {
        (!self.is_over()).then_some(self.closes)
    }

    /// For its results.
    fn keep_for(&self) -> Duration {
        KEEP_UNTOUCHED
    }
}

impl Game for Race {
    fn mode(&self) -> Option<GameMode> {
        Some(GameMode::Race)
    }

    fn scores(&self) -> Vec<Score> {
        if !self.is_scored() {
            return Vec::new();
        }
        let winner = self.leader(&[]).map(|winner| winner.id);
        let score = |(player, &Progress { hits, misses, points, .. }): (&Player, &Progress)| {
            let points = if self.setup.own_word && !self.among_friends { 0 } else { points };
            let counts = Counts::Hangman(Tally { hits, misses, points });
            let score = Score::new(player, winner == Some(player.id), counts);
            (hits + misses > 0).then_some(Score { name_may_be_old: self.is_timed(), ..score })
        };
        self.standings(&[]).into_iter().filter_map(score).collect()
    }

    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.racers.iter_mut().chain([&mut self.host])
    }

    fn withdraw(&mut self, player: PlayerId) {
        if (self.seat_of(player).is_some() || self.is_set_by(player)) && !self.is_over() {
            self.forgotten.push(player.pseudonym(self.closes.0));
        }
    }

    fn is_over(&self) -> bool {
        self.result.is_some()
    }

    fn hosted_by(&self) -> Option<PlayerId> {
        Some(self.host.id)
    }

    /// A race closes by the clock, whatever its racers do.
    fn last_moved(&self) -> Timestamp {
        self.closes
    }
}
