//! The error boundary: an error or a panic becomes a log line and a private explanation.

use std::panic::AssertUnwindSafe;

use anyhow::{Result, anyhow};
use futures_util::FutureExt;
use tracing::error;

use crate::games::Language;
use crate::metrics::METRICS;
use crate::store;
use crate::wording::say;

/// Ends a handler early with words for the player. It is a refusal, not a failure.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Notice(pub String);

/// The error is what to tell the player.
pub async fn contain<T>(
    language: Language,
    handler: impl Future<Output = Result<T>>,
) -> Result<T, String> {
    // Rules run on a copy of the game, so a panic leaves nothing half changed.
    let outcome = AssertUnwindSafe(handler).catch_unwind().await;
    outcome.unwrap_or_else(|_| Err(anyhow!("a handler panicked"))).map_err(|error| {
        if let Some(Notice(text)) = error.downcast_ref() {
            return text.clone();
        }
        error!("{error:#}");
        METRICS.handler_failures.inc();
        match error.downcast_ref() {
            Some(store::Error::Corrupt) => say!(language, "notice-corrupt"),
            Some(_) => say!(language, "notice-storage"),
            None => say!(language, "notice-failed"),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_becomes_an_apology() {
        let outcome = contain::<()>(Language::En, async { panic!("a bug") }).await;
        assert!(outcome.unwrap_err().contains("went wrong"));
    }
}
