//! `/forget-me`.

use anyhow::Result;

use super::ids::Id;
use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::delivery::Reply;
use crate::discord::interaction::Caller;
use crate::features::App;
use crate::features::failure::defer;
use crate::games::Scope;
use crate::store::ScoreOwner;
use crate::wording::say;

pub fn ask(caller: &Caller) -> Reply {
    let button = |id, label| Button::new(id, say!(caller.language, label), Style::Red);
    let buttons = [
        button(Id::ForgetHere, "button-delete"),
        button(Id::ForgetEverywhere, "button-delete-everywhere"),
    ];
    let question = say!(caller.language, "forget-question");
    Reply::message(Message::with_rows(question, vec![Component::buttons(buttons)]).private())
}

/// In one scope, or in all.
pub fn confirm(app: &'static App, caller: &Caller, scope: Option<Scope>) -> Result<Reply> {
    let done = say!(caller.language, scope.map_or("forgotten-everywhere", |_| "forgotten-here"));
    let player = caller.player.id;
    Ok(defer(caller, async move {
        // Games first, or one that ended in between would bring a score back. One that cannot be
        // changed is reported, but only after all else has gone.
        let mut games = Ok(());
        for feature in &app.games {
            games = feature.forget(app, player, scope).await.and(games);
        }
        app.reset(ScoreOwner::Player(player, scope)).await?;
        app.store.wipe_deleted_rows().await;
        games?;
        Ok(vec![Message::text(done)])
    }))
}
