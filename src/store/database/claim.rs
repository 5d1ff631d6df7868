//! Keeps bots and restores apart. Any number of bots may share a database, and a restore has it
//! alone. A claim ends with its process, however that ends.

use std::fs::{File, TryLockError};
use std::time::Duration;

use anyhow::{Result, bail};
use sqlx::AnyConnection;
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;
use tracing::info;

use super::connect::{connect_untuned, ensure_no_transaction_pooler};
use super::{Dialect, SqliteFile, Unusable};
use crate::config::DatabaseUrl;

const TRY_EVERY: Duration = Duration::from_millis(200);
/// PostgreSQL takes a moment to notice that a bot has ended.
const TRIES_OF_A_RESTORE: usize = 5;
const PING_EVERY: Duration = Duration::from_secs(2);
const PING_WITHIN: Duration = Duration::from_secs(5);
/// The server would otherwise keep the lock of a host that lost power for two hours.
const KEEPALIVES: &str =
    "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3";

pub enum Claim {
    File { _lock: File },
    Session { _keeper: AbortOnDropHandle<()> },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Bot,
    Restore,
}

impl Claim {
    /// A bot waits for a restore to end, and a restore soon gives up.
    pub async fn take(url: &DatabaseUrl, holder: Holder) -> Result<Self> {
        ensure_no_transaction_pooler(url).await?;
        let most_tries = if holder == Holder::Bot { usize::MAX } else { TRIES_OF_A_RESTORE };
        for tries in 0..most_tries {
            if let Some(claim) = Self::try_take(url, holder).await? {
                return Ok(claim);
            }
            if holder == Holder::Bot && tries == 0 {
                info!("waiting for a restore of the database to end");
            }
            sleep(TRY_EVERY).await;
        }
        bail!("a bot or another restore is running on that database, so stop it first")
    }

    async fn try_take(url: &DatabaseUrl, holder: Holder) -> Result<Option<Self>> {
        let Some(file) = SqliteFile::of(url) else {
            let Some(session) = lock_schema(url, holder).await? else { return Ok(None) };
            let keeper = tokio::spawn(keep_locked(session, url.clone(), holder));
            return Ok(Some(Self::Session { _keeper: AbortOnDropHandle::new(keeper) }));
        };
        let lock = file.open_lock()?;
        let locked = match holder {
            Holder::Bot => lock.try_lock_shared(),
            Holder::Restore => lock.try_lock(),
        };
        match locked {
            Ok(()) => Ok(Some(Self::File { _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(Unusable::explain_file(&file.path, error)),
        }
    }
}

/// The session that holds the lock, unless another's is in the way.
async fn lock_schema(url: &DatabaseUrl, holder: Holder) -> Result<Option<AnyConnection>> {
    let function = match holder {
        Holder::Bot => "pg_try_advisory_lock_shared",
        Holder::Restore => "pg_try_advisory_lock",
    };
    let key = "hashtext('parlor'), hashtext(COALESCE(current_schema(), ''))";
    let select = sqlx::AssertSqlSafe(format!("SELECT {function}({key})"));
    let mut session = connect_untuned(url).await?;
    let lock = async {
        sqlx::raw_sql(KEEPALIVES).execute(&mut session).await?;
        sqlx::query_scalar(select).fetch_one(&mut session).await
    };
    let answer: sqlx::Result<bool> = timeout(PING_WITHIN, lock).await?;
    let is_locked = answer.map_err(|error| Unusable::explain(Dialect::of(url), error))?;
    Ok(is_locked.then_some(session))
}

/// A lock ends with its session, so it is taken again on a new one.
async fn keep_locked(mut session: AnyConnection, url: DatabaseUrl, holder: Holder) {
    loop {
        sleep(PING_EVERY).await;
        let ping = sqlx::Connection::ping(&mut session);
        if !matches!(timeout(PING_WITHIN, ping).await, Ok(Ok(())))
            && let Ok(Some(new_session)) = lock_schema(&url, holder).await
        {
            session = new_session;
        }
    }
}
