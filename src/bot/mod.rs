//! The bot: its features, put together and kept running.

mod admission;
mod features;
mod housekeeping;
mod memberships;
mod router;
mod shedding;
mod timekeeping;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::sync::{mpsc, watch};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use crate::app::{App, Feature, Routes};
use crate::config::Config;
use crate::discord::DiscordClient;
use crate::discord::gateway::{Event, Gateway, ServerNews, ShardPlan};
use crate::live::LiveContext;
use crate::store::Store;
use crate::wording;
use admission::Admission;

/// How long moves in flight get to finish once the bot is told to stop.
const GRACE: Duration = Duration::from_secs(3);
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

pub struct Bot {
    pub app: &'static App,
    pub plan: ShardPlan,
    features: Vec<&'static dyn Feature>,
    routes: Routes,
}

impl Bot {
    /// It lasts as long as the process, so its tasks can borrow it.
    pub fn new(
        discord: DiscordClient,
        store: Store,
        config: &Config,
        plan: ShardPlan,
    ) -> &'static Self {
        let live = LiveContext::new(store, discord.clock(), config.idle_timeout, plan.own.clone());
        let app = App::new(discord, live);
        let features = features::all(app);
        Box::leak(Box::new(Self { app, plan, routes: Routes::to(&features), features }))
    }

    pub async fn register_commands(&self) -> Result<()> {
        let commands = self.features.iter().flat_map(|feature| feature.commands());
        let registered = self.app.discord.register(&commands.collect::<Vec<_>>()).await;
        wording::unload_languages();
        registered
    }

    /// Plays until `stop`, or until Discord closes the gateway for good.
    pub async fn run(&'static self, stop: impl Future<Output = ()>) -> Result<()> {
        let app = self.app;
        // Before the first press, whose streak may depend on it.
        let noted = timekeeping::note_uptime(app).await;
        let stopping = CancellationToken::new();
        let (news, heard) = mpsc::unbounded_channel();
        let (shards_read, mut progress) = watch::channel(HashSet::new());
        app.tasks.spawn(async move { memberships::run(app, heard, &shards_read).await });
        let servers_are_read = async {
            progress.wait_for(|read| read.len() >= self.plan.own.count()).await.ok();
        };

        let admission: &Admission = Box::leak(Box::default());
        let (interactions, queued) = mpsc::unbounded_channel();
        tokio::spawn(admission.run(app, &self.routes, queued));
        let weak_news = news.downgrade();
        let tell = move |heard| weak_news.upgrade().map(|news| news.send(heard));
        let on_event = move |event| match event {
            Event::Server(heard) => _ = tell(heard),
            Event::Interaction(incoming) => {
                let interaction = &incoming.interaction;
                let server = interaction.in_a_server().then_some(interaction.place);
                interactions.send(incoming).ok();
                server.map(ServerNews::Played).map(&tell);
            }
        };
        let gateway = Gateway {
            discord: &app.discord,
            plan: &self.plan,
            stopping: &stopping,
            is_worth_reading: Arc::new(|server, age| admission.is_worth_reading(server, age)),
            on_event: Arc::new(on_event),
        };
        let mut gateway = Box::pin(gateway.run());
        let result = tokio::select! {
            result = &mut gateway => result,
            never = timekeeping::keep_reading_the_clock(app) => match never {},
            never = timekeeping::watch_for_downtime(app) => match never {},
            never = timekeeping::keep_noting_uptime(app, noted) => match never {},
            never = app.registry.run_deadlines() => match never {},
            never = housekeeping::sweep_memory(app) => match never {},
            never = app.store.keep_wiping_deleted_rows() => match never {},
            never = housekeeping::purge_storage(app, servers_are_read) => match never {},
            () = stop => {
                info!("stopping");
                stopping.cancel();
                gateway.await
            }
        };

        drop(news);
        app.tasks.close();
        if timeout(GRACE, app.tasks.wait()).await.is_err() {
            warn!(unfinished = app.tasks.len(), "stopped without waiting for every answer");
        }
        if !matches!(timeout(CLOSE_WITHIN, app.store.close()).await, Ok(Ok(()))) {
            warn!("the database was not closed, so keep any -wal file beside it");
        }
        result
    }
}
