//! Follows which servers have the bot. Every server reports at each login, so what is known
//! already is never written, and the rest is written together.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::time::sleep;
use tracing::warn;

use crate::clock::Clock;
use crate::games::Place;
use crate::metrics::METRICS;
use crate::store::{Result, Store};

const RETRY_AFTER: Duration = Duration::from_secs(2);

pub enum MembershipEvent {
    /// All the servers on a shard that have the bot. Any other that had it has removed it.
    Shard {
        shard: u32,
        shards: u32,
        servers: Vec<Place>,
    },
    Server(Place, Membership),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Membership {
    HasTheBot,
    /// People played there on this day, so its data stays. That takes only the commands, so it
    /// does not show that the bot is a member.
    InUse {
        day: u64,
    },
    Removed,
}

/// `shards_read` gathers the shards whose servers have been saved.
pub async fn run(
    store: &Store,
    clock: Clock,
    mut news: mpsc::UnboundedReceiver<MembershipEvent>,
    shards_read: &watch::Sender<HashSet<u32>>,
) {
    let mut memberships =
        Memberships { store, clock, saved: HashMap::new(), unsaved: HashMap::new() };
    let mut heard = Vec::new();
    while news.recv_many(&mut heard, usize::MAX).await > 0 {
        while let Err(error) = memberships.take_in(&heard).await {
            warn!("servers' comings and goings are not noted yet: {error}");
            sleep(RETRY_AFTER).await;
        }
        for news in heard.drain(..) {
            if let MembershipEvent::Shard { shard, .. } = news {
                shards_read.send_modify(|read| _ = read.insert(shard));
            }
        }
    }
}

struct Memberships<'a> {
    store: &'a Store,
    clock: Clock,
    saved: HashMap<Place, Membership>,
    unsaved: HashMap<Place, Membership>,
}

impl Memberships<'_> {
    async fn take_in(&mut self, heard: &[MembershipEvent]) -> Result<()> {
        for news in heard {
            match news {
                MembershipEvent::Server(server, membership) => self.note(*server, *membership),
                MembershipEvent::Shard { shard, shards, servers } => {
                    self.save().await?;
                    let present: HashSet<&Place> = servers.iter().collect();
                    let before = self.store.servers_on_shard(*shard, *shards).await?;
                    let gone = before.into_iter().filter(|server| !present.contains(server));
                    self.unsaved.extend(gone.map(|server| (server, Membership::Removed)));
                    self.unsaved
                        .extend(servers.iter().map(|server| (*server, Membership::HasTheBot)));
                }
            }
        }
        self.save().await
    }

    fn note(&mut self, server: Place, membership: Membership) {
        let known = self.unsaved.get(&server).or(self.saved.get(&server));
        let is_news = match membership {
            // It must not displace what the gateway has said.
            Membership::InUse { .. } if self.unsaved.contains_key(&server) => false,
            Membership::InUse { .. } if known == Some(&Membership::HasTheBot) => false,
            _ => known != Some(&membership),
        };
        if is_news {
            self.unsaved.insert(server, membership);
        }
    }

    async fn save(&mut self) -> Result<()> {
        let now = self.clock.now();
        for membership in self.unsaved.values().copied().collect::<HashSet<_>>() {
            let alike = self.unsaved.iter().filter(|(_, theirs)| **theirs == membership);
            let servers: Vec<Place> = alike.map(|(server, _)| *server).collect();
            match membership {
                Membership::HasTheBot => self.store.servers_present(&servers).await?,
                Membership::InUse { .. } => self.store.servers_in_use(&servers, now).await?,
                Membership::Removed => self.store.servers_left(&servers, now).await?,
            }
        }
        for (server, membership) in self.unsaved.drain() {
            let had_the_bot = self.saved.insert(server, membership) == Some(Membership::HasTheBot);
            let has_the_bot = membership == Membership::HasTheBot;
            METRICS.servers.inc_by(i64::from(has_the_bot) - i64::from(had_the_bot));
        }
        Ok(())
    }
}
