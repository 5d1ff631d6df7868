//! Requests that serenity builds and Parlor sends.
//!
//! serenity's own sender is never used. With its rate limiter on, it ignores a proxy, keeps an
//! entry per interaction for ever and makes all boards share one bucket; with it off, it drops a
//! 429's `retry_after`.

use std::sync::Arc;
use std::time::Duration;

use reqwest::header::{DATE, RETRY_AFTER};
use reqwest::{StatusCode, redirect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::constants::USER_AGENT;
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout_at};

use super::backoff::doubling;
use super::clock::DiscordClock;
use super::rate_limits::{Bucket, RateLimits};
use super::rest_error::{Error, ErrorBody};
use crate::config::{ApiUrl, BotToken, is_discord};
use crate::metrics::METRICS;
use crate::time_limit::TRAVEL_TIME;

/// How long a request may take when Discord sets no deadline for it.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
const RETRIES: usize = 6;
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
/// A board fits in so many bytes.
const USUAL_BODY: usize = 4096;

pub struct Rest {
    client: reqwest::Client,
    authorization: String,
    proxy: Option<ApiUrl>,
    /// Each request in flight has a connection, and so one of the process's open files.
    connections: Semaphore,
    pub limits: RateLimits,
    pub clock: Arc<DiscordClock>,
}

impl Rest {
    pub fn new(token: &BotToken, proxy: Option<ApiUrl>, connections: usize) -> Result<Self, Error> {
        let client =
            reqwest::Client::builder().user_agent(USER_AGENT).connect_timeout(CONNECT_TIMEOUT);
        // A redirect or a system proxy could carry a request from a stand-in to Discord.
        let client = client.redirect(redirect::Policy::none());
        let client = if proxy.is_some() { client.no_proxy() } else { client }.build()?;
        let authorization = format!("Bot {}", token.expose());
        Ok(Self {
            client,
            authorization,
            proxy,
            connections: Semaphore::new(connections),
            limits: RateLimits::default(),
            clock: Arc::default(),
        })
    }

    pub fn authorization(&self) -> &str {
        &self.authorization
    }

    /// Behind a proxy, an address that an answer names may not be one of Discord's.
    pub fn may_contact(&self, url: &str) -> bool {
        url.parse().is_ok_and(|url| self.proxy.is_none() || !is_discord(&url))
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Error> {
        let request = Request::new(route, LightMethod::Get);
        Ok(serde_json::from_slice(&self.send(request, Instant::now() + REQUEST_TIMEOUT).await?)?)
    }

    /// Fetches an attachment, with no token. Stops reading once it has more than `limit` bytes.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Vec<u8>, Error> {
        let url = Some(url).filter(|url| self.may_contact(url)).ok_or(Error::BadAddress)?;
        let mut response = self.client.get(url).timeout(REQUEST_TIMEOUT).send().await?;
        if !response.status().is_success() {
            return Err(Error::Refused { status: response.status(), body: ErrorBody::default() });
        }
        let mut bytes = Vec::new();
        while bytes.len() <= limit
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend(chunk);
        }
        Ok(bytes)
    }

    /// For a request that is made with the bot's own token.
    pub async fn send(&self, request: Request<'_>, deadline: Instant) -> Result<Vec<u8>, Error> {
        let bucket = Bucket::Route(request.route_ref().ratelimiting_bucket());
        self.send_in(bucket, request, deadline).await
    }

    /// Returns the body of a successful answer. A 429, a 5xx or a broken connection is retried
    /// while there is time; other refusals never are, since Discord bans for repeating them.
    pub async fn send_in(
        &self,
        bucket: Bucket,
        request: Request<'_>,
        deadline: Instant,
    ) -> Result<Vec<u8>, Error> {
        let mut backoffs = doubling(FIRST_BACKOFF, REQUEST_TIMEOUT);
        let mut retries = 0;
        loop {
            let backoff = backoffs.next().unwrap_or(REQUEST_TIMEOUT);
            let answer = self.try_once(bucket, request.clone(), deadline, backoff).await;
            let error = match answer {
                // An earlier try landed, although it seemed to fail.
                Err(error) if retries > 0 && error.is_already_answered() => return Ok(Vec::new()),
                Err(error) if retries < RETRIES && !matches!(error, Error::Paused(_)) => error,
                answer => return answer,
            };
            let time_left = (deadline - Instant::now()).saturating_sub(TRAVEL_TIME);
            let pause = error.pause(backoff).filter(|pause| *pause < time_left).ok_or(error)?;
            METRICS.request_retries.inc();
            sleep(pause).await;
            retries += 1;
        }
    }

    /// A 429 pauses the bucket for as long as it says, or else for `backoff`.
    pub async fn try_once(
        &self,
        bucket: Bucket,
        request: Request<'_>,
        deadline: Instant,
        backoff: Duration,
    ) -> Result<Vec<u8>, Error> {
        let clearance = self.limits.wait(bucket, deadline - TRAVEL_TIME).await?;
        let answer = self.transmit(request, deadline).await;
        match &answer {
            Err(error @ Error::Refused { status: StatusCode::TOO_MANY_REQUESTS, body }) => {
                let limited = match body.global {
                    Some(false) => bucket,
                    Some(true) | None => bucket.global(),
                };
                self.limits.pause(limited, error.pause(backoff).unwrap_or(backoff));
            }
            _ => self.limits.passed(bucket, &clearance),
        }
        answer
    }

    async fn transmit(&self, request: Request<'_>, deadline: Instant) -> Result<Vec<u8>, Error> {
        let turn = timeout_at(deadline, self.connections.acquire()).await;
        let _connection = turn.map_err(|_| Error::Crowded)?;
        let precedes_a_login = matches!(request.route_ref(), Route::GatewayBot);
        let proxy = self.proxy.as_ref().map(ApiUrl::as_str);
        let request = request.build(&self.client, &self.authorization, proxy);
        let response = request
            .map_err(|_| Error::BadAddress)?
            .timeout(deadline - Instant::now())
            .send()
            .await?;
        let status = response.status();
        let header = |name| response.headers().get(name)?.to_str().ok();
        // A late callback gets a 404. Other answers' dates are left alone, or a proxy whose clock
        // is ahead would keep every interaction looking old.
        if (precedes_a_login || status == StatusCode::NOT_FOUND)
            && let Some(date) = header(DATE)
        {
            self.clock.note_date(date);
        }
        let retry_after = header(RETRY_AFTER).and_then(|seconds| seconds.parse().ok());
        let body = response.bytes().await?;
        if status.is_success() {
            return Ok(body.into());
        }
        let mut body: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        body.retry_after = body.retry_after.or(retry_after);
        Err(Error::Refused { status, body })
    }
}

pub fn with_json<'a>(method: LightMethod, route: Route<'a>, body: &impl Serialize) -> Request<'a> {
    let mut json = Vec::with_capacity(USUAL_BODY);
    serde_json::to_writer(&mut json, body).expect("payloads have no map with keys that JSON lacks");
    Request::new(route, method).body(Some(json))
}

#[cfg(test)]
mod tests {
    use tokio::net::TcpListener;

    use super::*;

    #[tokio::test]
    async fn a_429_pauses_its_route_for_as_long_as_it_says() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = ApiUrl::new(&format!("http://{}", listener.local_addr().unwrap()));
        let refuse = async || (StatusCode::TOO_MANY_REQUESTS, r#"{"retry_after": 3600}"#);
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(refuse)).into_future());
        let rest = Rest::new(&BotToken::new("a").unwrap(), Some(url.unwrap()), 1).unwrap();

        let sent = Instant::now();
        assert!(rest.get::<()>(Route::GatewayBot).await.is_err());
        let route = Bucket::Route(Route::GatewayBot.ratelimiting_bucket());
        let hour = Duration::from_secs(3600);
        assert!(rest.limits.is_paused_at(route, sent + hour));
        assert!(!rest.limits.is_paused_at(route, Instant::now() + hour));
    }
}
