//! `/daily` and `/announce`.

mod announce;
mod ids;
mod play;
mod recap;
mod scores;
mod view;
mod word;

use std::sync::Arc;

use anyhow::Result;
use async_trait::async_trait;
use serde_json::json;
use tracing::warn;

use super::board::BoardPress;
use super::effective_settings::Settings;
use super::failure::unknown;
use super::menu_entry::{MenuEntry, MenuItem};
use super::scoreboard::Scoreboard;
use super::{App, Feature, GameFeature};
use crate::discord::commands::CommandDefinition;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Interaction};
use crate::games::daily::Zone;
use crate::games::{Place, PlayerId};
use crate::live::LiveContext;
use crate::store::{self, ScoreOwner, Slot};
use ids::Id;
use play::Attempts;
use recap::RecapSessions;

pub struct Daily {
    recaps: RecapSessions,
    attempts: Attempts,
}

impl Daily {
    pub fn new(sessions: &Arc<LiveContext>) -> Self {
        Self { recaps: RecapSessions::new(sessions), attempts: Attempts::new(sessions) }
    }
}

#[async_trait]
impl Feature for Daily {
    fn commands(&self, _: &App) -> Vec<CommandDefinition> {
        vec![CommandDefinition::for_players("daily", []), announce::definition()]
    }

    fn handles(&self, _: &Interaction, action: &Action) -> bool {
        matches!(action.subject(), "daily" | "d" | "announce")
    }

    async fn answer(
        &'static self,
        app: &'static App,
        caller: &Interaction,
        action: Action,
    ) -> Result<Reply> {
        let (id, values) = match action {
            Action::Command(command) if command.name() == "announce" => {
                return announce::command(app, &self.recaps, caller, &command).await;
            }
            Action::Command(_) => (Some(Id::Play), Vec::new()),
            Action::Press { id, values } => (Id::parse(&id), values),
            _ => (None, Vec::new()),
        };
        match id {
            Some(Id::Play) => play::open(app, &self.recaps, &self.attempts, caller).await,
            Some(Id::Board(board, control)) => {
                play::press(app, &self.attempts, caller, board, BoardPress::new(control, &values))
                    .await
            }
            Some(Id::Share(board)) => play::share(app, &self.attempts, caller, board).await,
            Some(Id::ConfirmGiveUp(board)) => {
                play::confirm_give_up(app, &self.attempts, caller, board).await
            }
            None => unknown(caller),
        }
    }

    fn menu_entries(&self, _: &Interaction, _: &Settings) -> Vec<MenuEntry> {
        vec![MenuItem::Daily.runs("daily", json!({}))]
    }

    async fn describe_settings(&self, caller: &Interaction) -> Result<Option<String>> {
        let record = self.recaps.catch_up(Slot(caller.place.0)).await?;
        let announcement = record.as_ref().and_then(|record| record.game().announcement.as_ref());
        Ok(Some(announce::describe(caller.language, announcement)))
    }

    async fn change_zone(
        &self,
        app: &'static App,
        place: Place,
        old: &Zone,
        new: &Zone,
    ) -> store::Result<()> {
        if let Some(days) = old.days_cut_by(new, app.clock.now()) {
            let first = *days.start();
            app.store.excuse_days(place, days).await?;
            app.tasks.spawn(async move {
                if let Err(error) = app.store.rejoin_streaks(place, first).await {
                    warn!("some streaks join up only at their players' next daily word: {error}");
                }
            });
        }
        let zone = new.clone();
        let moved = recap::update(&self.recaps, place, None, move |record, _| {
            record.announcement.iter_mut().for_each(|it| it.zone = zone.clone())
        });
        moved.await.map(drop)
    }

    fn help(&self) -> Option<&'static str> {
        Some("help-daily")
    }
}

#[async_trait]
impl GameFeature for Daily {
    fn sweep(&self, _: &App) {
        self.recaps.sweep();
        self.attempts.sweep();
    }

    async fn forget(&self, _: &App, player: PlayerId, place: Option<Place>) -> store::Result<()> {
        self.attempts.delete_those_of(player, place).await
    }

    async fn reset(&self, app: &App, owner: ScoreOwner) -> store::Result<()> {
        app.store.clear_daily_scores(owner).await
    }

    async fn run_deadlines(&'static self, app: &'static App) {
        self.recaps.run_deadlines(|record| announce::post_if_due(app, &self.recaps, record)).await;
    }

    fn scoreboards(&self) -> &[&dyn Scoreboard] {
        &[&scores::Solvers, &scores::Streaks]
    }

    fn games_in_memory(&self) -> usize {
        self.attempts.in_memory()
    }
}
