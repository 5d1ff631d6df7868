//! Logs each shard in, and in again. serenity's `Client` is not used for it, because that falls
//! back to Discord's own gateway when a proxy fails, and answers some fatal close codes by logging
//! in without end.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use serenity::all::ShardInfo;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::runner::{Runner, Sink};
use super::{Event, Links, Plan, session};
use crate::discord::Account;

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(120);
/// Before a session that Discord never answered is tried again. With the wait for that answer,
/// it comes to under a minute.
const LONGEST_PAUSE_UNANSWERED: Duration = Duration::from_secs(30);
/// A dead socket never confirms that the bot has logged off.
const LOG_OFF_WITHIN: Duration = Duration::from_secs(1);

pub struct Gateway<'a> {
    pub account: &'a Account,
    pub plan: &'a Plan,
    pub links: &'a Links,
    pub stopping: &'a CancellationToken,
}

impl Gateway<'_> {
    /// Ends once `stopping`, or with an error that logging in again would not mend. `on_event` is
    /// called on a shard's own thread, so it must not wait.
    pub async fn run(&self, on_event: impl Fn(Event) + Send + Sync + 'static) -> Result<()> {
        let sink: Sink = Arc::new(on_event);
        try_join_all(self.plan.shards().map(|shard| self.keep_connected(shard, &sink)))
            .await
            .map(drop)
    }

    async fn keep_connected(&self, shard: ShardInfo, sink: &Sink) -> Result<()> {
        let (mut pause, mut next_pause) = (Duration::ZERO, FIRST_PAUSE);
        loop {
            self.links.set(shard.id.0, false);
            let turn = async {
                sleep(pause).await;
                self.plan.take_turn(&self.account.rest, shard.id).await
            };
            let Some(url) = self.stopping.run_until_cancelled(turn).await else { return Ok(()) };
            pause = next_pause;
            if let Some(url) = url? {
                let started = Instant::now();
                let reason = self.play(shard, url, sink).await?;
                if self.stopping.is_cancelled() {
                    return Ok(());
                }
                warn!(shard = shard.id.0, "the gateway session ended: {reason}");
                if started.elapsed() > LONGEST_PAUSE {
                    pause = FIRST_PAUSE;
                } else if started.elapsed() >= session::ANSWER_WITHIN {
                    pause = pause.min(LONGEST_PAUSE_UNANSWERED);
                }
            }
            next_pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }

    /// Returns why the session ended.
    async fn play(&self, shard: ShardInfo, url: String, sink: &Sink) -> Result<String> {
        let ((sender, mut signals), rest) = (mpsc::unbounded_channel(), &self.account.rest);
        let authorization = rest.authorization().to_owned();
        let runner = Runner { authorization, shard, sink: sink.clone(), signals: sender.clone() };
        let logged_off = async {
            self.stopping.cancelled().await;
            sleep(LOG_OFF_WITHIN).await;
        };
        tokio::select! {
            // A fatal close is signalled before the runner ends, and must be heard first.
            biased;
            reason = session::supervise(&mut signals, rest, self.links, shard.id.0) => Ok(reason?.into()),
            ended = runner.run(url, self.stopping.clone()) => {
                Ok(ended.map_or_else(|error| error.to_string(), |()| "it could not be resumed".into()))
            }
            () = logged_off => Ok("the bot is stopping".into()),
        }
    }
}
