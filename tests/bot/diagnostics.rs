//! What the bot tells its host: of the portal, of the gateway, and in its metrics.

use playground::fake::{Channel, Drop};
use serde_json::json;

use crate::moves::NO_OPTIONS;
use crate::process::{Parlor, free_address};

#[tokio::test]
async fn check_and_the_start_name_each_portal_switch_that_breaks_the_bot() {
    let switches = json!({
        "interactions_endpoint_url": "https://example.com/interactions",
        "bot_require_code_grant": true,
        "integration_types_config": {"1": {}},
    });
    let mut parlor = Parlor::new().await;
    parlor.discord.state().portal = switches.as_object().unwrap().clone();
    parlor.discord.state().has_activities = true;
    for arguments in [&["check"][..], &[]] {
        parlor.spawn(arguments);
        assert!(!parlor.exit_status().await.success());
        for name in ["Interactions Endpoint URL", "Code Grant", "Guild Install", "Activities off"] {
            parlor.logs(name).await;
        }
    }
    assert_eq!(parlor.discord.state().logins, 0);

    // With the others it can still serve the servers that it is in.
    parlor.discord.state().has_activities = false;
    parlor.started().await.logs("Code Grant").await;
}

#[tokio::test]
async fn each_gateway_close_is_logged_with_its_code_and_reason() {
    let closed_with = async |code| {
        let parlor = Parlor::running().await;
        parlor.discord.drop_connection(Drop::Code(code));
        parlor.logs(&format!("closed the gateway: {code} \"Closed, for a reason\"")).await;
    };
    futures_util::future::join_all([1000, 1001, 1011, 4002].map(closed_with)).await;
}

#[tokio::test]
async fn a_refused_first_login_is_logged_with_its_code() {
    let mut parlor = Parlor::new().await;
    parlor.discord.state().close_logins_with = Some(4008);
    parlor.spawn(&[]);
    parlor.logs("closed the gateway: 4008").await;
}

#[tokio::test]
async fn an_interaction_that_cannot_be_read_is_logged() {
    let parlor = Parlor::running().await;
    parlor.discord.dispatch("INTERACTION_CREATE", &json!({"id": "1", "type": 2}), None);
    parlor.logs("an interaction could not be read").await;
}

#[tokio::test]
async fn metrics_count_games_by_their_mode_and_follow_the_servers() {
    let address = free_address().to_string();
    let parlor = Parlor::new().await.with("PARLOR_HTTP_ADDR", &address);
    parlor.discord.state().servers = vec![1, 2, 3];
    let parlor = parlor.started().await;
    parlor.discord.dispatch("GUILD_DELETE", &json!({"id": "2"}), None);
    parlor.play_everything(&parlor.discord.moderator(), Channel::new()).await;
    parlor.someone().command(Channel::new(), "rps", NO_OPTIONS).await;

    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let answer = client.get(format!("http://{address}/metrics")).send().await.unwrap();
    let metrics = answer.text().await.unwrap();
    let modes = |name: &str| {
        let counts = metrics.lines().filter_map(|line| line.strip_prefix(name));
        let mut counts: Vec<_> = counts.map(|it| it.replace(['{', '}', '"'], "")).collect();
        assert_eq!(counts.len(), 9, "a mode that has had no game is listed too");
        counts.retain(|count| !count.ends_with(" 0"));
        counts.sort();
        counts
    };
    let once = |games: &[(&str, &str)]| -> Vec<String> {
        games.iter().map(|(game, mode)| format!("game={game},mode={mode} 1")).collect()
    };
    let [daily, race, solo, together, vote] =
        ["daily", "race", "solo", "together", "vote"].map(|mode| ("hangman", mode));
    let [bot, duel] = ["bot", "duel"].map(|mode| ("rps", mode));
    assert_eq!(
        modes("parlor_games_started_total"),
        once(&[daily, race, solo, together, vote, bot, duel])
    );
    assert_eq!(modes("parlor_games_finished_total"), once(&[daily, solo, together, duel]));
    assert!(metrics.contains("parlor_servers 2"), "{metrics}");
}

#[tokio::test]
async fn check_says_that_there_is_no_privacy_policy_and_help_links_one_that_there_is() {
    let mut parlor = Parlor::new().await;
    parlor.spawn(&["check"]);
    assert!(parlor.exit_status().await.success() && parlor.log().contains("no privacy policy"));
    let url = "https://example.org/privacy";
    parlor.discord.state().portal.insert("privacy_policy_url".into(), json!(url));
    parlor.start().await;
    let help = parlor.someone().command(Channel::new(), "help", json!({})).await.notice().await;
    assert!(help.ends_with(&format!("Privacy policy: <{url}>")), "{help}");
}
