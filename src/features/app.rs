//! What a feature must provide, and what it is given.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use async_trait::async_trait;
use tokio_util::task::TaskTracker;

use super::effective_settings::Settings;
use super::failure::unknown;
use super::locks::Locks;
use super::menu_entry::MenuEntry;
use super::scoreboard::Scoreboard;
use crate::clock::Clock;
use crate::discord::DiscordClient;
use crate::discord::commands::CommandDefinition;
use crate::discord::delivery::{RenderedGame, Reply};
use crate::discord::interaction::{Action, Interaction};
use crate::games::daily::{Calendar, Zone};
use crate::games::{Place, PlayerId, Successor};
use crate::live::{LiveContext, LiveRecords};
use crate::store::{self, ScoreOwner, Season, Store};

/// There is one, and it lasts as long as the process.
pub struct App {
    pub clock: Clock,
    pub store: Store,
    pub discord: DiscordClient,
    pub sessions: Arc<LiveContext>,
    pub games: Vec<Box<dyn GameFeature>>,
    other_features: Vec<Box<dyn Feature>>,
    pub(super) successors: LiveRecords<Successor, ()>,
    /// Every game that draws a word looks here, so as not to give today's away.
    pub(super) calendars: LiveRecords<Calendar, ()>,
    pub(super) locks: Locks,
    /// Work that a shutdown waits for.
    pub tasks: TaskTracker,
}

#[async_trait]
pub trait Feature: Send + Sync {
    fn commands(&self, app: &App) -> Vec<CommandDefinition>;

    /// The first feature to say yes answers.
    fn handles(&self, caller: &Interaction, action: &Action) -> bool;

    async fn answer(
        &'static self,
        app: &'static App,
        caller: &Interaction,
        action: Action,
    ) -> Result<Reply>;

    /// Its buttons on the menu.
    fn menu_entries(&self, _caller: &Interaction, _settings: &Settings) -> Vec<MenuEntry> {
        Vec::new()
    }

    /// What `/settings` says of settings that it keeps itself.
    async fn describe_settings(&self, _caller: &Interaction) -> Result<Option<String>> {
        Ok(None)
    }

    /// Called before the new time zone is saved.
    async fn change_zone(
        &self,
        _app: &'static App,
        _place: Place,
        _old: &Zone,
        _new: &Zone,
    ) -> store::Result<()> {
        Ok(())
    }

    /// The id of its part of `/help`.
    fn help(&self) -> Option<&'static str> {
        None
    }
}

/// Sweeping, forgetting and resetting have no default, so that a game cannot overlook them.
#[async_trait]
pub trait GameFeature: Feature {
    /// Frees memory.
    fn sweep(&self, app: &App);

    /// Takes a player out of saved games, in one place or in all.
    async fn forget(&self, app: &App, player: PlayerId, place: Option<Place>) -> store::Result<()>;

    /// Deletes scores.
    async fn reset(&self, app: &App, owner: ScoreOwner) -> store::Result<()>;

    fn games_in_memory(&self) -> usize;

    /// For a game that has deadlines: shows what each does, for as long as the bot runs.
    async fn run_deadlines(&'static self, _app: &'static App) {}

    fn scoreboards(&self) -> &[&dyn Scoreboard] {
        &[]
    }
}

impl App {
    pub fn new(
        discord: DiscordClient,
        sessions: Arc<LiveContext>,
        games: Vec<Box<dyn GameFeature>>,
        other_features: Vec<Box<dyn Feature>>,
    ) -> Self {
        Self {
            clock: sessions.clock,
            store: sessions.store.clone(),
            discord,
            games,
            other_features,
            successors: LiveRecords::new(&sessions),
            calendars: LiveRecords::new(&sessions),
            sessions,
            locks: Locks::default(),
            tasks: TaskTracker::new(),
        }
    }

    pub fn features(&self) -> impl Iterator<Item = &dyn Feature> {
        let games = self.games.iter().map(|game| &**game as &dyn Feature);
        games.chain(self.other_features.iter().map(|feature| &**feature))
    }

    /// Has the feature that `action` belongs to answer it.
    pub async fn route(&'static self, caller: &Interaction, action: Action) -> Result<Reply> {
        let feature = self.features().find(|feature| feature.handles(caller, &action));
        let Some(feature) = feature else { return unknown(caller) };
        feature.answer(self, caller, action).await
    }

    pub fn sweep_every(&self) -> Duration {
        (self.sessions.idle_timeout / 10).clamp(Duration::from_millis(200), Duration::from_secs(10))
    }

    pub fn sweep(&self) {
        self.games.iter().for_each(|game| game.sweep(self));
        self.successors.sweep();
        self.calendars.sweep();
        self.locks.sweep();
    }

    /// Edits the game's message if a token still can, and does not wait for that.
    pub fn edit_in_background(&'static self, game: RenderedGame) {
        self.tasks.spawn(game.edit(&self.discord));
    }

    pub fn scoreboards(&self) -> impl Iterator<Item = &dyn Scoreboard> {
        self.games.iter().flat_map(|game| game.scoreboards()).copied()
    }

    pub async fn clear_ended_season(&self, season: Season) -> store::Result<()> {
        self.reset(ScoreOwner::Everyone(season)).await?;
        self.store.season_cleared(season, self.clock.now()).await
    }

    pub async fn reset(&self, owner: ScoreOwner) -> store::Result<()> {
        for feature in &self.games {
            feature.reset(self, owner).await?;
        }
        Ok(())
    }
}
