//! Live games: one lock a game, and a sweep that frees those nobody is playing.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::Mutex;

use crate::games::{Game, GameId, Record};

/// Where a game is kept. A slot holds one game at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot(pub u64);

/// Counts the changes to a slot, so that the newer of two boards can be told.
pub type Revision = u64;

/// A game as one request left it.
pub struct Turn<G: Game, S> {
    pub record: Arc<Record<G>>,
    pub revision: Revision,
    pub screen: Arc<S>,
    /// If there is one, the request changed nothing.
    pub refusal: Option<G::Refusal>,
}

/// The live games of one kind. `S` is what the front end keeps beside each of them.
pub struct Sessions<G, S> {
    live: DashMap<Slot, Arc<Mutex<Table<G, S>>>>,
}

struct Table<G, S> {
    record: Option<Arc<Record<G>>>,
    revision: Revision,
    screen: Arc<S>,
}

impl<G: Game, S: Default> Sessions<G, S> {
    pub fn new() -> Self {
        Self { live: DashMap::new() }
    }

    /// Makes a move in the game `id`. `None` if the slot holds no such game.
    pub async fn play(
        &self,
        slot: Slot,
        id: GameId,
        rule: impl Fn(&mut G) -> Result<(), G::Refusal>,
    ) -> Option<Turn<G, S>> {
        let change = |current: Option<&Record<G>>| {
            let mut record = current.filter(|record| record.id == id)?.clone();
            Some(rule(&mut record.game).map(|()| record))
        };
        self.change(slot, change).await
    }

    /// Replaces what the slot holds with what `rule` makes of it. `None` if the rule says so.
    pub async fn change(
        &self,
        slot: Slot,
        rule: impl Fn(Option<&Record<G>>) -> Option<Result<Record<G>, G::Refusal>>,
    ) -> Option<Turn<G, S>> {
        let empty =
            || Arc::new(Mutex::new(Table { record: None, revision: 0, screen: Arc::default() }));
        let session = self.live.entry(slot).or_insert_with(empty).clone();
        let mut table = session.lock().await;
        let verdict = rule(table.record.as_deref())?;
        let refusal = verdict.map(|record| table.put(record)).err();
        let record = table.record.clone()?;
        Some(Turn { record, revision: table.revision, screen: table.screen.clone(), refusal })
    }

    /// Frees finished games, and those that are `abandoned`.
    pub fn sweep(&self, abandoned: impl Fn(&G) -> bool) {
        self.live.retain(|_, session| {
            let Some(table) = Arc::get_mut(session).map(Mutex::get_mut) else { return true };
            table
                .record
                .as_ref()
                .is_some_and(|record| !record.game.is_over() && !abandoned(&record.game))
        });
    }
}

impl<G: Game, S: Default> Table<G, S> {
    fn put(&mut self, record: Record<G>) {
        if self.record.as_ref().is_some_and(|old| old.id != record.id) {
            self.screen = Arc::default();
        }
        if self.record.as_deref() != Some(&record) {
            self.record = Some(Arc::new(record));
            self.revision += 1;
        }
    }
}
