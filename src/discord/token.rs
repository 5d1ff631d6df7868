//! What an interaction's token can do. Each logs its own failure.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use serenity::all::InteractionId;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::Instant;
use tracing::warn;

use super::NotLanded;
use super::client::DiscordClient;
use super::components::{Attachment, Choice, EPHEMERAL, Form, Message};
use super::not_landed::{Reason, SendResult};
use super::rate_limits::Bucket;
use super::rest::{REQUEST_TIMEOUT, keep_trying, quick_retries, with_json};
use crate::metrics::METRICS;
use crate::time_limit::{CALLBACK_WINDOW, LAST_CHANCE};

/// Discord's fifteen minutes, less the time that a request may take.
pub const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60).saturating_sub(REQUEST_TIMEOUT);

/// The one first answer that every interaction must get.
pub enum Callback<'a> {
    /// One that `must_be_public` counts as refused if Discord makes it private.
    Post {
        message: &'a Message,
        must_be_public: bool,
    },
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
            Self::Post { message: data, .. } => Json { r#type: 4, data }.serialize(serializer),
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
    ) -> SendResult<Delivered> {
        let mut callback = callback;
        let linked;
        let mut files = &[][..];
        if let Callback::Post { message, .. } | Callback::Update(message) = &mut callback {
            linked = discord.with_mentions(message);
            *message = &linked;
            files = message.attachments();
        }
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.secret };
        let must_be_public = matches!(callback, Callback::Post { must_be_public: true, .. });
        let request = with_json(LightMethod::Post, route, &callback)
            .params(must_be_public.then(|| vec![("with_response", "true".into())]));
        let answer = self.send(discord, Bucket::Callbacks(self.channel), request, files).await?;
        METRICS.answer_seconds.observe(self.created.elapsed().as_secs_f64());
        Delivered::unless_private(&answer, "/resource/message")
    }

    /// Edits the message `id`, or else the one that the callback posted, updated or acknowledged.
    pub async fn edit(
        &self,
        discord: &DiscordClient,
        id: Option<NonZeroU64>,
        message: &Message,
    ) -> SendResult<()> {
        let application_id = discord.id();
        let token = &self.secret;
        let route = match id {
            Some(id) => {
                Route::WebhookFollowupMessage { application_id, token, message_id: id.into() }
            }
            None => Route::WebhookOriginalInteractionResponse { application_id, token },
        };
        let request = with_json(LightMethod::Patch, route, &discord.with_mentions(message));
        self.send(discord, Bucket::Edits(self.id.get()), request, message.attachments())
            .await
            .map(drop)
    }

    /// A private message counts as [`Reason::MadePrivate`] too.
    pub async fn follow_up(
        &self,
        discord: &DiscordClient,
        message: &Message,
    ) -> SendResult<Delivered> {
        let route =
            Route::WebhookFollowupMessages { application_id: discord.id(), token: &self.secret };
        let request = with_json(LightMethod::Post, route, &discord.with_mentions(message));

        let sent =
            self.send(discord, Bucket::FollowUps(self.channel), request, message.attachments());
        Delivered::unless_private(&sent.await?, "")
    }

    async fn send(
        &self,
        discord: &DiscordClient,
        bucket: Bucket,
        request: Request<'_>,
        files: &[Attachment],
    ) -> SendResult<Vec<u8>> {
        let (what, deadline) = match bucket {
            Bucket::Callbacks(_) => ("a callback", self.created + CALLBACK_WINDOW),
            Bucket::Edits(_) => ("an edit", Instant::now() + REQUEST_TIMEOUT),
            _ => ("a follow-up", Instant::now() + REQUEST_TIMEOUT),
        };
        let try_once = || discord.rest.try_once(bucket, request.clone(), files, deadline);
        keep_trying(try_once, quick_retries(), deadline).await.map_err(|error| {
            if !error.is(Reason::AlreadyAnswered) {
                METRICS.request_failures.inc();
                warn!("{what} failed: {error}");
            }
            error.what
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Delivered {
    /// The id of a new message, if Discord told it.
    pub message: Option<u64>,
}

impl Delivered {
    /// `pointer` says where in the JSON of `answer` the message would be.
    fn unless_private(answer: &[u8], pointer: &str) -> SendResult<Self> {
        let answer: Value = serde_json::from_slice(answer).unwrap_or_default();
        let message = answer.pointer(pointer).unwrap_or(&Value::Null);
        if message["flags"].as_u64().unwrap_or(0) & u64::from(EPHEMERAL) != 0 {
            return Err(NotLanded::Refused(Reason::MadePrivate));
        }
        Ok(Self { message: message["id"].as_str().and_then(|id| id.parse().ok()) })
    }
}
