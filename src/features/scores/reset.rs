//! `/reset-scores`.

use anyhow::Result;
use tracing::warn;

use super::ids::Id;
use super::leaderboard;
use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::delivery::{Answered, Reply};
use crate::discord::interaction::{Command, Interaction};
use crate::discord::markdown::{bold, name};
use crate::features::App;
use crate::features::effective_settings::Settings;
use crate::features::failure::{require_manager, unknown};
use crate::features::scoreboard::ScoresOf;
use crate::games::{Place, PlayerId};
use crate::store::ScoreOwner;
use crate::wording::say;

pub fn ask(caller: &Interaction, command: &Command) -> Result<Reply> {
    require_manager(caller)?;
    let language = caller.language;
    let (id, question) = match command.user("user").map(|named| named.player) {
        Some(player) => (
            Id::ResetPlayer(player.id),
            say!(language, "reset-one-question", name = bold(&name(&player))),
        ),
        None if command.has_options() => return unknown(caller),
        None => (Id::ResetEveryone, say!(language, "reset-all-question")),
    };
    let reset = Button::new(id, say!(language, "button-reset"), Style::Red);
    Ok(Reply::message(Message::with_rows(question, vec![Component::buttons([reset])]).private()))
}

/// It is done before it is answered, so that it cannot take a result that follows the press.
pub async fn confirm(
    app: &'static App,
    caller: &Interaction,
    player: Option<PlayerId>,
) -> Result<Reply> {
    require_manager(caller)?;
    let Some(player) = player else { return begin_season(app, caller).await };
    app.store.before_later_saves(app.reset(ScoreOwner::Player(player, Some(caller.place)))).await?;
    Ok(Reply::replace_pressed(Message::text(say!(caller.language, "reset-one-done"))))
}

async fn begin_season(app: &'static App, caller: &Interaction) -> Result<Reply> {
    let place = caller.place;
    let begin = async {
        let settings = Settings::load(&app.store, caller).await?;
        app.store.begin_season(place, caller.interaction_id, app.clock.now()).await?;
        anyhow::Ok(settings)
    };
    let settings = app.store.before_later_saves(begin).await?;
    let done = Reply::replace_pressed(Message::text(say!(caller.language, "reset-all-done")));
    Ok(done.then(async move |answered| {
        // If another process answered instead, that one is reading the champions.
        if answered.outcome.is_ok()
            && let Err(error) = close_season(app, place, &settings, &answered).await
        {
            warn!("a season's champions were not posted: {error}");
        }
    }))
}

/// Posts the champions of the season that has just ended, and then deletes its scores.
async fn close_season(
    app: &'static App,
    place: Place,
    settings: &Settings,
    answered: &Answered,
) -> Result<()> {
    let Some(season) = app.store.last_ended_season(place).await? else { return Ok(()) };
    if let Some(champions) =
        leaderboard::champions(ScoresOf { app, place, season, settings }).await?
    {
        answered.follow_up(&champions).await.ok();
    }
    // A shutdown need not wait for this, since housekeeping would finish it.
    tokio::spawn(async move {
        if let Err(error) = app.clear_ended_season(season).await {
            warn!("an ended season's scores were not deleted this time: {error}");
        }
    });
    Ok(())
}
