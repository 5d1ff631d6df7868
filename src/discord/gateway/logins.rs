//! Discord's limits on logging in: so many at once, and so many a day. Past the second, it resets
//! the bot's token.

use std::time::Duration;

use anyhow::{Result, ensure};
use reqwest::StatusCode;
use serenity::all::{BotGateway, ShardId};
use serenity::http::Route;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tracing::{error, warn};

use crate::discord::account::explain;
use crate::discord::rest::Rest;

/// Discord's five seconds between logins, and a little for the network.
const GAP: Duration = Duration::from_millis(5250);
/// Logins left unused, since other processes may be counting on the same ones.
const RESERVE: u64 = 10;

pub struct Logins<'a> {
    rest: &'a Rest,
    advised_shards: u32,
    /// For each login that may run at once, when the next may start.
    lanes: Vec<Mutex<Instant>>,
}

impl<'a> Logins<'a> {
    pub async fn new(rest: &'a Rest) -> Result<Self> {
        let gateway: BotGateway = rest.get(Route::GatewayBot).await.map_err(explain)?;
        let lanes = 0..gateway.session_start_limit.max_concurrency.max(1);
        let lanes = lanes.map(|_| Mutex::new(Instant::now())).collect();
        Ok(Self { rest, advised_shards: gateway.shards.max(1), lanes })
    }

    pub fn advised_shards(&self) -> u32 {
        self.advised_shards
    }

    /// Waits until `shard` may log in, and returns the address. `None` means try again later.
    pub async fn take_turn(&self, shard: ShardId) -> Result<Option<String>> {
        let mut next = self.lanes[shard.0 as usize % self.lanes.len()].lock().await;
        sleep_until(*next).await;
        let gateway: BotGateway = match self.rest.get(Route::GatewayBot).await {
            Ok(gateway) => gateway,
            Err(error) if error.status() == Some(StatusCode::UNAUTHORIZED) => {
                return Err(explain(error));
            }
            Err(error) => {
                warn!("{:#}", explain(error));
                return Ok(None);
            }
        };
        ensure!(
            gateway.url.parse().is_ok_and(|url| self.rest.may_contact(&url)),
            "the gateway was given as {}, which cannot be used. With DISCORD_API_URL set, nothing \
             is sent to Discord's own hosts: unset it, or have the proxy name a gateway of its own.",
            gateway.url
        );
        let limit = gateway.session_start_limit;
        if limit.remaining <= RESERVE {
            let wait = Duration::from_secs(limit.reset_after.div_ceil(1000));
            error!(
                "today's gateway logins are nearly used up; waiting {}",
                humantime::format_duration(wait)
            );
            sleep(wait).await;
            return Ok(None);
        }
        *next = Instant::now() + GAP;
        Ok(Some(gateway.url))
    }
}
