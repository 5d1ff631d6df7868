use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::sync::{mpsc, watch};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::admission::{self, Admission};
use super::memberships::{self, Membership, MembershipEvent};
use super::{features, housekeeping};
use crate::config::Config;
use crate::discord::DiscordClient;
use crate::discord::gateway::{Event, Gateway, ShardPlan, ShardStatus};
use crate::discord::interaction::Location;
use crate::features::App;
use crate::live::LiveContext;
use crate::store::{OwnShards, Store};
use crate::wording;

/// How long moves in flight get to finish once the bot is told to stop.
const GRACE: Duration = Duration::from_secs(3);
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

pub struct Bot {
    pub app: App,
    pub shard_status: ShardStatus,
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
        let (range, total) = plan.own_shards();
        let store = store.with_clock(config.clock);
        let shards = OwnShards { range, total };
        let sessions = Arc::new(LiveContext::new(store, config.clock, config.idle_timeout, shards));
        let games = features::games(&sessions);
        let app = App::new(discord, sessions, games, features::others());
        Box::leak(Box::new(Self {
            app,
            shard_status: ShardStatus::default(),
            admission: Admission::new(),
        }))
    }

    pub async fn register_commands(&self) -> Result<()> {
        let commands = self.app.features().flat_map(|feature| feature.commands(&self.app));
        let registered = self.app.discord.register(&commands.collect::<Vec<_>>()).await;
        wording::unload_languages();
        registered
    }

    pub fn games_in_memory(&self) -> usize {
        self.app.games.iter().map(|game| game.games_in_memory()).sum()
    }

    /// Plays until `stop`, or until Discord closes the gateway for good.
    pub async fn run(
        &'static self,
        plan: &ShardPlan,
        stop: impl Future<Output = ()>,
    ) -> Result<()> {
        let app = &self.app;
        let stopping = CancellationToken::new();
        let (news, heard) = mpsc::unbounded_channel();
        let (shards_read, mut progress) = watch::channel(HashSet::new());
        app.tasks.spawn(async move {
            memberships::run(&app.store, app.clock, heard, &shards_read).await
        });
        let memberships_are_read = async {
            progress.wait_for(|read| read.len() >= plan.shard_count()).await.ok();
        };

        let gateway = Gateway {
            discord: &app.discord,
            plan,
            shard_status: &self.shard_status,
            stopping: &stopping,
            is_worth_reading: Arc::new(|server, age| self.admission.is_worth_reading(server, age)),
        };
        let (interactions, queued) = mpsc::unbounded_channel();
        tokio::spawn(self.admission.run(app, queued));
        let weak_news = news.downgrade();
        let on_event = move |event| {
            if let Some((heard, news)) =
                dispatch(app, &interactions, event).zip(weak_news.upgrade())
            {
                news.send(heard).ok();
            }
        };
        let mut gateway = Box::pin(gateway.run(on_event));
        let result = tokio::select! {
            result = &mut gateway => result,
            never = housekeeping::watch_for_downtime(app, &self.shard_status) => match never {},
            never = housekeeping::run_deadlines(app) => match never {},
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

/// Queues an interaction, and returns what `event` says of servers.
fn dispatch(
    app: &'static App,
    interactions: &admission::Queue,
    event: Event,
) -> Option<MembershipEvent> {
    match event {
        Event::Interaction(interaction) => {
            let membership = match interaction.caller.location {
                Location::Server
                | Location::ServerWithoutBot
                | Location::ServerWithPrivateReplies => {
                    Some(Membership::InUse { day: app.clock.now().day() })
                }
                Location::BotDm | Location::GroupDm | Location::Unknown => None,
            };
            let server = interaction.caller.place;
            interactions.send(interaction).ok();
            membership.map(|membership| MembershipEvent::Server(server, membership))
        }
        Event::Servers { shard, shards, servers } => {
            Some(MembershipEvent::Shard { shard, shards, servers })
        }
        Event::Joined(server) => Some(MembershipEvent::Server(server, Membership::HasTheBot)),
        Event::Left(server) => Some(MembershipEvent::Server(server, Membership::Removed)),
    }
}
