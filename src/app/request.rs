use std::ops::Deref;

use anyhow::{Result, bail, ensure};
use tokio::sync::OnceCell;
use tokio::time::timeout_at;

use super::{App, Refused, Settings, Turn, catch_errors, refused};
use crate::discord::components::Message;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Interaction, Origin, Permission};
use crate::games::{Act, GameId, Language, Saved, Timestamp};
use crate::live::Trigger;
use crate::store;
use crate::time_limit::TimeLimit;
use crate::wording::say;

/// An interaction that has been admitted, with all that its handler needs.
#[derive(Clone)]
pub struct Request {
    pub app: &'static App,
    pub time_limit: TimeLimit,
    interaction: Interaction,
    settings: OnceCell<Settings>,
}

impl Deref for Request {
    type Target = Interaction;

    fn deref(&self) -> &Interaction {
        &self.interaction
    }
}

impl Request {
    pub fn new(app: &'static App, interaction: Interaction, time_limit: TimeLimit) -> Self {
        Self { app, time_limit, interaction, settings: OnceCell::new() }
    }

    pub fn now(&self) -> Timestamp {
        self.app.clock.now()
    }

    /// Read afresh for each request, since another process may have changed them.
    pub async fn settings(&self) -> store::Result<&Settings> {
        self.settings.get_or_try_init(|| Settings::load(&self.app.store, self)).await
    }

    /// For a manager who may be wondering why a game is not in their language.
    pub fn language_tip(&self) -> Option<String> {
        self.settings.get()?.language_tip(self)
    }

    pub fn trigger(&self) -> Trigger {
        Trigger::Interaction { id: self.id, time_limit: self.time_limit }
    }

    /// A game that this request starts, and that takes its id.
    pub fn new_game<G>(&self, language: Language, game: G) -> Saved<G> {
        let saved = Saved::new(GameId(self.id), self.place, language, game);
        Saved { in_a_dm: !self.in_a_server(), ..saved }
    }

    /// At a button that acts once. Other presses wait until it is known to be spent, or not.
    pub async fn take_turn(&self, act: Act) -> Result<Turn> {
        let waiting = self.app.acts.wait_for_turn(self.place, act);
        let turn = timeout_at(self.time_limit.take_turn_by(), waiting).await;
        turn.map_err(|_| refused!(self.language, "being-posted").into())
    }

    pub fn unknown(&self) -> Refused {
        refused!(self.language, "notice-unknown")
    }

    /// Discord already hides managers' commands from others, but a question's button outlives a role.
    pub fn require_manager(&self) -> Result<()> {
        ensure!(self.has(Permission::ManageServer), refused!(self.language, "managers-only"));
        Ok(())
    }

    /// For what is pointless, or would be wasted, if Discord showed it to its sender alone.
    pub fn require_public_replies(&self) -> Result<()> {
        ensure!(self.is_seen_by_others(), refused!(self.language, "notice-hidden"));
        Ok(())
    }

    /// Refuses a press on a game that is no longer kept, with the message `gone`. If the pressed
    /// message still looks playable, it becomes those words, as `plain` writes them.
    pub async fn require_game<T>(
        &self,
        game: Option<T>,
        gone: &str,
        plain: fn(String) -> Message,
    ) -> Result<T> {
        if let Some(game) = game {
            return Ok(game);
        }
        let refusal = refused!(self.language, gone);
        ensure!(matches!(self.origin, Origin::LiveButton(_)), refusal);
        bail!(refusal.and_replace_pressed(plain(say!(self.settings().await?.language, gone))))
    }

    /// Promises a private reply, and does `work` inside the error boundary once Discord has the promise.
    pub fn defer<F>(&self, work: impl FnOnce(Self) -> F) -> Reply
    where
        F: Future<Output = Result<Vec<Message>>> + Send + 'static,
    {
        let outcome = catch_errors(self.language, work(self.clone()));
        Reply::deferred(async {
            outcome.await.unwrap_or_else(|why| vec![Message::text(why.to_string())])
        })
    }
}
