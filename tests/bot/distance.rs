//! PostgreSQL that is far away, locked, silent or behind a pooler.

use std::time::Duration;

use futures_util::future::join_all;
use playground::fake::{Channel, Person};
use playground::postgres::{Relay, Schema};
use serde_json::json;
use sqlx::AssertSqlSafe;

use crate::moves::{NO_OPTIONS, Plays, all_at_once};
use crate::process::Parlor;

async fn far_away(round_trip: Duration) -> (Parlor, Schema, Relay) {
    let postgres = Schema::new().await;
    let relay = postgres.relay(round_trip).await;
    (Parlor::on(relay.url.as_str()).await, postgres, relay)
}

#[tokio::test]
#[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
async fn many_games_share_their_round_trips() {
    let (parlor, postgres, relay) = far_away(Duration::from_millis(20)).await;
    let mut boards = Vec::new();
    for _ in 0..10 {
        boards.extend(join_all((0..10).map(|_| parlor.board_for("banana"))).await);
    }
    let before = relay.round_trips();
    join_all(boards.iter().map(|board| parlor.guess(board, "A"))).await;
    assert!(boards.iter().all(|board| board.text().contains("_ A _ A _ A")));
    assert!(relay.round_trips() - before < 50, "{}", relay.round_trips() - before);
    postgres.remove().await;
}

#[tokio::test]
#[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
async fn a_result_with_three_hundred_scores_takes_a_few_round_trips() {
    let (parlor, postgres, relay) = far_away(Duration::from_millis(5)).await;
    let host = parlor.person("Host");
    let game = host.command(Channel::new(), "rps", json!({"against": "everyone"})).await.public();
    let crowd: Vec<Person> = (0..300).map(|_| parlor.someone()).collect();
    for some in crowd.chunks(50) {
        all_at_once(&game, some.iter().map(|player| (player.clone(), "Rock".into()))).await;
    }
    host.press(&game, "Reveal").await;
    game.shows("Round 2").await;
    // Those who have not picked are dropped once the round is old enough.
    let age = r#"UPDATE games SET revision = revision + 1,
        state = regexp_replace(state, '"round_began":\d+', '"round_began":0')"#;
    crowd[0].press(&game, "Rock").await;
    postgres.run(age.into()).await;

    let before = relay.round_trips();
    host.press(&game, "Reveal").await;
    game.shows("Someone wins").await;
    assert!(relay.round_trips() - before <= 12, "{}", relay.round_trips() - before);
    assert!(crowd[299].stats(game.channel()).await.contains("scissors: 1 played · 0 won"));
    postgres.remove().await;
}

#[tokio::test]
#[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
async fn play_goes_on_when_postgres_comes_back() {
    let (parlor, postgres, relay) = far_away(Duration::ZERO).await;
    let board = parlor.board_for("banana").await;
    relay.on.send_replace(false);
    assert!(
        parlor.someone().press(&board, "X").await.notice().await.contains("reach my saved games")
    );
    relay.on.send_replace(true);
    parlor.guess(&board, "Y").await;
    board.shows("4 lives left · Missed: Y\n").await;
    postgres.remove().await;
}

#[tokio::test]
#[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
async fn connections_that_go_silent_are_replaced() {
    let (parlor, postgres, relay) = far_away(Duration::from_millis(2)).await;
    let ana = parlor.person("Ana");
    let board = parlor.board_for("banana").await;
    for key in ["A", "N", "X"] {
        join_all((0..20).map(|_| ana.command(board.channel(), "stats", NO_OPTIONS))).await;
        relay.silence();
        for _ in 0..3 {
            if board.live().contains(&key.into()) {
                parlor.guess(&board, key).await;
            }
        }
    }
    board.shows("4 lives left · Missed: X\n").await;
    assert!(board.text().contains("_ A N A N A"));
    postgres.remove().await;
}

#[tokio::test]
#[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
async fn a_refused_move_is_not_saved_when_a_slow_connection_opens() {
    let (parlor, postgres, relay) = far_away(Duration::ZERO).await;
    let (board, other) = (parlor.board_for("banana").await, parlor.board_for("cherry").await);
    relay.accepting.send_replace(false);
    relay.silence();
    let refused = parlor.someone().press(&board, "X").await;
    assert!(refused.notice().await.contains("reach my saved games"));
    relay.accepting.send_replace(true);
    parlor.guess(&other, "C").await;
    parlor.guess(&board, "Y").await;
    board.shows("4 lives left · Missed: Y\n").await;
    postgres.remove().await;
}

#[tokio::test]
#[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
async fn a_locked_row_fails_one_game_and_leaves_no_connection_behind() {
    let (parlor, postgres, _) = far_away(Duration::ZERO).await;
    let (locked, free) = (parlor.board_for("secret").await, parlor.board_for("banana").await);
    let mut lock = postgres.connect().await;
    let hold = "BEGIN; SELECT 1 FROM games WHERE state LIKE '%SECRET%' FOR UPDATE";
    sqlx::raw_sql(hold).execute(&mut lock).await.unwrap();
    for key in ["A", "N", "X", "Y", "Z", "Q"] {
        let ana = parlor.someone();
        let (refused, ()) = tokio::join!(ana.press(&locked, key), parlor.guess(&free, key));
        assert!(
            refused.notice().await.contains("did not go through")
                && !free.live().contains(&key.into())
        );
    }
    let count = format!(
        "SELECT COUNT(*) FROM pg_stat_activity WHERE application_name = '{}'",
        postgres.name
    );
    let held: i64 = sqlx::query_scalar(AssertSqlSafe(count)).fetch_one(&mut lock).await.unwrap();
    assert!(held <= 1 + 6, "{held}");
    drop(lock);
    parlor.guess(&locked, "E").await;
    locked.shows("5 lives left").await;
    postgres.remove().await;
}

#[tokio::test]
#[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
async fn a_board_follows_a_database_that_lost_its_last_commits() {
    let postgres = Schema::new().await;
    let parlor = Parlor::on(postgres.url.as_str()).await;
    let board = parlor.board_for("banana").await;
    postgres.run("CREATE TABLE standby AS SELECT * FROM games".into()).await;
    parlor.guess(&board, "AXY").await;
    postgres.run("DELETE FROM games; INSERT INTO games SELECT * FROM standby".into()).await;
    parlor.guess(&board, "N").await;
    board.shows("_ _ N _ N _").await;
    postgres.remove().await;
}

#[tokio::test]
#[ignore = "needs PARLOR_TEST_POSTGRES_URL and PgBouncer"]
async fn a_transaction_pooler_is_refused_by_name_and_a_session_pooler_works() {
    let postgres = Schema::new().await;
    let folder = tempfile::tempdir().unwrap();
    let url = &postgres.url;
    let port = crate::process::free_address().port();
    let password = url.password().map_or(String::new(), |password| format!("password={password}"));
    let database = |mode| {
        format!(
            "{mode} = host={} port={} dbname={} user={} {password} pool_mode={mode} \
             connect_query='SET search_path = {}'",
            url.host_str().unwrap(),
            url.port().unwrap_or(5432),
            &url.path()[1..],
            url.username(),
            postgres.name,
        )
    };
    // PgBouncer will not run as root.
    let user =
        if std::env::var("USER").is_ok_and(|user| user != "root") { "" } else { "user = nobody" };
    let settings = format!(
        "[databases]\n{}\n{}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
         auth_type = any\nserver_reset_query = DEALLOCATE ALL\nignore_startup_parameters = extra_float_digits\n{user}\n",
        database("transaction"),
        database("session"),
    );
    std::fs::write(folder.path().join("pool.ini"), settings).unwrap();
    let mut pooler = tokio::process::Command::new("/usr/sbin/pgbouncer");
    let _pooler =
        pooler.args(["-q", "pool.ini"]).current_dir(&folder).kill_on_drop(true).spawn().unwrap();
    playground::fake::until(
        || std::net::TcpStream::connect(("127.0.0.1", port)).is_ok(),
        || "PgBouncer".into(),
    )
    .await;

    let through = |mode| format!("postgres://anyone@127.0.0.1:{port}/{mode}");
    let mut refused = Parlor::new().await.with("DATABASE_URL", &through("transaction"));
    refused.spawn(&[]);
    assert!(!refused.exit_status().await.success() && refused.discord.state().logins == 0);
    refused.logs("transaction pooler").await;
    let unknown_to_it = format!("{}?options[work_mem]=8MB", through("session"));
    let mut refused = refused.with("DATABASE_URL", &unknown_to_it);
    refused.spawn(&[]);
    refused.logs("ignore_startup_parameters").await;
    Parlor::on(&through("session")).await.board_for("banana").await.shows("5 lives left").await;
    postgres.remove().await;
}
