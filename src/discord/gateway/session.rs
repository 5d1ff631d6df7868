//! One login, from the first frame until serenity cannot resume it.
//!
//! On a socket that has closed in certain ways, serenity's runner loops without ever yielding,
//! which would starve every other task of its runtime. So each session has a thread and a runtime
//! to itself, is watched from outside, and hands its events to the main runtime.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serenity::all::{OnlineStatus, ShardInfo, ShardMessenger, ShardRunnerMessage};
use tokio::runtime::{self, Handle};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::close::CloseWatch;
use super::links::Reports;
use super::runner;
use crate::discord::Bot;

const CHECK_EVERY: Duration = Duration::from_millis(500);
/// A runtime that runs no task for this long is taken to be in the loop.
const STALL: Duration = Duration::from_secs(1);
/// Over two heartbeats. serenity sets no time limit on the connection that resumes a session.
const LONGEST_SILENCE: Duration = Duration::from_secs(100);

/// A session, as seen from outside its thread.
struct Remote {
    runtime: Handle,
    messenger: ShardMessenger,
    reports: Reports,
}

/// Returns why the session ended, or an error if there must not be another.
pub async fn run(
    bot: Arc<Bot>,
    url: String,
    shard: ShardInfo,
    stopping: CancellationToken,
) -> Result<String> {
    let (connected, on_connected) = oneshot::channel();
    let main = Handle::current();
    let play = async move {
        let (mut runner, reports) = runner::connect(bot, url, shard, main).await?;
        connected
            .send(Remote {
                runtime: Handle::current(),
                messenger: ShardMessenger::new(&runner),
                reports,
            })
            .ok();
        Ok(runner.run().await?)
    };
    let watch = CloseWatch::default();
    let supervise = async {
        match stopping.run_until_cancelled(on_connected).await {
            Some(Ok(remote)) => remote.supervise(shard, &watch, &stopping).await,
            _ => stopping.cancelled().await,
        }
    };
    let reason = tokio::select! {
        ended = on_its_own_thread(play, &watch) => {
            ended.map_or_else(|error| error.to_string(), |()| "it could not be resumed".into())
        }
        () = supervise => "Discord went silent".into(),
    };
    watch.fatal().map_or(Ok(reason), |fatal| Err(fatal.into()))
}

/// Dropping this future ends the thread, as soon as `work` yields.
async fn on_its_own_thread(
    work: impl Future<Output = Result<()>> + Send + 'static,
    watch: &CloseWatch,
) -> Result<()> {
    let (mut ended, on_ended) = oneshot::channel();
    let subscriber = watch.subscriber();
    std::thread::Builder::new().name("shard".into()).spawn(move || {
        let _reading_the_log = tracing::subscriber::set_default(subscriber);
        let until_unwanted = async {
            tokio::select! {
                result = work => result,
                () = ended.closed() => Ok(()),
            }
        };
        let runtime = runtime::Builder::new_current_thread().enable_all().build();
        let result =
            runtime.map_err(Into::into).and_then(|runtime| runtime.block_on(until_unwanted));
        ended.send(result).ok();
    })?;
    on_ended.await?
}

impl Remote {
    /// Returns when the session should be abandoned.
    async fn supervise(self, shard: ShardInfo, watch: &CloseWatch, stopping: &CancellationToken) {
        let mut heard = Instant::now();
        while watch.fatal().is_none() && heard.elapsed() < LONGEST_SILENCE {
            if stopping.run_until_cancelled(sleep(CHECK_EVERY)).await.is_none() {
                // Logging off shows the bot as offline at once. A dead socket never confirms it.
                self.messenger.send_to_shard(ShardRunnerMessage::Shutdown(shard.id, 1000));
                return sleep(STALL).await;
            }
            if timeout(STALL, self.runtime.spawn(async {})).await.is_err() {
                // The runner leaves its loop when a write fails. On a live socket this is harmless.
                self.messenger.set_status(OnlineStatus::Online);
            }
            // The runner reports a latency for each heartbeat that Discord acknowledges.
            if self.reports.lock().await.values_mut().any(|report| report.latency.take().is_some())
            {
                heard = Instant::now();
            }
        }
    }
}
