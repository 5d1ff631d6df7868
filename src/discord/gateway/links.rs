use std::collections::HashMap;
use std::sync::Arc;

use dashmap::DashMap;
use serenity::all::{ConnectionStage, ShardId, ShardRunnerInfo};
use tokio::sync::Mutex;

/// Where a session's runner reports its stage and its heartbeats.
pub type Reports = Arc<Mutex<HashMap<ShardId, ShardRunnerInfo>>>;

/// How each of this process's shards is doing.
#[derive(Default)]
pub struct Links(DashMap<ShardId, Reports>);

impl Links {
    /// An empty `reports` means that the shard has no session.
    pub(super) fn set(&self, shard: ShardId, reports: Reports) {
        self.0.insert(shard, reports);
    }

    pub async fn connected(&self) -> usize {
        let all: Vec<Reports> = self.0.iter().map(|entry| entry.value().clone()).collect();
        let mut connected = 0;
        for reports in all {
            let reports = reports.lock().await;
            connected += reports
                .values()
                .filter(|runner| runner.stage == ConnectionStage::Connected)
                .count();
        }
        connected
    }

    pub async fn all_connected(&self) -> bool {
        !self.0.is_empty() && self.connected().await == self.0.len()
    }
}
