//! One slot's game in memory, kept in step with its row in storage.

use std::sync::Arc;

use tokio::time::{Instant, timeout_at};

use super::{Cause, Turn};
use crate::games::{Game, Record, Score, Timestamp};
use crate::store::{self, Revision, Save, Slot, Store};

/// How many of the latest requests a game can recognise if they come again.
const CAUSES_KEPT: usize = 6;

type Verdict<G> = Result<Record<G>, <G as Game>::Refusal>;
type Rule<G> = dyn Fn(Option<&Record<G>>) -> Option<Verdict<G>> + Send + Sync;

pub struct Change<G: Game> {
    pub cause: Cause,
    pub rule: Box<Rule<G>>,
    pub deadline: Instant,
}

pub struct Table<G, S> {
    record: Option<Arc<Record<G>>>,
    revision: Revision,
    screen: Arc<S>,
    /// False while storage may hold something else.
    trusted: bool,
}

impl<G: Game, S: Default> Table<G, S> {
    pub fn unread() -> Self {
        Self { record: None, revision: 0, screen: Arc::default(), trusted: false }
    }

    pub fn record(&self) -> Option<&Record<G>> {
        self.record.as_deref()
    }

    /// Whether a turn of this game is still being shown.
    pub fn is_on_screen(&self) -> bool {
        Arc::strong_count(&self.screen) > 1
    }

    /// Applies `changes` in order to a draft, and adopts the draft once it is saved. On an error,
    /// a panic or cancellation, the table is as it was, and will be read afresh.
    pub async fn commit(
        &mut self,
        store: &Store,
        slot: Slot,
        changes: &[Change<G>],
    ) -> store::Result<Vec<Option<Turn<G, S>>>> {
        let Some(&Change { deadline, .. }) = changes.first() else { return Ok(Vec::new()) };
        loop {
            let just_read = !std::mem::take(&mut self.trusted);
            if just_read {
                let (revision, record) = timeout_at(deadline, store.load(slot)).await??.unzip();
                self.put(revision.unwrap_or(0), record);
            }
            let mut draft = Self {
                record: self.record.clone(),
                screen: self.screen.clone(),
                trusted: true,
                ..*self
            };
            let mut scores = Vec::new();
            let turns = changes.iter().map(|change| draft.apply(change, &mut scores)).collect();

            let settled = match draft.record().filter(|_| draft.revision != self.revision) {
                Some(record) => {
                    let revisions = (self.revision, draft.revision);
                    store
                        .save(
                            Save::new(slot, revisions, record, scores, Timestamp::now()),
                            deadline,
                        )
                        .await?
                }
                // With nothing to save, only reading shows whether another process has moved.
                None => just_read,
            };
            if settled {
                *self = draft;
                return Ok(turns);
            }
        }
    }

    fn apply(&mut self, change: &Change<G>, scores: &mut Vec<Score>) -> Option<Turn<G, S>> {
        let seen = self
            .record()
            .zip(change.cause)
            .is_some_and(|(record, cause)| record.causes.contains(&cause));
        let refusal = if seen {
            None
        } else {
            (change.rule)(self.record())?
                .map(|record| self.advance(record, change.cause, scores))
                .err()
        };
        Some(Turn {
            record: self.record.clone()?,
            revision: self.revision,
            screen: self.screen.clone(),
            refusal,
        })
    }

    fn advance(&mut self, mut record: Record<G>, cause: Cause, scores: &mut Vec<Score>) {
        if self.record() == Some(&record) {
            return;
        }
        if !self.record().is_some_and(|old| old.id == record.id && old.game.is_over()) {
            scores.extend(record.game.scores());
        }
        record.causes = cause.into_iter().chain(record.causes).take(CAUSES_KEPT).collect();
        self.put(self.revision + 1, Some(record));
    }

    fn put(&mut self, revision: Revision, record: Option<Record<G>>) {
        if self.record().map(|old| old.id) != record.as_ref().map(|new| new.id) {
            self.screen = Arc::default();
        }
        (self.revision, self.record) = (revision, record.map(Arc::new));
    }
}
