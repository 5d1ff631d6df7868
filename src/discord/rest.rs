//! Requests that serenity builds and Parlor sends.
//!
//! serenity's own sender is never used. With its rate limiter on, it ignores a proxy, keeps an
//! entry per interaction for ever and makes all boards share one bucket; with it off, it drops a
//! 429's `retry_after`.

use std::time::Duration;

use backon::{Backoff, BackoffBuilder, ExponentialBackoff, ExponentialBuilder, Retryable};
use reqwest::header::{AUTHORIZATION, DATE, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Body, RequestBuilder, StatusCode, redirect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::constants::USER_AGENT;
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};

use super::NotLanded;
use super::components::Attachment;
use super::not_landed::{ErrorBody, Explained, Reason};
use super::rate_limits::{Bucket, RateLimits};
use crate::clock::Clock;
use crate::config::{ApiUrl, BotToken, is_discord};
use crate::metrics::METRICS;
use crate::time_limit::TRAVEL_TIME;

/// How long a request may take when Discord sets no deadline for it.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
const RETRIES: usize = 6;
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
const BAD_ADDRESS: &str = "the address is malformed, or is Discord's while DISCORD_API_URL is set";
/// A board fits in so many bytes.
const USUAL_BODY: usize = 4096;

pub struct Rest {
    client: reqwest::Client,
    pub authorization: String,
    proxy: Option<ApiUrl>,
    /// Each request in flight has a connection, and so one of the process's open files.
    connections: Semaphore,
    pub limits: RateLimits,
    pub clock: Clock,
}

impl Rest {
    pub fn new(token: &BotToken, proxy: Option<ApiUrl>, most_open: usize) -> anyhow::Result<Self> {
        let client =
            reqwest::Client::builder().user_agent(USER_AGENT).connect_timeout(CONNECT_TIMEOUT);
        // A redirect or a system proxy could carry a request from a stand-in to Discord.
        let client = client.redirect(redirect::Policy::none());
        let client = if proxy.is_some() { client.no_proxy() } else { client }.build()?;
        Ok(Self {
            client,
            authorization: format!("Bot {}", token.expose()),
            proxy,
            connections: Semaphore::new(most_open),
            limits: RateLimits::default(),
            clock: Clock::unread(),
        })
    }

    /// Behind a proxy, an address that an answer names may not be one of Discord's.
    pub fn may_contact(&self, url: &str) -> bool {
        url.parse().is_ok_and(|url| self.proxy.is_none() || !is_discord(&url))
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Explained> {
        let answer = self.send_as_bot(Request::new(route, LightMethod::Get)).await?;
        serde_json::from_slice(&answer)
            .map_err(|error| refuse(format!("the answer was not Discord's: {error}")))
    }

    /// Fetches an attachment, with no token. Stops reading once it has more than `limit` bytes.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Vec<u8>, Explained> {
        let url =
            Some(url).filter(|url| self.may_contact(url)).ok_or_else(|| refuse(BAD_ADDRESS))?;
        let mut response = self.client.get(url).timeout(REQUEST_TIMEOUT).send().await?;
        if !response.status().is_success() {
            return Err(Explained::of_answer(response.status(), &ErrorBody::default()));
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
    pub async fn send_as_bot(&self, request: Request<'_>) -> Result<Vec<u8>, Explained> {
        let bucket = Bucket::Route(request.route_ref().ratelimiting_bucket());
        let deadline = Instant::now() + REQUEST_TIMEOUT;
        let try_once = || self.try_once(bucket, request.clone(), &[], deadline);
        keep_trying(try_once, quick_retries(), deadline).await
    }

    /// Returns the body of a successful answer. A 429 pauses the requests that share its limit.
    pub async fn try_once(
        &self,
        bucket: Bucket,
        request: Request<'_>,
        files: &[Attachment],
        deadline: Instant,
    ) -> Result<Vec<u8>, Explained> {
        let clearance = self.limits.wait(bucket, deadline - TRAVEL_TIME).await.map_err(|left| {
            let paused = NotLanded::Refused(Reason::RateLimited(Some(left)));
            paused.with_detail("it was not sent, since Discord had asked for a pause")
        })?;
        let _connection = timeout_at(deadline, self.connections.acquire()).await.map_err(|_| {
            NotLanded::Refused(Reason::NotNow)
                .with_detail("too many requests were waiting for a connection")
        })?;
        let precedes_a_login = matches!(request.route_ref(), Route::GatewayBot);
        let checks_the_clock = matches!(request.route_ref(), Route::Oauth2ApplicationCurrent);
        let proxy = self.proxy.as_ref().map(ApiUrl::as_str);
        let request = request.build(&self.client, &self.authorization, proxy);
        let request = self.with_files(request.map_err(|_| refuse(BAD_ADDRESS))?, files)?;
        let response = request.timeout(deadline - Instant::now()).send().await;
        if !response.as_ref().is_ok_and(|it| it.status() == StatusCode::TOO_MANY_REQUESTS) {
            self.limits.passed(bucket, &clearance);
        }
        let response = response?;

        let status = response.status();
        let header = |name| response.headers().get(name)?.to_str().ok();
        // A late callback gets a 404. Other answers' dates are left alone, or a proxy whose clock
        // is ahead would keep every interaction looking old.
        match header(DATE) {
            Some(date) if precedes_a_login || status == StatusCode::NOT_FOUND => {
                self.clock.note_date(date)
            }
            Some(date) if checks_the_clock => self.clock.check_against(date),
            _ => {}
        }
        let retry_after = header(RETRY_AFTER).and_then(|seconds| seconds.parse().ok());
        let body = response.bytes().await?;

        if status.is_success() {
            return Ok(body.into());
        }
        let mut body: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        body.retry_after = body.retry_after.or(retry_after);
        let error = Explained::of_answer(status, &body);
        if status == StatusCode::TOO_MANY_REQUESTS {
            let limited = if body.global == Some(false) { bucket } else { bucket.global() };
            self.limits.pause(limited, error.what.wait_asked_for().unwrap_or(FIRST_BACKOFF));
        }
        Err(error)
    }

    /// serenity would send every file as `files[0]`.
    fn with_files(
        &self,
        request: RequestBuilder,
        files: &[Attachment],
    ) -> reqwest::Result<RequestBuilder> {
        if files.is_empty() {
            return Ok(request);
        }
        let request = request.build()?;
        let json = request.body().and_then(Body::as_bytes).unwrap_or_default();
        let mut form = Form::new().text("payload_json", String::from_utf8_lossy(json).into_owned());
        for (index, file) in files.iter().enumerate() {
            let part = Part::bytes(file.bytes.clone()).file_name(file.filename.clone());
            form = form.part(format!("files[{index}]"), part);
        }
        let upload = self.client.request(request.method().clone(), request.url().clone());
        Ok(upload.header(AUTHORIZATION, &self.authorization).multipart(form))
    }
}

/// The one way to send: what may pass is tried again, while there is time before `deadline`.
pub async fn keep_trying<F: Future<Output = Result<Vec<u8>, Explained>>>(
    try_once: impl FnMut() -> F,
    waits: impl Backoff,
    deadline: Instant,
) -> Result<Vec<u8>, Explained> {
    let mut may_have_landed = false;
    let in_time = |pause: &Duration| Instant::now() + *pause + TRAVEL_TIME < deadline;
    let sent = try_once
        .retry(waits)
        .when(|error| error.what.may_pass())
        .adjust(|error, backoff| {
            backoff.map(|it| error.what.wait_asked_for().unwrap_or(it)).filter(in_time)
        })
        .notify(|error, _| {
            may_have_landed |= error.what == NotLanded::Unknown;
            METRICS.request_retries.inc();
        });
    match sent.await {
        Err(error) if may_have_landed && error.is(Reason::AlreadyAnswered) => Ok(Vec::new()),
        Err(error) if may_have_landed && error.what.may_pass() => {
            Err(NotLanded::Unknown.with_detail(error))
        }
        sent => sent,
    }
}

/// Waits that double from `first` up to `longest`, without end.
pub fn doubling(first: Duration, longest: Duration) -> ExponentialBackoff {
    let waits = ExponentialBuilder::new().with_min_delay(first).with_max_delay(longest);
    waits.without_max_times().build()
}

pub fn quick_retries() -> impl Backoff {
    doubling(FIRST_BACKOFF, REQUEST_TIMEOUT).take(RETRIES)
}

fn refuse(detail: impl ToString) -> Explained {
    NotLanded::Refused(Reason::Other).with_detail(detail)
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
