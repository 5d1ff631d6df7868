//! `/rps`: any number of matches a channel.

mod challenges;
mod ids;
mod matches;
mod press;
mod scores;
mod start;
mod view;

use anyhow::Result;
use async_trait::async_trait;
use serde_json::json;
use strum::VariantArray;

use super::effective_settings::Settings;
use super::failure::unknown;
use super::menu_entry::{MenuEntry, MenuItem};
use super::scoreboard::Scoreboard;
use super::{App, Feature, GameFeature};
use crate::discord::commands::{CommandDefinition, OptionKind, optional};
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Interaction};
use crate::games::rps::{Rules, SCORES, Variant};
use crate::games::{Place, PlayerId};
use crate::store::{self, ScoreOwner};
use crate::time_limit::TimeLimit;
use ids::Id;

pub use matches::Rps;

#[async_trait]
impl Feature for Rps {
    fn commands(&self, _: &App) -> Vec<CommandDefinition> {
        let options = [
            optional("opponent", OptionKind::User),
            optional("against", OptionKind::one_of(["bot", "anyone", "everyone", "mind-reader"])),
            optional("best-of", OptionKind::OneOfNumbers(&Rules::BEST_OF)),
            optional("variant", OptionKind::one_of(Variant::VARIANTS)),
        ];
        vec![CommandDefinition::for_players("rps", options)]
    }

    fn handles(&self, _: &Interaction, action: &Action) -> bool {
        matches!(action.subject(), "rps" | "r")
    }

    async fn answer(
        &'static self,
        app: &'static App,
        caller: &Interaction,
        action: Action,
    ) -> Result<Reply> {
        match action {
            Action::Command(command) => start::command(app, self, caller, &command).await,
            Action::Press { id, .. } => match Id::parse(&id) {
                Some(Id::Move { game, made }) => press::press(app, self, caller, game, made).await,
                Some(Id::Again { rules, rematch }) => {
                    start::again(app, self, caller, rules, rematch).await
                }
                None => unknown(caller),
            },
            _ => unknown(caller),
        }
    }

    fn menu_entries(&self, caller: &Interaction, _: &Settings) -> Vec<MenuEntry> {
        vec![
            MenuItem::Rps.runs("rps", json!({})),
            MenuItem::Duel.runs("rps", json!({"against": "anyone"})).only_if(caller.has_company()),
            MenuItem::Knockout
                .runs("rps", json!({"against": "everyone"}))
                .only_if(caller.has_company()),
            MenuItem::MindReader.runs("rps", json!({"against": "mind-reader"})),
        ]
    }

    fn help(&self) -> Option<&'static str> {
        Some("help-rps")
    }
}

#[async_trait]
impl GameFeature for Rps {
    fn sweep(&self, app: &App) {
        self.matches.sweep();
        self.challenges.sweep(app.clock.now());
    }

    async fn run_deadlines(&'static self, app: &'static App) {
        self.matches
            .run_deadlines(|snapshot| async move {
                app.edit_in_background(
                    press::render_match(app, &snapshot, TimeLimit::full()).await,
                );
                Ok(())
            })
            .await;
    }

    async fn forget(&self, _: &App, player: PlayerId, place: Option<Place>) -> store::Result<()> {
        self.matches.forget(player, place).await
    }

    async fn reset(&self, app: &App, owner: ScoreOwner) -> store::Result<()> {
        app.store.clear_scores(&SCORES, owner).await?;
        app.store.clear_duels(owner).await
    }

    fn scoreboards(&self) -> &[&dyn Scoreboard] {
        &[&scores::Ratings]
    }

    fn games_in_memory(&self) -> usize {
        self.matches.in_memory()
    }
}
