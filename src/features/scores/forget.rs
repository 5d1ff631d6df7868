//! `/forget-me`.

use anyhow::Result;

use super::ids::Id;
use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::delivery::Reply;
use crate::discord::interaction::Interaction;
use crate::features::App;
use crate::features::failure::defer;
use crate::games::Place;
use crate::store::ScoreOwner;
use crate::wording::say;

pub fn ask(caller: &Interaction) -> Reply {
    let button = |id, label| Button::new(id, say!(caller.language, label), Style::Red);
    let buttons = [
        button(Id::ForgetHere, "button-delete"),
        button(Id::ForgetEverywhere, "button-delete-everywhere"),
    ];
    let question = say!(caller.language, "forget-question");
    Reply::message(Message::with_rows(question, vec![Component::buttons(buttons)]).private())
}

/// In one place, or in all.
pub fn confirm(app: &'static App, caller: &Interaction, place: Option<Place>) -> Result<Reply> {
    let done = say!(caller.language, place.map_or("forgotten-everywhere", |_| "forgotten-here"));
    let player = caller.player.id;
    Ok(defer(caller, async move {
        // Games first, or one that ended in between would bring a score back. One that cannot be
        // changed is reported, but only after all else has gone.
        let mut games = Ok(());
        for feature in &app.games {
            games = feature.forget(app, player, place).await.and(games);
        }
        app.reset(ScoreOwner::Player(player, place)).await?;
        app.store.wipe_deleted_rows().await;
        games?;
        Ok(vec![Message::text(done)])
    }))
}
