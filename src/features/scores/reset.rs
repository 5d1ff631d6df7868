//! `/reset-scores`.

use anyhow::{Result, bail};
use tracing::warn;

use super::ids::Id;
use super::leaderboard::{self, Scoreboards};
use crate::app::{Request, ScoresOf, Turn};
use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::delivery::{Answered, Reply};
use crate::discord::interaction::Command;
use crate::discord::markdown::{bold, name};
use crate::games::{Act, PlayerId, Stage};
use crate::store::{ScoreOwner, Season};
use crate::wording::say;

pub fn ask(request: &Request, command: &Command) -> Result<Reply> {
    request.require_manager()?;
    let language = request.language;
    let (id, question) = match command.user("user").map(|named| named.player) {
        Some(player) => (
            Id::ResetPlayer(player.id.0),
            say!(language, "reset-one-question", name = bold(&name(&player))),
        ),
        None if command.has_options() => bail!(request.unknown()),
        None => (Id::ResetEveryone, say!(language, "reset-all-question")),
    };
    let reset = Button::new(id, say!(language, "button-reset"), Style::Red);
    Ok(Reply::message(Message::with_rows(question, vec![Component::buttons([reset])]).private()))
}

/// It is done before it is answered, so that it cannot take a result that follows the press.
pub async fn clear_player(request: &Request, player: PlayerId) -> Result<Reply> {
    request.require_manager()?;
    let store = &request.app.store;
    store
        .before_later_saves(store.clear_scores(ScoreOwner::Player(player, Some(request.place))))
        .await?;
    Ok(Reply::replace_pressed(Message::text(say!(request.language, "reset-one-done"))))
}

/// One button ends one season, ahead of any result that follows the press. Its champions are posted once.
pub async fn end_season(request: &Request, games: Scoreboards) -> Result<Reply> {
    request.require_manager()?;
    let (store, question) = (&request.app.store, request.pressed_message_id());
    let season =
        store.before_later_saves(store.end_season(request.place, question, request.now())).await?;
    let done = Reply::replace_pressed(Message::text(say!(request.language, "reset-all-done")));
    let turn = request.take_turn(Act::Reset(question)).await?;
    if turn.mark().await?.stage == Stage::Spent {
        return Ok(done);
    }
    let request = request.clone();
    Ok(done.then(async move |answered| {
        // If another process answered instead, that one is reading the champions.
        if answered.result.is_ok()
            && let Err(error) = close_season(&request, games, season, turn, &answered).await
        {
            warn!("a season's champions were not posted: {error}");
        }
    }))
}

/// Posts the champions of the season that has just ended, and then deletes its scores.
async fn close_season(
    request: &Request,
    games: Scoreboards,
    season: Season,
    turn: Turn,
    answered: &Answered,
) -> Result<()> {
    let of = ScoresOf { season, ..ScoresOf::this_season(request).await? };
    if let Some(champions) = leaderboard::champions(&of, games).await? {
        answered.follow_up(&champions).await.ok();
    }
    turn.spend(None).await;
    let app = request.app;
    // A shutdown need not wait for this, since housekeeping would finish it.
    tokio::spawn(async move {
        if let Err(error) = app.store.clear_ended_season(season, app.clock.now()).await {
            warn!("an ended season's scores were not deleted this time: {error}");
        }
    });
    Ok(())
}
