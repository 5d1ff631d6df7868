use tokio_util::task::TaskTracker;
use tracing::warn;

use super::acts::Acts;
use super::locks::Locks;
use crate::clock::Clock;
use crate::discord::DiscordClient;
use crate::discord::delivery::RenderedGame;
use crate::games::Place;
use crate::games::daily::Day;
use crate::live::{LiveContext, Registry};
use crate::store::Store;

/// What features share. There is one, and it lasts as long as the process.
pub struct App {
    pub clock: Clock,
    pub store: Store,
    pub discord: DiscordClient,
    pub live: &'static LiveContext,
    pub registry: Registry,
    pub acts: Acts,
    pub locks: &'static Locks,
    /// Work that a shutdown waits for.
    pub tasks: TaskTracker,
}

impl App {
    pub fn new(discord: DiscordClient, live: &'static LiveContext) -> &'static Self {
        let registry = Registry::new(live);
        let locks: &Locks = Box::leak(Box::default());
        registry.on_sweep(|| locks.sweep());
        let (clock, store, tasks) = (live.clock, live.store.clone(), TaskTracker::new());
        let acts = Acts::new(&registry, locks);
        Box::leak(Box::new(Self { clock, store, discord, live, acts, registry, locks, tasks }))
    }

    /// For places whose dates have just been excused, each from that one on.
    pub fn rejoin_streaks_in_background(&'static self, excused: Vec<(Place, Day)>) {
        self.tasks.spawn(async move {
            for (place, first) in excused {
                if let Err(error) = self.store.rejoin_streaks(place, first).await {
                    warn!("some streaks join up only at their players' next daily word: {error}");
                }
            }
        });
    }

    /// Edits the game's message if a token still can, and does not wait for that.
    pub fn edit_in_background(&'static self, game: RenderedGame) {
        self.tasks.spawn(game.edit(&self.discord));
    }
}
