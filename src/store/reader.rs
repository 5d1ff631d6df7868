//! The one task that reads games. Reads that queue up during a query share the next one.

use std::collections::HashMap;
use std::sync::Arc;

use sqlx::Row;
use sqlx::any::AnyRow;
use tokio::sync::{mpsc, oneshot};

use super::database::{Pool, Priority, int};
use super::{Error, Result, Slot};
use crate::games::Timestamp;

const MOST_AT_ONCE: usize = 1024;

/// A row of `games`. A number that is damaged reads as 0.
#[derive(Clone)]
pub struct StoredRow {
    pub save_count: u64,
    pub format: u64,
    pub deadline: Option<Timestamp>,
    pub state: Vec<u8>,
}

#[derive(Clone)]
pub struct Reader(mpsc::UnboundedSender<Read>);

struct Read {
    kind: &'static str,
    slot: Slot,
    done: oneshot::Sender<Result<Option<StoredRow>>>,
}

impl Reader {
    /// The task ends when the last handle is dropped.
    pub fn spawn(pool: Arc<Pool>) -> Self {
        let (queue, mut reads) = mpsc::unbounded_channel::<Read>();
        tokio::spawn(async move {
            let mut group = Vec::new();
            while reads.recv_many(&mut group, MOST_AT_ONCE).await > 0 {
                let found = fetch(&pool, &group).await;
                for (index, read) in (0..).zip(group.drain(..)) {
                    let stored = found.as_ref().map(|found| found.get(&index).cloned());
                    read.done.send(stored.map_err(Error::clone)).ok();
                }
            }
        });
        Self(queue)
    }

    pub async fn read(&self, kind: &'static str, slot: Slot) -> Result<Option<StoredRow>> {
        let (done, on_done) = oneshot::channel();
        self.0.send(Read { kind, slot, done }).ok();
        on_done.await.unwrap_or(Err(Error::TimedOut))
    }
}

/// By their position in `group`.
async fn fetch(pool: &Pool, group: &[Read]) -> Result<HashMap<u64, StoredRow>> {
    let row = |(position, read): (usize, &Read)| (position, int(read.slot.0), read.kind);
    let rows = Vec::from_iter(group.iter().enumerate().map(row));
    let select = format!(
        "SELECT position_in_group, revision, format, {}, due_at FROM given CROSS JOIN games
        WHERE games.slot = given.slot AND games.kind = given.kind",
        pool.dialect.bytes("state")
    );
    let select = pool.dialect.rows_as_table("position_in_group, slot, kind TEXT", &rows, &select);
    let stored = |row: &AnyRow| {
        let number = |column| row.try_get::<i64, usize>(column).map_or(0, |n| n.max(0) as u64);
        let state = row.try_get(3).unwrap_or_default();
        let deadline = row.try_get::<i64, usize>(4).ok().map(|_| Timestamp(number(4)));
        (number(0), StoredRow { save_count: number(1), format: number(2), deadline, state })
    };
    Ok(pool.run(Priority::Interactive, select).await?.rows.iter().map(stored).collect())
}
