//! What a session's runner is doing, read from serenity's log.
//!
//! serenity tells its caller of only three of the six fatal close codes, and never that it is
//! resuming. Its version is pinned, and `tests/bot` provokes each line to hold this true.

use std::fmt::Debug;
use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard, mpsc};
use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::filter::{LevelFilter, filter_fn};
use tracing_subscriber::layer::Context;
use tracing_subscriber::prelude::*;

/// The gateway's address, which serenity locks to read before each resume.
pub type Address = Arc<Mutex<String>>;

pub enum Signal {
    /// Discord has answered a login, and named the address to resume at.
    Ready(Option<String>),
    Resumed,
    /// The runner is about to resume, and cannot until this guard is dropped.
    Resuming(OwnedMutexGuard<String>),
    /// Discord wants a new session, but serenity would resume.
    Unresumable,
    Fatal(Fatal),
}

/// A close after which a bot must not log in again.
#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error("Discord closed the gateway with code {code}: {cause}")]
pub struct Fatal {
    code: u16,
    cause: &'static str,
}

/// Each code with what serenity logs for it, and its remedy.
const FATAL: [(u16, &str, &str); 6] = [
    (
        4004,
        "InvalidAuthentication",
        "it refused DISCORD_TOKEN. Copy a new token from the Developer Portal.",
    ),
    (4010, "InvalidShardData", "invalid shard. Check PARLOR_SHARD_COUNT and PARLOR_SHARDS."),
    (4011, "OverloadedShard", "the bot needs more shards. Raise PARLOR_SHARD_COUNT, or unset it."),
    (4012, "unclean close 4012", "it no longer serves this API version. Upgrade Parlor."),
    (4013, "InvalidGatewayIntents", "invalid intents. Upgrade Parlor."),
    (4014, "DisallowedGatewayIntents", "disallowed intents. Upgrade Parlor."),
];

/// To be the subscriber of the thread that runs the session.
pub fn subscriber(
    signals: mpsc::UnboundedSender<Signal>,
    address: Address,
) -> impl Subscriber + Send + Sync {
    // The WebSocket module is left out: it quotes frames, and so players' text.
    let of_the_shard = |line: &Metadata<'_>| {
        let modules = ["serenity::gateway::shard", "serenity::gateway::bridge"];
        line.is_event()
            && *line.level() <= Level::DEBUG
            && modules.iter().any(|module| line.target().starts_with(module))
    };
    let filter = filter_fn(of_the_shard).with_max_level_hint(LevelFilter::DEBUG);
    tracing_subscriber::registry().with(LogReader { signals, address }).with(filter)
}

struct LogReader {
    signals: mpsc::UnboundedSender<Signal>,
    address: Address,
}

impl LogReader {
    fn signal_in(&self, line: &str) -> Option<Signal> {
        if line.ends_with("] Attempting to resume") {
            return self.address.clone().try_lock_owned().ok().map(Signal::Resuming);
        }
        if line.contains("] Sent invalid seq") {
            return Some(Signal::Unresumable);
        }
        let &(code, _, cause) = FATAL.iter().find(|(_, logged, _)| line.contains(logged))?;
        Some(Signal::Fatal(Fatal { code, cause }))
    }
}

impl<S: Subscriber> tracing_subscriber::Layer<S> for LogReader {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            if let Some(signal) = self.signal_in(&format!("{value:?}")) {
                self.signals.send(signal).ok();
            }
        });
    }
}
