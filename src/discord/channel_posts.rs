//! The one kind of message that answers no interaction. It needs View Channel and Send Messages.

use std::num::NonZeroU64;
use std::time::Duration;

use serde::Serialize;
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, sleep, timeout_at};
use tracing::warn;

use super::components::Message;
use super::not_landed::{Reason, SendResult};
use super::rate_limits::Bucket;
use super::rest::{REQUEST_TIMEOUT, doubling, keep_trying, with_json};
use super::{DiscordClient, NotLanded, PostTurn};

/// Discord knows a nonce for "a few minutes". Any later, and a second try could be a second post.
const NONCE_LASTS: Duration = Duration::from_secs(90);
const FIRST_POST_BACKOFF: Duration = Duration::from_secs(1);

#[derive(Serialize)]
struct Post<'a> {
    #[serde(flatten)]
    message: &'a Message,
    nonce: String,
    enforce_nonce: bool,
}

impl DiscordClient {
    /// Of posts with the same `nonce`, Discord keeps the first, so one that may have landed is tried again.
    pub async fn post_in_channel(
        &self,
        turn: PostTurn<'_>,
        channel: u64,
        nonce: u64,
        message: &Message,
    ) -> SendResult<()> {
        let channel_id = NonZeroU64::new(channel).ok_or(NotLanded::Refused(Reason::Gone))?.into();
        let route = Route::ChannelMessages { channel_id };
        let bucket = Bucket::Route(route.ratelimiting_bucket());
        let message = &self.with_mentions(message);
        let post = Post { message, nonce: nonce.to_string(), enforce_nonce: true };
        let request = with_json(LightMethod::Post, route, &post);
        let share = turn.share;
        let try_once = async |turn: PostTurn<'_>| {
            turn.spend();
            let deadline = Instant::now() + REQUEST_TIMEOUT;
            let sent = self.rest.try_once(bucket, request.clone(), &[], deadline).await;
            sent.inspect_err(|error| warn!("a post to a channel failed: {error}"))
        };
        let last_try = Instant::now() + NONCE_LASTS;
        match try_once(turn).await.map_err(|error| error.what) {
            Err(NotLanded::Unknown) => {}
            known => return known.map(drop),
        }
        let try_again = || async {
            let turn = timeout_at(last_try, self.post_pacer.wait(share)).await;
            try_once(turn.map_err(|late| NotLanded::Unknown.with_detail(late))?).await
        };
        sleep(FIRST_POST_BACKOFF).await;
        let sent =
            keep_trying(try_again, doubling(FIRST_POST_BACKOFF, REQUEST_TIMEOUT), last_try).await;
        sent.map(drop)
            .map_err(|error| if error.what.may_pass() { NotLanded::Unknown } else { error.what })
    }
}
