//! The close codes after which a bot must not log in again.
//!
//! serenity tells its caller of only three of the six. Its log is the one place where all appear,
//! so that is where they are read; `tests/bot` closes with each to hold this true.

use std::fmt::Debug;
use std::sync::{Arc, OnceLock};

use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::Context;
use tracing_subscriber::prelude::*;

#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error("Discord closed the gateway with code {code}: {cause}")]
pub struct Fatal {
    code: u16,
    logged_as: &'static str,
    cause: &'static str,
}

const FATAL: [Fatal; 6] = [
    Fatal {
        code: 4004,
        logged_as: "InvalidAuthentication",
        cause: "it refused DISCORD_TOKEN. Copy a new token from the Developer Portal.",
    },
    Fatal {
        code: 4010,
        logged_as: "InvalidShardData",
        cause: "invalid shard. Check PARLOR_SHARD_COUNT and PARLOR_SHARDS.",
    },
    Fatal {
        code: 4011,
        logged_as: "OverloadedShard",
        cause: "the bot needs more shards. Raise PARLOR_SHARD_COUNT, or unset it.",
    },
    Fatal {
        code: 4012,
        logged_as: "unclean close 4012",
        cause: "it no longer serves this API version. Upgrade Parlor.",
    },
    Fatal {
        code: 4013,
        logged_as: "InvalidGatewayIntents",
        cause: "invalid intents. Upgrade Parlor.",
    },
    Fatal {
        code: 4014,
        logged_as: "DisallowedGatewayIntents",
        cause: "disallowed intents. Upgrade Parlor.",
    },
];

/// Remembers the first fatal close of one session.
#[derive(Clone, Default)]
pub struct CloseWatch(Arc<OnceLock<Fatal>>);

impl CloseWatch {
    /// To be the subscriber of the thread that runs the session.
    pub fn subscriber(&self) -> impl Subscriber + Send + Sync + use<> {
        // The WebSocket module is left out: it quotes frames, and so players' text.
        let shard = Targets::new()
            .with_target("serenity::gateway::shard", Level::WARN)
            .with_target("serenity::gateway::bridge", Level::WARN);
        tracing_subscriber::registry().with(self.clone()).with(shard)
    }

    pub fn fatal(&self) -> Option<Fatal> {
        self.0.get().copied()
    }
}

impl<S: Subscriber> tracing_subscriber::Layer<S> for CloseWatch {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let line = format!("{value:?}");
            if let Some(fatal) = FATAL.iter().find(|fatal| line.contains(fatal.logged_as)) {
                self.0.get_or_init(|| *fatal);
            }
        });
    }
}
