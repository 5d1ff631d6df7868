//! `/healthz` and `/metrics`.

use std::net::SocketAddr;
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

use crate::app::App;
use crate::metrics::METRICS;

const STORAGE_TIMEOUT: Duration = Duration::from_secs(2);

pub async fn listen(address: SocketAddr) -> Result<TcpListener> {
    let fault = "cannot listen on PARLOR_HTTP_ADDR. Give a free port on an address of this machine";
    TcpListener::bind(address).await.context(fault)
}

pub fn spawn(listener: TcpListener, app: &'static App) {
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, routes.with_state(app)).into_future());
}

async fn health(State(app): State<&'static App>) -> impl IntoResponse {
    let gateway = app.discord.shard_status.all_connected();
    let storage = timeout(STORAGE_TIMEOUT, app.store.is_healthy()).await == Ok(true);
    let word = |healthy| if healthy { "ok" } else { "down" };
    let status = if gateway && storage { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {}\nstorage: {}\n", word(gateway), word(storage)))
}

async fn metrics(State(app): State<&'static App>) -> impl IntoResponse {
    METRICS.shards_connected.set(app.discord.shard_status.connected() as i64);
    METRICS.games_in_memory.set(app.registry.games_in_memory() as i64);
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(CONTENT_TYPE, format)], METRICS.encode())
}
