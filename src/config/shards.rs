use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use anyhow::{Result, ensure};

/// What the host asked for; either half may be left to its default.
#[derive(Clone)]
pub struct Shards {
    pub count: Option<NonZeroU32>,
    pub range: Option<RangeInclusive<u32>>,
}

/// The shards that one process runs.
#[derive(Debug, Clone, PartialEq)]
pub struct OwnShards {
    pub range: RangeInclusive<u32>,
    pub total: u32,
}

impl OwnShards {
    pub fn count(&self) -> usize {
        self.range.clone().count()
    }

    /// Of all the shards.
    pub fn share(&self) -> f64 {
        self.count() as f64 / f64::from(self.total)
    }
}

impl Shards {
    /// Reads `2` or `0-3`.
    pub(super) fn parse_range(text: &str) -> Option<RangeInclusive<u32>> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let range = first.trim().parse().ok()?..=last.trim().parse().ok()?;
        (!range.is_empty()).then_some(range)
    }

    pub fn resolve(&self, advised: u32) -> Result<OwnShards> {
        let total = self.count.map_or(advised.max(1), NonZeroU32::get);
        let range = self.range.clone().unwrap_or(0..=total - 1);
        ensure!(
            *range.end() < total,
            "PARLOR_SHARDS goes past the last shard, which is {}. Shards count from 0, and \
             PARLOR_SHARD_COUNT sets how many there are.",
            total - 1
        );
        Ok(OwnShards { range, total })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_process_runs_all_the_shards_advised_unless_told_otherwise() {
        let resolve = |count, range| {
            Shards { count: NonZeroU32::new(count), range: Shards::parse_range(range) }
                .resolve(3)
                .ok()
                .map(|own| (own.range, own.total))
        };
        assert_eq!(resolve(0, ""), Some((0..=2, 3)));
        assert_eq!(resolve(8, "4 - 7"), Some((4..=7, 8)));
        assert_eq!(resolve(8, "2"), Some((2..=2, 8)));
        assert_eq!(resolve(8, "8"), None);
    }
}
