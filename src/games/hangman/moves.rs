//! Who may do what, and when. A refused move changes nothing.

use std::time::Duration;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Clues, Hangman, KeyState, Move, Play};
use crate::games::{Game, Player, PlayerId, Timestamp};

/// How long a player who cost a life waits, unless someone else moves first.
const SIT_OUT: Duration = Duration::from_secs(10);
/// How recently someone else must have moved for a player to be made to wait.
const COMPANY: Duration = Duration::from_secs(60);
const REPOST_GAP: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Over,
    /// The channel's game is under way, so another cannot start.
    UnderWay,
    Setter,
    NotALetter,
    LetterTried(char),
    WordTried,
    SittingOut(Duration),
    LastLife,
    LastLetter,
    MayNotGiveUp,
    JustReposted,
}

/// What, besides their part in the game, lets someone end it.
#[derive(Debug, Clone, Copy)]
pub struct Standing {
    pub moderator: bool,
    pub idle_timeout: Duration,
}

impl Hangman {
    /// Guesses a letter or the whole word, whichever `typed` is.
    pub fn guess(&mut self, by: &Player, typed: &str, now: Timestamp) -> Result<(), Refusal> {
        self.may_guess(by.id)?;
        let play = self.judge(typed)?;
        self.may_move_now(by.id, now)?;
        self.record(by, play, now);
        Ok(())
    }

    pub fn hint(&mut self, by: &Player, now: Timestamp, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.may_guess(by.id)?;
        if self.lives_left() == 1 {
            return Err(Refusal::LastLife);
        }
        let unseen_clue = self.puzzle.clue.is_some() && self.shown_clue().is_none();
        let play = if unseen_clue && self.setup.clues == Clues::ForAHint {
            Play::ClueHint
        } else {
            let hidden = self.hidden_keys();
            let key = hidden.choose(rng).filter(|_| hidden.len() > 1);
            Play::LetterHint(*key.ok_or(Refusal::LastLetter)?)
        };
        self.may_move_now(by.id, now)?;
        self.record(by, play, now);
        Ok(())
    }

    pub fn give_up(
        &mut self,
        by: &Player,
        standing: Standing,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let alone = self.moves.iter().all(|made| made.by.id == by.id || !made.play.is_a_guess());
        let theirs = by.id == self.starter.id && (self.setup.own_word || alone);
        let play = if standing.moderator && self.setup.own_word && !theirs {
            Play::Stopped
        } else if theirs || standing.moderator || self.is_idle(now, standing.idle_timeout) {
            Play::GaveUp
        } else {
            return Err(Refusal::MayNotGiveUp);
        };
        self.record(by, play, now);
        Ok(())
    }

    /// Whether the game keeps another from starting in its channel.
    pub fn holds_the_channel(&self, now: Timestamp, idle_timeout: Duration) -> bool {
        !self.is_over() && !self.is_idle(now, idle_timeout)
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

    pub fn may_guess(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::Over)
        } else if self.setter().is_some_and(|setter| setter.id == player) {
            Err(Refusal::Setter)
        } else {
            Ok(())
        }
    }

    pub(super) fn judge(&self, typed: &str) -> Result<Play, Refusal> {
        let alphabet = self.alphabet();
        let folded = alphabet.fold(typed).map_err(|_| Refusal::NotALetter)?;
        let cells = alphabet.cells(typed);
        let mut keys = cells.chars().filter_map(|cell| alphabet.key_for(cell));
        match (keys.next(), keys.next()) {
            (None, _) => Err(Refusal::NotALetter),
            (Some(key), None) if self.key_state(key) != KeyState::Untried => {
                Err(Refusal::LetterTried(key))
            }
            (Some(key), None) if self.hidden().any(|hidden| hidden == key) => Ok(Play::Hit(key)),
            (Some(key), None) => Ok(Play::Miss(key)),
            _ => {
                // Digits show from the start, so they may be left out, but not got wrong.
                let word = self.puzzle.word.as_str();
                let digits = |text: &str| text.replace(|c: char| !c.is_numeric(), "");
                let digits_agree = digits(typed).is_empty() || digits(typed) == digits(word);
                if digits_agree && alphabet.fold(word).as_ref() == Ok(&folded) {
                    return Ok(Play::Solved);
                }
                let wrong = Play::WrongWord((folded + &digits(typed)).into());
                let tried = self.plays().any(|play| *play == wrong);
                if tried { Err(Refusal::WordTried) } else { Ok(wrong) }
            }
        }
    }

    /// Fair lives: in company, nobody spends two lives in a row without a pause.
    fn may_move_now(&self, player: PlayerId, now: Timestamp) -> Result<(), Refusal> {
        let costly = |last: &&Move| last.by.id == player && last.play.costs_a_life();
        let Some(last) = self.moves.last().filter(costly) else { return Ok(()) };

        let start = (!self.setup.own_word).then_some((self.starter.id, self.started));
        let mut latest_first =
            self.moves.iter().rev().map(|made| (made.by.id, made.at)).chain(start);
        let other = latest_first.find(|(mover, _)| *mover != player);
        let in_company = other.is_some_and(|(_, at)| now.since(at) < COMPANY);
        let wait = SIT_OUT.saturating_sub(now.since(last.at));
        if in_company && !wait.is_zero() { Err(Refusal::SittingOut(wait)) } else { Ok(()) }
    }

    fn record(&mut self, by: &Player, play: Play, at: Timestamp) {
        // Moves are most of a live game's memory, so they share names and keep no spare room.
        let by = self
            .moves
            .iter()
            .map(|made| &made.by)
            .find(|earlier| *earlier == by)
            .unwrap_or(by)
            .clone();
        self.moves.reserve_exact(1);
        self.moves.push(Move { by, at, play });
    }
}
