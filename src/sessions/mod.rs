//! Live games: in memory while they are played, and saved before any change to one is seen.
//!
//! Each game has one lock. Whoever holds it applies every request that has queued up and saves
//! once, so a crowd on one game waits for a few commits rather than for one each.

mod table;
#[cfg(test)]
mod tests;

use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, oneshot};
use tokio::time::Instant;

use crate::games::{Game, GameId, PlayerId, Record, Scope};
use crate::store::{Error, Result, Store};
pub use crate::store::{Revision, Slot};
use table::{Change, Table};

/// How long a request may wait for storage. It leaves time to say that it failed.
const PATIENCE: Duration = Duration::from_millis(1500);

/// Identifies a request. Two processes on one shard both get each, and it must count once.
pub type Cause = Option<u64>;

/// A game as one request left it.
pub struct Turn<G: Game, S> {
    pub record: Arc<Record<G>>,
    pub revision: Revision,
    pub screen: Arc<S>,
    /// If there is one, the request changed nothing.
    pub refusal: Option<G::Refusal>,
}

/// The live games of one kind. `S` is what the front end keeps beside each while it is in memory.
pub struct Sessions<G: Game, S> {
    store: Store,
    live: DashMap<Slot, Arc<Session<G, S>>>,
}

struct Session<G: Game, S> {
    queue: std::sync::Mutex<Vec<Request<G, S>>>,
    table: Mutex<Table<G, S>>,
}

type Request<G, S> = (Change<G>, oneshot::Sender<Result<Option<Turn<G, S>>>>);

impl<G: Game, S: Default> Sessions<G, S> {
    pub fn new(store: Store) -> Self {
        Self { store, live: DashMap::new() }
    }

    /// Makes a move in the game `id`. `None` if the slot holds no such game.
    pub async fn play(
        &self,
        slot: Slot,
        id: GameId,
        cause: Cause,
        rule: impl Fn(&mut G) -> std::result::Result<(), G::Refusal> + Send + Sync + 'static,
    ) -> Result<Option<Turn<G, S>>> {
        self.change(slot, cause, move |current| {
            Some(current.filter(|record| record.id == id)?.after(&rule))
        })
        .await
    }

    /// Replaces what the slot holds with what `rule` makes of it. `None` if the rule says so.
    /// The rule is run again if another process turns out to have got there first.
    pub async fn change(
        &self,
        slot: Slot,
        cause: Cause,
        rule: impl Fn(Option<&Record<G>>) -> Option<std::result::Result<Record<G>, G::Refusal>>
        + Send
        + Sync
        + 'static,
    ) -> Result<Option<Turn<G, S>>> {
        let session = self.live.entry(slot).or_insert_with(Session::new).clone();
        let (waiter, mut answer) = oneshot::channel();
        let change = Change { cause, rule: Box::new(rule), deadline: Instant::now() + PATIENCE };
        session.queue().push((change, waiter));

        let answer = tokio::select! {
            biased;
            answer = &mut answer => answer,
            mut table = session.table.lock() => {
                let requests = std::mem::take(&mut *session.queue());
                self.serve(slot, &mut table, requests).await;
                answer.await
            }
        };
        // Whoever took this request from the queue was cancelled, or panicked.
        answer.unwrap_or(Err(Error::TimedOut))
    }

    async fn serve(&self, slot: Slot, table: &mut Table<G, S>, requests: Vec<Request<G, S>>) {
        let awaited = requests.into_iter().filter(|(_, waiter)| !waiter.is_closed());
        let (changes, waiters): (Vec<_>, Vec<_>) = awaited.unzip();
        match table.commit(&self.store, slot, &changes).await {
            Ok(turns) => {
                for (waiter, turn) in waiters.into_iter().zip(turns) {
                    waiter.send(Ok(turn)).ok();
                }
            }
            Err(error) => {
                for waiter in waiters {
                    waiter.send(Err(error.clone())).ok();
                }
            }
        }
    }

    /// Takes a player's id and name out of every game, in one scope or in all.
    pub async fn forget(&self, player: PlayerId, scope: Option<Scope>) -> Result<()> {
        let forget = move |game: &mut G| {
            game.players_mut().filter(|named| named.id == player).for_each(|named| named.forget());
            Ok(())
        };
        for slot in self.store.slots_naming::<G>(player, scope).await? {
            match self.change(slot, None, move |current| Some(current?.after(forget))).await {
                Ok(_) | Err(Error::Corrupt) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Frees the games that are over or that `can_leave`. A request loads one again.
    pub fn sweep(&self, mut can_leave: impl FnMut(&Record<G>) -> bool) {
        self.live.retain(|_, session| {
            let Some(session) = Arc::get_mut(session) else { return true };
            let table = session.table.get_mut();
            table.is_on_screen()
                || table.record().is_some_and(|record| !record.game.is_over() && !can_leave(record))
        });
    }

    pub fn in_memory(&self) -> usize {
        self.live.len()
    }
}

impl<G: Game, S: Default> Session<G, S> {
    fn new() -> Arc<Self> {
        Arc::new(Self { queue: std::sync::Mutex::default(), table: Mutex::new(Table::unread()) })
    }

    fn queue(&self) -> MutexGuard<'_, Vec<Request<G, S>>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
