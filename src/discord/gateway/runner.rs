//! serenity's runner for one shard, put together without its `Client`, on a thread of its own.
//!
//! On a socket that has closed in certain ways, the runner loops without ever yielding, which
//! would starve every other task of its runtime.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serenity::all::{
    self as theirs, Context, GatewayIntents, HttpBuilder, OnlineStatus, RawEventHandler, Shard,
    ShardId, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner,
    ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::runtime::{self, Handle};
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::events::{self, Event};
use super::signals::{self, Address, Signal};
use crate::discord::rest::Rest;
use crate::games::Place;

/// Interactions need no intent. This one tells of servers that add and remove the bot.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// A runtime that runs no task for this long is taken to be in the loop.
const STALL: Duration = Duration::from_secs(1);

/// Called on a shard's thread for each event, in order, so it must not wait.
pub type EventHandler = Arc<dyn Fn(Event) + Send + Sync>;
/// Called on a shard's thread with a press's server and age. A press that it turns down is dropped.
pub type PressFilter = Arc<dyn Fn(Place, Duration) -> bool + Send + Sync>;

pub struct Runner {
    pub rest: &'static Rest,
    pub shard: ShardInfo,
    pub is_worth_reading: PressFilter,
    pub on_event: EventHandler,
    pub signals: mpsc::UnboundedSender<Signal>,
    /// The process's log. The thread's own subscriber listens to serenity alone.
    pub log: tracing::Dispatch,
}

impl Runner {
    /// Ends when serenity gives up, or has logged off because of `stopping`. Dropping the future
    /// ends the thread.
    pub async fn run(self, url: String, stopping: CancellationToken) -> Result<()> {
        let (mut ended, on_ended) = oneshot::channel();
        let address = Arc::new(Mutex::new(url));
        let main = Handle::current();
        let subscriber = signals::subscriber(self.signals.clone(), address.clone());
        std::thread::Builder::new().name("shard".into()).spawn(move || {
            let _reading_the_log = tracing::subscriber::set_default(subscriber);
            let play = async {
                let id = self.shard.id;
                let mut runner = self.connect(address).await?;
                main.spawn(attend(Handle::current(), ShardMessenger::new(&runner), id, stopping));
                Ok(runner.run().await?)
            };
            let until_unwanted = async {
                tokio::select! {
                    result = play => result,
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

    async fn connect(self, address: Address) -> Result<ShardRunner> {
        let shard =
            Shard::new(address, &self.rest.authorization, self.shard, INTENTS, None).await?;
        // The runner insists on an HTTP client and a manager. Neither has a token or an address, so
        // neither can act, and the manager ends with this runtime before it can restart anything.
        let http = Arc::new(HttpBuilder::new("").proxy("").ratelimiter_disabled(true).build());
        let (manager, _results) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: self.shard.total,
            ws_url: Arc::default(),
            http: http.clone(),
            intents: INTENTS,
            presence: None,
        });
        // Otherwise a runner that gives up waits five seconds to hear of its own end.
        manager.shutdown_finished(self.shard.id);
        Ok(ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(self)],
            manager,
            shard,
            http,
        }))
    }
}

/// A raw handler, because only those see the events that serenity cannot parse.
#[async_trait::async_trait]
impl RawEventHandler for Runner {
    async fn raw_event(&self, _: Context, event: theirs::Event) {
        if let Some((server, age)) = events::place_and_age_of_press(&event, self.rest.clock)
            && !(self.is_worth_reading)(server, age)
        {
            return;
        }
        let Some((name, json)) = events::as_json(event) else { return };
        let signal = match name.as_str() {
            "READY" => Some(Signal::Ready(json["resume_gateway_url"].as_str().map(String::from))),
            "RESUMED" => Some(Signal::Resumed),
            _ => None,
        };
        signal.map(|signal| self.signals.send(signal));
        let _logging = tracing::dispatcher::set_default(&self.log);
        if let Some(event) = events::read(&name, json, self.shard, self.rest.clock) {
            (self.on_event)(event);
        }
    }
}

/// Watches the runner from outside its thread, for as long as that lasts.
async fn attend(thread: Handle, runner: ShardMessenger, id: ShardId, stopping: CancellationToken) {
    while stopping.run_until_cancelled(sleep(STALL)).await.is_some() {
        // Any task shows that the thread is alive. This one takes back what other threads freed.
        match timeout(STALL, thread.spawn(async { mimalloc::collect(false) })).await {
            Ok(Ok(())) => {}
            Ok(Err(_ended)) => return,
            // The runner leaves its loop when a write fails. On a live socket this is harmless.
            Err(_stalled) => runner.set_status(OnlineStatus::Online),
        }
    }
    // Logging off shows the bot as offline at once.
    runner.send_to_shard(ShardRunnerMessage::Shutdown(id, 1000));
}
