//! `/hangman`: one game a channel. Solo boards, races and the daily word use its board too.

mod channel;
mod controls;
mod ids;
pub mod options;
mod press;
mod scores;
mod start;
pub mod view;

use anyhow::Result;
use async_trait::async_trait;

use super::Settings;
use super::failure::unknown;
use super::{App, Feature, Scoreboard, lists};
use crate::discord::commands::Definition;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Caller, Command};
use crate::games::hangman::LEDGER;
use crate::games::{Game, PlayerId, Scope, Timestamp};
use crate::store::{self, Store, Whose};
use channel::Channels;
pub use controls::Press;
use ids::Id;
pub use ids::{Control, parse_setup, setup_text};
pub use options::Mode;
pub use view::Trim;

pub struct ChannelHangman(Channels);

impl ChannelHangman {
    pub fn new(store: &Store) -> Self {
        Self(Channels::new(store))
    }
}

#[async_trait]
impl Feature for ChannelHangman {
    fn commands(&self, _: &App) -> Vec<Definition> {
        vec![options::definition()]
    }

    fn handles(&self, _: &Caller, action: &Action) -> bool {
        match action {
            Action::Command(_) => Mode::Together.is_asked_by(action),
            _ => matches!(action.subject(), "hangman" | "h"),
        }
    }

    async fn answer(
        &'static self,
        app: &'static App,
        caller: &Caller,
        action: Action,
    ) -> Result<Reply> {
        let games = &self.0;
        match action {
            Action::Command(command) => start::command(app, games, caller, &command).await,
            Action::Suggest(command) => suggest(app, caller, &command).await,
            Action::Press { id, values } => match Id::parse(&id) {
                Some(Id::Board(board, control)) => {
                    press::press(app, games, caller, board, Press::new(control, &values)).await
                }
                Some(Id::Again(setup)) => start::again(app, games, caller, setup).await,
                Some(Id::SecretForm { setup, .. }) => {
                    start::secret(app, games, caller, setup, &values).await
                }
                None => unknown(caller),
            },
            Action::Unknown => unknown(caller),
        }
    }

    fn sweep(&'static self, app: &'static App, now: Timestamp) {
        self.0.sweep(|record| record.game.is_idle(now, app.idle_timeout));
    }

    async fn forget(&self, _: &App, player: PlayerId, scope: Option<Scope>) -> store::Result<()> {
        self.0.forget(player, scope).await
    }

    async fn reset(&self, app: &App, whose: Whose) -> store::Result<()> {
        app.store.clear_scores(&LEDGER, whose).await
    }

    fn help(&self) -> Option<&'static str> {
        Some("help-hangman")
    }

    fn scoreboard(&self) -> Option<&dyn Scoreboard> {
        Some(&scores::Points)
    }

    fn games_in_memory(&self) -> usize {
        self.0.in_memory()
    }
}

async fn suggest(app: &App, caller: &Caller, command: &Command) -> Result<Reply> {
    let language = match command.parsed("language") {
        Some(language) => language,
        None => Settings::at(&app.store, caller).await?.language,
    };
    let (_, typed) = command.being_typed();
    lists::suggest(app, caller, typed, Some(language)).await.map(Reply::suggestions)
}
