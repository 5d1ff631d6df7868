//! Starting, staying connected and stopping.

use std::time::Duration;

use playground::fake::{APPLICATION, Channel, Drop, TOKEN, until};

use crate::moves::NO_OPTIONS;
use crate::process::{Parlor, free_address};

#[tokio::test]
async fn the_bot_prints_its_invite_link_helps_and_stops_when_told() {
    for signal in ["TERM", "INT"] {
        let mut parlor = Parlor::running().await;
        parlor
            .logs(&format!(
                "client_id={APPLICATION}&scope=bot%20applications.commands&permissions=0"
            ))
            .await;
        let help =
            parlor.someone().command(Channel::new(), "help", NO_OPTIONS).await.notice().await;
        for command in &parlor.discord.state().commands {
            let name = command["name"].as_str().unwrap();
            assert!(
                name == "help" || help.contains(&format!("/{name}")),
                "/{name} is not in the help"
            );
        }
        parlor.signal(signal);
        assert!(parlor.exit_status().await.success());
    }
}

#[tokio::test]
async fn a_bad_setting_is_named_before_any_login() {
    for (setting, value) in [
        ("DISCORD_TOKEN", ""),
        ("DISCORD_TOKEN", "a-client-secret"),
        ("DISCORD_API_URL", "nowhere"),
        ("PARLOR_IDLE_TIMEOUT", "soon"),
        ("DATABASE_URL", "sqlite://no/such/folder/parlor.db"),
        ("DATABASE_URL", "postgres://parlor:hunter2@127.0.0.1:1/parlor"),
        ("PARLOR_SHARDS", "5"),
        ("RUST_LOG", "warning"),
    ] {
        let mut parlor = Parlor::new().await.with(setting, value);
        parlor.spawn(&[]);
        assert!(!parlor.exit_status().await.success());
        parlor.logs(setting).await;
        assert!(parlor.discord.state().logins == 0 && !parlor.log().contains("hunter2"));
    }
}

#[tokio::test]
async fn a_file_that_notepad_saved_gives_the_token_and_a_misspelled_name_is_pointed_out() {
    let parlor = Parlor::new().await.with("DISCORD_TOKEN", "");
    std::fs::write(
        parlor.home().join(".env"),
        format!("\u{feff}DISCORD_TOKEN=\"Bot {TOKEN}\"\r\nPARLOR_IDLE_TIMOUT=5m\r\n"),
    )
    .unwrap();
    parlor.started().await.logs("PARLOR_IDLE_TIMOUT in .env is ignored").await;
}

#[tokio::test]
async fn check_reports_each_finding_and_never_logs_in() {
    let mut parlor = Parlor::new().await.with("DATABASE_URL", "sqlite://my games.db");
    parlor.spawn(&["check"]);
    assert!(parlor.exit_status().await.success() && !parlor.home().join("my games.db").exists());
    assert_eq!(parlor.log().lines().filter(|line| line.starts_with("ok ")).count(), 6);

    let mut parlor =
        parlor.with("DATABASE_URL", "sqlite://no/folder.db").with("DISCORD_TOKEN", "old");
    parlor.spawn(&["check"]);
    assert!(!parlor.exit_status().await.success());
    assert!(parlor.log().contains("FAILED  storage") && parlor.log().contains("FAILED  token"));
    assert_eq!(parlor.discord.state().logins, 0);
}

#[tokio::test]
async fn health_follows_storage_and_the_gateway_and_metrics_count_the_play() {
    let address = free_address().to_string();
    let parlor = Parlor::new().await.with("PARLOR_HTTP_ADDR", &address).started().await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get =
        async |path: &str| client.get(format!("http://{address}{path}")).send().await.unwrap();
    let board = parlor.board_for("banana").await;
    assert_eq!(get("/healthz").await.status(), 200);
    let metrics = get("/metrics").await.text().await.unwrap();
    assert!(
        metrics.contains("parlor_games_in_memory 1") && metrics.contains("parlor_logins_total 1"),
        "{metrics}"
    );

    let mut lock = parlor.sqlite().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut lock).await.unwrap();
    assert_eq!(get("/healthz").await.text().await.unwrap(), "gateway: ok\nstorage: down\n");
    sqlx::query("ROLLBACK").execute(&mut lock).await.unwrap();
    assert_eq!(get("/healthz").await.status(), 200);

    // On a disk that is nearly full, moves can fail while the check's own write still fits.
    let full =
        "CREATE TRIGGER no_room BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'full'); END";
    sqlx::query(full).execute(&mut lock).await.unwrap();
    parlor.someone().press(&board, "A").await.notice().await;
    assert_eq!(get("/healthz").await.status(), 503);
    sqlx::query("DROP TRIGGER no_room").execute(&mut lock).await.unwrap();
    parlor.guess(&board, "AN").await;
    assert_eq!(get("/healthz").await.status(), 200);

    parlor.discord.state().sessions.clear();
    parlor.discord.drop_connection(Drop::Code(4000));
    parlor.logs("session ended").await;
    assert_eq!(get("/healthz").await.status(), 503);
}

#[tokio::test]
async fn a_move_in_flight_is_finished_before_the_bot_stops() {
    let mut parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let board = parlor.board_for("banana").await;
    let before = parlor.discord.state().requests;
    parlor.discord.state().delays = [Duration::from_millis(1500)].into();
    let stop = async {
        until(|| parlor.discord.state().requests > before, || "the callback".into()).await;
        parlor.signal("TERM");
    };
    assert!(tokio::join!(ana.try_press(&board, "A"), stop).0.is_some());
    assert!(parlor.exit_status().await.success());
    board.shows("_ A _ A _ A").await;
}
