//! A PostgreSQL schema of a story's own, behind a relay that the story can cut.

use std::net::SocketAddr;

use reqwest::Url;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use crate::fake::snowflake;

pub struct Postgres {
    pub url: String,
    schema: String,
    admin: AnyConnection,
    reachable: watch::Sender<bool>,
}

impl Postgres {
    /// `None`, and the story is not run, unless `PARLOR_TEST_POSTGRES_URL` is set.
    pub async fn if_configured() -> Option<Self> {
        let mut url: Url = std::env::var("PARLOR_TEST_POSTGRES_URL").ok()?.parse().unwrap();
        sqlx::any::install_default_drivers();
        let mut admin = AnyConnection::connect(url.as_str()).await.unwrap();
        let schema = format!("parlor_test_{}", snowflake());
        sqlx::query(AssertSqlSafe(format!("CREATE SCHEMA {schema}")))
            .execute(&mut admin)
            .await
            .unwrap();

        let (listener, reachable) =
            (TcpListener::bind("127.0.0.1:0").await.unwrap(), watch::Sender::new(true));
        let server = url.socket_addrs(|| Some(5432)).unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        url.query_pairs_mut().append_pair("options[search_path]", &schema);
        tokio::spawn(relay(listener, server, reachable.subscribe()));
        Some(Self { url: url.into(), schema, admin, reachable })
    }

    pub fn set_reachable(&self, reachable: bool) {
        self.reachable.send_replace(reachable);
    }

    pub async fn remove(mut self) {
        self.set_reachable(false);
        let sql = format!("DROP SCHEMA {} CASCADE", self.schema);
        sqlx::query(AssertSqlSafe(sql)).execute(&mut self.admin).await.unwrap();
    }
}

async fn relay(listener: TcpListener, server: Vec<SocketAddr>, reachable: watch::Receiver<bool>) {
    while let Ok((mut client, _)) = listener.accept().await {
        let (mut server, mut reachable) =
            (TcpStream::connect(&server[..]).await.unwrap(), reachable.clone());
        client.set_nodelay(true).and(server.set_nodelay(true)).unwrap();
        tokio::spawn(async move {
            tokio::select! {
                biased;
                _ = reachable.wait_for(|reachable| !reachable) => {}
                _ = tokio::io::copy_bidirectional(&mut client, &mut server) => {}
            }
        });
    }
}
