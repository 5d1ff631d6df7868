//! One game in memory, kept in step with its row in storage.

use std::sync::Arc;

use tokio::time::timeout_at;

use super::deadlines::Deadlines;
use super::{LiveContext, Trigger};
use crate::games::{Game, GameMode, Saved, Score, Timestamp};
use crate::metrics::METRICS;
use crate::store::{self, Save, SaveCount, Slot};
use crate::time_limit::TimeLimit;

/// What a rule makes of the game in a slot.
pub enum Change<G: Game> {
    /// The game that the rule is for is not there.
    NoGame,
    Refused(G::Refusal),
    /// It may be the same as before.
    To(Saved<G>),
}

impl<G: Game> Change<G> {
    /// Tries `make_move` on a copy of the game, if there is one.
    pub fn try_move(
        current: Option<&Saved<G>>,
        make_move: impl FnOnce(&mut G) -> Result<(), G::Refusal>,
    ) -> Self {
        let Some(mut saved) = current.cloned() else { return Self::NoGame };
        make_move(&mut saved.game).map_or_else(Self::Refused, |()| Self::To(saved))
    }
}

/// A game as one request left it.
pub struct Snapshot<G: Game, M> {
    pub saved: Arc<Saved<G>>,
    /// Grows whenever the game changes in memory. A revision would not do: it goes back if the
    /// database loses its last commits.
    pub change_count: u64,
    pub messages: Arc<M>,
    /// If there is one, the request changed nothing.
    pub refusal: Option<G::Refusal>,
}

impl<G: Game, M> Snapshot<G, M> {
    pub fn game(&self) -> &G {
        &self.saved.game
    }
}

type Rule<G> = dyn Fn(Option<&Saved<G>>, Timestamp) -> Change<G> + Send + Sync;

pub enum Request<G: Game> {
    /// For the game as this process knows it.
    Cached,
    Change(Trigger, Box<Rule<G>>),
}

impl<G: Game> Request<G> {
    pub fn time_limit(&self) -> TimeLimit {
        match self {
            Self::Change(Trigger::Interaction { time_limit, .. }, _) => *time_limit,
            Self::Change(Trigger::Internal, _) | Self::Cached => TimeLimit::full(),
        }
    }
}

/// What a draft's changes come to, if it is saved.
#[derive(Default)]
struct Effects {
    scores: Vec<Score>,
    started: Vec<GameMode>,
    finished: Vec<GameMode>,
}

pub struct CachedRecord<G, M> {
    saved: Option<Arc<Saved<G>>>,
    save_count: SaveCount,
    saved_deadline: Option<Timestamp>,
    change_count: u64,
    messages: Arc<M>,
    freshness: Freshness,
    /// When storage last failed this game, which is downtime for its players alone.
    pub last_failure: Timestamp,
    pub last_used: Timestamp,
}

#[derive(Clone, Copy, PartialEq)]
enum Freshness {
    /// Storage may hold anything.
    MustLoad,
    AsLastLoadedOrSaved,
}

impl<G: Game, M: Default> CachedRecord<G, M> {
    pub fn unloaded() -> Self {
        Self {
            saved: None,
            save_count: 0,
            saved_deadline: None,
            change_count: 0,
            messages: Arc::default(),
            freshness: Freshness::MustLoad,
            last_failure: Timestamp(0),
            last_used: Timestamp(0),
        }
    }

    pub fn saved(&self) -> Option<&Saved<G>> {
        self.saved.as_deref()
    }

    /// Whether a snapshot of this game is still being shown.
    pub fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.messages) > 1
    }

    /// Applies `requests` in order to a draft, and adopts the draft once it is saved. On an error
    /// or a panic, the game is as it was, and will be loaded afresh.
    pub async fn commit(
        &mut self,
        context: &LiveContext,
        deadlines: &Deadlines,
        slot: Slot,
        requests: &[Request<G>],
        time_limit: TimeLimit,
    ) -> store::Result<Vec<Option<Snapshot<G, M>>>> {
        let only_looking = requests.iter().all(|request| matches!(request, Request::Cached));
        loop {
            let is_just_loaded =
                std::mem::replace(&mut self.freshness, Freshness::MustLoad) == Freshness::MustLoad;
            if is_just_loaded {
                let loaded = timeout_at(time_limit.save_by(), context.store.load(slot)).await??;
                self.save_count = loaded.as_ref().map_or(0, |loaded| loaded.save_count);
                self.saved_deadline = loaded.as_ref().and_then(|loaded| loaded.deadline);
                self.put(loaded.map(|loaded| loaded.saved));
            }
            let now = context.clock.now();
            let mut draft = Self {
                saved: self.saved.clone(),
                messages: self.messages.clone(),
                freshness: Freshness::AsLastLoadedOrSaved,
                last_used: now,
                ..*self
            };
            let mut effects = Effects::default();
            draft.pass_time(context, now, &mut effects);
            let snapshots =
                requests.iter().map(|request| draft.apply(request, now, &mut effects)).collect();

            let deadline =
                draft.saved().and_then(|saved| saved.game.deadline(context.wait_for_players()));
            let has_changed =
                draft.change_count != self.change_count || deadline != self.saved_deadline;
            let is_current = match draft.saved().filter(|_| has_changed) {
                Some(saved) => {
                    let save = Save::new(slot, self.save_count, saved, effects.scores, now)
                        .due_at(deadline);
                    draft.save_count += 1;
                    draft.saved_deadline = deadline;
                    context.store.save(save, time_limit).await?
                }
                // With nothing to save, only loading shows whether another process has moved.
                None => is_just_loaded || only_looking,
            };
            if is_current {
                // Only a move cancels a timer. Any other end still has to be shown.
                if deadline.is_some() || self.saved_deadline.is_some_and(|old| old > now) {
                    deadlines.set(slot, deadline);
                }
                effects.started.into_iter().for_each(|mode| METRICS.games_started.count(mode));
                effects.finished.into_iter().for_each(|mode| METRICS.games_finished.count(mode));
                *self = draft;
                return Ok(snapshots);
            }
        }
    }

    /// Does what time has done to the game, whatever becomes of the requests that follow.
    fn pass_time(&mut self, context: &LiveContext, now: Timestamp, effects: &mut Effects) {
        let deadline = |game: &G| game.deadline(context.wait_for_players());
        let downtime = context.last_downtime().max(self.last_failure);
        let may_change = |saved: &&Saved<G>| {
            deadline(&saved.game)
                .is_some_and(|due| due <= now || saved.game.last_moved() < downtime)
        };
        let Some(mut next) = self.saved().filter(may_change).cloned() else { return };
        next.game.restart_clocks(downtime);
        if deadline(&next.game).is_some_and(|due| due <= now) {
            next.game.pass_deadline(now, &mut rand::rng());
        }
        self.advance(next, effects);
    }

    fn apply(
        &mut self,
        request: &Request<G>,
        now: Timestamp,
        effects: &mut Effects,
    ) -> Option<Snapshot<G, M>> {
        let recent = self.saved().map_or(&[][..], |saved| &saved.recent_interactions);
        let refusal = match request {
            Request::Cached => None,
            Request::Change(trigger, rule) => match rule(self.saved(), now) {
                Change::NoGame => return None,
                _ if trigger.is_already_counted(recent) => None,
                Change::Refused(why) => Some(why),
                Change::To(next) if self.saved() == Some(&next) => None,
                Change::To(next) => {
                    let recent_interactions = trigger.added_to(recent);
                    self.advance(Saved { recent_interactions, ..next }, effects);
                    None
                }
            },
        };
        let saved = self.saved.clone()?;
        Some(Snapshot {
            saved,
            change_count: self.change_count,
            messages: self.messages.clone(),
            refusal,
        })
    }

    fn advance(&mut self, next: Saved<G>, effects: &mut Effects) {
        let before = self.saved().filter(|old| old.id == next.id);
        if before.is_none() {
            effects.started.extend(next.game.mode());
        }
        if !before.is_some_and(|old| old.game.is_over()) {
            effects.scores.extend(next.game.scores());
            effects.finished.extend(next.game.mode().filter(|_| next.game.is_over()));
        }
        self.put(Some(next));
    }

    fn put(&mut self, next: Option<Saved<G>>) {
        if self.saved().map(|old| old.id) != next.as_ref().map(|new| new.id) {
            self.messages = Arc::default();
        }
        if self.saved() != next.as_ref() {
            self.change_count += 1;
            self.saved = next.map(Arc::new);
        }
    }
}
