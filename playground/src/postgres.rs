//! PostgreSQL for a story: a schema of its own, and a relay that the story can slow down or cut.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use reqwest::Url;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};

use crate::fake::snowflake;

pub const SETTING: &str = "PARLOR_TEST_POSTGRES_URL";

pub struct Schema {
    pub url: Url,
    pub name: String,
}

impl Schema {
    pub async fn new() -> Self {
        let mut url: Url = std::env::var(SETTING).expect(SETTING).parse().unwrap();
        let name = format!("parlor_test_{}", snowflake());
        url.query_pairs_mut()
            .append_pair("options[search_path]", &name)
            .append_pair("application_name", &name);
        let schema = Self { url, name };
        schema.run(format!("CREATE SCHEMA {}", schema.name)).await;
        schema
    }

    pub async fn remove(&self) {
        self.run(format!("DROP SCHEMA {} CASCADE", self.name)).await;
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(self.url.as_str()).await.unwrap()
    }

    pub async fn run(&self, sql: String) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connect().await).await.unwrap();
    }

    /// Another way to the schema, on which each answer takes `round_trip` longer.
    pub async fn relay(&self, round_trip: Duration) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let server = self.url.socket_addrs(|| Some(5432)).unwrap();
        let mut url = self.url.clone();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let on = watch::Sender::new(true);
        let silence = watch::Sender::new(());
        let relay = Relay {
            url,
            on,
            accepting: watch::Sender::new(true),
            silence,
            messages: Arc::default(),
        };
        let shared = relay.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                shared.accepting.subscribe().wait_for(|accepting| *accepting).await.ok();
                let server = TcpStream::connect(&server[..]).await.unwrap();
                tokio::spawn(shared.clone().carry(client, server, round_trip));
            }
        });
        relay
    }
}

#[derive(Clone)]
pub struct Relay {
    pub url: Url,
    /// While it is off, every connection is closed.
    pub on: watch::Sender<bool>,
    /// While it is off, new connections wait.
    pub accepting: watch::Sender<bool>,
    silence: watch::Sender<()>,
    messages: Arc<AtomicUsize>,
}

impl Relay {
    /// The connections made so far stay open and carry nothing more, as after a fail-over.
    pub fn silence(&self) {
        self.silence.send_replace(());
    }

    /// How many times a client has spoken after hearing from the server.
    pub fn round_trips(&self) -> usize {
        self.messages.load(Ordering::Relaxed)
    }

    async fn carry(self, client: TcpStream, server: TcpStream, round_trip: Duration) {
        client.set_nodelay(true).and(server.set_nodelay(true)).unwrap();
        let (mut from_client, mut to_client) = client.into_split();
        let (mut from_server, mut to_server) = server.into_split();
        let mut on = self.on.subscribe();
        let mut silence = self.silence.subscribe();
        let heard = std::sync::atomic::AtomicBool::new(true);
        let spoke = || {
            self.messages.fetch_add(heard.swap(false, Ordering::Relaxed).into(), Ordering::Relaxed);
        };
        let silenced = tokio::select! {
            biased;
            _ = on.wait_for(|on| !on) => false,
            _ = silence.changed() => true,
            () = pump(&mut from_client, &mut to_server, Duration::ZERO, spoke) => false,
            () = pump(&mut from_server, &mut to_client, round_trip, || heard.store(true, Ordering::Relaxed)) => false,
        };
        if silenced {
            tokio::io::copy(&mut from_client, &mut tokio::io::sink()).await.ok();
        }
    }
}

async fn pump(
    from: &mut OwnedReadHalf,
    to: &mut OwnedWriteHalf,
    delay: Duration,
    on_read: impl Fn(),
) {
    let (sender, mut queue) = mpsc::unbounded_channel();
    let read = async move {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer).await {
            on_read();
            sender.send((Instant::now() + delay, buffer[..length].to_vec())).ok();
        }
    };
    let write = async {
        while let Some((due, bytes)) = queue.recv().await {
            if !delay.is_zero() {
                sleep_until(due).await;
            }
            to.write_all(&bytes).await.ok();
        }
    };
    tokio::join!(read, write);
}
