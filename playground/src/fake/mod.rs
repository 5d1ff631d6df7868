//! Discord's gateway and REST API on loopback. It refuses what Discord refuses, and notes each
//! refusal as a fault of the bot's.

mod gateway;
pub(crate) mod limits;
mod message;
mod person;
mod rest;

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use axum::serve::ListenerExt;
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::sleep;

use crate::loopback::refuse_other_sites;

pub use gateway::Drop;
pub use message::{Message, Stored};
pub use person::{Answer, Channel, Person, USE_EXTERNAL_APPS, bot_user};

pub const APPLICATION: u64 = 900_000_000_000_000_001;
pub const TOKEN: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.Parlor.a-token-for-loopback-only";

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    pub faults: Vec<String>,
    /// For the benchmark: checks and records no payload, and lets a bot edit in a channel.
    pub lenient: bool,
    pub commands: Vec<Value>,
    /// Fields of the application that differ from a healthy one's.
    pub portal: serde_json::Map<String, Value>,
    pub has_activities: bool,
    /// Every request that posts or edits a message, or answers an interaction.
    pub requests: usize,
    pub logins: usize,
    /// Requests for the application, by which a bot reads the clock.
    pub clock_readings: usize,
    pub resumes: usize,
    /// Everything the bot has said in public, as JSON.
    pub public: String,
    /// How long the requests take, in rotation.
    pub delays: VecDeque<Duration>,
    /// The statuses that the next requests get instead of being carried out.
    pub failures: VecDeque<u16>,
    /// The error code that goes with those.
    pub failure_code: u32,
    /// Whether a 429 among those is called global.
    pub limits_are_global: bool,
    /// How many callbacks will take effect, yet be answered with a 502.
    pub answers_to_lose: usize,
    /// Another process gets its callback in first.
    pub has_a_rival: bool,
    /// Gateway sessions that can be resumed, with their shard.
    pub sessions: HashMap<String, u64>,
    /// The close code that every login gets.
    pub close_logins_with: Option<u16>,
    pub close_after_ready: bool,
    /// The close code that every resume gets.
    pub close_resumes_with: Option<u16>,
    /// Those that have the bot.
    pub servers: Vec<u64>,
    /// The next request under each of these paths gets a 429, with so many seconds to wait.
    pub limits: HashMap<&'static str, f64>,
    /// Done to each interaction before it is sent.
    pub alter: Option<fn(&mut Value)>,
    /// What the bot has posted in channels, and how often it has tried.
    pub channel_posts: Vec<u64>,
    pub channel_post_tries: usize,
    /// Channels where the bot may not post.
    pub closed_channels: Vec<u64>,
    /// Those of recent posts.
    pub nonces: HashMap<String, u64>,
    pub most_in_flight: usize,
    pub user_install: bool,
    /// Makes every new message private, for a reason that no interaction shows.
    pub hides_everything: bool,
    sockets: HashMap<u64, mpsc::UnboundedSender<gateway::Outgoing>>,
    shard_count: u64,
    /// How far this Discord's clock is from the host's.
    millis_ahead: i64,
    pub(crate) messages: HashMap<u64, Stored>,
    /// Told of each post and edit.
    pub(crate) changes: watch::Sender<()>,
    /// Those that an announcement may name. Any other is taken to be in a server of its own.
    pub(crate) channels: Vec<Channel>,
    /// What the bot has attached to its messages, which list each one's `id` and `name` under `files`.
    pub files: HashMap<u64, Vec<u8>>,
    /// Who is waiting for a message's next edit.
    watchers: HashMap<u64, oneshot::Sender<()>>,
    asked: HashMap<u64, Asked>,
    /// Attachments that nobody has downloaded yet.
    pub uploads: HashMap<u64, Vec<u8>>,
    pub in_flight: usize,
}

/// An interaction, and what the bot has done about it.
struct Asked {
    kind: u64,
    /// The id of the person who sent it.
    sender: u64,
    command: Option<String>,
    channel: Channel,
    sent: Instant,
    /// The message that was pressed.
    source: Option<u64>,
    /// The message that the token's `@original` means.
    original: Option<u64>,
    /// The callback's type, and for a form or suggestions its data.
    callback: Option<(u64, Value)>,
    /// Whether the bot has cause to send its callback again.
    answer_lost: bool,
    /// Whether Discord shows its replies to its sender alone.
    hidden: bool,
    replies: Vec<u64>,
    answered: Option<oneshot::Sender<()>>,
}

impl Discord {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let url = format!("http://{address}");
        let discord = Self { url, state: Arc::default() };
        let routes = rest::routes().merge(gateway::routes()).with_state(discord.clone());
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        tokio::spawn(
            axum::serve(listener, refuse_other_sites(routes, address.port())).into_future(),
        );
        discord
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH
            + Duration::from_millis(hosts_millis().saturating_add_signed(self.state().millis_ahead))
    }

    /// A bot learns of it at its next interaction or reconnection.
    pub fn set_clock(&self, time: SystemTime) {
        let millis = time.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_millis();
        self.state().millis_ahead = millis as i64 - hosts_millis() as i64;
    }

    /// A new id, dated by this Discord's clock.
    fn snowflake(&self) -> u64 {
        (i128::from(snowflake()) + (i128::from(self.state().millis_ahead) << 22)) as u64
    }

    pub fn channel_posts(&self) -> Vec<Message> {
        let posts = self.state().channel_posts.clone();
        posts.into_iter().map(|id| self.message(id)).collect()
    }

    pub(crate) fn message(&self, id: u64) -> Message {
        Message { discord: self.clone(), id, frozen: None }
    }

    pub fn is_connected(&self, shard: u64) -> bool {
        self.state().sockets.get(&shard).is_some_and(|socket| !socket.is_closed())
    }
}

/// Waits for `holds`, or fails with what `describe` says.
pub async fn until(mut holds: impl FnMut() -> bool, describe: impl Fn() -> String) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !holds() {
        assert!(Instant::now() < deadline, "waited in vain for {}", describe());
        sleep(Duration::from_millis(5)).await;
    }
}

/// A new id. As with Discord's, none repeats that an earlier run left in a database.
pub fn snowflake() -> u64 {
    static SERIAL: AtomicU64 = AtomicU64::new(0);
    let millis = hosts_millis() - 1_420_070_400_000;
    (millis << 22) | (SERIAL.fetch_add(1, Ordering::Relaxed) % (1 << 22))
}

fn hosts_millis() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64
}
