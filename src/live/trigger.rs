//! Two processes on one shard both get each interaction, and it must count once. So a record
//! remembers those that changed it, for well over the three seconds in which one can be answered.

use crate::time_limit::TimeLimit;

/// In milliseconds.
const REMEMBERED_FOR: u64 = 10_000;

/// Why a record is asked to change.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Trigger {
    /// Discord makes the `id` from the time.
    Interaction { id: u64, time_limit: TimeLimit },
    /// The bot's own doing, which does no harm if it is done twice.
    Internal,
}

impl Trigger {
    /// Whether it has been counted, or is too old to tell. Its player was told long ago that it failed.
    pub(super) fn is_already_counted(self, recent: &[u64]) -> bool {
        let Self::Interaction { id, .. } = self else { return false };
        recent.iter().any(|&known| known == id || is_long_before(id, known))
    }

    /// `recent` with this one, and without those that it makes too old.
    pub(super) fn added_to(self, recent: &[u64]) -> Vec<u64> {
        let Self::Interaction { id, .. } = self else { return recent.to_vec() };
        let mut joined = Vec::with_capacity(recent.len() + 1);
        joined.extend(recent.iter().filter(|known| !is_long_before(**known, id)).chain([&id]));
        joined
    }
}

fn is_long_before(earlier: u64, later: u64) -> bool {
    (earlier >> 22) + REMEMBERED_FOR < later >> 22
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn however_many_follow_it_an_interaction_counts_once_and_only_ten_seconds_are_kept() {
        let at =
            |millis: u64| Trigger::Interaction { id: millis << 22, time_limit: TimeLimit::full() };
        let recent = (1..=2000).fold(Vec::new(), |recent, step| at(step * 10).added_to(&recent));
        assert!(
            [10, 9990, 10_000, 20_000]
                .into_iter()
                .all(|millis| at(millis).is_already_counted(&recent))
        );
        assert!(
            !at(10_001).is_already_counted(&recent)
                && !Trigger::Internal.is_already_counted(&recent)
        );
        assert_eq!(recent.len(), 1001);
    }
}
