//! What the bot does when nobody has asked.

use std::convert::Infallible;
use std::time::Duration;

use tokio::time::sleep;
use tracing::{info, warn};

use crate::app::App;
use crate::discord::gateway::ShardStatus;
use crate::store;

const LONGEST_HICCUP: Duration = Duration::from_secs(2);
const PURGE_EVERY: Duration = Duration::from_secs(60 * 60);

fn sweep_every(app: &App) -> Duration {
    (app.live.idle_timeout / 10).clamp(Duration::from_millis(200), Duration::from_secs(10))
}

pub async fn sweep_memory(app: &App) -> Infallible {
    loop {
        sleep(sweep_every(app)).await;
        app.registry.sweep();
        app.store.close_spare_connections();
    }
}

/// Notes each spell in which presses could not be played: a shard was away, or the process was paused.
pub async fn watch_for_downtime(app: &App, shard_status: &ShardStatus) -> Infallible {
    loop {
        let was_connected = shard_status.all_connected();
        let expected = app.clock.now() + sweep_every(app);
        sleep(sweep_every(app)).await;
        let was_paused = app.clock.now().since(expected) > LONGEST_HICCUP;
        if was_paused || !was_connected || !shard_status.all_connected() {
            app.live.note_downtime();
        }
    }
}

/// Waits for `memberships_are_read`, or a server that came back while the bot was down would be deleted.
pub async fn purge_storage(
    app: &App,
    memberships_are_read: impl Future<Output = ()>,
) -> Infallible {
    memberships_are_read.await;
    loop {
        if let Err(error) = purge(app).await {
            warn!("old games were not deleted this time: {error}");
        }
        sleep(PURGE_EVERY).await;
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
