//! Imports take turns, and one that is waiting holds only its file's address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard, Semaphore, SemaphorePermit};
use tokio::time::timeout;

use crate::games::Place;

/// More than one, so that a slow download does not hold up every server.
const FILES_IN_MEMORY: usize = 4;
/// Leaves time to import and report within the token's fifteen minutes.
const LONGEST_WAIT_FOR_A_PERMIT: Duration = Duration::from_secs(10 * 60);

pub struct ImportQueue {
    /// Only a server's first import waits for a permit, so the servers take turns.
    servers: Mutex<HashMap<Place, Weak<AsyncMutex<()>>>>,
    permits: Semaphore,
    saving: AsyncMutex<()>,
}

/// Leave to download a file and keep it in memory.
pub struct Permit<'a> {
    _server: OwnedMutexGuard<()>,
    _permit: SemaphorePermit<'a>,
}

impl ImportQueue {
    pub fn new() -> Self {
        Self {
            servers: Mutex::default(),
            permits: Semaphore::new(FILES_IN_MEMORY),
            saving: AsyncMutex::default(),
        }
    }

    /// `None` if the wait was too long.
    pub async fn wait_for_a_permit(&self, server: Place) -> Option<Permit<'_>> {
        let wait = async {
            let _server = self.line_of(server).lock_owned().await;
            Some(Permit { _server, _permit: self.permits.acquire().await.ok()? })
        };
        timeout(LONGEST_WAIT_FOR_A_PERMIT, wait).await.ok()?
    }

    /// For parsing a file and saving it. SQLite has one writer, and moves get it during the parsing.
    pub async fn one_at_a_time<T>(&self, work: impl Future<Output = T>) -> T {
        let _saving = self.saving.lock().await;
        work.await
    }

    fn line_of(&self, server: Place) -> Arc<AsyncMutex<()>> {
        let mut servers = self.servers.lock().unwrap_or_else(PoisonError::into_inner);
        servers.retain(|_, line| line.strong_count() > 0);
        let line = servers.get(&server).and_then(Weak::upgrade).unwrap_or_default();
        servers.insert(server, Arc::downgrade(&line));
        line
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
        let start = Instant::now();
        let import = async |server| {
            let _permit = queue.wait_for_a_permit(Place(server)).await?;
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
