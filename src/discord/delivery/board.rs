//! The ways in which a game reaches its message.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep_until;

use super::screen::{Frame, Lane, Screen};
use super::token::{Callback, Token};
use crate::discord::account::Account;
use crate::discord::components::{Message, Tag};
use crate::games::Game;
use crate::sessions::Turn;

/// A rendered game, and the message that it is for.
pub struct Board {
    place: Place,
    frame: Frame,
    /// How long after a notice the message must stay editable, to say that the game has gone idle.
    pub editable_for: Duration,
    /// The least time between the edits that notices bring.
    pub pace: Duration,
    /// A menu keeps its choice, and will not send it again, until its message is updated.
    pub resets_a_menu: bool,
}

struct Place {
    screen: Arc<Screen>,
    copy: u32,
}

impl Board {
    pub fn new<G: Game>(turn: &Turn<G, Screen>, copy: u32, message: Message) -> Self {
        let place = Place { screen: turn.screen.clone(), copy };
        let frame = Frame { revision: turn.revision, message };
        Self {
            place,
            frame,
            editable_for: Duration::ZERO,
            pace: Duration::ZERO,
            resets_a_menu: false,
        }
    }

    /// Answers with a new message.
    pub(super) async fn post(self, account: &Account, token: &Token) -> bool {
        let Self { place, frame, .. } = self;
        let started = place.lane(|lane| lane.start_callback(frame));
        // Only if the same interaction was delivered twice.
        let Some(frame) = started else { return false };
        let result =
            token.call_back(account, Callback::Post { r#type: Tag, data: &frame.message }).await;
        place.lane(|lane| lane.end_callback(frame, token.clone(), result));
        place.drain(account).await;
        result.is_ok()
    }

    /// Answers a press on the message: with the board itself if nothing else is being written,
    /// otherwise silently, leaving the board to the edit that follows that write.
    pub(super) async fn update(self, account: &Account, token: &Token, notice: Option<Message>) {
        let Self { place, frame, .. } = self;
        let started = place.lane(|lane| lane.start_callback(frame));
        let result = if let Some(frame) = started {
            let result = token
                .call_back(account, Callback::Update { r#type: Tag, data: &frame.message })
                .await;
            place.lane(|lane| lane.end_callback(frame, token.clone(), result));
            result
        } else {
            let result = token.call_back(account, Callback::Acknowledge { r#type: Tag }).await;
            result.map(|()| place.lane(|lane| lane.adopt(token.clone())))
        };
        let follow_up = async {
            if let (Ok(()), Some(notice)) = (result, notice) {
                token.follow_up(account, &notice).await.ok();
            }
        };
        tokio::join!(place.drain(account), follow_up);
    }

    /// Answers a press with a private notice, and brings the message up to date if it is behind.
    pub(super) async fn tell(self, account: &Account, token: &Token, notice: Message) {
        let (revision, resets_a_menu) = (self.frame.revision, self.resets_a_menu);
        let needs_the_callback = |lane: &mut Lane| {
            if resets_a_menu {
                lane.redraw(revision);
            }
            resets_a_menu || !(lane.has(revision) || lane.can_edit_in(self.editable_for))
        };
        if self.place.lane(needs_the_callback) {
            // A token that answers with a notice can edit only that notice. This way renews the
            // message's token instead, at the price of a follow-up, which are rate limited.
            return self.update(account, token, Some(notice)).await;
        }
        let Self { place, frame, pace, .. } = self;
        let edit = async {
            if let Some(due) = place.lane(|lane| lane.offer_paced(frame, pace)) {
                sleep_until(due).await;
            }
            place.drain(account).await;
        };
        let _ = tokio::join!(
            token.call_back(account, Callback::Post { r#type: Tag, data: &notice }),
            edit
        );
    }

    /// Edits the message through its latest token, if it has one.
    pub async fn edit(self, account: &Account) {
        let Self { place, frame, .. } = self;
        place.lane(|lane| lane.offer(frame));
        place.drain(account).await;
    }
}

impl Place {
    fn lane<T>(&self, act: impl FnOnce(&mut Lane) -> T) -> T {
        self.screen.lane(self.copy, act)
    }

    /// Writes waiting frames until there is none, or another task has taken over.
    async fn drain(&self, account: &Account) {
        while let Some((token, frame)) = self.lane(Lane::start_edit) {
            let result = token.edit(account, &frame.message).await;
            self.lane(|lane| lane.end_edit(frame, &token, result));
        }
    }
}
