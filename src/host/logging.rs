use tracing::Level;
use tracing_subscriber::filter::{FilterExt, Targets};
use tracing_subscriber::prelude::*;

/// Logs to standard error. Only Parlor's own lines pass, whatever `wanted` asks for: serenity
/// and its WebSocket library log tokens and form text, some of it as warnings.
pub fn start(wanted: Targets) {
    let safe = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::TRACE);
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    tracing_subscriber::registry().with(lines.with_filter(wanted.and(safe))).init();
}
