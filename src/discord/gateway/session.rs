//! One login, from the first frame until serenity cannot resume it.
//!
//! On a socket that has closed in certain ways, serenity's runner loops without ever yielding,
//! which would starve every other task of its runtime. So each session has a thread and a runtime
//! to itself, is watched from outside, and hands its events to the main runtime.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serenity::all::{
    Context, Event, GatewayIntents, HttpBuilder, OnlineStatus, RawEventHandler, Shard, ShardInfo,
    ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerMessage,
    ShardRunnerOptions,
};
use tokio::runtime::{self, Handle};
use tokio::sync::{Mutex, oneshot};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::info;

use super::close::CloseWatch;
use crate::discord::Bot;

/// Interactions need no intent. This one tells of servers that add and remove the bot.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const CHECK_EVERY: Duration = Duration::from_millis(500);
/// A runtime that runs no task for this long is taken to be in the loop.
const STALL: Duration = Duration::from_secs(1);

/// Returns why the session ended, or an error if there must not be another.
pub async fn run(
    bot: Arc<Bot>,
    url: String,
    shard: ShardInfo,
    stopping: CancellationToken,
) -> Result<String> {
    let watch = CloseWatch::default();
    let (connected, on_connected) = oneshot::channel();
    let (ended, on_ended) = oneshot::channel();
    let handler = Forward { bot, shard, main: Handle::current() };
    let subscriber = watch.subscriber();
    std::thread::Builder::new().name(format!("shard-{}", shard.id)).spawn(move || {
        let _reading_the_log = tracing::subscriber::set_default(subscriber);
        let runtime = runtime::Builder::new_current_thread().enable_all().build();
        let reason = runtime.map(|runtime| runtime.block_on(drive(handler, url, connected)));
        ended.send(reason).ok();
    })?;

    let supervise = async {
        let Some(Ok((runtime, runner))) = stopping.run_until_cancelled(on_connected).await else {
            return stopping.cancelled().await;
        };
        while !stopping.is_cancelled() && watch.fatal().is_none() {
            if timeout(STALL, runtime.spawn(async {})).await.is_err() {
                // The runner leaves its loop when a write fails. On a live socket this is harmless.
                runner.set_status(OnlineStatus::Online);
            }
            stopping.run_until_cancelled(sleep(CHECK_EVERY)).await;
        }
        // Logs off, so that the bot shows as offline at once. A dead socket never confirms it.
        runner.send_to_shard(ShardRunnerMessage::Shutdown(shard.id, 1000));
        sleep(STALL).await;
    };
    let reason = tokio::select! {
        reason = on_ended => reason.unwrap_or_else(|_| Ok("its thread panicked".into()))?,
        () = supervise => "logged off".into(),
    };
    watch.fatal().map_or(Ok(reason), |fatal| Err(fatal.into()))
}

async fn drive(
    handler: Forward,
    url: String,
    connected: oneshot::Sender<(Handle, ShardMessenger)>,
) -> String {
    let (token, info) = (handler.bot.account.rest.authorization(), handler.shard);
    let connect = Shard::new(Arc::new(Mutex::new(url)), token, info, INTENTS, None);
    let shard = match timeout(CONNECT_TIMEOUT, connect).await {
        Ok(Ok(shard)) => shard,
        Ok(Err(error)) => return format!("cannot connect: {error}"),
        Err(_) => return "cannot connect: timed out".into(),
    };

    // The runner insists on an HTTP client and a manager. Neither has a token or an address, so
    // neither can act, and the manager ends with this runtime before it can restart anything.
    let http = Arc::new(HttpBuilder::new("").proxy("").ratelimiter_disabled(true).build());
    let (manager, _results) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: info.total,
        ws_url: Arc::default(),
        http: http.clone(),
        intents: INTENTS,
        presence: None,
    });
    // Otherwise a runner that gives up waits five seconds to hear of its own end.
    manager.shutdown_finished(info.id);

    let mut runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![Arc::new(handler)],
        manager,
        shard,
        http,
    });
    connected.send((Handle::current(), ShardMessenger::new(&runner))).ok();
    match runner.run().await {
        Ok(()) => "it could not be resumed".into(),
        Err(error) => error.to_string(),
    }
}

/// A raw handler, because only those see the events that serenity cannot parse.
struct Forward {
    bot: Arc<Bot>,
    shard: ShardInfo,
    main: Handle,
}

#[serenity::async_trait]
impl RawEventHandler for Forward {
    async fn raw_event(&self, _: Context, event: Event) {
        let (bot, shard) = (self.bot.clone(), self.shard.id.0);
        let handle = async move {
            match event {
                Event::Ready(_) => info!(shard, "connected"),
                Event::Resumed(_) => info!(shard, "resumed"),
                event => bot.on_event(event).await,
            }
        };
        self.bot.tasks.spawn_on(handle, &self.main);
    }
}
