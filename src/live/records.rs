//! The records of one kind that are in memory.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;

use super::cached_record::{CachedRecord, Operation};
use super::deadlines::Deadlines;
use super::slot_queue::{Answer, SlotQueue};
use super::{Change, LONGEST_WAIT_FOR_PLAYERS, LiveContext, Snapshot, Trigger};
use crate::games::{GameId, Place, Record, Saved, Timestamp};
use crate::store::{self, Slot};

/// After this, no token that a game's messages hold can edit them.
const TOKENS_EXPIRE: Duration = LONGEST_WAIT_FOR_PLAYERS.saturating_add(Duration::from_secs(60));

/// `M` is kept beside each one while it is in memory.
pub struct LiveRecords<R: Record, M = ()> {
    pub(super) context: &'static LiveContext,
    pub(super) deadlines: &'static Deadlines,
    pub(super) in_memory: DashMap<Slot, Arc<SlotQueue<R, M>>>,
}

impl<R: Record, M: Default + Send + Sync + 'static> LiveRecords<R, M> {
    /// It lasts as long as the process, so that tasks can borrow it.
    pub(super) fn new(context: &'static LiveContext) -> &'static Self {
        let deadlines = Box::leak(Box::default());
        Box::leak(Box::new(Self { context, deadlines, in_memory: DashMap::new() }))
    }

    /// Makes a move in the game `id`. `None` if that game is not in the slot.
    pub async fn play(
        &self,
        slot: Slot,
        id: GameId,
        trigger: Trigger,
        make_move: impl Fn(&mut R, Timestamp) -> Result<(), R::Refusal> + Send + Sync + 'static,
    ) -> Answer<R, M> {
        let played = self.change(slot, trigger, move |current, now| {
            Change::try_move(current.filter(|saved| saved.id == id), |game| make_move(game, now))
        });
        played.await
    }

    /// Replaces the record in the slot with what `rule` makes of it; `None` is [`Change::Absent`].
    /// The rule is run again if another process turns out to have got there first.
    pub async fn change(
        &self,
        slot: Slot,
        trigger: Trigger,
        rule: impl Fn(Option<&Saved<R>>, Timestamp) -> Change<R> + Send + Sync + 'static,
    ) -> Answer<R, M> {
        self.record(slot).submit(Operation::Change(trigger, Box::new(rule))).await
    }

    /// Saves `new` unless the slot has a game that `stays`, and returns whichever is then there.
    pub async fn start_unless(
        &self,
        slot: Slot,
        trigger: Trigger,
        new: Saved<R>,
        stays: impl Fn(&R, Timestamp) -> bool + Send + Sync + 'static,
    ) -> store::Result<Snapshot<R, M>> {
        let started = self.change(slot, trigger, move |current, now| {
            Change::To(current.filter(|old| stays(&old.state, now)).unwrap_or(&new).clone())
        });
        Ok(started.await?.expect("the rule leaves a game in the slot"))
    }

    /// For a record that is no game, whose default stands in an empty slot. Returns it as it then is.
    pub async fn update(
        &self,
        slot: Slot,
        place: Place,
        change: impl Fn(&mut Saved<R>, Timestamp) + Send + Sync + 'static,
    ) -> store::Result<R>
    where
        R: Default,
    {
        let changed = self.change(slot, Trigger::Internal, move |current, now| {
            let empty = Saved::empty(GameId(slot.0), place);
            let mut saved = current.unwrap_or(&empty).clone();
            change(&mut saved, now);
            if current.is_none() && saved == empty { Change::Absent } else { Change::To(saved) }
        });
        Ok(changed.await?.map(|snapshot| snapshot.state().clone()).unwrap_or_default())
    }

    /// If the record is in memory, another process's latest change may be missing.
    pub async fn get_cached(&self, slot: Slot) -> Answer<R, M> {
        self.record(slot).submit(Operation::Cached).await
    }

    /// The record as storage has it, whichever process put it there, once any deadline that is due has passed.
    pub async fn catch_up(&self, slot: Slot) -> Answer<R, M> {
        self.change(slot, Trigger::Internal, |saved, _| Change::try_move(saved, |_| Ok(()))).await
    }

    pub async fn delete_if(
        &self,
        slot: Slot,
        unwanted: impl Fn(&mut Saved<R>) -> bool,
    ) -> store::Result<()> {
        let record = self.record(slot);
        let mut cached = record.cached.lock().await;
        let stored = self.context.store.load_if_readable(slot, self.context.clock.now()).await?;
        if stored.is_some_and(|mut saved| unwanted(&mut saved)) {
            *cached = CachedRecord::unloaded();
            self.context.store.delete::<R>(slot).await?;
            self.deadlines.set(slot, None);
        }
        Ok(())
    }

    /// Passes each deadline on time, and then gives the record to `show`. It never returns.
    pub(super) async fn run_deadlines<F>(&self, show: impl Fn(Snapshot<R, M>) -> F)
    where
        F: Future<Output = anyhow::Result<()>>,
    {
        let show = &show;
        let wake = |slot| async move {
            let Some(snapshot) = self.catch_up(slot).await? else { return Ok(()) };
            show(snapshot).await
        };
        let searching = self.deadlines.search_storage::<R>(self.context);
        tokio::join!(searching, self.deadlines.run_timers(self.context.clock, wake));
    }

    /// Frees those that are over or idle. They are loaded again when they are wanted.
    pub(super) fn sweep(&self) {
        let now = self.context.clock.now();
        self.in_memory.retain(|slot, record| {
            let Some(record) = Arc::get_mut(record) else { return true };
            let cached = record.cached.get_mut();
            let game = cached.saved().and_then(|saved| saved.state.as_game());
            let keep_for = match game {
                _ if self.deadlines.is_set(*slot) => TOKENS_EXPIRE,
                Some(game) if game.may_be_retracted() => TOKENS_EXPIRE,
                Some(game) if !game.is_over() => self.context.idle_timeout,
                _ => Duration::ZERO,
            };
            cached.is_in_use()
                || now.since(cached.last_used) < keep_for
                || now.since(cached.last_failure) < self.context.wait_for_players()
        });
    }

    fn record(&self, slot: Slot) -> Arc<SlotQueue<R, M>> {
        let new = || Arc::new(SlotQueue::new(self.context, self.deadlines, slot));
        self.in_memory.entry(slot).or_insert_with(new).clone()
    }
}
