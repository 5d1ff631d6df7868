//! `/hangman`: one game a channel.

mod channel;
mod ids;
mod press;
mod scores;
mod start;

use anyhow::Result;
use async_trait::async_trait;
use serde_json::json;

use super::board::BoardPress;
use super::effective_settings::Settings;
use super::failure::unknown;
use super::hangman_options::{self, Mode};
use super::menu_entry::{MenuEntry, MenuItem};
use super::scoreboard::Scoreboard;
use super::{App, Feature, GameFeature, word_lists};
use crate::discord::commands::CommandDefinition;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Command, Interaction};
use crate::games::hangman::SCORES;
use crate::games::{Keyboard, Place, PlayerId};
use crate::store::{self, ScoreOwner};
use ids::Id;

pub use channel::ChannelHangman;

#[async_trait]
impl Feature for ChannelHangman {
    fn commands(&self, _: &App) -> Vec<CommandDefinition> {
        vec![hangman_options::definition()]
    }

    fn handles(&self, caller: &Interaction, action: &Action) -> bool {
        match action {
            Action::Command(_) => {
                [Mode::Together, Mode::Vote].iter().any(|mode| mode.is_asked_by(caller, action))
            }
            _ => matches!(action.subject(), "hangman" | "h"),
        }
    }

    async fn answer(
        &'static self,
        app: &'static App,
        caller: &Interaction,
        action: Action,
    ) -> Result<Reply> {
        match action {
            Action::Command(command) => start::command(app, self, caller, &command).await,
            Action::Suggest(command) => suggest(app, caller, &command).await,
            Action::Press { id, values } => match Id::parse(&id) {
                Some(Id::Board(board, control)) => {
                    press::press(app, self, caller, board, BoardPress::new(control, &values)).await
                }
                Some(Id::Again(setup)) => start::again(app, self, caller, setup).await,
                Some(Id::SecretForm { setup, .. }) => {
                    start::secret(app, self, caller, setup, &values).await
                }
                None => unknown(caller),
            },
            Action::Unknown => unknown(caller),
        }
    }

    fn menu_entries(&self, caller: &Interaction, settings: &Settings) -> Vec<MenuEntry> {
        vec![
            MenuItem::Hangman.runs("hangman", json!({})),
            MenuItem::Vote
                .runs("hangman", json!({"mode": "vote"}))
                .only_if(caller.is_seen_by_others()),
            MenuItem::OwnWord
                .runs("hangman", json!({"own-word": true}))
                .only_if(caller.has_company() && settings.own_words),
        ]
    }

    fn help(&self) -> Option<&'static str> {
        Some("help-hangman")
    }
}

#[async_trait]
impl GameFeature for ChannelHangman {
    fn sweep(&self, _: &App) {
        // A moderator's stop needs the tokens of every copy.
        self.games.sweep_unless(|game| game.setter().is_some() && game.reposts() > 0);
    }

    async fn run_deadlines(&'static self, app: &'static App) {
        self.games
            .run_deadlines(|snapshot| async move {
                channel::render_every_copy(&snapshot)
                    .for_each(|message_key| app.edit_in_background(message_key));
                Ok(())
            })
            .await;
    }

    async fn forget(&self, _: &App, player: PlayerId, place: Option<Place>) -> store::Result<()> {
        self.games.forget(player, place).await
    }

    async fn reset(&self, app: &App, owner: ScoreOwner) -> store::Result<()> {
        app.store.clear_scores(&SCORES, owner).await
    }

    fn scoreboards(&self) -> &[&dyn Scoreboard] {
        &[&scores::Points]
    }

    fn games_in_memory(&self) -> usize {
        self.games.in_memory()
    }
}

async fn suggest(app: &App, caller: &Interaction, command: &Command) -> Result<Reply> {
    let language = match command.parsed::<Keyboard>("language") {
        Some(keyboard) => keyboard.language(),
        None => Some(Settings::load(&app.store, caller).await?.language),
    };
    let (_, typed) = command.being_typed();
    word_lists::suggest(app, caller, typed, language).await.map(Reply::suggestions)
}
