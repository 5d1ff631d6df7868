//! `/hangman`: one game a channel.

mod channel;
mod ids;
mod press;
mod scores;
mod start;
mod view;

use anyhow::Result;
use async_trait::async_trait;
use strum::VariantArray;

use super::failure::unknown;
use super::settings::Settings;
use super::{App, Feature, Scoreboard, lists};
use crate::discord::commands::{Definition, Takes, optional};
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Caller, Command};
use crate::games::hangman::{Difficulty, LEDGER, LIVES};
use crate::games::{Game, PlayerId, Scope, Timestamp};
use crate::store::{self, Store, Whose};
use channel::Channels;
use ids::Id;

pub struct ChannelHangman(Channels);

impl ChannelHangman {
    pub fn new(store: &Store) -> Self {
        Self(Channels::new(store))
    }
}

#[async_trait]
impl Feature for ChannelHangman {
    fn commands(&self, _: &App) -> Vec<Definition> {
        let options = [
            optional("own-word", Takes::Flag),
            optional("lives", Takes::Number(LIVES)),
            optional("category", Takes::Suggested),
            optional("difficulty", Takes::one_of(Difficulty::VARIANTS)),
            optional("language", Takes::Language(&[])),
        ];
        vec![Definition::for_players("hangman", options)]
    }

    fn handles(&self, _: &Caller, action: &Action) -> bool {
        matches!(action.subject(), "hangman" | "h")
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
                    press::press(app, games, caller, board, control, values.concat()).await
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
        None => Settings::at(app, caller).await?.language,
    };
    let (_, typed) = command.being_typed();
    lists::suggest(app, caller, typed, Some(language)).await.map(Reply::suggestions)
}
