//! The error boundary: an error or a panic becomes a log line and a private explanation.

use std::fmt;
use std::panic::AssertUnwindSafe;

use anyhow::{Result, anyhow};
use futures_util::FutureExt;
use tracing::error;

use crate::discord::components::Message;
use crate::discord::delivery::{RenderedGame, Reply};
use crate::games::Language;
use crate::metrics::METRICS;
use crate::store;

/// The one way to refuse: it ends a handler with words for the player, and is no failure.
#[derive(thiserror::Error)]
#[error("{text}")]
pub struct Refused {
    text: String,
    pressed: Pressed,
}

/// What becomes of the message that was pressed.
enum Pressed {
    Unchanged,
    Refreshed(RenderedGame),
    Replaced(Message),
}

/// `refused!(language, "race-full", max = 1000)` refuses with that message.
macro_rules! refused {
    ($($message:tt)*) => {
        $crate::app::Refused::new($crate::wording::say!($($message)*))
    };
}
pub(crate) use refused;

impl Refused {
    pub fn new(text: String) -> Self {
        Self { text, pressed: Pressed::Unchanged }
    }

    /// The pressed message may be out of date, and that may be why the press was refused.
    pub fn and_refresh_pressed(self, game: RenderedGame) -> Self {
        Self { pressed: Pressed::Refreshed(game), ..self }
    }

    pub fn and_replace_pressed(self, message: Message) -> Self {
        Self { pressed: Pressed::Replaced(message), ..self }
    }

    pub fn into_reply(self) -> Reply {
        match self.pressed {
            Pressed::Unchanged => Reply::private_text(self.text),
            Pressed::Refreshed(game) => Reply::private_text(self.text).and_refresh_pressed(game),
            Pressed::Replaced(message) => {
                Reply::replace_pressed(message).and_tell_privately([self.text])
            }
        }
    }
}

/// A game is left out, since it may hold a secret.
impl fmt::Debug for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The error is what to tell the player.
pub async fn catch_errors<T>(
    language: Language,
    handler: impl Future<Output = Result<T>>,
) -> Result<T, Refused> {
    // Rules run on a copy of the game, so a panic leaves nothing half changed.
    let outcome = AssertUnwindSafe(handler).catch_unwind().await;
    let outcome = outcome.unwrap_or_else(|_| Err(anyhow!("a handler panicked")));
    outcome.map_err(|error| error.downcast().unwrap_or_else(|error| apology(language, &error)))
}

fn apology(language: Language, error: &anyhow::Error) -> Refused {
    error!("{error:#}");
    METRICS.handler_failures.inc();
    match error.downcast_ref() {
        Some(store::Error::Corrupt) => refused!(language, "notice-corrupt"),
        Some(store::Error::Newer) => refused!(language, "notice-newer"),
        Some(error) if error.is_unanswered() => refused!(language, "notice-storage-unanswered"),
        Some(_) => refused!(language, "notice-storage"),
        None => refused!(language, "notice-failed"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_becomes_an_apology() {
        let outcome = catch_errors::<()>(Language::En, async { panic!("a bug") }).await;
        assert!(outcome.unwrap_err().text.contains("went wrong"));
    }
}
