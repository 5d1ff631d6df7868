//! `/hangman mode: race`: one public message, and a private board for each racer.

mod boards;
mod hosting;
mod ids;
mod live_race;
mod results;
mod view;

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
use crate::store::{self, ScoreOwner};
use ids::Id;

pub use live_race::Races;

#[async_trait]
impl Feature for Races {
    fn commands(&self, _: &App) -> Vec<CommandDefinition> {
        Vec::new()
    }

    fn handles(&self, caller: &Interaction, action: &Action) -> bool {
        action.subject() == "race" || Mode::Race.is_asked_by(caller, action)
    }

    async fn answer(
        &'static self,
        app: &'static App,
        caller: &Interaction,
        action: Action,
    ) -> Result<Reply> {
        match action {
            Action::Command(command) => hosting::command(app, self, caller, &command).await,
            Action::Press { id, values } => match Id::parse(&id) {
                Some(Id::Again { size, setup, .. }) => {
                    hosting::again(app, self, caller, size, setup).await
                }
                Some(Id::End(race)) => hosting::end(app, self, caller, race).await,
                Some(Id::Results(race)) => results::show(app, self, caller, race).await,
                Some(Id::Join(race)) => boards::join(app, self, caller, race).await,
                Some(Id::Next(board)) => boards::press(app, self, caller, board, None).await,
                Some(Id::Board(board, control)) => {
                    boards::press(app, self, caller, board, Some(BoardPress::new(control, &values)))
                        .await
                }
                None => unknown(caller),
            },
            _ => unknown(caller),
        }
    }

    fn menu_entries(&self, caller: &Interaction, _: &Settings) -> Vec<MenuEntry> {
        vec![
            MenuItem::Race
                .runs("hangman", json!({"mode": "race"}))
                .only_if(caller.is_seen_by_others()),
        ]
    }

    fn help(&self) -> Option<&'static str> {
        Some("help-race")
    }
}

#[async_trait]
impl GameFeature for Races {
    fn sweep(&self, _: &App) {
        self.races.sweep();
        self.racers.sweep();
    }

    async fn run_deadlines(&'static self, app: &'static App) {
        self.races
            .run_deadlines(|snapshot| async move {
                let race = self.end_if_due(app, snapshot).await?;
                app.edit_in_background(
                    live_race::standings(&app.store, &race).await?.render(&race, app.clock.now()),
                );
                Ok(())
            })
            .await;
    }

    async fn forget(&self, _: &App, player: PlayerId, place: Option<Place>) -> store::Result<()> {
        let races = self.races.forget(player, place).await;
        self.racers.delete_those_of(player, place).await.and(races)
    }

    /// A race's scores are hangman's.
    async fn reset(&self, _: &App, _: ScoreOwner) -> store::Result<()> {
        Ok(())
    }

    fn games_in_memory(&self) -> usize {
        self.races.in_memory() + self.racers.in_memory()
    }
}
