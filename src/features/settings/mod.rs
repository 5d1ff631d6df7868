//! `/settings`. They belong to the server and name nobody.

mod in_force;
mod view;

use anyhow::Result;
use async_trait::async_trait;

use super::failure::{for_managers, unknown};
use super::{App, Feature};
use crate::discord::commands::{Definition, Takes, optional};
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Caller, Command};
use crate::games::hangman::LIVES;
use crate::games::{PlayerId, Scope, Timestamp};
use crate::store::{self, Setting, Whose};
pub use in_force::Settings;

pub struct ServerSettings;

#[async_trait]
impl Feature for ServerSettings {
    fn commands(&self, _: &App) -> Vec<Definition> {
        let options = [
            optional("language", Takes::Language(&["auto"])),
            optional("lives", Takes::Number(LIVES)),
            optional("own-words", Takes::Flag),
        ];
        vec![Definition::for_managers("settings", options)]
    }

    fn handles(&self, _: &Caller, action: &Action) -> bool {
        action.subject() == "settings"
    }

    async fn answer(
        &'static self,
        app: &'static App,
        caller: &Caller,
        action: Action,
    ) -> Result<Reply> {
        for_managers(caller)?;
        match action {
            Action::Command(command) => change(app, caller, &command).await,
            _ => unknown(caller),
        }
    }

    fn sweep(&'static self, _: &'static App, _: Timestamp) {}

    async fn forget(&self, _: &App, _: PlayerId, _: Option<Scope>) -> store::Result<()> {
        Ok(())
    }

    async fn reset(&self, _: &App, _: Whose) -> store::Result<()> {
        Ok(())
    }

    fn help(&self) -> Option<&'static str> {
        Some("help-server")
    }
}

async fn change(app: &App, caller: &Caller, command: &Command) -> Result<Reply> {
    let language = |code: &str| code.parse().map_or(Setting::DiscordsLanguage, Setting::Language);
    let changes = [
        command.text("language").map(language),
        command.number("lives").filter(|lives| LIVES.contains(lives)).map(Setting::Lives),
        command.flag("own-words").map(Setting::OwnWords),
    ];
    let changes: Vec<Setting> = changes.into_iter().flatten().collect();
    if !changes.is_empty() {
        app.store.choose(caller.scope, changes).await?;
    }
    Ok(Reply::notice(view::settings(caller.language, &Settings::at(app, caller).await?)))
}
