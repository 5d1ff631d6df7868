//! The one way to act once. Those who would do an act take turns, and its mark says how far the
//! earlier ones got. There are two policies for a try that ends unheard of:
//!
//! - A button is **spent after posting**, so that it can be pressed again.
//! - An announcement is **claimed before posting**, so that it never comes twice.

use std::time::Duration;

use backon::Retryable;
use dashmap::DashMap;
use tokio::sync::OwnedMutexGuard;
use tracing::warn;

use super::LockName;
use super::locks::Locks;
use crate::discord::delivery::Reply;
use crate::games::{Act, Mark, Place, Stage};
use crate::live::{LiveRecords, Registry};
use crate::store::{self, Slot};

const SAVE_AGAIN_AFTER: Duration = Duration::from_secs(1);
const TRIES_TO_SAVE: usize = 30;

pub struct Acts {
    marks: &'static LiveRecords<Mark>,
    locks: &'static Locks,
    /// Claims whose save went unanswered. One may have landed, and then nobody else would post.
    unused_claims: DashMap<Slot, u64>,
}

/// Leave to do an act. In this process, nobody else has it until this is dropped.
pub struct Turn {
    acts: &'static Acts,
    place: Place,
    slot: Slot,
    starts_a_game: bool,
    _lock: OwnedMutexGuard<()>,
}

impl Acts {
    pub(super) fn new(registry: &Registry, locks: &'static Locks) -> Self {
        Self { marks: registry.records(), locks, unused_claims: DashMap::new() }
    }

    pub async fn wait_for_turn(&'static self, place: Place, act: Act) -> Turn {
        let slot = slot_of(place, act);
        let starts_a_game = matches!(act, Act::PlayAgain(_));
        let _lock = self.locks.acquire(LockName::Act(slot)).await;
        Turn { acts: self, place, slot, starts_a_game, _lock }
    }

    pub async fn spend(&'static self, place: Place, act: Act) {
        self.wait_for_turn(place, act).await.spend(None).await;
    }

    pub async fn is_spent(&self, place: Place, act: Act) -> store::Result<bool> {
        Ok(self.marks.update(slot_of(place, act), place, |_, _| {}).await?.stage == Stage::Spent)
    }
}

impl Turn {
    pub async fn mark(&self) -> store::Result<Mark> {
        self.change(|_| {}).await
    }

    /// Notes what this try is about, unless another process has begun one since the mark was
    /// `earlier`. Returns the subject that stands.
    pub async fn begin(&self, earlier: &Mark, subject: u64) -> store::Result<u64> {
        let (earlier, starts_a_game) = (earlier.clone(), self.starts_a_game);
        let begun = self.change(move |mark| {
            if *mark == earlier {
                *mark = Mark { stage: Stage::Begun, subject, starts_a_game, ..Mark::default() };
            }
        });
        Ok(begun.await?.subject)
    }

    /// The policy for buttons: the act is spent once `reply` is on show.
    pub fn spend_after_posting(self, reply: Reply) -> Reply {
        reply.then(async move |answered| {
            if answered.was_shown() {
                self.spend(answered.result.ok().and_then(|posted| posted.message)).await;
            }
        })
    }

    /// The policy for announcements: whether the post is this turn's to make. A claim is never taken over.
    pub async fn claim_before_posting(&self) -> store::Result<bool> {
        let claimant = *self.acts.unused_claims.entry(self.slot).or_insert_with(rand::random);
        let mark = self.mark().await?;
        let is_free = mark.stage == Stage::Free;
        let is_ours =
            claimant == if is_free { self.begin(&mark, claimant).await? } else { mark.subject };
        self.acts.unused_claims.remove(&self.slot);
        Ok(is_ours)
    }

    pub async fn spend(&self, message: Option<u64>) {
        self.settle(Stage::Spent, message).await;
    }

    /// For a claim whose post certainly did not land.
    pub async fn release(&self) {
        self.settle(Stage::Free, None).await;
    }

    /// A post cannot be taken back, so saving what became of it is tried again and again.
    async fn settle(&self, stage: Stage, message: Option<u64>) {
        let save = || self.change(move |mark| *mark = Mark { stage, message, ..*mark });
        let waits = std::iter::repeat_n(SAVE_AGAIN_AFTER, TRIES_TO_SAVE);
        let log =
            |error: &store::Error, _| warn!("what became of a post is not yet saved: {error}");
        save.retry(waits).notify(log).await.ok();
    }

    async fn change(
        &self,
        change: impl Fn(&mut Mark) + Send + Sync + 'static,
    ) -> store::Result<Mark> {
        let changed = self.acts.marks.update(self.slot, self.place, move |saved, now| {
            let before = saved.state.clone();
            change(&mut saved.state);
            if saved.state != before {
                saved.state.changed = now;
            }
        });
        changed.await
    }
}

/// These must never change, or what was spent would no longer be found.
fn slot_of(place: Place, act: Act) -> Slot {
    match act {
        Act::PlayAgain(pressed) | Act::Reset(pressed) => Slot(pressed),
        Act::Share(player, day) => Slot::of(&[1, place.0, day.0.into(), player.pseudonym(place.0)]),
        Act::DailyTry(player, day) => {
            Slot::of(&[4, place.0, day.0.into(), player.pseudonym(place.0)])
        }
        Act::Recap(day) => Slot::of(&[2, place.0, day.0.into()]),
        Act::RecapIn(channel, day) => Slot::of(&[3, channel, day.0.into()]),
    }
}
