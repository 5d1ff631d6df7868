//! What an interaction's token can do. Each logs its own failure.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use reqwest::StatusCode;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use serenity::all::{CreateAttachment, InteractionId};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::Instant;
use tracing::warn;

use super::client::DiscordClient;
use super::components::{Attachment, Choice, EPHEMERAL, Form, Message};
use super::rate_limits::Bucket;
use super::rest::{REQUEST_TIMEOUT, with_json};
use crate::metrics::METRICS;
use crate::time_limit::{CALLBACK_WINDOW, LAST_CHANCE};

/// Discord's fifteen minutes, less the time that a request may take.
pub const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60).saturating_sub(REQUEST_TIMEOUT);

/// The one first answer that every interaction must get.
pub enum Callback<'a> {
    Post(&'a Message),
    /// The same, for a message that counts as undelivered if Discord makes it private.
    PostInPublic(&'a Message),
    /// A private reply is coming.
    Thinking,
    Acknowledge,
    Update(&'a Message),
    Suggest(&'a [Choice]),
    Form(&'a Form),
}

impl Serialize for Callback<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<T> {
            r#type: u8,
            data: T,
        }
        match *self {
            Self::Post(data) | Self::PostInPublic(data) => {
                Json { r#type: 4, data }.serialize(serializer)
            }
            Self::Thinking => {
                json!({"type": 5, "data": {"flags": EPHEMERAL}}).serialize(serializer)
            }
            Self::Acknowledge => json!({"type": 6}).serialize(serializer),
            Self::Update(data) => Json { r#type: 7, data }.serialize(serializer),
            Self::Suggest(choices) => {
                json!({"type": 8, "data": {"choices": choices}}).serialize(serializer)
            }
            Self::Form(data) => Json { r#type: 9, data }.serialize(serializer),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DeliveryError {
    /// The token has expired, or its message has been deleted.
    Gone,
    /// The server's AutoMod will not have this content.
    AutoMod,
    /// Discord found some other fault in the request.
    Invalid,
    /// It was posted, but for the caller's eyes only.
    MadePrivate,
    OtherClientError,
    /// Another process has answered, perhaps differently, and sees to what follows.
    AlreadyAnswered,
    /// Discord did not say no, so the request may yet land.
    Unconfirmed,
}

/// It has no `Debug`, so it cannot be logged by accident.
#[derive(Clone)]
pub struct InteractionToken {
    id: InteractionId,
    secret: Arc<str>,
    channel: u64,
    created: Instant,
}

impl PartialEq for InteractionToken {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl InteractionToken {
    pub fn new(id: u64, secret: &str, channel: u64, created: Instant) -> Option<Self> {
        let id = NonZeroU64::new(id)?.into();
        Some(Self { id, secret: secret.into(), channel, created })
    }

    pub fn expires(&self) -> Instant {
        self.created + TOKEN_LIFETIME
    }

    /// Whether Discord would take a callback before it is too late.
    pub fn can_be_answered(&self, discord: &DiscordClient) -> bool {
        let bucket = Bucket::Callbacks(self.channel);
        !discord.rest.limits.is_paused_at(bucket, self.created + LAST_CHANCE)
    }

    pub async fn call_back(
        &self,
        discord: &DiscordClient,
        callback: Callback<'_>,
    ) -> Result<Delivered, DeliveryError> {
        let mut callback = callback;
        let linked;
        let mut file = None;
        if let Callback::Post(message)
        | Callback::PostInPublic(message)
        | Callback::Update(message) = &mut callback
        {
            linked = discord.with_mentions(message);
            *message = linked.as_ref().unwrap_or(message);
            file = message.attachment();
        }
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.secret };
        let request = with_file(with_json(LightMethod::Post, route, &callback), file);
        let must_be_public = matches!(callback, Callback::PostInPublic(_));
        let request =
            request.params(must_be_public.then(|| vec![("with_response", "true".into())]));
        let answer = send(
            discord,
            "a callback",
            Bucket::Callbacks(self.channel),
            request,
            self.created + CALLBACK_WINDOW,
        )
        .await?;
        METRICS.answer_seconds.observe(self.created.elapsed().as_secs_f64());
        let answer: Value = serde_json::from_slice(&answer).unwrap_or_default();
        Delivered::unless_private(&answer["resource"]["message"])
    }

    /// Edits the message that the callback posted, updated or acknowledged.
    pub async fn edit(
        &self,
        discord: &DiscordClient,
        message: &Message,
    ) -> Result<(), DeliveryError> {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: discord.id(),
            token: &self.secret,
        };
        send_message(
            discord,
            "an edit",
            Bucket::Edits(self.id.get()),
            LightMethod::Patch,
            route,
            message,
        )
        .await
        .map(drop)
    }

    /// Edits the message that was pressed, after a callback that posted another.
    pub async fn edit_by_id(
        &self,
        discord: &DiscordClient,
        id: NonZeroU64,
        message: &Message,
    ) -> Result<(), DeliveryError> {
        let route = Route::WebhookFollowupMessage {
            application_id: discord.id(),
            token: &self.secret,
            message_id: id.into(),
        };
        send_message(
            discord,
            "an edit",
            Bucket::Edits(self.id.get()),
            LightMethod::Patch,
            route,
            message,
        )
        .await
        .map(drop)
    }

    /// A private message counts as [`DeliveryError::MadePrivate`] too.
    pub async fn follow_up(
        &self,
        discord: &DiscordClient,
        message: &Message,
    ) -> Result<Delivered, DeliveryError> {
        let route =
            Route::WebhookFollowupMessages { application_id: discord.id(), token: &self.secret };
        let posted = send_message(
            discord,
            "a follow-up",
            Bucket::FollowUps(self.channel),
            LightMethod::Post,
            route,
            message,
        )
        .await?;
        Delivered::unless_private(&serde_json::from_slice(&posted).unwrap_or_default())
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Delivered {
    /// The id of a new message, if Discord told it.
    pub message: Option<u64>,
}

impl Delivered {
    fn unless_private(message: &Value) -> Result<Self, DeliveryError> {
        let is_private = message["flags"].as_u64().unwrap_or(0) & u64::from(EPHEMERAL) != 0;
        if is_private {
            Err(DeliveryError::MadePrivate)
        } else {
            Ok(Self { message: message["id"].as_str().and_then(|id| id.parse().ok()) })
        }
    }
}

async fn send_message(
    discord: &DiscordClient,
    what: &str,
    bucket: Bucket,
    method: LightMethod,
    route: Route<'_>,
    message: &Message,
) -> Result<Vec<u8>, DeliveryError> {
    let linked = discord.with_mentions(message);
    send(
        discord,
        what,
        bucket,
        with_file(
            with_json(method, route, linked.as_ref().unwrap_or(message)),
            message.attachment(),
        ),
        Instant::now() + REQUEST_TIMEOUT,
    )
    .await
}

fn with_file<'a>(request: Request<'a>, file: Option<&Attachment>) -> Request<'a> {
    let Some(file) = file else { return request };
    let payload_json = request.body_ref().map(|json| String::from_utf8_lossy(json).into_owned());
    let upload =
        MultipartUpload::Attachments(vec![CreateAttachment::bytes(&*file.bytes, &file.filename)]);
    request.multipart(Some(Multipart { upload, payload_json, fields: Vec::new() }))
}

async fn send(
    discord: &DiscordClient,
    what: &str,
    bucket: Bucket,
    request: Request<'_>,
    deadline: Instant,
) -> Result<Vec<u8>, DeliveryError> {
    let error = match discord.rest.send_in(bucket, request, deadline).await {
        Ok(body) => return Ok(body),
        Err(error) if error.is_already_answered() => return Err(DeliveryError::AlreadyAnswered),
        Err(error) => error,
    };
    METRICS.request_failures.inc();
    let undelivered = match error.status() {
        _ if error.is_automods() => DeliveryError::AutoMod,
        Some(StatusCode::UNAUTHORIZED | StatusCode::NOT_FOUND) => DeliveryError::Gone,
        Some(StatusCode::BAD_REQUEST) => DeliveryError::Invalid,
        Some(status) if status.is_client_error() => DeliveryError::OtherClientError,
        _ => DeliveryError::Unconfirmed,
    };
    warn!("{what} failed: {:#}", anyhow::Error::from(error));
    Err(undelivered)
}
