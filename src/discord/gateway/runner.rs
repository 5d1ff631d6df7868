//! serenity's runner for one shard, put together without its `Client`.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    Context, Event, GatewayIntents, HttpBuilder, RawEventHandler, Shard, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerInfo, ShardRunnerOptions,
};
use tokio::runtime::Handle;
use tokio::sync::Mutex;
use tokio::time::timeout;
use tracing::info;

use super::links::Reports;
use crate::discord::Bot;

/// Interactions need no intent. This one tells of servers that add and remove the bot.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

/// Opens the socket. The runner will hand its events to the bot on the `main` runtime.
pub async fn connect(
    bot: Arc<Bot>,
    url: String,
    info: ShardInfo,
    main: Handle,
) -> anyhow::Result<(ShardRunner, Reports)> {
    let connect = Shard::new(
        Arc::new(Mutex::new(url)),
        bot.account.rest.authorization(),
        info,
        INTENTS,
        None,
    );
    let shard = timeout(CONNECT_TIMEOUT, connect).await??;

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

    let (reports, stage) = (manager.runners.clone(), shard.stage());
    bot.links.set(info.id, reports.clone());
    let runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![Arc::new(Forward { bot, shard: info, main })],
        manager,
        shard,
        http,
    });
    let report = ShardRunnerInfo { latency: None, runner_tx: ShardMessenger::new(&runner), stage };
    reports.lock().await.insert(info.id, report);
    Ok((runner, reports))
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
