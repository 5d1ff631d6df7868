//! The three things that an interaction's token can do. Each logs its own failure.

use std::sync::Arc;
use std::time::Duration;

use reqwest::StatusCode;
use serde::Serialize;
use serenity::all::{CreateAttachment, InteractionId};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::Instant;
use tracing::warn;

use crate::discord::account::Account;
use crate::discord::components::{Form, Message, Suggestions, Tag, Visibility};
use crate::discord::rest::{Error, PATIENCE, with_json};
use crate::metrics::METRICS;

/// Discord refuses a callback later than this.
const CALLBACK_WINDOW: Duration = Duration::from_secs(3);
/// Discord's fifteen minutes, less the time that a request may take.
const LIFETIME: Duration = Duration::from_secs(15 * 60).saturating_sub(PATIENCE);

/// An earlier try landed although it seemed to fail, or another process has answered.
const ALREADY_ANSWERED: u32 = 40060;

/// The one first answer that every interaction must get.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Callback<'a> {
    Post { r#type: Tag<4>, data: &'a Message },
    Thinking { r#type: Tag<5>, data: Visibility },
    Acknowledge { r#type: Tag<6> },
    Update { r#type: Tag<7>, data: &'a Message },
    Suggest { r#type: Tag<8>, data: Suggestions },
    Form { r#type: Tag<9>, data: &'a Form },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Undelivered {
    /// The token has expired, or its message has been deleted.
    Gone,
    Failed,
}

/// It has no `Debug`, so it cannot be logged by accident.
#[derive(Clone)]
pub struct Token {
    id: InteractionId,
    secret: Arc<str>,
    received: Instant,
}

impl Token {
    pub fn new(id: InteractionId, secret: String) -> Self {
        Self { id, secret: secret.into(), received: Instant::now() }
    }

    pub fn id(&self) -> InteractionId {
        self.id
    }

    pub fn expires(&self) -> Instant {
        self.received + LIFETIME
    }

    pub async fn call_back(
        &self,
        account: &Account,
        callback: Callback<'_>,
    ) -> Result<(), Undelivered> {
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.secret };
        let request = with_json(LightMethod::Post, route, &callback);
        send(account, "a callback", request, self.received + CALLBACK_WINDOW).await?;
        METRICS.answer_seconds.observe(self.received.elapsed().as_secs_f64());
        Ok(())
    }

    /// Edits the message that the callback posted, updated or acknowledged.
    pub async fn edit(&self, account: &Account, message: &Message) -> Result<(), Undelivered> {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: account.id(),
            token: &self.secret,
        };
        send(
            account,
            "an edit",
            carrying(LightMethod::Patch, route, message),
            Instant::now() + PATIENCE,
        )
        .await
    }

    pub async fn follow_up(&self, account: &Account, message: &Message) -> Result<(), Undelivered> {
        let route =
            Route::WebhookFollowupMessages { application_id: account.id(), token: &self.secret };
        send(
            account,
            "a follow-up",
            carrying(LightMethod::Post, route, message),
            Instant::now() + PATIENCE,
        )
        .await
    }
}

fn carrying<'a>(method: LightMethod, route: Route<'a>, message: &Message) -> Request<'a> {
    let request = with_json(method, route, message);
    let Some(file) = message.attachment() else { return request };
    let payload_json = request.body_ref().map(|json| String::from_utf8_lossy(json).into_owned());
    let upload =
        MultipartUpload::Attachments(vec![CreateAttachment::bytes(&*file.bytes, &file.filename)]);
    request.multipart(Some(Multipart { upload, payload_json, fields: Vec::new() }))
}

async fn send(
    account: &Account,
    what: &str,
    request: Request<'_>,
    deadline: Instant,
) -> Result<(), Undelivered> {
    let error = match account.rest.send(request, deadline).await {
        Ok(_) => return Ok(()),
        Err(Error::Refused { body, .. }) if body.code == ALREADY_ANSWERED => return Ok(()),
        Err(error) => error,
    };
    METRICS.request_failures.inc();
    let gone = matches!(error.status(), Some(StatusCode::UNAUTHORIZED | StatusCode::NOT_FOUND));
    warn!("{what} failed: {:#}", anyhow::Error::from(error));
    Err(if gone { Undelivered::Gone } else { Undelivered::Failed })
}
