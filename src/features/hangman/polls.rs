//! Closing polls on time.

use anyhow::Result;
use futures_util::future::join_all;
use tracing::warn;

use super::channel::{ChannelHangman, every_copy};
use crate::features::App;
use crate::games::hangman::Hangman;
use crate::games::{GameId, Record, Timestamp};
use crate::sessions::Cause;
use crate::store::Slot;

/// Sets the timer for the game's open poll, unless this process has one running for it.
pub fn watch(
    app: &'static App,
    hangman: &'static ChannelHangman,
    slot: Slot,
    record: &Record<Hangman>,
) {
    let (Some(closes), id) = (record.game.poll_closes(), record.id) else { return };
    if hangman.timers.insert((slot, closes)) {
        app.at(closes, async move {
            if let Err(error) = close(app, hangman, slot, id).await {
                warn!("a poll was not closed this time: {error}");
            }
            hangman.timers.remove(&(slot, closes));
        });
    }
}

async fn close(app: &App, hangman: &ChannelHangman, slot: Slot, id: GameId) -> Result<()> {
    let rule = |game: &mut Hangman| {
        game.close_poll(Timestamp::now(), &mut rand::rng());
        Ok(())
    };
    if let Some(turn) = hangman.games.play(slot, id, Cause::Upkeep, rule).await? {
        join_all(every_copy(&turn).map(|board| board.edit(&app.account))).await;
    }
    Ok(())
}
