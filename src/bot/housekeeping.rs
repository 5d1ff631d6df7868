//! What the bot does when nobody has asked.

use std::convert::Infallible;
use std::time::Duration;

use tokio::time::sleep;
use tracing::{info, warn};

use crate::features::App;
use crate::games::Timestamp;
use crate::store::{self, Whose};

const PURGE_EVERY: Duration = Duration::from_secs(60 * 60);

pub async fn sweep_memory(app: &'static App) -> Infallible {
    loop {
        sleep(app.sweep_every()).await;
        for feature in &app.features {
            feature.sweep(app, Timestamp::now());
        }
    }
}

/// Waits for `roster_is_read`, or a server that came back while the bot was down would be deleted.
pub async fn purge_storage(app: &App, roster_is_read: impl Future<Output = ()>) -> Infallible {
    roster_is_read.await;
    loop {
        if let Err(error) = purge(app).await {
            warn!("old games were not deleted this time: {error}");
        }
        sleep(PURGE_EVERY).await;
    }
}

async fn purge(app: &App) -> store::Result<()> {
    app.store.purge(Timestamp::now()).await?;
    for server in app.store.servers_to_delete(Timestamp::now()).await? {
        app.reset(Whose::Everyone(server)).await?;
        app.store.delete_server(server).await?;
        info!("deleted a server that removed the bot 30 days ago");
    }
    Ok(())
}
