//! `/healthz` and `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::time::timeout;

use crate::discord::Bot;
use crate::metrics::METRICS;

const STORAGE_TIMEOUT: Duration = Duration::from_secs(2);

pub async fn listen(address: SocketAddr) -> Result<TcpListener> {
    let listening = TcpListener::bind(address).await;
    listening.context(
        "cannot listen on PARLOR_HTTP_ADDR. Give a free port on an address of this machine",
    )
}

pub fn spawn(listener: TcpListener, bot: Arc<Bot>) {
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, routes.with_state(bot)).into_future());
}

async fn health(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    let gateway = bot.links.all_connected().await;
    let storage = matches!(timeout(STORAGE_TIMEOUT, bot.store.ping()).await, Ok(Ok(())));
    let word = |healthy| if healthy { "ok" } else { "down" };
    let status = if gateway && storage { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {}\nstorage: {}\n", word(gateway), word(storage)))
}

async fn metrics(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    METRICS.shards_connected.set(bot.links.connected().await as i64);
    METRICS.games_in_memory.set(bot.games_in_memory() as i64);
    (
        [(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        METRICS.encode(),
    )
}
