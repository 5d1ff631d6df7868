//! The games of one kind that are in memory.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;

use super::cached_record::{CachedRecord, Request};
use super::deadlines::Deadlines;
use super::record::LiveRecord;
use super::{Change, LONGEST_WAIT_FOR_PLAYERS, LiveContext, Snapshot, Trigger};
use crate::games::{Game, GameId, Place, PlayerId, Saved, Timestamp};
use crate::store::{Error, Result, Slot};

/// After this, no token that a game's UI state holds can edit its message.
const TOKENS_EXPIRE: Duration = LONGEST_WAIT_FOR_PLAYERS.saturating_add(Duration::from_secs(60));

/// The live games of one kind. `M` is what the front end keeps for each while it is in memory.
pub struct LiveRecords<G: Game, M> {
    context: Arc<LiveContext>,
    live: DashMap<Slot, Arc<LiveRecord<G, M>>>,
    deadlines: Arc<Deadlines>,
}

impl<G: Game, M: Default + Send + Sync + 'static> LiveRecords<G, M> {
    pub fn new(context: &Arc<LiveContext>) -> Self {
        Self { context: context.clone(), live: DashMap::new(), deadlines: Arc::default() }
    }

    /// Makes a move in the game `id`. `None` if that game is not in the slot.
    pub async fn play(
        &self,
        slot: Slot,
        id: GameId,
        trigger: Trigger,
        make_move: impl Fn(&mut G, Timestamp) -> std::result::Result<(), G::Refusal>
        + Send
        + Sync
        + 'static,
    ) -> Result<Option<Snapshot<G, M>>> {
        self.change(slot, trigger, move |current, now| {
            Change::try_move(current.filter(|saved| saved.id == id), |game| make_move(game, now))
        })
        .await
    }

    /// Replaces the game in the slot with what `rule` makes of it; `None` is [`Change::NoGame`].
    /// The rule is run again if another process turns out to have got there first.
    pub async fn change(
        &self,
        slot: Slot,
        trigger: Trigger,
        rule: impl Fn(Option<&Saved<G>>, Timestamp) -> Change<G> + Send + Sync + 'static,
    ) -> Result<Option<Snapshot<G, M>>> {
        self.submit(slot, Request::Change(trigger, Box::new(rule))).await
    }

    /// Saves `new` unless the slot has a game that `stays`, and returns whichever is then there.
    pub async fn start_unless(
        &self,
        slot: Slot,
        trigger: Trigger,
        new: Saved<G>,
        stays: impl Fn(&Saved<G>, Timestamp) -> bool + Send + Sync + 'static,
    ) -> Result<Snapshot<G, M>> {
        let started = self.change(slot, trigger, move |current, now| {
            Change::To(current.filter(|old| stays(old, now)).unwrap_or(&new).clone())
        });
        Ok(started.await?.expect("the rule leaves a game in the slot"))
    }

    pub async fn find_or_start(
        &self,
        slot: Slot,
        trigger: Trigger,
        new: Saved<G>,
    ) -> Result<Snapshot<G, M>> {
        self.start_unless(slot, trigger, new, |_, _| true).await
    }

    /// If the game is in memory, another process's latest move may be missing.
    pub async fn get_cached(&self, slot: Slot) -> Result<Option<Snapshot<G, M>>> {
        self.submit(slot, Request::Cached).await
    }

    /// The game as storage has it, whichever process put it there, once any deadline that is due has passed.
    pub async fn catch_up(&self, slot: Slot) -> Result<Option<Snapshot<G, M>>> {
        self.change(slot, Trigger::Internal, |current, _| Change::try_move(current, |_| Ok(())))
            .await
    }

    /// Passes each game's deadline on time, and then gives the game to `show`. It never returns.
    pub async fn run_deadlines<F>(&self, show: impl Fn(Snapshot<G, M>) -> F)
    where
        F: Future<Output = anyhow::Result<()>>,
    {
        let show = &show;
        let wake = |slot| async move {
            let Some(snapshot) = self.catch_up(slot).await? else { return Ok(()) };
            show(snapshot).await
        };
        let searching = self.deadlines.search_storage::<G>(&self.context);
        tokio::join!(searching, self.deadlines.run_timers(self.context.clock, wake));
    }

    /// Takes a player's id and name out of every game, in one place or in all.
    pub async fn forget(&self, player: PlayerId, place: Option<Place>) -> Result<()> {
        let forget = move |current: Option<&Saved<G>>, _| {
            Change::try_move(current, |game| {
                game.withdraw(player);
                game.players_mut()
                    .filter(|named| named.id == player)
                    .for_each(|named| named.forget());
                Ok(())
            })
        };
        let mut outcome = Ok(());
        for slot in self.context.store.slots_naming::<G>(player, place).await? {
            let is_awaited = self.deadlines.is_set(slot);
            match self.change(slot, Trigger::Internal, forget).await {
                // Waking it shows that a vote or a seat has gone.
                Ok(_) if is_awaited => self.deadlines.set(slot, Some(self.context.clock.now())),
                Ok(_) | Err(Error::Corrupt) => {}
                Err(error) => outcome = Err(error),
            }
        }
        self.context.store.delete_unreadable_naming::<G>(player, place).await.and(outcome)
    }

    /// For games that have one player: deletes theirs, in one place or in all.
    pub async fn delete_those_of(&self, player: PlayerId, place: Option<Place>) -> Result<()> {
        let mut outcome = Ok(());
        for slot in self.context.store.slots_naming::<G>(player, place).await? {
            let theirs =
                |saved: &mut Saved<G>| saved.game.players_mut().any(|named| named.id == player);
            outcome = self.delete_if(slot, theirs).await.and(outcome);
        }
        self.context.store.delete_unreadable_naming::<G>(player, place).await.and(outcome)
    }

    pub async fn delete_if(
        &self,
        slot: Slot,
        unwanted: impl Fn(&mut Saved<G>) -> bool,
    ) -> Result<()> {
        let record = self.record(slot);
        let mut cached = record.cached.lock().await;
        let loaded = match self.context.store.load::<G>(slot).await {
            Err(Error::Corrupt) => None,
            loaded => loaded?,
        };
        if loaded.is_some_and(|mut loaded| unwanted(&mut loaded.saved)) {
            *cached = CachedRecord::unloaded();
            self.context.store.delete::<G>(slot).await?;
            self.deadlines.set(slot, None);
        }
        Ok(())
    }

    /// Frees the games that are over or idle. A request loads one again.
    pub fn sweep(&self) {
        self.sweep_unless(|_| false);
    }

    /// The same, but an idle game that `needs_messages` stays for as long as that is of use.
    pub fn sweep_unless(&self, needs_messages: impl Fn(&G) -> bool) {
        let now = self.context.clock.now();
        self.live.retain(|slot, record| {
            let Some(record) = Arc::get_mut(record) else { return true };
            let cached = record.cached.get_mut();
            let unfinished = cached.saved().map(|saved| &saved.game).filter(|game| !game.is_over());
            let keep_for = match unfinished {
                _ if self.deadlines.is_set(*slot) => TOKENS_EXPIRE,
                Some(game) if needs_messages(game) => TOKENS_EXPIRE,
                Some(_) => self.context.idle_timeout,
                None => Duration::ZERO,
            };
            cached.is_in_use()
                || now.since(cached.last_used) < keep_for
                || now.since(cached.last_failure) < self.context.wait_for_players()
        });
    }

    pub fn in_memory(&self) -> usize {
        self.live.len()
    }

    fn record(&self, slot: Slot) -> Arc<LiveRecord<G, M>> {
        self.live.entry(slot).or_insert_with(LiveRecord::new).clone()
    }

    async fn submit(&self, slot: Slot, request: Request<G>) -> Result<Option<Snapshot<G, M>>> {
        self.record(slot).submit(&self.context, &self.deadlines, slot, request).await
    }
}
