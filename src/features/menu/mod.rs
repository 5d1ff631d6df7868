//! `/play`: a menu of every game, fit to pin. It keeps nothing, so its buttons never expire.

mod ids;
mod view;

use anyhow::Result;
use async_trait::async_trait;

use super::effective_settings::Settings;
use super::failure::unknown;
use super::{App, Feature};
use crate::discord::commands::CommandDefinition;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Interaction};
use ids::Id;

pub struct Menu;

#[async_trait]
impl Feature for Menu {
    fn commands(&self, _: &App) -> Vec<CommandDefinition> {
        vec![CommandDefinition::for_players("play", [])]
    }

    fn handles(&self, _: &Interaction, action: &Action) -> bool {
        action.subject() == "play"
    }

    async fn answer(
        &'static self,
        app: &'static App,
        caller: &Interaction,
        action: Action,
    ) -> Result<Reply> {
        let settings = Settings::load(&app.store, caller).await?;
        let entries: Vec<_> =
            app.features().flat_map(|feature| feature.menu_entries(caller, &settings)).collect();
        let Action::Press { id, .. } = action else {
            let playable = entries.iter().filter(|entry| entry.is_playable).map(|entry| entry.item);
            return Ok(Reply::message(view::menu(settings.language, playable.collect())));
        };
        match entries.into_iter().find(|entry| Id::parse(&id) == Some(Id::Start(entry.item))) {
            Some(entry) => app.route(caller, Action::Command(entry.command)).await,
            None => unknown(caller),
        }
    }
}
