//! Decides what may be written to a game's message, and when. It sends nothing itself.
//!
//! Requests overtake each other, so each message has at most one write in flight. A version that
//! arrives meanwhile waits, displacing any older one, and is written when that write ends.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::discord::NotLanded;
use crate::discord::components::Message;
use crate::discord::not_landed::{Reason, SendResult};
use crate::discord::token::InteractionToken;

/// A game as it looked at one moment. A later one has a higher `change_count`.
pub struct MessageVersion {
    pub change_count: u64,
    pub message: Message,
}

/// The messages that show one game: usually one, more after a repost.
#[derive(Default)]
pub struct EditQueues(Mutex<Vec<EditQueue>>);

impl EditQueues {
    /// The keys of the messages that can be edited without a press on them.
    pub fn editable(&self) -> Vec<u64> {
        let key = |it: &EditQueue| it.can_edit_in(Duration::ZERO).then_some(it.message_key);
        self.0.lock().iter().filter_map(key).collect()
    }

    pub(super) fn queue<T>(&self, message_key: u64, act: impl FnOnce(&mut EditQueue) -> T) -> T {
        let mut queues = self.0.lock();
        let index =
            queues.iter().position(|queue| queue.message_key == message_key).unwrap_or_else(|| {
                queues.reserve_exact(1);
                queues.push(EditQueue { message_key, ..EditQueue::default() });
                queues.len() - 1
            });
        act(&mut queues[index])
    }
}

/// The writes to one message.
#[derive(Default)]
pub struct EditQueue {
    message_key: u64,
    /// The latest token that can edit the message.
    token: Option<InteractionToken>,
    /// The highest change count that has been offered. None below it is written.
    newest: u64,
    newest_state: NewestState,
    last_write: LastWrite,
    /// A write was given up on, and may land on top of a later one at any time.
    pub(super) is_doubtful: bool,
}

/// How far the newest version has got.
#[derive(Default)]
enum NewestState {
    /// Nowhere, so it is written if it is offered again.
    #[default]
    Missing,
    /// `pace` is the least time between the end of the last write and the start of this one.
    Waiting { content: Box<MessageVersion>, pace: Duration },
    /// It is in flight, or has landed.
    Sent,
}

#[derive(Default, Clone, Copy, PartialEq)]
enum LastWrite {
    #[default]
    None,
    /// A write that will also bring a new token.
    Callback,
    Edit,
    EndedAt(Instant),
}

pub enum NextEdit {
    Now(InteractionToken, MessageVersion),
    At(Instant),
    /// There is nothing to write or no token, or another task is writing and will see to it.
    Nothing,
}

impl EditQueue {
    /// Whether the message shows, or is about to show, `change_count` or a later one.
    pub fn has(&self, change_count: u64) -> bool {
        self.newest >= change_count
            && match self.newest_state {
                NewestState::Missing => false,
                NewestState::Waiting { .. } => self.can_edit_in(Duration::ZERO),
                NewestState::Sent => true,
            }
    }

    /// Whether the message can still be edited after `span`, without another press on it.
    pub fn can_edit_in(&self, span: Duration) -> bool {
        let lasts = |token: &InteractionToken| Instant::now() + span < token.expires();
        self.last_write == LastWrite::Callback || self.token.as_ref().is_some_and(lasts)
    }

    /// Lets the newest version be written once more, unless it is on its way.
    pub fn redraw(&mut self) {
        let has_ended = matches!(self.last_write, LastWrite::EndedAt(_));
        if has_ended && matches!(self.newest_state, NewestState::Sent) {
            self.newest_state = NewestState::Missing;
        }
    }

    /// Queues `content`, unless it or something newer has got there first.
    pub fn enqueue(&mut self, content: MessageVersion, pace: Duration) {
        let pace = match &self.newest_state {
            _ if content.change_count < self.newest => return,
            NewestState::Sent if content.change_count == self.newest => return,
            NewestState::Waiting { pace: displaced, .. } => pace.min(*displaced),
            _ => pace,
        };
        self.newest = content.change_count;
        self.newest_state = NewestState::Waiting { content: Box::new(content), pace };
    }

    /// Starts a write by callback, if a version is waiting and due.
    pub fn start_callback(&mut self) -> Option<MessageVersion> {
        self.start(LastWrite::Callback)
    }

    pub fn next_edit(&mut self) -> NextEdit {
        let token = self.token.clone().filter(|token| Instant::now() < token.expires());
        match (token, self.due()) {
            (Some(_), Some(due)) if due > Instant::now() => NextEdit::At(due),
            (Some(token), Some(_)) => {
                self.start(LastWrite::Edit).map_or(NextEdit::Nothing, |it| NextEdit::Now(token, it))
            }
            _ => NextEdit::Nothing,
        }
    }

    /// If the callback failed, an earlier token may yet get the version there.
    pub fn end_callback(
        &mut self,
        content: MessageVersion,
        token: &InteractionToken,
        result: SendResult<()>,
    ) {
        self.end(&content, result);
        match result {
            Ok(()) => self.keep_token(token),
            Err(_) => self.enqueue(content, Duration::ZERO),
        }
    }

    /// If the edit failed, only another token is worth a second try.
    pub fn end_edit(
        &mut self,
        content: MessageVersion,
        token: &InteractionToken,
        result: SendResult<()>,
    ) {
        self.end(&content, result);
        match result {
            Err(_) if self.token.as_ref() != Some(token) => self.enqueue(content, Duration::ZERO),
            Err(NotLanded::Refused(Reason::Gone | Reason::BadToken)) => self.token = None,
            _ => {}
        }
    }

    /// Keeps the token of a press on the message, once Discord has taken its callback.
    pub fn keep_token(&mut self, token: &InteractionToken) {
        if self.token.as_ref().is_none_or(|latest| latest.expires() <= token.expires()) {
            self.token = Some(token.clone());
        }
    }

    /// When the waiting version may be written. `None` if there is none, or a write is in flight.
    fn due(&self) -> Option<Instant> {
        let NewestState::Waiting { pace, .. } = self.newest_state else { return None };
        match self.last_write {
            LastWrite::None => Some(Instant::now()),
            LastWrite::EndedAt(ended) => Some(ended + pace),
            LastWrite::Callback | LastWrite::Edit => None,
        }
    }

    fn start(&mut self, last_write: LastWrite) -> Option<MessageVersion> {
        self.due().filter(|due| *due <= Instant::now())?;
        self.last_write = last_write;
        match std::mem::replace(&mut self.newest_state, NewestState::Sent) {
            NewestState::Waiting { content, .. } => Some(*content),
            _ => None,
        }
    }

    fn end(&mut self, content: &MessageVersion, result: SendResult<()>) {
        self.last_write = LastWrite::EndedAt(Instant::now());
        if result.is_err() && content.change_count == self.newest {
            self.newest_state = NewestState::Missing;
        }
        self.is_doubtful |= result == Err(NotLanded::Unknown);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::testing::seeded;

    fn content(change_count: u64) -> MessageVersion {
        MessageVersion { change_count, message: Message::text(String::new()) }
    }

    fn token(id: u64) -> InteractionToken {
        InteractionToken::new(id, "", 1, Instant::now()).unwrap()
    }

    fn by_callback(queue: &mut EditQueue, change_count: u64) -> Option<MessageVersion> {
        queue.enqueue(content(change_count), Duration::ZERO);
        queue.start_callback()
    }

    fn by_edit(queue: &mut EditQueue) -> Option<MessageVersion> {
        match queue.next_edit() {
            NextEdit::Now(_, content) => Some(content),
            _ => None,
        }
    }

    fn showing(change_count: u64) -> EditQueue {
        let mut queue = EditQueue::default();
        let sent = by_callback(&mut queue, change_count).unwrap();
        queue.end_callback(sent, &token(1), Ok(()));
        queue
    }

    #[test]
    fn a_version_whose_callback_failed_goes_through_an_earlier_token() {
        let mut queue = showing(1);
        let sent = by_callback(&mut queue, 2).unwrap();
        queue.end_callback(sent, &token(2), Err(NotLanded::Refused(Reason::Other)));

        let NextEdit::Now(earlier, sent) = queue.next_edit() else { panic!("no edit") };
        assert!(earlier == token(1) && sent.change_count == 2);
        queue.end_edit(sent, &earlier, Err(NotLanded::Refused(Reason::Gone)));
        assert!(by_edit(&mut queue).is_none() && !queue.has(2) && !queue.is_doubtful);
    }

    #[test]
    fn a_token_is_not_counted_on_past_its_fifteen_minutes() {
        let queue = showing(1);
        assert!(
            queue.can_edit_in(Duration::from_secs(14 * 60 + 30))
                && !queue.can_edit_in(Duration::from_secs(15 * 60))
        );
    }

    #[test]
    fn a_paced_version_waits_but_an_urgent_one_does_not() {
        let mut queue = showing(1);
        queue.enqueue(content(2), Duration::from_secs(60));
        assert!(matches!(queue.next_edit(), NextEdit::At(_)) && queue.start_callback().is_none());
        queue.enqueue(content(3), Duration::ZERO);
        assert_eq!(by_edit(&mut queue).unwrap().change_count, 3);
    }

    #[tokio::test(start_paused = true)]
    async fn paced_versions_are_written_once_a_pace_however_many_come() {
        let mut queue = showing(0);
        let mut written = Vec::new();
        for change_count in 1..=35 {
            tokio::time::advance(Duration::from_millis(100)).await;
            queue.enqueue(content(change_count), Duration::from_secs(1));
            if let Some(sent) = by_edit(&mut queue) {
                written.push(sent.change_count);
                queue.end_edit(sent, &token(1), Ok(()));
            }
        }
        assert_eq!(written, [10, 20, 30]);
    }

    #[test]
    fn a_redraw_writes_the_newest_version_again_and_never_an_older_one() {
        let mut queue = showing(5);
        assert!(by_callback(&mut queue, 5).is_none());
        queue.redraw();
        assert!(by_callback(&mut queue, 4).is_none() && by_callback(&mut queue, 5).is_some());
    }

    proptest! {
            #![proptest_config(seeded())]

            #[test]
            fn in_whatever_order_versions_come_only_newer_ones_are_written_and_the_newest_last(
                arrivals in Just((1..=12).collect::<Vec<u64>>()).prop_shuffle(),
                ends_now in prop::collection::vec(any::<bool>(), 12),
            ) {
    let mut queue = EditQueue::default();
    let mut last_write = None;
    let mut landed = Vec::new();
                let mut land = |queue: &mut EditQueue, sent: MessageVersion| {
                    landed.push(sent.change_count);
                    queue.end_callback(sent, &token(1), Ok(()));
                    by_edit(queue)
                };
                for (change_count, ends_now) in arrivals.into_iter().zip(ends_now) {
                    if let Some(started) = by_callback(&mut queue, change_count) {
                        prop_assert!(last_write.replace(started).is_none(), "two writes at once");
                    }
                    if let Some(sent) = last_write.take_if(|_| ends_now) {
                        last_write = land(&mut queue, sent);
                    }
                }
                while let Some(sent) = last_write {
                    last_write = land(&mut queue, sent);
                }
                prop_assert!(landed.is_sorted_by(|a, b| a < b));
                prop_assert_eq!(landed.last(), Some(&12));
            }
        }
}
