//! `/hangman mode: solo`: practice on a private board.

mod ids;
mod play;

use std::sync::Arc;

use anyhow::Result;
use async_trait::async_trait;
use serde_json::json;

use super::board::BoardPress;
use super::effective_settings::Settings;
use super::failure::unknown;
use super::hangman_options::Mode;
use super::menu_entry::{MenuEntry, MenuItem};
use super::{App, Feature, GameFeature};
use crate::discord::commands::CommandDefinition;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Interaction};
use crate::games::{Place, PlayerId};
use crate::live::LiveContext;
use crate::store::{self, ScoreOwner};
use ids::Id;
use play::Boards;

pub struct SoloBoards(Boards);

impl SoloBoards {
    pub fn new(sessions: &Arc<LiveContext>) -> Self {
        Self(Boards::new(sessions))
    }
}

#[async_trait]
impl Feature for SoloBoards {
    fn commands(&self, _: &App) -> Vec<CommandDefinition> {
        Vec::new()
    }

    fn handles(&self, caller: &Interaction, action: &Action) -> bool {
        action.subject() == "s" || Mode::Solo.is_asked_by(caller, action)
    }

    async fn answer(
        &'static self,
        app: &'static App,
        caller: &Interaction,
        action: Action,
    ) -> Result<Reply> {
        let boards = &self.0;
        match action {
            Action::Command(command) => play::command(app, boards, caller, &command).await,
            Action::Press { id, values } => match Id::parse(&id) {
                Some(Id::Board(game, control)) => {
                    play::press(app, boards, caller, game, BoardPress::new(control, &values)).await
                }
                Some(Id::Again(game, setup)) => play::again(app, boards, caller, game, setup).await,
                None => unknown(caller),
            },
            _ => unknown(caller),
        }
    }

    fn menu_entries(&self, _: &Interaction, _: &Settings) -> Vec<MenuEntry> {
        vec![MenuItem::Solo.runs("hangman", json!({"mode": "solo"}))]
    }

    fn help(&self) -> Option<&'static str> {
        Some("help-solo")
    }
}

#[async_trait]
impl GameFeature for SoloBoards {
    fn sweep(&self, _: &App) {
        self.0.sweep();
    }

    async fn forget(&self, app: &App, player: PlayerId, place: Option<Place>) -> store::Result<()> {
        app.store.clear_seen(player, place).await?;
        self.0.delete_those_of(player, place).await
    }

    async fn reset(&self, _: &App, _: ScoreOwner) -> store::Result<()> {
        Ok(())
    }

    fn games_in_memory(&self) -> usize {
        self.0.in_memory()
    }
}
