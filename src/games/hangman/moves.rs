//! Who may do what, and when. A refused move changes nothing.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::puzzle::digits;
use super::state::Bar;
use super::{Ballot, Clues, Crowd, Hangman, KeyState, MOST_VOTERS, Move, Play};
use crate::games::{Game, Player, PlayerId, Timestamp};

/// How long a player who cost a life waits, unless someone else moves first.
const SIT_OUT: Duration = Duration::from_secs(10);
/// How recently someone else must have moved for a player to be made to wait.
const COMPANY: Duration = Duration::from_secs(60);
const REPOST_GAP: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Over,
    Setter,
    NotALetter,
    LetterTried(char),
    WordTried,
    /// Some of the answer's words, and nothing else.
    Nearly,
    SittingOut(Duration),
    LastLife,
    LastLetter,
    MayNotGiveUp,
    AlreadyWished,
    JustReposted,
    /// A voter has had their one try at the word.
    SolveSpent,
    Full,
}

/// What, besides their part in the game, lets someone end it.
#[derive(Debug, Clone, Copy)]
pub struct GiveUpRights {
    pub moderator: bool,
    pub idle_timeout: Duration,
}

impl Hangman {
    /// Guesses a letter or the whole word, whichever `typed` is. In a crowd a letter is a vote.
    pub fn guess(&mut self, by: &Player, typed: &str, now: Timestamp) -> Result<(), Refusal> {
        if self.has_several_letters(typed) {
            self.may_solve(by.id)?
        } else {
            self.may_guess(by.id)?
        }
        let play = self.judge(typed).or_else(|why| {
            // Someone who is sitting out could otherwise try words at no risk.
            if why == Refusal::Nearly {
                self.may_move_now(by.id, now)?;
            }
            Err(why)
        })?;
        self.may_move_now(by.id, now)?;
        match (&mut self.crowd, play) {
            (Some(crowd), Play::Hit(key) | Play::Miss(key)) => {
                crowd.vote(by, Ballot::Key(key), now);
                self.schedule_poll(now);
            }
            (Some(crowd), Play::WrongWord(_)) => crowd.enrol(by, now).solved_wrongly = true,
            (crowd, play) => {
                crowd.as_mut().map(|crowd| crowd.enrol(by, now));
                self.record(by, play, now);
            }
        }
        Ok(())
    }

    /// In a crowd it is a vote.
    pub fn hint(&mut self, by: &Player, now: Timestamp, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.may_guess(by.id)?;
        let play = self.next_hint(rng)?;
        self.may_move_now(by.id, now)?;
        match &mut self.crowd {
            Some(crowd) => {
                crowd.vote(by, Ballot::Hint, now);
                self.schedule_poll(now);
            }
            None => self.record(by, play, now),
        }
        Ok(())
    }

    pub fn give_up(
        &mut self,
        by: &Player,
        rights: GiveUpRights,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let is_idle = self.is_idle(now, rights.idle_timeout);
        let alone = self.contributions().iter().all(|part| part.player.id == by.id);
        let theirs = by.id == self.starter.id && (self.setup.own_word || alone);
        let play = if rights.moderator && self.setup.own_word && !theirs {
            Play::Stopped
        } else if is_idle && !self.movers().contains(&by.id) {
            Play::Abandoned
        } else if theirs || rights.moderator || is_idle {
            Play::GaveUp
        } else if self.movers().contains(&by.id) {
            return self.wish_to_stop(by, now);
        } else {
            return Err(Refusal::MayNotGiveUp);
        };
        self.record(by, play, now);
        Ok(())
    }

    fn wish_to_stop(&mut self, by: &Player, now: Timestamp) -> Result<(), Refusal> {
        let is_new = self.wish_to_stop.iter().all(|wisher| wisher.id != by.id);
        self.wish_to_stop.extend(is_new.then(|| by.clone()));
        if self.is_agreed_to_stop() {
            self.record(by, Play::GaveUp, now);
        } else if !is_new {
            return Err(Refusal::AlreadyWished);
        }
        Ok(())
    }

    /// How many wish to stop, if any do, and how many have moved.
    pub fn wishes_to_stop(&self) -> Option<(usize, usize)> {
        (!self.wish_to_stop.is_empty()).then(|| (self.wish_to_stop.len(), self.movers().len()))
    }

    pub fn is_agreed_to_stop(&self) -> bool {
        self.wishes_to_stop().is_some_and(|(wishes, movers)| 2 * wishes > movers)
    }

    /// Counts one more copy of the board. It is no move, so the game still goes idle.
    pub fn repost(&mut self, now: Timestamp) -> Result<(), Refusal> {
        if self.reposted.is_some_and(|at| now.since(at) < REPOST_GAP) {
            return Err(Refusal::JustReposted);
        }
        self.reposts += 1;
        self.reposted = Some(now);
        Ok(())
    }

    pub fn may_solve(&self, player: PlayerId) -> Result<(), Refusal> {
        self.may_guess(player)?;
        if self.is_barred(player, Bar::Solving) { Err(Refusal::SolveSpent) } else { Ok(()) }
    }

    pub(super) fn is_barred(&self, player: PlayerId, from: Bar) -> bool {
        let voter = self.crowd().and_then(|crowd| crowd.voter(player));
        let by_name = match from {
            Bar::Guessing => self.setter().is_some_and(|setter| setter.id == player),
            Bar::Solving => voter.is_some_and(|it| it.solved_wrongly),
        };
        by_name
            || self.barred.iter().any(|barred| *barred == (player.pseudonym(self.started.0), from))
    }

    /// Starting a game is a move, and setting its word is not.
    fn movers(&self) -> BTreeSet<PlayerId> {
        let voters = self.crowd().into_iter().flat_map(Crowd::voters).map(|voter| &voter.player);
        let starter = Some(&self.starter).filter(|_| !self.setup.own_word);
        let movers = self.moves.iter().map(|made| &made.by).chain(voters).chain(starter);
        movers.filter(|mover| !mover.is_forgotten()).map(|mover| mover.id).collect()
    }

    pub fn is_solved_by(&self, typed: &str) -> bool {
        self.puzzle.is_solved_by(typed, self.alphabet())
    }

    /// Whether `typed` is a try at the whole word, and not at one letter.
    pub fn has_several_letters(&self, typed: &str) -> bool {
        self.alphabet().keys_in(typed).len() > 1
    }

    pub(super) fn may_play(&self, ballot: Ballot) -> Result<(), Refusal> {
        match ballot {
            Ballot::Key(key) => self.judge(&key.to_string()).map(drop),
            Ballot::Hint if self.lives_left() == 1 => Err(Refusal::LastLife),
            Ballot::Hint if !self.has_a_clue_to_sell() && self.hidden_keys().len() < 2 => {
                Err(Refusal::LastLetter)
            }
            Ballot::Hint => Ok(()),
        }
    }

    fn has_a_clue_to_sell(&self) -> bool {
        self.setup.clues == Clues::ForAHint
            && self.puzzle.clue.is_some()
            && self.shown_clue().is_none()
    }

    pub(super) fn next_hint(&self, rng: &mut impl Rng) -> Result<Play, Refusal> {
        self.may_play(Ballot::Hint)?;
        if self.has_a_clue_to_sell() {
            return Ok(Play::ClueHint);
        }
        self.hidden_keys().choose(rng).map(|key| Play::LetterHint(*key)).ok_or(Refusal::LastLetter)
    }

    fn may_guess(&self, player: PlayerId) -> Result<(), Refusal> {
        let is_full =
            |crowd: &Crowd| crowd.voters().len() >= MOST_VOTERS && crowd.voter(player).is_none();
        if self.is_over() {
            Err(Refusal::Over)
        } else if self.is_barred(player, Bar::Guessing) {
            Err(Refusal::Setter)
        } else if self.crowd().is_some_and(is_full) {
            Err(Refusal::Full)
        } else {
            Ok(())
        }
    }

    pub(super) fn judge(&self, typed: &str) -> Result<Play, Refusal> {
        let alphabet = self.alphabet();
        let keys = alphabet.keys_in(typed);
        let can_be_typed = match keys[..] {
            [key] => alphabet.keys().contains(&key),
            _ => self.puzzle.could_be_solved_by(typed, alphabet),
        };
        match keys[..] {
            [_, _, ..] if self.puzzle.is_solved_by(typed, alphabet) => Ok(Play::Solved),
            _ if keys.is_empty() || !can_be_typed => Err(Refusal::NotALetter),
            [key] if self.key_state(key) != KeyState::Untried => Err(Refusal::LetterTried(key)),
            [key] if self.hidden().any(|hidden| hidden == key) => Ok(Play::Hit(key)),
            [key] => Ok(Play::Miss(key)),
            [_, _, _, ..] if self.puzzle.is_nearly_solved_by(typed, alphabet) => {
                Err(Refusal::Nearly)
            }
            _ => {
                let folded: Vec<String> =
                    typed.split('&').map(|part| alphabet.fold(part)).collect();
                let wrong = Play::WrongWord((folded.join("&") + &digits(typed)).into());
                let tried = self.plays().any(|play| *play == wrong);
                if tried { Err(Refusal::WordTried) } else { Ok(wrong) }
            }
        }
    }

    /// Fair lives: in company, nobody spends two lives in a row without a pause.
    fn may_move_now(&self, player: PlayerId, now: Timestamp) -> Result<(), Refusal> {
        let costly = |last: &&Move| last.by.id == player && last.play.costs_a_life();
        let Some(last) = self.moves.last().filter(costly).filter(|_| self.crowd.is_none()) else {
            return Ok(());
        };

        let start = (!self.setup.own_word).then_some((self.starter.id, self.started));
        let mut latest_first =
            self.moves.iter().rev().map(|made| (made.by.id, made.at)).chain(start);
        let other = latest_first.find(|(mover, _)| *mover != player);
        let in_company = other.is_some_and(|(_, at)| now.since(at) < COMPANY);
        let wait = SIT_OUT.saturating_sub(now.since(last.at));
        if in_company && !wait.is_zero() { Err(Refusal::SittingOut(wait)) } else { Ok(()) }
    }

    pub(super) fn record(&mut self, by: &Player, play: Play, at: Timestamp) {
        // Moves are most of a live game's memory, so they share names and keep no spare room.
        let mut movers = self.moves.iter().map(|made| &made.by);
        let by = movers.find(|earlier| *earlier == by).unwrap_or(by).clone();
        self.moves.reserve_exact(1);
        self.moves.push(Move { by, at, play });
    }
}
