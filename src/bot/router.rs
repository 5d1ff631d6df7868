//! Sends each request to its feature, and sees that it is answered whatever that does.

use tokio::time::timeout_at;

use crate::app::{App, Request, Routes, catch_errors};
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Incoming};
use crate::store;
use crate::time_limit::TimeLimit;

pub async fn handle(app: &'static App, routes: &Routes, incoming: Box<Incoming>, limit: TimeLimit) {
    let Incoming { token, interaction, action } = *incoming;
    let request = Request::new(app, interaction, limit);
    let answer = async {
        let in_time = timeout_at(limit.answer_by(), routes.answer(&request, &action)).await;
        in_time.map_err(store::Error::from)?
    };
    let reply = match catch_errors(request.language, answer).await {
        Ok(reply) => reply,
        // Discord has nowhere to show words to someone who is still typing.
        Err(_) if matches!(action, Action::Suggest(_)) => Reply::suggestions(Vec::new()),
        Err(refused) => refused.into_reply(),
    };
    reply.deliver(&app.discord, token, &request).await;
}
