//! One slot's game in memory, kept in step with its row in storage.

use std::sync::Arc;

use tokio::time::{Instant, timeout_at};

use super::Cause;
use crate::games::{Game, Record, Score, Timestamp};
use crate::store::{self, Revision, Save, Slot, Store};

/// What a rule makes of a slot.
pub enum Ruling<G: Game> {
    /// The slot does not hold the game that the rule is for.
    NoGame,
    Refused(G::Refusal),
    /// It may be the same as before.
    Next(Record<G>),
}

impl<G: Game> Ruling<G> {
    /// Tries `make` on a copy of the game, if there is one.
    pub fn on(record: Option<&Record<G>>, make: impl Fn(&mut G) -> Result<(), G::Refusal>) -> Self {
        let Some(mut record) = record.cloned() else { return Self::NoGame };
        make(&mut record.game).map_or_else(Self::Refused, |()| Self::Next(record))
    }
}

/// A game as one request left it.
pub struct Turn<G: Game, S> {
    pub record: Arc<Record<G>>,
    /// Grows whenever the game changes in memory. A revision would not do: it goes back if the
    /// database loses its last commits.
    pub edition: u64,
    pub beside: Arc<S>,
    /// If there is one, the request changed nothing.
    pub refusal: Option<G::Refusal>,
}

type Rule<G> = dyn Fn(Option<&Record<G>>) -> Ruling<G> + Send + Sync;

pub enum Request<G: Game> {
    /// For the game as this process knows it.
    Peek,
    Change(Cause, Box<Rule<G>>),
}

pub struct Table<G, S> {
    record: Option<Arc<Record<G>>>,
    revision: Revision,
    edition: u64,
    beside: Arc<S>,
    knowledge: Knowledge,
}

#[derive(Clone, Copy, PartialEq)]
enum Knowledge {
    /// Storage may hold anything.
    Unread,
    /// As this process last read or saved it.
    Remembered,
}

impl<G: Game, S: Default> Table<G, S> {
    pub fn unread() -> Self {
        let knowledge = Knowledge::Unread;
        Self { record: None, revision: 0, edition: 0, beside: Arc::default(), knowledge }
    }

    pub fn record(&self) -> Option<&Record<G>> {
        self.record.as_deref()
    }

    /// Whether a turn of this game is still being shown.
    pub fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.beside) > 1
    }

    /// Applies `requests` in order to a draft, and adopts the draft once it is saved. On an error,
    /// a panic or cancellation, the table is as it was, and will be read afresh.
    pub async fn commit(
        &mut self,
        store: &Store,
        slot: Slot,
        requests: &[Request<G>],
        deadline: Instant,
    ) -> store::Result<Vec<Option<Turn<G, S>>>> {
        loop {
            let known = std::mem::replace(&mut self.knowledge, Knowledge::Unread);
            if known == Knowledge::Unread {
                let (revision, record) = timeout_at(deadline, store.load(slot)).await??.unzip();
                self.revision = revision.unwrap_or(0);
                self.put(record);
            }
            let mut draft = Self {
                record: self.record.clone(),
                beside: self.beside.clone(),
                knowledge: Knowledge::Remembered,
                ..*self
            };
            let mut scores = Vec::new();
            let turns = requests.iter().map(|request| draft.apply(request, &mut scores)).collect();

            let settled = match draft.record.as_ref().filter(|_| draft.edition != self.edition) {
                Some(record) => {
                    let save = Save::new(slot, self.revision, record, scores, Timestamp::now());
                    draft.revision += 1;
                    store.save(save, deadline).await?
                }
                // With nothing to save, only reading shows whether another process has moved.
                None => {
                    known == Knowledge::Unread
                        || requests.iter().all(|request| matches!(request, Request::Peek))
                }
            };
            if settled {
                *self = draft;
                return Ok(turns);
            }
        }
    }

    fn apply(&mut self, request: &Request<G>, scores: &mut Vec<Score>) -> Option<Turn<G, S>> {
        let causes = self.record().map_or(&[][..], |record| &record.causes);
        let refusal = match request {
            Request::Peek => None,
            Request::Change(cause, rule) => match rule(self.record()) {
                Ruling::NoGame => return None,
                _ if cause.is_spent(causes) => None,
                Ruling::Refused(why) => Some(why),
                Ruling::Next(record) if self.record() == Some(&record) => None,
                Ruling::Next(record) => {
                    self.advance(Record { causes: cause.joining(causes), ..record }, scores);
                    None
                }
            },
        };
        let (record, beside) = (self.record.clone()?, self.beside.clone());
        Some(Turn { record, edition: self.edition, beside, refusal })
    }

    fn advance(&mut self, record: Record<G>, scores: &mut Vec<Score>) {
        if !self.record().is_some_and(|old| old.id == record.id && old.game.is_over()) {
            scores.extend(record.game.scores());
        }
        self.put(Some(record));
    }

    fn put(&mut self, record: Option<Record<G>>) {
        if self.record().map(|old| old.id) != record.as_ref().map(|new| new.id) {
            self.beside = Arc::default();
        }
        if self.record() != record.as_ref() {
            (self.edition, self.record) = (self.edition + 1, record.map(Arc::new));
        }
    }
}
