//! The ways in which a game reaches its message.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep_until;

use super::lane::{Frame, Lane, NextEdit, Screen};
use crate::discord::Account;
use crate::discord::components::Message;
use crate::discord::interaction::Origin;
use crate::discord::token::{Callback, InteractionToken, Undelivered};

/// One of the two callbacks that post a message.
pub(super) type Posting = fn(&Message) -> Callback<'_>;

/// A rendered game, and the message that it is for.
pub struct Board {
    outlet: Outlet,
    frame: Frame,
    pace: Duration,
    editable_for: Duration,
}

/// A message to which a frame has been offered.
#[derive(Clone)]
pub(super) struct Outlet {
    screen: Arc<Screen>,
    copy: u64,
}

impl Board {
    /// `copy` tells the message from the others on `screen`.
    pub fn new(screen: &Arc<Screen>, copy: u64, edition: u64, message: Message) -> Self {
        let (outlet, frame) = (Outlet { screen: screen.clone(), copy }, Frame { edition, message });
        Self { outlet, frame, pace: Duration::ZERO, editable_for: Duration::ZERO }
    }

    /// To be posted for the caller's eyes only.
    pub fn private(mut self) -> Self {
        self.frame.message = self.frame.message.private();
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
    pub async fn edit(self, account: &Account) {
        self.offer().drain(account).await;
    }

    pub(super) fn offer(self) -> Outlet {
        self.outlet.lane(|lane| lane.offer(self.frame, self.pace));
        self.outlet
    }

    /// Has the board written again if the message that was pressed may be wrong.
    pub(super) fn mend(&self, origin: &Origin) {
        let outdated = origin.on_offer().is_some_and(|id| !self.frame.message.offers(id));
        self.outlet.lane(|lane| {
            // A menu keeps its choice, and will not send it again, until its message is updated.
            if outdated || lane.is_doubtful() || matches!(origin, Origin::Menu(_)) {
                lane.redraw();
            }
        });
    }

    /// Whether the message needs this press's callback. A token that answers with anything else
    /// cannot edit the message, and follow-ups are rate limited, so it is spent only when it must be.
    pub(super) fn needs_the_callback(&self, origin: &Origin) -> bool {
        let gets_there =
            |lane: &mut Lane| lane.has(self.frame.edition) || lane.can_edit_in(self.editable_for);
        matches!(origin, Origin::Menu(_)) || !self.outlet.lane(gets_there)
    }

    /// Answers with a new message.
    pub(super) async fn post(
        self,
        account: &Account,
        token: &InteractionToken,
        callback: Posting,
    ) -> Result<(), Undelivered> {
        let outlet = self.paced(Duration::ZERO).offer();
        // Only if the same interaction was delivered twice.
        let Some(frame) = outlet.lane(Lane::start_callback) else { return Ok(()) };
        let result = token.call_back(account, callback(&frame.message)).await;
        outlet.lane(|lane| lane.end_callback(frame, token, result));
        result
    }

    /// Answers a press on the message: with the board itself if it can be written now, otherwise
    /// silently, leaving the board to an edit.
    pub(super) async fn update(
        self,
        account: &Account,
        token: &InteractionToken,
    ) -> Result<(), Undelivered> {
        let outlet = self.offer();
        let Some(frame) = outlet.lane(Lane::start_callback) else {
            token.call_back(account, Callback::Acknowledge).await?;
            outlet.lane(|lane| lane.adopt(token));
            return Ok(());
        };
        let result = token.call_back(account, Callback::Update(&frame.message)).await;
        outlet.lane(|lane| lane.end_callback(frame, token, result));
        result
    }

    pub(super) fn message(&self) -> &Message {
        &self.frame.message
    }

    pub(super) fn outlet(&self) -> Outlet {
        self.outlet.clone()
    }
}

impl Outlet {
    fn lane<T>(&self, act: impl FnOnce(&mut Lane) -> T) -> T {
        self.screen.lane(self.copy, act)
    }

    /// Writes waiting frames until there is none, or another task has taken over.
    pub async fn drain(self, account: &Account) {
        loop {
            match self.lane(Lane::next_edit) {
                NextEdit::Now(token, frame) => {
                    let result = token.edit(account, &frame.message).await;
                    self.lane(|lane| lane.end_edit(frame, &token, result));
                }
                NextEdit::At(due) => sleep_until(due).await,
                NextEdit::Nothing => return,
            }
        }
    }
}
