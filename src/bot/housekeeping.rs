//! What the bot does when nobody has asked.

use std::convert::Infallible;
use std::time::Duration;

use tokio::time::sleep;
use tracing::{info, warn};

use crate::app::App;
use crate::store;

const LONGEST_SWEEP_PAUSE: Duration = Duration::from_secs(10);
const PURGE_EVERY: Duration = Duration::from_secs(60 * 60);

pub async fn sweep_memory(app: &App) -> Infallible {
    let pause = (app.live.idle_timeout / 10).clamp(Duration::from_millis(200), LONGEST_SWEEP_PAUSE);
    loop {
        sleep(pause).await;
        app.registry.sweep();
        app.store.close_spare_connections();
    }
}

/// Waits for `servers_are_read`, or a server that came back while the bot was down would be deleted.
pub async fn purge_storage(app: &App, servers_are_read: impl Future<Output = ()>) -> Infallible {
    servers_are_read.await;
    loop {
        if let Err(error) = purge(app).await {
            warn!("old games were not deleted this time: {error}");
        }
        app.clock.sleep_until(app.clock.now() + PURGE_EVERY).await;
    }
}

async fn purge(app: &App) -> store::Result<()> {
    app.store.purge(app.clock.now()).await?;
    for server in app.store.servers_to_delete(app.clock.now(), &app.live.shards).await? {
        app.store.delete_server(server).await?;
        info!("deleted a server that removed the bot 30 days ago");
    }
    Ok(())
}
