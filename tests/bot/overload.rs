//! More than the bot, or Discord, can take.

use futures_util::future::join_all;
use playground::fake::{Channel, until};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::process::{Parlor, free_address};

#[tokio::test]
async fn a_press_that_discord_has_failed_is_not_played_even_as_the_first_after_a_start() {
    let address = free_address();
    let mut parlor =
        Parlor::new().await.with("PARLOR_HTTP_ADDR", &address.to_string()).started().await;
    let board = parlor.board_for("banana").await;
    parlor.crash().await;
    parlor.discord.state().alter = Some(|event| {
        let id: u64 = event["id"].as_str().unwrap().parse().unwrap();
        let five_seconds = 5000 << 22;
        event["id"] = json!((id - five_seconds).to_string());
    });
    assert!(parlor.person("Ana").try_press(&board, "Q").await.is_none());
    parlor.discord.state().alter = None;
    parlor.guess(&board, "A").await;
    board.shows("_ A _ A _ A").await;
    assert!(board.live().contains(&"Q".into()));

    let mut monitor = TcpStream::connect(address).await.unwrap();
    monitor.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").await.unwrap();
    let mut metrics = String::new();
    monitor.read_to_string(&mut metrics).await.unwrap();
    assert!(metrics.contains("parlor_interactions_expired_total 1\n"), "{metrics}");
    assert!(metrics.contains("parlor_interactions_shed_total 0\n"), "{metrics}");
}

#[tokio::test]
async fn a_press_that_is_too_old_to_save_is_dropped_and_not_blamed_on_the_database() {
    let parlor = Parlor::running().await;
    let board = parlor.board_for("banana").await;
    parlor.discord.state().alter = Some(|event| {
        let id: u64 = event["id"].as_str().unwrap().parse().unwrap();
        event["id"] = json!((id - (2600 << 22)).to_string());
    });
    assert!(parlor.person("Ana").try_press(&board, "Q").await.is_none());
    assert!(!parlor.log().contains("ERROR"), "{}", parlor.log());
}

#[tokio::test]
async fn a_429_pauses_the_requests_that_share_its_limit() {
    for is_global in [false, true] {
        let parlor = Parlor::running().await;
        let first = parlor.board_for("banana").await;
        let mut boards = Vec::new();
        for _ in 0..9 {
            boards.push(if is_global { parlor.board_for("banana").await } else { first.clone() });
        }
        parlor.discord.state().limits_are_global = is_global;
        parlor.discord.state().failures = [429; 100].into();
        let ana = parlor.person("Ana");
        let others = async {
            until(|| parlor.discord.state().failures.len() < 100, || "a 429".into()).await;
            join_all(boards.iter().map(|board| ana.try_press(board, "Solve"))).await
        };
        tokio::join!(ana.try_press(&first, "Solve"), others);
        // One every 0.3 seconds, and any that left before the first was refused.
        let refused = 100 - parlor.discord.state().failures.len();
        assert!(refused <= 20, "{refused} requests were refused");

        parlor.discord.state().failures.clear();
        parlor.guess(&first, "A").await;
        first.shows("_ A _ A _ A").await;
    }
}

#[tokio::test]
async fn an_import_is_not_downloaded_before_its_turn() {
    let parlor = Parlor::running().await;
    let manager = parlor.discord.moderator();
    let channel = Channel::new();
    let mut database = parlor.sqlite().await;
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut database).await.unwrap();
    let import = async |(channel, pack)| {
        let options = json!({"pack": pack, "file": parlor.discord.upload("heron\nwren\n")});
        manager.command(channel, "words import", options).await
    };
    let mut answers = join_all(["a", "b", "c"].map(|pack| import((channel, pack)))).await;
    until(|| parlor.discord.state().uploads.len() < 3, || "a download".into()).await;
    let files: Vec<u64> = parlor.discord.state().uploads.keys().copied().collect();
    // Another server's import has a turn of its own, and would be downloaded after these.
    answers.push(import((Channel::new(), "d")).await);
    let is_downloaded = || parlor.discord.state().uploads.keys().all(|file| files.contains(file));
    until(is_downloaded, || "the other server's download".into()).await;
    assert_eq!(parlor.discord.state().uploads.len(), 2);

    sqlx::raw_sql("ROLLBACK").execute(&mut database).await.unwrap();
    for answer in answers {
        assert!(answer.notice().await.contains("Added: 2"));
    }
}
