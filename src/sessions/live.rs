//! The games of one kind that are in memory.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;

use super::cached_game::{CachedGame, Request};
use super::deadlines::Deadlines;
use super::session::Session;
use super::{Change, LONGEST_WAIT, SessionContext, Snapshot, Trigger};
use crate::games::{Game, GameId, PlayerId, SavedGame, Scope, Timestamp};
use crate::store::{Error, GameKey, Result};

/// After this, no token that a game's UI state holds can edit its message.
const UI_STATE_EXPIRES: Duration = LONGEST_WAIT.saturating_add(Duration::from_secs(60));

/// The live games of one kind. `Ui` is what the front end keeps for each while it is in memory.
pub struct Sessions<G: Game, Ui> {
    context: Arc<SessionContext>,
    live: DashMap<GameKey, Arc<Session<G, Ui>>>,
    deadlines: Arc<Deadlines>,
}

impl<G: Game, Ui: Default + Send + Sync + 'static> Sessions<G, Ui> {
    pub fn new(context: &Arc<SessionContext>) -> Self {
        Self { context: context.clone(), live: DashMap::new(), deadlines: Arc::default() }
    }

    /// Makes a move in the game `id`. `None` if that game is not under the key.
    pub async fn play(
        &self,
        key: GameKey,
        id: GameId,
        trigger: Trigger,
        make_move: impl Fn(&mut G, Timestamp) -> std::result::Result<(), G::Refusal>
        + Send
        + Sync
        + 'static,
    ) -> Result<Option<Snapshot<G, Ui>>> {
        self.change(key, trigger, move |current, now| {
            Change::try_move(current.filter(|saved| saved.id == id), |game| make_move(game, now))
        })
        .await
    }

    /// Replaces the game under the key with what `rule` makes of it; `None` is [`Change::NoGame`].
    /// The rule is run again if another process turns out to have got there first.
    pub async fn change(
        &self,
        key: GameKey,
        trigger: Trigger,
        rule: impl Fn(Option<&SavedGame<G>>, Timestamp) -> Change<G> + Send + Sync + 'static,
    ) -> Result<Option<Snapshot<G, Ui>>> {
        self.submit(key, Request::Change(trigger, Box::new(rule))).await
    }

    /// Saves `new` unless the key has a game that `stays`, and returns whichever is then there.
    pub async fn start_unless(
        &self,
        key: GameKey,
        trigger: Trigger,
        new: SavedGame<G>,
        stays: impl Fn(&SavedGame<G>, Timestamp) -> bool + Send + Sync + 'static,
    ) -> Result<Snapshot<G, Ui>> {
        let started = self.change(key, trigger, move |current, now| {
            Change::To(current.filter(|old| stays(old, now)).unwrap_or(&new).clone())
        });
        Ok(started.await?.expect("the rule leaves a game under the key"))
    }

    pub async fn find_or_start(
        &self,
        key: GameKey,
        trigger: Trigger,
        new: SavedGame<G>,
    ) -> Result<Snapshot<G, Ui>> {
        self.start_unless(key, trigger, new, |_, _| true).await
    }

    /// If the game is in memory, another process's latest move may be missing.
    pub async fn get_cached(&self, key: GameKey) -> Result<Option<Snapshot<G, Ui>>> {
        self.submit(key, Request::Cached).await
    }

    /// The game as storage has it, whichever process put it there, once any deadline that is due has passed.
    pub async fn reload(&self, key: GameKey) -> Result<Option<Snapshot<G, Ui>>> {
        self.change(key, Trigger::Internal, |current, _| Change::try_move(current, |_| Ok(())))
            .await
    }

    /// Passes each game's deadline on time, and then gives the game to `show`. It never returns.
    pub async fn run_deadlines<F>(&self, show: impl Fn(Snapshot<G, Ui>) -> F)
    where
        F: Future<Output = anyhow::Result<()>>,
    {
        let show = &show;
        let wake = |key| async move {
            let Some(snapshot) = self.reload(key).await? else { return Ok(()) };
            show(snapshot).await
        };
        let searching = self.deadlines.search_storage::<G>(&self.context);
        tokio::join!(searching, self.deadlines.run_timers(self.context.clock, wake));
    }

    /// Takes a player's id and name out of every game, in one scope or in all.
    pub async fn forget(&self, player: PlayerId, scope: Option<Scope>) -> Result<()> {
        let forget = move |current: Option<&SavedGame<G>>, _| {
            Change::try_move(current, |game| {
                game.withdraw(player);
                game.players_mut()
                    .filter(|named| named.id == player)
                    .for_each(|named| named.forget());
                Ok(())
            })
        };
        let mut outcome = Ok(());
        for key in self.context.store.keys_naming::<G>(player, scope).await? {
            let is_awaited = self.deadlines.is_set(key);
            match self.change(key, Trigger::Internal, forget).await {
                // Waking it shows that a vote or a seat has gone.
                Ok(_) if is_awaited => self.deadlines.set(key, Some(self.context.clock.now())),
                Ok(_) | Err(Error::Corrupt) => {}
                Err(error) => outcome = Err(error),
            }
        }
        self.context.store.delete_unreadable_naming::<G>(player, scope).await.and(outcome)
    }

    /// For games that have one player: deletes theirs, in one scope or in all.
    pub async fn delete_those_of(&self, player: PlayerId, scope: Option<Scope>) -> Result<()> {
        let mut outcome = Ok(());
        for key in self.context.store.keys_naming::<G>(player, scope).await? {
            let theirs =
                |saved: &mut SavedGame<G>| saved.game.players_mut().any(|named| named.id == player);
            outcome = self.delete_if(key, theirs).await.and(outcome);
        }
        self.context.store.delete_unreadable_naming::<G>(player, scope).await.and(outcome)
    }

    pub async fn delete_if(
        &self,
        key: GameKey,
        unwanted: impl Fn(&mut SavedGame<G>) -> bool,
    ) -> Result<()> {
        let session = self.session(key);
        let mut cached = session.cached.lock().await;
        let loaded = match self.context.store.load::<G>(key).await {
            Err(Error::Corrupt) => None,
            loaded => loaded?,
        };
        if loaded.is_some_and(|mut loaded| unwanted(&mut loaded.saved)) {
            *cached = CachedGame::unloaded();
            self.context.store.delete::<G>(key).await?;
            self.deadlines.set(key, None);
        }
        Ok(())
    }

    /// Frees the games that are over or idle. A request loads one again.
    pub fn sweep(&self) {
        self.sweep_unless(|_| false);
    }

    /// The same, but an idle game that `needs_ui_state` stays for as long as that is of use.
    pub fn sweep_unless(&self, needs_ui_state: impl Fn(&G) -> bool) {
        let now = self.context.clock.now();
        self.live.retain(|key, session| {
            let Some(session) = Arc::get_mut(session) else { return true };
            let cached = session.cached.get_mut();
            let unfinished = cached.saved().map(|saved| &saved.game).filter(|game| !game.is_over());
            let keep_for = match unfinished {
                _ if self.deadlines.is_set(*key) => UI_STATE_EXPIRES,
                Some(game) if needs_ui_state(game) => UI_STATE_EXPIRES,
                Some(_) => self.context.idle_timeout,
                None => Duration::ZERO,
            };
            cached.is_in_use()
                || now.since(cached.last_used) < keep_for
                || now.since(cached.last_failure) < self.context.longest_wait()
        });
    }

    pub fn in_memory(&self) -> usize {
        self.live.len()
    }

    fn session(&self, key: GameKey) -> Arc<Session<G, Ui>> {
        self.live.entry(key).or_insert_with(Session::new).clone()
    }

    async fn submit(&self, key: GameKey, request: Request<G>) -> Result<Option<Snapshot<G, Ui>>> {
        self.session(key).submit(&self.context, &self.deadlines, key, request).await
    }
}
