//! Follows which servers have the bot. Every server reports at each login, so what is known
//! already is never written.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use backon::Retryable;
use tokio::sync::{mpsc, watch};
use tracing::warn;

use crate::app::App;
use crate::discord::gateway::ServerNews;
use crate::games::Place;
use crate::metrics::METRICS;
use crate::store;

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// `shards_read` gathers the shards whose servers have been saved.
pub async fn run(
    app: &App,
    mut news: mpsc::UnboundedReceiver<ServerNews>,
    shards_read: &watch::Sender<HashSet<u32>>,
) {
    let mut have_the_bot: HashSet<Place> = HashSet::new();
    let mut last_played = HashMap::new();
    while let Some(heard) = news.recv().await {
        app.clock.first_reading().await;
        let today = app.clock.now().day();
        let is_news = match heard {
            ServerNews::Joined(server) => !have_the_bot.contains(&server),
            ServerNews::Played(server) => {
                !have_the_bot.contains(&server) && last_played.insert(server, today) != Some(today)
            }
            ServerNews::Listed { .. } | ServerNews::Left(_) => true,
        };
        if !is_news {
            continue;
        }
        let log = |it: &store::Error, _| warn!("a server's coming or going is not noted yet: {it}");
        let saved = (|| save(app, &heard)).retry(std::iter::repeat(RETRY_AFTER)).notify(log).await;
        let gone = saved.unwrap_or_default();
        have_the_bot.extend(heard.present());
        gone.iter().for_each(|server| _ = have_the_bot.remove(server));
        METRICS.servers.set(have_the_bot.len() as i64);
        if let ServerNews::Listed { shard, .. } = heard {
            shards_read.send_modify(|read| _ = read.insert(shard));
        }
    }
}

/// Returns the servers that have removed the bot.
async fn save(app: &App, news: &ServerNews) -> store::Result<Vec<Place>> {
    let mut gone = Vec::new();
    match *news {
        ServerNews::Listed { shard, shards, ref servers } => {
            let present: HashSet<&Place> = servers.iter().collect();
            gone = app.store.servers_on_shard(shard, shards).await?;
            gone.retain(|server| !present.contains(server));
        }
        ServerNews::Joined(_) => {}
        ServerNews::Left(server) => gone.push(server),
        ServerNews::Played(server) => {
            return app.store.server_in_use(server, app.clock.now()).await.map(|()| gone);
        }
    }
    app.store.note_memberships(news.present(), &gone, app.clock.now()).await?;
    Ok(gone)
}
