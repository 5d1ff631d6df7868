use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::sync::{mpsc, watch};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::admission::Admission;
use super::{features, housekeeping, memberships, timekeeping};
use crate::app::{App, Feature, Routes};
use crate::config::Config;
use crate::discord::DiscordClient;
use crate::discord::gateway::{Event, Gateway, ServerNews, ShardPlan, ShardStatus};
use crate::live::LiveContext;
use crate::store::Store;
use crate::wording;

/// How long moves in flight get to finish once the bot is told to stop.
const GRACE: Duration = Duration::from_secs(3);
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

pub struct Bot {
    pub app: &'static App,
    pub shard_status: ShardStatus,
    features: Vec<&'static dyn Feature>,
    routes: Routes,
    admission: Admission,
}

impl Bot {
    /// It lasts as long as the process, so its tasks can borrow it.
    pub fn new(
        discord: DiscordClient,
        store: Store,
        config: &Config,
        plan: &ShardPlan,
    ) -> &'static Self {
        let shards = plan.own.clone();
        let live = LiveContext::new(store, discord.clock(), config.idle_timeout, shards);
        let app = App::new(discord, live);
        let features = features::all(app);
        Box::leak(Box::new(Self {
            app,
            routes: Routes::to(&features),
            features,
            shard_status: ShardStatus::default(),
            admission: Admission::new(),
        }))
    }

    pub async fn register_commands(&self) -> Result<()> {
        let commands = self.features.iter().flat_map(|feature| feature.commands());
        let registered = self.app.discord.register(&commands.collect::<Vec<_>>()).await;
        wording::unload_languages();
        registered
    }

    /// Plays until `stop`, or until Discord closes the gateway for good.
    pub async fn run(
        &'static self,
        plan: &ShardPlan,
        stop: impl Future<Output = ()>,
    ) -> Result<()> {
        let app = self.app;
        // Before the first press, whose streak may depend on it.
        let noted = timekeeping::note_uptime(app).await;
        let stopping = CancellationToken::new();
        let (news, heard) = mpsc::unbounded_channel();
        let (shards_read, mut progress) = watch::channel(HashSet::new());
        app.tasks.spawn(async move { memberships::run(app, heard, &shards_read).await });
        let memberships_are_read = async {
            progress.wait_for(|read| read.len() >= plan.own.count()).await.ok();
        };

        let gateway = Gateway {
            discord: &app.discord,
            plan,
            shard_status: &self.shard_status,
            stopping: &stopping,
            is_worth_reading: Arc::new(|server, age| self.admission.is_worth_reading(server, age)),
        };
        let (interactions, queued) = mpsc::unbounded_channel();
        tokio::spawn(self.admission.run(app, &self.routes, queued));
        let weak_news = news.downgrade();
        let on_event = move |event| {
            let heard = match event {
                Event::Server(heard) => Some(heard),
                Event::Interaction(incoming) => {
                    let server =
                        incoming.interaction.in_a_server().then_some(incoming.interaction.place);
                    interactions.send(incoming).ok();
                    server.map(ServerNews::Played)
                }
            };
            heard.zip(weak_news.upgrade()).map(|(heard, news)| news.send(heard));
        };
        let mut gateway = Box::pin(gateway.run(on_event));
        let result = tokio::select! {
            result = &mut gateway => result,
            never = timekeeping::keep_reading_the_clock(app) => match never {},
            never = timekeeping::watch_for_downtime(app, &self.shard_status) => match never {},
            never = timekeeping::keep_noting_uptime(app, &self.shard_status, noted) => match never {},
            never = app.registry.run_deadlines() => match never {},
            never = housekeeping::sweep_memory(app) => match never {},
            never = app.store.keep_wiping_deleted_rows() => match never {},
            never = housekeeping::purge_storage(app, memberships_are_read) => match never {},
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
