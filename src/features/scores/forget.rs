//! `/forget-me`.

use futures_util::FutureExt;

use super::ids::Id;
use crate::app::Request;
use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::delivery::Reply;
use crate::games::Place;
use crate::store::ScoreOwner;
use crate::wording::say;

pub fn ask(request: &Request) -> Reply {
    let button = |id, label| Button::new(id, say!(request.language, label), Style::Red);
    let buttons = [
        button(Id::ForgetHere, "button-delete"),
        button(Id::ForgetEverywhere, "button-delete-everywhere"),
    ];
    let question = say!(request.language, "forget-question");
    Reply::message(Message::with_rows(question, vec![Component::buttons(buttons)]).private())
}

/// In one place, or in all.
pub fn confirm(request: &Request, place: Option<Place>) -> Reply {
    let done = say!(request.language, place.map_or("forgotten-everywhere", |_| "forgotten-here"));
    let player = request.player.id;
    let app = request.app;
    request.defer(async move |_| {
        // Games first, or one that ended in between would bring a score back. One that cannot be
        // changed is reported, but only after all else has gone.
        let spend = move |place, act| app.acts.spend(place, act).boxed();
        let games = app.registry.forget(player, place, &spend).await;
        app.store.clear_seen(player, place).await?;
        app.store.clear_scores(ScoreOwner::Player(player, place)).await?;
        app.store.wipe_deleted_rows().await;
        games?;
        Ok(vec![Message::text(done)])
    })
}
