//! Decides what may be written to a game's message, and when. It sends nothing itself.
//!
//! Requests overtake each other, so each message has at most one write in flight. A frame that
//! arrives meanwhile waits, displacing any older one, and is written when that write ends.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use super::token::{Token, Undelivered};
use crate::discord::components::Message;
use crate::sessions::Revision;

/// A game as it looked at one revision.
pub struct Frame {
    pub revision: Revision,
    pub message: Message,
}

/// The messages that show one game: usually one, more after a repost.
#[derive(Default)]
pub struct Screen(Mutex<Vec<Lane>>);

impl Screen {
    pub fn lane<T>(&self, copy: u32, act: impl FnOnce(&mut Lane) -> T) -> T {
        let mut lanes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let index = lanes.iter().position(|lane| lane.copy == copy).unwrap_or_else(|| {
            lanes.reserve_exact(1);
            lanes.push(Lane { copy, ..Lane::default() });
            lanes.len() - 1
        });
        act(&mut lanes[index])
    }
}

/// The writes to one message.
#[derive(Default)]
pub struct Lane {
    copy: u32,
    /// The latest token that can edit the message.
    token: Option<Token>,
    /// The revision in flight.
    writing: Option<Revision>,
    /// The revision that the message is known to show; 0 if none is known.
    shown: Revision,
    waiting: Option<Box<Frame>>,
    /// Whether the write in flight is a callback, which brings a new token.
    renewing: bool,
    last_write: Option<Instant>,
    /// No edit starts before this.
    paused_until: Option<Instant>,
}

impl Lane {
    /// Whether the message shows, or is about to show, `revision` or a later one.
    pub fn has(&self, revision: Revision) -> bool {
        let waiting = self.waiting.as_ref().filter(|_| self.can_edit_in(Duration::ZERO));
        self.sent() >= revision || waiting.is_some_and(|frame| frame.revision >= revision)
    }

    /// Whether the message can still be edited after `span`, without another press on it.
    pub fn can_edit_in(&self, span: Duration) -> bool {
        let lasts = |token: &Token| Instant::now() + span < token.expires();
        self.renewing || self.token.as_ref().is_some_and(lasts)
    }

    /// Queues `frame`, unless something newer has got there first.
    pub fn offer(&mut self, frame: Frame) {
        self.paused_until = None;
        self.queue(frame);
    }

    /// Queues `frame` for an edit at least `pace` after the last write, and returns when that is.
    pub fn offer_paced(&mut self, frame: Frame, pace: Duration) -> Option<Instant> {
        if self.waiting.is_none() {
            self.paused_until = self.last_write.map(|at| at + pace);
        }
        self.queue(frame);
        self.paused_until.filter(|until| *until > Instant::now())
    }

    /// Lets `revision` be written once more, if it is what the message shows.
    pub fn redraw(&mut self, revision: Revision) {
        if self.shown == revision {
            self.shown -= 1;
        }
    }

    /// Offers `frame`, and starts a write by callback if the lane is free and has one to write.
    pub fn start_callback(&mut self, frame: Frame) -> Option<Frame> {
        self.offer(frame);
        self.start().inspect(|_| self.renewing = true)
    }

    /// Starts a write by edit, which also needs a token and no pause.
    pub fn start_edit(&mut self) -> Option<(Token, Frame)> {
        let now = Instant::now();
        let token = self.token.as_ref().filter(|token| now < token.expires())?.clone();
        self.paused_until.is_none_or(|until| until <= now).then(|| Some((token, self.start()?)))?
    }

    /// Ends a write by callback. If it failed, an earlier token may yet get the frame there.
    pub fn end_callback(&mut self, frame: Frame, token: Token, result: Result<(), Undelivered>) {
        (self.writing, self.renewing) = (None, false);
        match result {
            Ok(()) => {
                self.shown = frame.revision;
                self.adopt(token);
            }
            Err(_) => self.offer(frame),
        }
    }

    /// Ends a write by edit. If it failed, only another token is worth a second try.
    pub fn end_edit(&mut self, frame: Frame, token: &Token, result: Result<(), Undelivered>) {
        self.writing = None;
        let still_latest = self.token.as_ref().is_some_and(|latest| latest.id() == token.id());
        match result {
            Ok(()) => self.shown = frame.revision,
            Err(_) if !still_latest => self.offer(frame),
            Err(Undelivered::Gone) => self.token = None,
            Err(Undelivered::Failed) => {}
        }
    }

    /// Keeps the token of a press on the message, once Discord has taken its callback.
    pub fn adopt(&mut self, token: Token) {
        if self.token.as_ref().is_none_or(|latest| latest.expires() <= token.expires()) {
            self.token = Some(token);
        }
    }

    fn queue(&mut self, frame: Frame) {
        let newest = self.waiting.as_ref().map_or(self.sent(), |waiting| waiting.revision);
        if frame.revision > newest {
            self.waiting = Some(Box::new(frame));
        }
    }

    fn start(&mut self) -> Option<Frame> {
        let frame = self.waiting.take_if(|_| self.writing.is_none())?;
        (self.writing, self.last_write) = (Some(frame.revision), Some(Instant::now()));
        Some(*frame)
    }

    fn sent(&self) -> Revision {
        self.writing.unwrap_or(self.shown)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serenity::all::InteractionId;

    use super::*;
    use crate::games::testing::seeded;

    fn frame(revision: Revision) -> Frame {
        Frame { revision, message: Message::text(String::new()) }
    }

    fn token(id: u64) -> Token {
        Token::new(InteractionId::new(id), String::new())
    }

    #[test]
    fn a_frame_whose_callback_failed_goes_through_an_earlier_token() {
        let mut lane = Lane::default();
        lane.adopt(token(1));
        let sent = lane.start_callback(frame(2)).unwrap();
        lane.end_callback(sent, token(2), Err(Undelivered::Failed));

        let (earlier, sent) = lane.start_edit().unwrap();
        assert_eq!((earlier.id().get(), sent.revision), (1, 2));
        lane.end_edit(sent, &earlier, Err(Undelivered::Gone));
        assert!(lane.start_edit().is_none() && !lane.has(2));
    }

    #[test]
    fn a_token_is_not_counted_on_past_its_fifteen_minutes() {
        let mut lane = Lane::default();
        lane.adopt(token(1));
        assert!(
            lane.can_edit_in(Duration::from_secs(14 * 60 + 30))
                && !lane.can_edit_in(Duration::from_secs(15 * 60))
        );
    }

    #[test]
    fn a_paced_frame_waits_but_an_urgent_one_does_not() {
        let mut lane = Lane::default();
        let sent = lane.start_callback(frame(1)).unwrap();
        lane.end_callback(sent, token(1), Ok(()));
        assert!(
            lane.offer_paced(frame(2), Duration::from_secs(60)).is_some()
                && lane.start_edit().is_none()
        );
        lane.offer(frame(3));
        assert_eq!(lane.start_edit().unwrap().1.revision, 3);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn in_whatever_order_frames_come_only_newer_ones_are_written_and_the_newest_last(
            arrivals in Just((1..=12).collect::<Vec<Revision>>()).prop_shuffle(),
            ends_now in prop::collection::vec(any::<bool>(), 12),
        ) {
            let (mut lane, mut in_flight, mut landed) = (Lane::default(), None, Vec::new());
            let mut land = |lane: &mut Lane, sent: Frame| {
                landed.push(sent.revision);
                lane.end_callback(sent, token(1), Ok(()));
                lane.start_edit().map(|(_, next)| next)
            };
            for (revision, ends_now) in arrivals.into_iter().zip(ends_now) {
                if let Some(started) = lane.start_callback(frame(revision)) {
                    prop_assert!(in_flight.replace(started).is_none(), "two writes at once");
                }
                if let Some(sent) = in_flight.take_if(|_| ends_now) {
                    in_flight = land(&mut lane, sent);
                }
            }
            while let Some(sent) = in_flight {
                in_flight = land(&mut lane, sent);
            }
            prop_assert!(landed.is_sorted_by(|a, b| a < b));
            prop_assert_eq!(landed.last(), Some(&12));
        }
    }
}
