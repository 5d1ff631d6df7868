//! Which shards log in, and Discord's limits on doing so: so many at once, and so many a day.
//! Past the second limit, it resets the bot's token.

use std::fmt;
use std::time::Duration;

use anyhow::{Result, ensure};
use humantime::format_duration;
use serenity::all::{BotGateway, ShardId};
use serenity::http::Route;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tracing::{error, warn};

use crate::config::{OwnShards, Shards};
use crate::discord::client::{DiscordClient, explain};
use crate::discord::not_landed::{Explained, Reason};
use crate::discord::rest::Rest;
use crate::discord::wait_asked_for;
use crate::metrics::METRICS;

/// Discord's five seconds between logins, and a little for the network.
const GAP: Duration = Duration::from_millis(5250);
/// Logins left unused, since other processes may be counting on the same ones.
const RESERVE: u64 = 10;

pub struct ShardPlan {
    pub own: OwnShards,
    /// For each login that may run at once, when the next may start.
    lanes: Vec<Mutex<Instant>>,
}

impl ShardPlan {
    pub async fn fetch(discord: &DiscordClient, shards: &Shards) -> Result<Self> {
        let gateway: BotGateway = discord.rest.get(Route::GatewayBot).await.map_err(explain)?;
        check_address(&discord.rest, &gateway.url)?;
        Self::new(&gateway, shards)
    }

    fn new(gateway: &BotGateway, shards: &Shards) -> Result<Self> {
        let own = shards.resolve(gateway.shards)?;
        let lanes = 0..gateway.session_start_limit.max_concurrency.max(1);
        Ok(Self { own, lanes: lanes.map(|_| Mutex::new(Instant::now())).collect() })
    }

    /// Waits until `shard` may log in, and returns the address. `None` means try again later.
    /// `ask` is awaited only once the turn has come, so that its count of logins is fresh.
    pub(super) async fn take_turn(
        &self,
        rest: &Rest,
        shard: ShardId,
        ask: impl Future<Output = Result<BotGateway, Explained>>,
    ) -> Result<Option<String>> {
        let mut next = self.lanes[shard.0 as usize % self.lanes.len()].lock().await;
        sleep_until(*next).await;
        let gateway = match ask.await {
            Ok(gateway) => gateway,
            Err(error) if error.is(Reason::BadToken) => return Err(explain(error)),
            Err(error) => {
                let error = explain(error);
                warn!("{error:#}");
                sleep(wait_asked_for(&error).unwrap_or_default()).await;
                return Ok(None);
            }
        };
        check_address(rest, &gateway.url)?;
        let limit = gateway.session_start_limit;
        if limit.remaining <= RESERVE {
            let wait = Duration::from_secs(limit.reset_after.div_ceil(1000));
            error!("today's gateway logins are nearly used up; waiting {}", format_duration(wait));
            sleep(wait).await;
            return Ok(None);
        }
        *next = Instant::now() + GAP;
        METRICS.logins.inc();
        Ok(Some(gateway.url))
    }
}

impl fmt::Display for ShardPlan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{} of {}", self.own.range.start(), self.own.range.end(), self.own.total)
    }
}

fn check_address(rest: &Rest, url: &str) -> Result<()> {
    ensure!(
        rest.may_contact(url),
        "the gateway was given as {url}, which cannot be used. With DISCORD_API_URL set, nothing \
         is sent to Discord's own hosts: unset it, or have the proxy name a gateway of its own."
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use futures_util::future::join_all;
    use reqwest::StatusCode;
    use serde_json::{from_value, json};

    use super::*;
    use crate::config::{ApiUrl, BotToken};

    const URL: &str = "ws://127.0.0.1/gateway";
    const NO_WAIT: Duration = Duration::ZERO;

    fn gateway(remaining: u64, at_once: u64) -> BotGateway {
        let limit = json!({
            "total": 1000, "remaining": remaining, "reset_after": 3_599_001, "max_concurrency": at_once,
        });
        from_value(json!({"url": URL, "shards": 4, "session_start_limit": limit})).unwrap()
    }

    fn plan(at_once: u64) -> ShardPlan {
        ShardPlan::new(&gateway(1000, at_once), &Shards { count: None, range: None }).unwrap()
    }

    fn refusal(status: StatusCode, body: serde_json::Value) -> Result<BotGateway, Explained> {
        Err(Explained::of_answer(status, &from_value(body).unwrap()))
    }

    /// What came of the turn, and after how long.
    async fn turn(
        plan: &ShardPlan,
        shard: u32,
        ask: impl Future<Output = Result<BotGateway, Explained>>,
    ) -> Result<(Option<String>, Duration)> {
        let rest = Rest::new(&BotToken::new("a").unwrap(), ApiUrl::new("http://127.0.0.1:1"), 1)?;
        let began = Instant::now();
        Ok((plan.take_turn(&rest, ShardId(shard), ask).await?, began.elapsed()))
    }

    #[tokio::test(start_paused = true)]
    async fn only_as_many_shards_log_in_at_once_as_discord_allows() {
        for (at_once, gaps) in
            [(0, [0, 1, 2, 3]), (1, [0, 1, 2, 3]), (2, [0, 0, 1, 1]), (16, [0; 4])]
        {
            let plan = plan(at_once);
            let wait = async |shard| {
                turn(&plan, shard, async { Ok(gateway(1000, at_once)) }).await.unwrap().1
            };
            assert_eq!(join_all([0, 1, 2, 3].map(wait)).await, gaps.map(|gaps| GAP * gaps));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn the_last_ten_logins_of_the_day_are_left_and_the_reset_is_waited_for() {
        let hour = Duration::from_secs(3600);
        for (remaining, expected) in
            [(11, (Some(URL.into()), NO_WAIT)), (10, (None, hour)), (0, (None, hour))]
        {
            let outcome = turn(&plan(1), 0, async { Ok(gateway(remaining, 1)) }).await;
            assert_eq!(outcome.unwrap(), expected);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn shards_that_queue_each_see_what_the_one_before_has_left() {
        let plan = plan(1);
        let remaining = Cell::new(RESERVE + 2);
        let log_in = async |shard| {
            let (url, _) =
                turn(&plan, shard, async { Ok(gateway(remaining.get(), 1)) }).await.unwrap();
            remaining.set(remaining.get() - u64::from(url.is_some()));
        };
        join_all([0, 1, 2, 3].map(log_in)).await;
        assert_eq!(remaining.get(), RESERVE);
    }

    #[tokio::test(start_paused = true)]
    async fn with_no_count_of_logins_none_is_made_and_no_turn_is_spent() {
        let plan = plan(1);
        for (answer, seconds) in [
            (refusal(StatusCode::BAD_GATEWAY, json!({})), 0),
            (refusal(StatusCode::TOO_MANY_REQUESTS, json!({"retry_after": 2})), 2),
        ] {
            let outcome = turn(&plan, 0, async { answer }).await;
            assert_eq!(outcome.unwrap(), (None, Duration::from_secs(seconds)));
        }
        let outcome = turn(&plan, 0, async { Ok(gateway(1000, 1)) }).await;
        assert_eq!(outcome.unwrap(), (Some(URL.into()), NO_WAIT));
    }

    #[tokio::test(start_paused = true)]
    async fn a_token_that_was_reset_ends_the_logins() {
        let outcome =
            turn(&plan(1), 0, async { refusal(StatusCode::UNAUTHORIZED, json!({})) }).await;
        assert!(outcome.unwrap_err().to_string().contains("refused DISCORD_TOKEN"));
    }
}
