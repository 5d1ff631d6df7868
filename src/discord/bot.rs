use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serenity::all::Event;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{debug, info, warn};

use super::account::Account;
use super::delivery::Screen;
use super::gateway::{self, Links, Plan};
use super::rps::Challenges;
use super::{housekeeping, router};
use crate::games::hangman::Hangman;
use crate::games::rps::Match;
use crate::games::{Scope, Timestamp};
use crate::sessions::Sessions;
use crate::store::Store;

/// How long moves in flight get to finish once the bot is told to stop.
const GRACE: Duration = Duration::from_secs(4);

/// Everything that the handlers share.
pub struct Bot {
    pub store: Store,
    pub links: Links,
    pub(super) account: Account,
    pub(super) idle_timeout: Duration,
    /// By channel.
    pub(super) hangman: Sessions<Hangman, Screen>,
    /// By match.
    pub(super) rps: Sessions<Match, Screen>,
    pub(super) challenges: Challenges,
    /// Work that a shutdown waits for.
    pub(super) tasks: TaskTracker,
}

impl Bot {
    pub fn new(account: Account, store: Store, idle_timeout: Duration) -> Arc<Self> {
        Arc::new(Self {
            hangman: Sessions::new(store.clone()),
            rps: Sessions::new(store.clone()),
            store,
            links: Links::default(),
            account,
            idle_timeout,
            challenges: Challenges::default(),
            tasks: TaskTracker::new(),
        })
    }

    /// Plays until `stop`, or until Discord closes the gateway for good.
    pub async fn run(self: Arc<Self>, plan: &Plan, stop: impl Future<Output = ()>) -> Result<()> {
        let stopping = CancellationToken::new();
        let result = tokio::select! {
            result = gateway::run(&self, plan, &stopping) => result,
            never = housekeeping::run(&self) => match never {},
            () = stop => Ok(()),
        };
        info!("stopping");
        stopping.cancel();
        self.tasks.close();
        if timeout(GRACE, self.tasks.wait()).await.is_err() {
            warn!(unfinished = self.tasks.len(), "stopped without waiting for every answer");
        }
        result
    }

    pub fn games_in_memory(&self) -> usize {
        self.hangman.in_memory() + self.rps.in_memory()
    }

    /// Runs in a task of its own for each event, in no particular order.
    pub(super) async fn on_event(self: Arc<Self>, event: Event) {
        let noted = match event {
            Event::InteractionCreate(event) => {
                return router::answer(&self, event.interaction).await;
            }
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                return router::answer_unreadable(&self, &event.value).await;
            }
            Event::Unknown(event) if event.kind == "GUILD_CREATE" => {
                let id = event.value["id"].as_str().and_then(|id| id.parse().ok());
                self.store.server_present(Scope(id.unwrap_or_default())).await
            }
            Event::Unknown(event) => {
                return debug!(kind = event.kind, "serenity could not parse an event");
            }
            Event::GuildCreate(event) => {
                self.store.server_present(Scope(event.guild.id.get())).await
            }
            // A server that is unavailable is having an outage, and still has the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.store.server_left(Scope(event.guild.id.get()), Timestamp::now()).await
            }
            _ => return,
        };
        if let Err(error) = noted {
            warn!("a server's coming or going was not noted: {error}");
        }
    }
}
