//! The ways in which a game reaches its message.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep_until;

use super::edit_queue::{EditQueue, EditQueues, MessageVersion, NextEdit};
use crate::discord::components::Message;
use crate::discord::interaction::Origin;
use crate::discord::not_landed::{Reason, SendResult};
use crate::discord::token::{Callback, Delivered, InteractionToken};
use crate::discord::{DiscordClient, NotLanded};

/// A rendered game, and the message that it is for.
pub struct RenderedGame {
    pub(super) handle: MessageHandle,
    pub(super) content: MessageVersion,
    pace: Duration,
    editable_for: Duration,
}

/// A message to which a version has been offered.
#[derive(Clone)]
pub(super) struct MessageHandle {
    queues: Arc<EditQueues>,
    message_key: u64,
}

impl RenderedGame {
    /// `key` tells the message from the others on `queues`.
    pub fn new(queues: &Arc<EditQueues>, key: u64, change_count: u64, message: Message) -> Self {
        let handle = MessageHandle { queues: queues.clone(), message_key: key };
        let content = MessageVersion { change_count, message };
        Self { handle, content, pace: Duration::ZERO, editable_for: Duration::ZERO }
    }

    /// To be posted for the sender's eyes only.
    pub fn private(mut self) -> Self {
        self.content.message = self.content.message.private();
        self
    }

    /// Not written until `pace` after the last write, so that a crowd's presses share an edit.
    pub fn paced(self, pace: Duration) -> Self {
        Self { pace, ..self }
    }

    /// The message must be left with a token that lasts for `span`.
    pub fn editable_for(self, span: Duration) -> Self {
        Self { editable_for: span, ..self }
    }

    /// Edits the message through its latest token, if it has one.
    pub async fn edit(self, discord: &DiscordClient) {
        self.enqueue().send_waiting_edits(discord).await;
    }

    pub(super) fn enqueue(self) -> MessageHandle {
        self.handle.queue(|queue| queue.enqueue(self.content, self.pace));
        self.handle
    }

    /// Has the board written again if the message that was pressed may be wrong.
    pub(super) fn redraw_if_stale(&self, origin: &Origin) {
        let outdated =
            matches!(origin, Origin::LiveButton(id) if !self.content.message.has_button(id));
        self.handle.queue(|queue| {
            // A menu keeps its choice, and will not send it again, until its message is updated.
            if outdated || queue.is_doubtful || matches!(origin, Origin::Menu) {
                queue.redraw();
            }
        });
    }

    /// For a press whose answer is something else: whether the message needs its callback instead.
    /// A token that answers with anything else
    /// cannot edit the message, and follow-ups are rate limited, so it is spent only when it must be.
    pub(super) fn needs_the_callback(&self, origin: &Origin) -> bool {
        let gets_there = |queue: &mut EditQueue| {
            queue.has(self.content.change_count) || queue.can_edit_in(self.editable_for)
        };
        matches!(origin, Origin::Menu) || !self.handle.queue(gets_there)
    }

    /// Answers with a new message.
    pub(super) async fn post(
        self,
        discord: &DiscordClient,
        token: &InteractionToken,
        must_be_public: bool,
    ) -> SendResult<Delivered> {
        let handle = self.paced(Duration::ZERO).enqueue();
        // Only if the same interaction was delivered twice.
        let Some(content) = handle.queue(EditQueue::start_callback) else {
            return Err(NotLanded::Refused(Reason::AlreadyAnswered));
        };
        let post = Callback::Post { message: &content.message, must_be_public };
        let result = token.call_back(discord, post).await;
        handle.queue(|queue| queue.end_callback(content, token, result.map(drop)));
        result
    }

    /// Answers a press on the message: with the board itself if it can be written now, otherwise
    /// silently, leaving the board to an edit.
    pub(super) async fn update(
        self,
        discord: &DiscordClient,
        token: &InteractionToken,
    ) -> SendResult<Delivered> {
        let handle = self.enqueue();
        let Some(content) = handle.queue(EditQueue::start_callback) else {
            let acknowledged = token.call_back(discord, Callback::Acknowledge).await?;
            handle.queue(|queue| queue.keep_token(token));
            return Ok(acknowledged);
        };
        let result = token.call_back(discord, Callback::Update(&content.message)).await;
        handle.queue(|queue| queue.end_callback(content, token, result.map(drop)));
        result
    }
}

impl MessageHandle {
    fn queue<T>(&self, act: impl FnOnce(&mut EditQueue) -> T) -> T {
        self.queues.queue(self.message_key, act)
    }

    /// Writes waiting versions until there is none, or another task has taken over.
    pub async fn send_waiting_edits(self, discord: &DiscordClient) {
        loop {
            match self.queue(EditQueue::next_edit) {
                NextEdit::Now(token, content) => {
                    let result = token.edit(discord, None, &content.message).await;
                    self.queue(|queue| queue.end_edit(content, &token, result));
                }
                NextEdit::At(due) => sleep_until(due).await,
                NextEdit::Nothing => return,
            }
        }
    }
}
