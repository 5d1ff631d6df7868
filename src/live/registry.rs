//! Every set of live records, so that each is swept, woken and forgotten from without its feature's help.

use std::convert::Infallible;

use async_trait::async_trait;
use futures_util::future::{BoxFuture, join_all};
use parking_lot::Mutex;

use super::{Change, LiveContext, LiveRecords, Snapshot, Trigger};
use crate::games::{Act, Game, Place, Player, PlayerId, Record, Saved};
use crate::store::{Error, Result, Slot};

/// Marks an act as spent.
type Spend = dyn Fn(Place, Act) -> BoxFuture<'static, ()> + Sync;

pub struct Registry {
    context: &'static LiveContext,
    entries: Mutex<Entries>,
}

#[derive(Default)]
struct Entries {
    sweeps: Vec<Box<dyn Fn() + Send>>,
    games: Vec<&'static dyn LiveGames>,
    deadline_loops: Vec<BoxFuture<'static, ()>>,
}

impl Registry {
    pub fn new(context: &'static LiveContext) -> Self {
        Self { context, entries: Mutex::default() }
    }

    pub fn records<R: Record, M: Default + Send + Sync>(&self) -> &'static LiveRecords<R, M> {
        let records = LiveRecords::new(self.context);
        self.on_sweep(|| records.sweep());
        records
    }

    pub fn games<G: Game + Record, M: Default + Send + Sync>(&self) -> &'static LiveRecords<G, M> {
        let games = self.records();
        self.entries.lock().games.push(games);
        games
    }

    pub fn on_sweep(&self, free_memory: impl Fn() + Send + 'static) {
        self.entries.lock().sweeps.push(Box::new(free_memory));
    }

    /// `show` is given each of `records` once its deadline has passed.
    pub fn on_deadline<R: Record, M: Default + Send + Sync, F>(
        &self,
        records: &'static LiveRecords<R, M>,
        show: impl Fn(Snapshot<R, M>) -> F + Send + Sync + 'static,
    ) where
        F: Future<Output = anyhow::Result<()>> + Send + 'static,
    {
        self.entries.lock().deadline_loops.push(Box::pin(records.run_deadlines(show)));
    }

    pub fn sweep(&self) {
        self.entries.lock().sweeps.iter().for_each(|sweep| sweep());
    }

    pub async fn run_deadlines(&self) -> Infallible {
        let loops = std::mem::take(&mut self.entries.lock().deadline_loops);
        self.context.clock.first_reading().await;
        join_all(loops).await;
        std::future::pending().await
    }

    pub fn games_in_memory(&self) -> usize {
        self.entries.lock().games.iter().map(|games| games.count()).sum()
    }

    /// Takes a player out of every game, in one place or in all. A game that cannot be changed is
    /// reported, but only after all the others have been.
    pub async fn forget(&self, id: PlayerId, place: Option<Place>, spend: &Spend) -> Result<()> {
        let mut outcome = Ok(());
        let all_games = self.entries.lock().games.clone();
        for games in all_games {
            outcome = games.forget(id, place, spend).await.and(outcome);
        }
        outcome
    }
}

#[async_trait]
pub(super) trait LiveGames: Sync {
    fn count(&self) -> usize;
    async fn forget(&self, player: PlayerId, place: Option<Place>, spend: &Spend) -> Result<()>;
}

#[async_trait]
impl<G: Game + Record, M: Default + Send + Sync + 'static> LiveGames for LiveRecords<G, M> {
    fn count(&self) -> usize {
        self.in_memory.len()
    }

    async fn forget(&self, player: PlayerId, place: Option<Place>, spend: &Spend) -> Result<()> {
        let mut outcome = Ok(());
        for slot in self.context.store.slots_naming::<G>(player, place).await? {
            let forgotten = match G::IS_PRIVATE {
                true => self.delete_private(slot, player, spend).await,
                false => self.take_out(slot, player).await,
            };
            outcome = forgotten.and(outcome);
        }
        self.context.store.delete_unreadable_naming::<G>(player, place).await.and(outcome)
    }
}

impl<G: Game + Record, M: Default + Send + Sync + 'static> LiveRecords<G, M> {
    async fn delete_private(&self, slot: Slot, player: PlayerId, spend: &Spend) -> Result<()> {
        let is_theirs = |saved: &mut Saved<G>| saved.state.players_mut().any(|it| it.id == player);
        let now = self.context.clock.now();
        if let Some(mut saved) = self.context.store.load_if_readable(slot, now).await?
            && is_theirs(&mut saved)
            && let Some(act) = saved.state.spent_act(now)
        {
            spend(saved.place, act).await;
        }
        self.delete_if(slot, is_theirs).await
    }

    async fn take_out(&self, slot: Slot, player: PlayerId) -> Result<()> {
        let is_awaited = self.deadlines.is_set(slot);
        let taken_out = self.change(slot, Trigger::Internal, move |current, _| {
            Change::try_move(current, |game| {
                game.withdraw(player);
                game.players_mut().filter(|named| named.id == player).for_each(Player::forget);
                Ok(())
            })
        });
        match taken_out.await {
            // Waking it shows that a vote or a seat has gone.
            Ok(_) if is_awaited => self.deadlines.set(slot, Some(self.context.clock.now())),
            Ok(_) | Err(Error::Corrupt) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
