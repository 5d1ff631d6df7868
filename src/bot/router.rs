//! Sends each interaction to its feature, and sees that it is answered whatever that does.

use tokio::time::timeout_at;

use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Incoming};
use crate::features::App;
use crate::features::failure::catch_errors;
use crate::store;

pub async fn handle(app: &'static App, interaction: Box<Incoming>) {
    let Incoming { token, caller, action } = *interaction;
    let is_suggesting = matches!(action, Action::Suggest(_));
    let route = async {
        timeout_at(caller.time_limit.answer_by(), app.route(&caller, action))
            .await
            .map_err(store::Error::from)?
    };
    let reply = match catch_errors(caller.language, route).await {
        Ok(reply) => reply,
        // Discord has nowhere to show words to someone who is still typing.
        Err(_) if is_suggesting => Reply::suggestions(Vec::new()),
        Err(refused) => refused.into_reply(),
    };
    reply.deliver(&app.discord, token, &caller).await;
}
