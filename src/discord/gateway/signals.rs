//! What a session's runner is doing, read from serenity's log.
//!
//! serenity tells its caller of only three close codes, and never that it is
//! resuming. Its version is pinned, and `tests/bot` provokes each line to hold this true.

use std::fmt::Debug;
use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard, mpsc};
use tracing::field::Field;
use tracing::span::{Attributes, Id};
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::filter::{LevelFilter, filter_fn};
use tracing_subscriber::layer::Context;
use tracing_subscriber::prelude::*;

use super::close::Close;

/// The gateway's address, which serenity locks to read before each resume.
pub type Address = Arc<Mutex<String>>;

pub enum Signal {
    /// Discord has answered a login, and named the address to resume at.
    Ready(Option<String>),
    Resumed,
    /// The runner is about to resume, and cannot until this guard is dropped.
    Resuming(OwnedMutexGuard<String>),
    Closed(Close),
    /// The connection is lost with no close code, for this reason.
    Lost(&'static str),
}

/// serenity's function that is given each close frame.
const CLOSE_SPAN: &str = "handle_gateway_closed";
/// What serenity logs, and what it means.
const LOSSES: [(&str, &str); 3] = [
    ("] Received session invalidation", "Discord called the session invalid"),
    ("] Websocket error: ", "the connection broke"),
    ("Attempting to auto-reconnect", "the network failed"),
];

/// To be the subscriber of the thread that runs the session.
pub fn subscriber(signals: mpsc::UnboundedSender<Signal>, address: Address) -> impl Subscriber {
    // The WebSocket module is left out: it quotes frames, and so players' text.
    let of_the_shard = |line: &Metadata<'_>| {
        let modules = ["serenity::gateway::shard", "serenity::gateway::bridge"];
        (line.is_event() || line.name() == CLOSE_SPAN)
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
    fn read(&self, line: &str) {
        if line.ends_with("] Attempting to resume")
            && let Ok(address) = self.address.clone().try_lock_owned()
        {
            // serenity hands each event over in a task. This must not overtake a READY.
            let signals = self.signals.clone();
            tokio::spawn(async move { signals.send(Signal::Resuming(address)).ok() });
        } else if let Some((_, reason)) = LOSSES.iter().find(|(logged, _)| line.contains(logged)) {
            self.signals.send(Signal::Lost(reason)).ok();
        }
    }
}

impl<S: Subscriber> tracing_subscriber::Layer<S> for LogReader {
    fn on_new_span(&self, span: &Attributes<'_>, _: &Id, _: Context<'_, S>) {
        span.record(&mut |_: &Field, frame: &dyn Debug| {
            if let Some(close) = Close::from_log(&format!("{frame:?}")) {
                self.signals.send(Signal::Closed(close)).ok();
            }
        });
    }

    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| self.read(&format!("{value:?}")));
    }
}
