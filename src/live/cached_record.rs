//! One record in memory, kept in step with its row in storage.

use std::sync::Arc;

use tokio::time::timeout_at;

use super::deadlines::Deadlines;
use super::{LiveContext, Trigger};
use crate::games::{Game, GameMode, Record, Saved, Score, Timestamp};
use crate::metrics::METRICS;
use crate::store::{self, Save, SaveCount, Slot};
use crate::time_limit::TimeLimit;

/// What a rule makes of the record in a slot.
pub enum Change<R: Record> {
    /// What the rule is for is not there.
    Absent,
    Refused(R::Refusal),
    /// It may be the same as before.
    To(Saved<R>),
}

impl<R: Record> Change<R> {
    /// Tries `make_move` on a copy of the game, if there is one.
    pub fn try_move(
        current: Option<&Saved<R>>,
        make_move: impl FnOnce(&mut R) -> Result<(), R::Refusal>,
    ) -> Self {
        let Some(mut saved) = current.cloned() else { return Self::Absent };
        make_move(&mut saved.state).map_or_else(Self::Refused, |()| Self::To(saved))
    }
}

/// A record as one request left it.
pub struct Snapshot<R: Record, M> {
    pub saved: Arc<Saved<R>>,
    /// Of changes in memory. A count of saves would not do: it goes back if the database loses its
    /// last commits.
    pub change_count: u64,
    /// What is kept beside the record while it is in memory, such as its messages' edit queues.
    pub beside: Arc<M>,
    /// If there is one, the request changed nothing.
    pub refusal: Option<R::Refusal>,
}

impl<R: Record, M> Snapshot<R, M> {
    pub fn state(&self) -> &R {
        &self.saved.state
    }
}

type Rule<R> = dyn Fn(Option<&Saved<R>>, Timestamp) -> Change<R> + Send + Sync;

pub enum Operation<R: Record> {
    /// For the record as this process knows it.
    Cached,
    Change(Trigger, Box<Rule<R>>),
}

impl<R: Record> Operation<R> {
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

pub struct CachedRecord<R, M> {
    saved: Option<Arc<Saved<R>>>,
    save_count: SaveCount,
    saved_deadline: Option<Timestamp>,
    change_count: u64,
    beside: Arc<M>,
    /// Whether storage may hold anything but what was last loaded or saved.
    must_load: bool,
    /// When storage last failed this game, which is downtime for its players alone.
    pub last_failure: Timestamp,
    pub last_used: Timestamp,
}

impl<R: Record, M: Default> CachedRecord<R, M> {
    pub fn unloaded() -> Self {
        Self {
            saved: None,
            save_count: 0,
            saved_deadline: None,
            change_count: 0,
            beside: Arc::default(),
            must_load: true,
            last_failure: Timestamp(0),
            last_used: Timestamp(0),
        }
    }

    pub fn saved(&self) -> Option<&Saved<R>> {
        self.saved.as_deref()
    }

    /// Whether a snapshot of this game is still being shown.
    pub fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.beside) > 1
    }

    /// Applies `operations` in order to a draft, and adopts the draft once it is saved. On an error
    /// or a panic, the record is as it was, and will be loaded afresh.
    pub async fn commit(
        &mut self,
        context: &LiveContext,
        deadlines: &Deadlines,
        slot: Slot,
        operations: &[Operation<R>],
        time_limit: TimeLimit,
    ) -> store::Result<Vec<Option<Snapshot<R, M>>>> {
        let only_looking = operations.iter().all(|it| matches!(it, Operation::Cached));
        loop {
            let loads_now = std::mem::replace(&mut self.must_load, true);
            if loads_now {
                let loading = context.store.load(slot, context.clock.now());
                let loaded = timeout_at(time_limit.save_by(), loading).await??;
                self.save_count = loaded.as_ref().map_or(0, |loaded| loaded.save_count);
                self.saved_deadline = loaded.as_ref().and_then(|loaded| loaded.deadline);
                self.put(loaded.map(|loaded| loaded.saved));
            }
            let now = context.clock.now();
            let mut draft = Self {
                saved: self.saved.clone(),
                beside: self.beside.clone(),
                must_load: false,
                last_used: now,
                ..*self
            };
            let mut effects = Effects::default();
            draft.pass_time(context, now, &mut effects);
            let apply = |operation| draft.apply(operation, now, &mut effects);
            let snapshots = operations.iter().map(apply).collect();

            let deadline =
                draft.saved().and_then(|saved| saved.state.deadline(context.wait_for_players()));
            let has_changed =
                draft.change_count != self.change_count || deadline != self.saved_deadline;
            let is_current = match draft.saved().filter(|_| has_changed) {
                Some(saved) => {
                    let save =
                        Save::new(slot, self.save_count, saved, effects.scores, deadline, now);
                    draft.save_count += 1;
                    draft.saved_deadline = deadline;
                    context.store.save(save, time_limit).await?
                }
                // With nothing to save, only loading shows whether another process has moved.
                None => loads_now || only_looking,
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
        let deadline = |state: &R| state.deadline(context.wait_for_players());
        let downtime = context.last_downtime().max(self.last_failure);
        let may_change = |saved: &&Saved<R>| {
            let was_interrupted =
                saved.state.as_game().is_some_and(|game| game.last_moved() < downtime);
            deadline(&saved.state).is_some_and(|due| due <= now || was_interrupted)
        };
        let Some(mut next) = self.saved().filter(may_change).cloned() else { return };
        next.state.restart_clocks(downtime);
        if deadline(&next.state).is_some_and(|due| due <= now) {
            next.state.pass_deadline(now, &mut rand::rng());
        }
        self.advance(next, effects);
    }

    fn apply(
        &mut self,
        operation: &Operation<R>,
        now: Timestamp,
        effects: &mut Effects,
    ) -> Option<Snapshot<R, M>> {
        let recent = self.saved().map_or(&[][..], |saved| &saved.recent_interactions);
        let refusal = match operation {
            Operation::Cached => None,
            Operation::Change(trigger, rule) => match rule(self.saved(), now) {
                Change::Absent => return None,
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
        let beside = self.beside.clone();
        Some(Snapshot { saved, change_count: self.change_count, beside, refusal })
    }

    fn advance(&mut self, next: Saved<R>, effects: &mut Effects) {
        let before =
            self.saved().filter(|old| old.id == next.id).and_then(|old| old.state.as_game());
        // A game that is played again in place keeps its id.
        let was_over = before.is_some_and(Game::is_over);
        if let Some(game) = next.state.as_game().filter(|game| !(was_over && game.is_over())) {
            effects.started.extend(game.mode().filter(|_| before.is_none() || was_over));
            effects.scores.extend(game.scores());
            effects.finished.extend(game.mode().filter(|_| game.is_over()));
        }
        self.put(Some(next));
    }

    fn put(&mut self, next: Option<Saved<R>>) {
        if self.saved().map(|old| old.id) != next.as_ref().map(|new| new.id) {
            self.beside = Arc::default();
        }
        if self.saved() != next.as_ref() {
            self.change_count += 1;
            self.saved = next.map(Arc::new);
        }
    }
}
