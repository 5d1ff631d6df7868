//! Logs each shard in, and in again. serenity's `Client` is not used for it, because that falls
//! back to Discord's own gateway when a proxy fails, and answers some fatal close codes by logging
//! in without end.

use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use serenity::all::{ShardId, ShardInfo};
use serenity::http::Route;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::runner::{EventHandler, PressFilter, Runner};
use super::{ShardPlan, session};
use crate::discord::DiscordClient;
use crate::discord::rest::doubling;

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(120);
/// Before a session that Discord never answered is tried again. With the wait for that answer,
/// it comes to under a minute.
const LONGEST_PAUSE_UNANSWERED: Duration = Duration::from_secs(30);
/// A dead socket never confirms that the bot has logged off.
const LOG_OFF_WITHIN: Duration = Duration::from_secs(1);

pub struct Gateway<'a> {
    pub discord: &'static DiscordClient,
    pub plan: &'a ShardPlan,
    pub stopping: &'a CancellationToken,
    pub is_worth_reading: PressFilter,
    pub on_event: EventHandler,
}

impl Gateway<'_> {
    /// Ends once `stopping`, or with an error that logging in again would not mend.
    pub async fn run(self) -> Result<()> {
        let own = &self.plan.own;
        let shards = own.range.clone().map(|id| ShardInfo { id: ShardId(id), total: own.total });
        try_join_all(shards.map(|shard| self.keep_connected(shard))).await.map(drop)
    }

    async fn keep_connected(&self, shard: ShardInfo) -> Result<()> {
        let rest = &self.discord.rest;
        let mut pauses = doubling(FIRST_PAUSE, LONGEST_PAUSE);
        let mut pause = Duration::ZERO;
        loop {
            self.discord.shard_status.set(shard.id.0, false);
            let turn = async {
                sleep(pause).await;
                self.plan.take_turn(rest, shard.id, rest.get(Route::GatewayBot)).await
            };
            let Some(url) = self.stopping.run_until_cancelled(turn).await else { return Ok(()) };
            pause = pauses.next().unwrap_or(LONGEST_PAUSE);
            let Some(url) = url? else { continue };
            let started = Instant::now();
            let reason = self.play(shard, url).await?;
            if self.stopping.is_cancelled() {
                return Ok(());
            }
            warn!(shard = shard.id.0, "the gateway session ended: {reason}");
            if started.elapsed() > LONGEST_PAUSE {
                pauses = doubling(FIRST_PAUSE, LONGEST_PAUSE);
                pause = pauses.next().unwrap_or(FIRST_PAUSE);
            } else if started.elapsed() >= session::ANSWER_WITHIN {
                pause = pause.min(LONGEST_PAUSE_UNANSWERED);
            }
        }
    }

    /// Returns why the session ended.
    async fn play(&self, shard: ShardInfo, url: String) -> Result<String> {
        let (sender, mut signals) = mpsc::unbounded_channel();
        let rest = &self.discord.rest;
        let runner = Runner {
            rest,
            shard,
            is_worth_reading: self.is_worth_reading.clone(),
            on_event: self.on_event.clone(),
            signals: sender.clone(),
            log: tracing::dispatcher::get_default(Clone::clone),
        };
        let logged_off = async {
            self.stopping.cancelled().await;
            sleep(LOG_OFF_WITHIN).await;
        };
        tokio::select! {
            // A fatal close is signalled before the runner ends, and must be heard first.
            biased;
            reason = session::supervise(&mut signals, rest, &self.discord.shard_status, shard.id.0) => Ok(reason?.into()),
            ended = runner.run(url, self.stopping.clone()) => {
                Ok(ended.map_or_else(|error| error.to_string(), |()| session::UNRESUMABLE.into()))
            }
            () = logged_off => Ok("the bot is stopping".into()),
        }
    }
}
