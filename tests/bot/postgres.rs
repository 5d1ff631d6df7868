//! PostgreSQL for a story: a schema of its own, and a relay that the story can cut.

use reqwest::Url;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use crate::fake::snowflake;

pub struct Schema {
    pub url: Url,
    name: String,
}

impl Schema {
    /// `None`, and the story is not run, unless `PARLOR_TEST_POSTGRES_URL` is set.
    pub async fn if_configured() -> Option<Self> {
        let mut url: Url = std::env::var("PARLOR_TEST_POSTGRES_URL").ok()?.parse().unwrap();
        let name = format!("parlor_test_{}", snowflake());
        url.query_pairs_mut().append_pair("options[search_path]", &name);
        let schema = Self { url, name };
        schema.run(format!("CREATE SCHEMA {}", schema.name)).await;
        Some(schema)
    }

    pub async fn remove(&self) {
        self.run(format!("DROP SCHEMA {} CASCADE", self.name)).await;
    }

    /// Another URL for the schema, which works only while the switch is on.
    pub async fn behind_a_switch(&self) -> (Url, watch::Sender<bool>) {
        let (listener, switch) =
            (TcpListener::bind("127.0.0.1:0").await.unwrap(), watch::Sender::new(true));
        let (server, on, mut url) =
            (self.url.socket_addrs(|| Some(5432)).unwrap(), switch.subscribe(), self.url.clone());
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(
                    client,
                    TcpStream::connect(&server[..]).await.unwrap(),
                    on.clone(),
                ));
            }
        });
        (url, switch)
    }

    async fn run(&self, sql: String) {
        sqlx::any::install_default_drivers();
        let mut connection = AnyConnection::connect(self.url.as_str()).await.unwrap();
        sqlx::query(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
    }
}

async fn relay(mut client: TcpStream, mut server: TcpStream, mut on: watch::Receiver<bool>) {
    client.set_nodelay(true).and(server.set_nodelay(true)).unwrap();
    tokio::select! {
        biased;
        _ = on.wait_for(|on| !on) => {}
        _ = tokio::io::copy_bidirectional(&mut client, &mut server) => {}
    }
}
