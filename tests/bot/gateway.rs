//! Staying connected, and what comes over the connection.

use playground::fake::{Channel, Drop, until};
use serde_json::{Value, json};

use crate::moves::{NO_OPTIONS, Plays};
use crate::process::Parlor;

#[tokio::test]
async fn refused_resumes_give_way_to_a_new_login() {
    let refused_with = async |code| {
        let parlor = Parlor::running().await;
        parlor.discord.state().close_resumes_with = Some(code);
        parlor.discord.drop_connection(Drop::Code(4000));
        until(|| parlor.discord.is_connected(0), || "a new login".into()).await;
        let state = parlor.discord.state();
        (state.resumes, state.logins)
    };
    assert_eq!(tokio::join!(refused_with(4000), refused_with(4007)), ((4, 2), (1, 2)));
}

#[tokio::test]
async fn a_close_that_follows_the_login_at_once_is_resumed_at_the_right_address() {
    let mut parlor = Parlor::new().await;
    parlor.discord.state().close_after_ready = true;
    parlor.spawn(&[]);
    parlor.logs("resumed shard").await;
    assert_eq!(parlor.discord.state().logins, 1);
}

#[tokio::test]
async fn no_field_that_parlor_does_not_use_can_fail_an_interaction() {
    let parlor = Parlor::running().await;
    let alterations: [fn(&mut Value); 4] = [
        |event| {
            event["member"]["user"]["avatar_decoration_data"] =
                json!({"asset": "a", "sku_id": null})
        },
        |event| event["message"]["interaction_metadata"] = json!({"id": "1", "type": 2}),
        |event| drop(event.as_object_mut().unwrap().remove("channel_id")),
        |event| event["entitlements"] = json!("of a new kind"),
    ];
    for alter in alterations {
        parlor.discord.state().alter = Some(alter);
        let ana = parlor.person("Ana");
        let board = parlor.board_for("banana").await;
        ana.press(&board, "A").await;
        ana.solve(&board, "banana").await;
        board.shows("Ana found A").await;
        assert!(board.is_over());
        assert_eq!(
            ana.suggestions(board.channel(), "hangman", json!({"category": "anima"})).await,
            ["Animals"]
        );
    }
}

/// In seconds. One request's own retries do not wait so long.
const LONG_LIMIT: f64 = 10.0;

#[tokio::test]
async fn a_rate_limit_at_start_up_is_waited_out() {
    let parlor = Parlor::new().await;
    parlor.discord.state().limits = [("oauth2", LONG_LIMIT)].into();
    let parlor = parlor.started().await;
    parlor.logs("Discord is limiting this bot").await;
    parlor.board_for("banana").await.shows("5 lives left").await;
}

#[tokio::test]
async fn a_rate_limit_on_registering_the_commands_does_not_hold_up_the_login() {
    let parlor = Parlor::new().await;
    parlor.discord.state().limits = [("applications", LONG_LIMIT)].into();
    let parlor = parlor.started().await;
    assert!(parlor.discord.state().commands.is_empty());
    parlor.logs("commands registered").await;
    parlor.board_for("banana").await.shows("5 lives left").await;
}

async fn departed(parlor: &Parlor) -> Vec<i64> {
    let scopes = sqlx::query_scalar(
        "SELECT scope FROM memberships WHERE left_at IS NOT NULL ORDER BY scope",
    );
    scopes.fetch_all(&mut parlor.sqlite().await).await.unwrap()
}

#[tokio::test]
async fn only_a_removal_starts_the_countdown_and_a_return_stops_it() {
    let mut parlor = Parlor::running().await;
    for (event, server) in [
        ("GUILD_DELETE", json!({"id": "6", "unavailable": true})),
        ("GUILD_DELETE", json!({"id": "7"})),
        ("GUILD_DELETE", json!({"id": "8"})),
        ("GUILD_CREATE", json!({"id": "7"})),
    ] {
        parlor.discord.dispatch(event, &server, None);
    }
    parlor.board_for("banana").await;
    parlor.stop().await;
    assert_eq!(departed(&parlor).await, [8]);
}

#[tokio::test]
async fn a_server_that_left_while_the_bot_was_down_is_noticed_and_later_deleted_whole() {
    let parlor = Parlor::new().await;
    parlor.discord.state().servers = (1..=2500).collect();
    let mut parlor = parlor.started().await;
    let channel = Channel { server: Some(7), ..Channel::new() };
    let direct = Channel::direct();
    let manager = parlor.discord.moderator();
    parlor.play_everything(&manager, channel).await;
    let ana = parlor.person("Ana");
    ana.play_out(&ana.command(direct, "hangman", NO_OPTIONS).await.public()).await;
    parlor.stop().await;

    parlor.discord.state().servers.retain(|server| *server != 7);
    parlor.start().await;
    parlor.stop().await;
    assert_eq!(departed(&parlor).await, [7]);

    let mut database = parlor.sqlite().await;
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('_sqlx_migrations', 'uptime', 'restores')";
    let tables: Vec<String> = sqlx::query_scalar(tables).fetch_all(&mut database).await.unwrap();
    let holding = async |database: &mut sqlx::AnyConnection| {
        let each =
            tables.iter().map(|table| format!("SELECT '{table}' FROM {table} WHERE scope = 7"));
        let sql = sqlx::AssertSqlSafe(each.collect::<Vec<_>>().join(" UNION "));
        sqlx::query_scalar::<_, String>(sql).fetch_all(database).await.unwrap()
    };
    assert_eq!(
        holding(&mut database).await.len(),
        tables.len() - ["seasons", "unreadable_games", "excused_days"].len()
    );
    sqlx::query("UPDATE memberships SET left_at = 0 WHERE scope = 7")
        .execute(&mut database)
        .await
        .unwrap();
    parlor.start().await;
    parlor.logs("deleted a server").await;
    assert_eq!(holding(&mut database).await, [""; 0]);
    assert!(ana.stats(direct).await.contains("Hangman: 1 played"));
}

#[tokio::test]
async fn a_server_that_is_deleted_loses_its_later_seasons_too() {
    let mut parlor = Parlor::running().await;
    let manager = parlor.discord.moderator();
    let channel = Channel { server: Some(7), ..Channel::new() };
    let question = manager.command(channel, "reset-scores", NO_OPTIONS).await.private().await;
    manager.press(&question, "Reset").await;
    parlor.play_everything(&manager, channel).await;
    parlor.discord.dispatch("GUILD_DELETE", &json!({"id": "7"}), None);
    parlor.board_for("banana").await;
    parlor.stop().await;

    parlor.restart_at("2031-01-01T12:00Z").await;
    parlor.logs("deleted a server").await;
    let left = "SELECT scope FROM hangman_scores UNION SELECT scope FROM rps_scores
        UNION SELECT scope FROM daily_results UNION SELECT scope FROM seasons";
    assert!(sqlx::query(left).fetch_all(&mut parlor.sqlite().await).await.unwrap().is_empty());
}

#[tokio::test]
async fn a_server_that_installed_the_commands_alone_has_not_removed_the_bot() {
    let mut parlor = Parlor::running().await;
    parlor.server_with(&[("heron", "Wades")]).await;
    parlor.stop().await;
    parlor.start().await;
    parlor.stop().await;
    assert_eq!(departed(&parlor).await, [0; 0]);
}

async fn play_goes_on_after(how: Drop, resumable: bool) -> Parlor {
    let parlor = Parlor::running().await;
    let board = parlor.board_for("banana").await;
    if !resumable {
        parlor.discord.state().sessions.clear();
    }
    parlor.discord.drop_connection(how);
    until(|| parlor.discord.is_connected(0), || format!("a connection after {how:?}")).await;
    parlor.guess(&board, "A").await;
    board.shows("_ A _ A _ A").await;
    parlor
}

#[tokio::test]
async fn a_dropped_connection_is_resumed_without_a_login() {
    for how in [Drop::Code(4000), Drop::Cut] {
        let parlor = play_goes_on_after(how, true).await;
        let state = parlor.discord.state();
        assert_eq!((state.logins, state.resumes), (1, 1));
    }
}

#[tokio::test]
async fn a_session_that_cannot_be_resumed_takes_one_new_login() {
    let parlors = tokio::join!(
        play_goes_on_after(Drop::Code(4000), false),
        play_goes_on_after(Drop::Code(4003), true),
        play_goes_on_after(Drop::CloseWithoutCode, true),
    );
    for parlor in <[Parlor; 3]>::from(parlors) {
        assert_eq!(parlor.discord.state().logins, 2);
    }
}

#[tokio::test]
async fn a_fatal_close_ends_the_process_with_its_cause() {
    let closed_with = async |code: u16| {
        let mut parlor = Parlor::running().await;
        parlor.discord.drop_connection(Drop::Code(code));
        assert!(!parlor.exit_status().await.success());
        parlor.logs(&format!("with code {code}")).await;
        assert_eq!(parlor.discord.state().logins, 1);
    };
    futures_util::future::join_all([4004, 4010, 4011, 4012, 4013, 4014].map(closed_with)).await;
}

#[tokio::test]
async fn the_bot_stops_even_on_a_dead_socket() {
    let mut parlor = Parlor::running().await;
    parlor.discord.close_connection(Drop::CloseWithoutCode).await;
    parlor.signal("TERM");
    assert!(parlor.exit_status().await.success());
}
