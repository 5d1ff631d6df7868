use std::io;
use std::path::Path;
use std::time::Duration;

use sqlx::Row;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};

use super::*;
use crate::config::DatabaseUrl;
use crate::store::testing::{sqlite, test_on_each_url, with_postgres_url};

test_on_each_url!(
    a_check_creates_and_migrates_nothing_and_finds_what_stops_a_start,
    bots_share_a_database_and_keep_out_a_restore,
);

fn reason(error: &anyhow::Error) -> Option<Unusable> {
    error.downcast_ref().copied()
}

#[tokio::test]
async fn every_connection_syncs_its_commits() {
    const FULL: i64 = 2;
    let folder = TempDir::new().unwrap();
    let store = sqlite(folder.path()).await;
    let url = DatabaseUrl::of_file(&folder.path().join("parlor.db")).unwrap();
    let mut direct = DirectConnection::open(&url).await.unwrap();
    let select = || sql("SELECT * FROM pragma_synchronous, pragma_fullfsync");
    for output in [store.pool.run(Priority::Saves, select()).await, direct.run(select()).await] {
        let settings = &output.unwrap().rows[0];
        assert!(settings.get::<i64, _>(0) >= FULL && settings.get::<i64, _>(1) == 1);
    }
}

async fn a_check_creates_and_migrates_nothing_and_finds_what_stops_a_start(url: DatabaseUrl) {
    assert_eq!(check_thoroughly(&url).await.unwrap(), Readiness::Unused);
    assert!(url.file().is_none_or(|file| !file.exists()));
    let mut database = DirectConnection::open(&url).await.unwrap();
    assert_eq!(check_thoroughly(&url).await.unwrap(), Readiness::Unused);
    assert_eq!(database.schema().await.unwrap(), None);

    database.run(sql("CREATE TABLE games (of_another_program TEXT)")).await.unwrap();
    assert!(check_thoroughly(&url).await.is_err());
    database.run(sql("DROP TABLE games")).await.unwrap();

    database.migrate_to(7).await.unwrap();
    assert_eq!(check_thoroughly(&url).await.unwrap(), Readiness::Outdated);
    assert_eq!(database.schema().await.unwrap(), Some(7));
    prepare(&url).await.unwrap();
    assert_eq!(check_thoroughly(&url).await.unwrap(), Readiness::UpToDate);

    database.run(sql("UPDATE _sqlx_migrations SET version = 999 WHERE version = 1")).await.unwrap();
    assert_eq!(reason(&check_thoroughly(&url).await.unwrap_err()), Some(Unusable::Newer));
}

async fn bots_share_a_database_and_keep_out_a_restore(url: DatabaseUrl) {
    let first = Claim::take(&url, Holder::Bot).await.unwrap();
    let second = Claim::take(&url, Holder::Bot).await.unwrap();
    drop(first);
    assert!(Claim::take(&url, Holder::Restore).await.err().unwrap().to_string().contains("stop"));
    drop(second);
    Claim::take(&url, Holder::Restore).await.unwrap();
}

#[tokio::test]
#[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
async fn a_claim_is_on_one_schema_and_outlives_its_session() {
    with_postgres_url(async |url| {
        let _bot = Claim::take(&url, Holder::Bot).await.unwrap();
        with_postgres_url(async |other| drop(Claim::take(&other, Holder::Restore).await.unwrap()))
            .await;

        let mut admin = DirectConnection::open(&url).await.unwrap();
        let holders = "SELECT CAST(pid AS BIGINT) FROM pg_locks
            WHERE locktype = 'advisory' AND objid = CAST(hashtext(current_schema()) AS OID)";
        let first = admin.run(sql(holders)).await.unwrap().numbers().unwrap()[0];
        admin.run(sql(format!("SELECT pg_terminate_backend({first})"))).await.unwrap();
        let others = sql(format!("{holders} AND pid <> {first}"));
        let locked_again = async {
            while admin.run(others.clone()).await.unwrap().rows.is_empty() {
                sleep(Duration::from_millis(20)).await;
            }
        };
        timeout(Duration::from_secs(30), locked_again).await.unwrap();
        assert!(Claim::take(&url, Holder::Restore).await.is_err());
    })
    .await;
}

#[tokio::test]
async fn a_full_disk_is_called_full() {
    let mut database = DirectConnection::in_memory().await.unwrap();
    database.run(sql("PRAGMA max_page_count = 3")).await.unwrap();
    let no_room = database.migrate_to(latest_schema()).await.unwrap_err();
    for error in [
        Unusable::explain(Dialect::Sqlite, no_room),
        Unusable::explain_file(Path::new("/data"), io::ErrorKind::StorageFull.into()),
    ] {
        assert_eq!(reason(&error), Some(Unusable::DiskFull));
    }
}

#[tokio::test]
async fn a_failure_of_tls_names_the_ways_out() {
    let server = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("postgres://{}/games?sslmode=require", server.local_addr().unwrap());
    let url = DatabaseUrl::new(&url).unwrap();
    let refuse_tls = async {
        let (mut client, _) = server.accept().await.unwrap();
        client.read_u64().await.unwrap();
        client.write_all(b"N").await.unwrap();
    };
    let no_tls = tokio::join!(check_thoroughly(&url), refuse_tls).0.unwrap_err();
    let unverified = sqlx::Error::Io(io::Error::other("invalid peer certificate: UnknownIssuer"));
    for error in [no_tls, Unusable::explain(Dialect::Postgres, unverified)] {
        for way_out in ["sslrootcert", "sslmode=require", "sslmode=disable"] {
            assert!(error.to_string().contains(way_out), "{error:#}");
        }
    }
}

#[test]
fn a_location_holds_no_password() {
    let url = DatabaseUrl::new("postgres://ana:wren@db.internal:6432/games").unwrap();
    assert_eq!(location(&url), "the PostgreSQL database games at db.internal:6432");
}
