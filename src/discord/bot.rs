use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serenity::all::Event;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{debug, info, warn};

use super::account::Account;
use super::delivery::Screen;
use super::{gateway, router};
use crate::config::Config;
use crate::games::hangman::Hangman;
use crate::games::rps::Match;
use crate::games::{Game, Timestamp};
use crate::sessions::Sessions;

/// How long moves in flight get to finish once the bot is told to stop.
const GRACE: Duration = Duration::from_secs(4);
const SWEEP_EVERY: Duration = Duration::from_secs(15);
/// A game that nobody has touched for this long is given up for good.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);

/// Everything that the handlers share.
pub struct Bot {
    pub(super) account: Account,
    pub(super) idle_timeout: Duration,
    /// By channel.
    pub(super) hangman: Sessions<Hangman, Screen>,
    /// By match.
    pub(super) rps: Sessions<Match, Screen>,
    /// Work that a shutdown waits for.
    pub(super) tasks: TaskTracker,
}

impl Bot {
    pub fn new(account: Account, config: &Config) -> Arc<Self> {
        Arc::new(Self {
            account,
            idle_timeout: config.idle_timeout,
            hangman: Sessions::new(),
            rps: Sessions::new(),
            tasks: TaskTracker::new(),
        })
    }

    /// Plays until `stop`, or until Discord closes the gateway for good.
    pub async fn run(self: Arc<Self>, stop: impl Future<Output = ()>) -> Result<()> {
        let stopping = CancellationToken::new();
        let result = tokio::select! {
            result = gateway::run(&self, &stopping) => result,
            () = self.keep_house() => Ok(()),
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

    /// Runs in a task of its own for each event, in no particular order.
    pub(super) async fn on_event(self: Arc<Self>, event: Event) {
        match event {
            Event::InteractionCreate(event) => router::answer(&self, event.interaction).await,
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                router::answer_unreadable(&self, &event.value).await;
            }
            Event::Unknown(event) => {
                debug!(kind = event.kind, "ignored an event that serenity cannot read")
            }
            _ => {}
        }
    }

    async fn keep_house(&self) {
        loop {
            sleep(SWEEP_EVERY).await;
            let (now, limit) = (Timestamp::now(), ABANDONED.max(self.idle_timeout));
            self.hangman.sweep(|game| game.is_idle(now, limit));
            self.rps.sweep(|game| game.is_idle(now, limit));
        }
    }
}
