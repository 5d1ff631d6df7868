//! Keeps every shard logged in.
//!
//! serenity speaks the protocol and resumes dropped connections. Logging in is done here, because
//! serenity's `Client` falls back to Discord's own gateway when a proxy fails, and answers some
//! fatal close codes by logging in again without end.

mod close;
mod links;
mod logins;
mod runner;
mod session;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use serenity::all::ShardInfo;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::Bot;
pub use links::Links;
pub use logins::Plan;

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(120);

/// Ends only with an error that logging in again would not mend.
pub async fn run(bot: &Arc<Bot>, plan: &Plan, stopping: &CancellationToken) -> Result<()> {
    try_join_all(plan.shards().map(|shard| keep_connected(bot, plan, shard, stopping)))
        .await
        .map(drop)
}

async fn keep_connected(
    bot: &Arc<Bot>,
    plan: &Plan,
    shard: ShardInfo,
    stopping: &CancellationToken,
) -> Result<()> {
    let mut pause = FIRST_PAUSE;
    bot.links.set(shard.id, Arc::default());
    loop {
        if let Some(url) = plan.take_turn(&bot.account.rest, shard.id).await? {
            let started = Instant::now();
            let session = session::run(bot.clone(), url, shard, stopping.clone());
            let reason = bot.tasks.spawn(session).await??;
            bot.links.set(shard.id, Arc::default());
            warn!(shard = shard.id.0, "the gateway session ended: {reason}");
            if started.elapsed() > LONGEST_PAUSE {
                pause = FIRST_PAUSE;
            }
        }
        sleep(pause).await;
        pause = (pause * 2).min(LONGEST_PAUSE);
    }
}
