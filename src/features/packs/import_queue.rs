//! Imports take turns, and one that is waiting holds only its file's address.

use std::time::Duration;

use tokio::sync::{Mutex, OwnedMutexGuard, Semaphore, SemaphorePermit};
use tokio::time::timeout;

use crate::app::{LockName, Locks};
use crate::games::Place;

/// More than one, so that a slow download does not hold up every server.
const FILES_IN_MEMORY: usize = 4;
/// Leaves time to import and report within the token's fifteen minutes.
const LONGEST_WAIT_FOR_A_PERMIT: Duration = Duration::from_secs(10 * 60);

pub struct ImportQueue {
    permits: Semaphore,
    saving: Mutex<()>,
}

/// Leave to download a file and keep it in memory.
pub struct Permit<'a> {
    _server: OwnedMutexGuard<()>,
    _permit: SemaphorePermit<'a>,
}

impl ImportQueue {
    pub fn new() -> Self {
        Self { permits: Semaphore::new(FILES_IN_MEMORY), saving: Mutex::default() }
    }

    /// `None` if the wait was too long.
    pub async fn wait_for_a_permit(&self, locks: &Locks, server: Place) -> Option<Permit<'_>> {
        let wait = async {
            // Only a server's first import waits for a permit, so the servers take turns.
            let _server = locks.acquire(LockName::Import(server)).await;
            Some(Permit { _server, _permit: self.permits.acquire().await.ok()? })
        };
        timeout(LONGEST_WAIT_FOR_A_PERMIT, wait).await.ok()?
    }

    /// For parsing a file and saving it. SQLite has one writer, and moves get it during the parsing.
    pub async fn one_at_a_time<T>(&self, work: impl Future<Output = T>) -> T {
        let _saving = self.saving.lock().await;
        work.await
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use tokio::time::{Instant, sleep};

    use super::*;

    /// The minute at which each import began, if each takes one.
    async fn beginnings(servers: impl IntoIterator<Item = u64>) -> Vec<Option<u64>> {
        let queue = ImportQueue::new();
        let locks = Locks::default();
        let start = Instant::now();
        let import = async |server| {
            let _permit = queue.wait_for_a_permit(&locks, Place(server)).await?;
            let began = start.elapsed().as_secs() / 61;
            sleep(Duration::from_secs(61)).await;
            Some(began)
        };
        join_all(servers.into_iter().map(import)).await
    }

    #[tokio::test(start_paused = true)]
    async fn a_server_with_many_imports_takes_turns_with_the_others() {
        assert_eq!(beginnings([1, 1, 1, 2, 3, 4, 5]).await, [0, 1, 2, 0, 0, 0, 1].map(Some));
    }

    #[tokio::test(start_paused = true)]
    async fn an_import_gives_up_while_its_token_can_still_say_so() {
        assert_eq!(beginnings([1; 12]).await[9..], [Some(9), None, None]);
    }
}
