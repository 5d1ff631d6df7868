//! What the bot does when nobody has asked.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use tracing::warn;

use super::{Bot, rps};
use crate::games::{Game, Timestamp};

const PURGE_EVERY: Duration = Duration::from_secs(60 * 60);
const QUICKEST_SWEEP: Duration = Duration::from_millis(200);
pub const SLOWEST_SWEEP: Duration = Duration::from_secs(10);

pub async fn run(bot: &Arc<Bot>) -> Infallible {
    tokio::join!(sweep_memory(bot), purge_storage(bot)).0
}

async fn sweep_memory(bot: &Arc<Bot>) -> Infallible {
    loop {
        sleep((bot.idle_timeout / 10).clamp(QUICKEST_SWEEP, SLOWEST_SWEEP)).await;
        let now = Timestamp::now();
        bot.hangman.sweep(|record| record.game.is_idle(now, bot.idle_timeout));
        bot.rps.sweep(|record| {
            let (idle, closes) =
                (record.game.is_idle(now, rps::idle_timeout(bot)), record.game.closes_when_idle());
            if idle && closes {
                bot.tasks.spawn(rps::close(bot.clone(), record.id));
            }
            idle && !closes
        });
        bot.challenges.sweep(now);
    }
}

async fn purge_storage(bot: &Bot) -> Infallible {
    loop {
        if let Err(error) = bot.store.purge(Timestamp::now()).await {
            warn!("old games were not deleted this time: {error}");
        }
        sleep(PURGE_EVERY).await;
    }
}
