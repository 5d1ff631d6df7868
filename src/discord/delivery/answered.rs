use std::num::NonZeroU64;

use crate::discord::components::Message;
use crate::discord::not_landed::{Reason, SendResult};
use crate::discord::token::{Callback, Delivered, InteractionToken};
use crate::discord::{DiscordClient, NotLanded};
use crate::games::Language;
use crate::wording::say;

/// An interaction whose callback has been sent, for whatever comes after that.
#[derive(Clone)]
pub struct Answered {
    pub result: SendResult<Delivered>,
    pub(super) discord: &'static DiscordClient,
    pub(super) token: InteractionToken,
    pub(super) pressed_message: Option<u64>,
}

impl Answered {
    /// Whether the answer is known to be on show, be it this process's or another's.
    pub fn was_shown(&self) -> bool {
        matches!(self.result, Ok(_) | Err(NotLanded::Refused(Reason::AlreadyAnswered)))
    }

    /// Whether it is known not to be. After a lost request, neither is known.
    pub fn certainly_failed(&self) -> bool {
        !self.was_shown() && self.result != Err(NotLanded::Unknown)
    }

    pub async fn follow_up(&self, message: &Message) -> SendResult<Delivered> {
        self.token.follow_up(self.discord, message).await
    }

    pub async fn edit_answer(&self, message: &Message) {
        self.token.edit(self.discord, None, message).await.ok();
    }

    pub async fn edit_pressed_message(&self, message: &Message) {
        if let Some(id) = self.pressed_message.and_then(NonZeroU64::new) {
            self.token.edit(self.discord, Some(id), message).await.ok();
        }
    }

    /// Tells the sender why the channel saw nothing, where the interaction still allows that.
    pub(super) async fn explain_failure(&self, language: Language, instead: fn(String) -> Message) {
        let notice = match self.result {
            Err(NotLanded::Refused(Reason::AutoMod)) => say!(language, "notice-blocked"),
            Err(NotLanded::Refused(Reason::Invalid)) => say!(language, "notice-refused"),
            Err(NotLanded::Refused(Reason::MadePrivate)) => {
                let notice = instead(say!(language, "notice-made-private"));
                return self.edit_answer(&notice).await;
            }
            _ => return,
        };
        let notice = Message::text(notice).private();
        let post = Callback::Post { message: &notice, must_be_public: false };
        self.token.call_back(self.discord, post).await.ok();
    }
}
