//! `/reset-scores`.

use anyhow::{Result, anyhow, bail};
use tracing::warn;

use super::ids::Id;
use super::leaderboard::{self, Scoreboards};
use crate::app::{Request, ScoresOf};
use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::delivery::{Answered, Reply};
use crate::discord::interaction::Command;
use crate::discord::markdown::{bold, name};
use crate::games::{Act, Language, PlayerId, Stage};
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
    Ok(Reply::message(with_reset_button(language, question, id).private()))
}

fn with_reset_button(language: Language, text: String, id: Id) -> Message {
    let reset = Button::new(id, say!(language, "button-reset"), Style::Red);
    Message::with_rows(text, vec![Component::buttons([reset])])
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
    let request = request.clone();
    Ok(Reply::acknowledge().then(async move |answered| {
        // If another process answered instead, that one posts the champions.
        if answered.result.is_err() {
            return;
        }
        let language = request.language;
        let outcome = match post_champions(&request, games, season, &answered).await {
            Ok(()) => Message::text(say!(language, "reset-all-done")),
            Err(error) => {
                warn!("a season's champions were not posted: {error}");
                let text = say!(language, "reset-champions-wait");
                with_reset_button(language, text, Id::ResetEveryone)
            }
        };
        answered.edit_answer(&outcome).await;
    }))
}

/// Only once they are posted are the season's scores deleted.
async fn post_champions(
    request: &Request,
    games: Scoreboards,
    season: Season,
    answered: &Answered,
) -> Result<()> {
    let app = request.app;
    let turn =
        app.acts.wait_for_turn(request.place, Act::Reset(request.pressed_message_id())).await;
    if turn.mark().await?.stage == Stage::Spent {
        return Ok(());
    }
    let of = ScoresOf { season, ..ScoresOf::this_season(request).await? };
    if let Some(champions) = leaderboard::champions(&of, games).await? {
        answered.follow_up(&champions).await.map_err(|why| anyhow!("{why:?}"))?;
    }
    turn.spend(None).await;
    // A shutdown need not wait for this, since housekeeping would finish it.
    tokio::spawn(async move {
        if let Err(error) = app.store.clear_ended_season(season, app.clock.now()).await {
            warn!("an ended season's scores were not deleted this time: {error}");
        }
    });
    Ok(())
}
