use dashmap::DashMap;

/// Whether each of this process's shards is connected.
#[derive(Default)]
pub struct ShardStatus(DashMap<u32, bool>);

impl ShardStatus {
    pub(super) fn set(&self, shard: u32, connected: bool) {
        self.0.insert(shard, connected);
    }

    pub fn connected(&self) -> usize {
        self.0.iter().filter(|link| *link.value()).count()
    }

    pub fn all_connected(&self) -> bool {
        !self.0.is_empty() && self.connected() == self.0.len()
    }
}
