//! Play through a player's own install.

use playground::fake::{Channel, USE_EXTERNAL_APPS};
use serde_json::json;

use crate::moves::{NO_OPTIONS, Plays};
use crate::process::Parlor;

async fn installed_for_users() -> Parlor {
    let parlor = Parlor::new().await;
    parlor.discord.state().user_install = true;
    parlor.started().await
}

#[tokio::test]
async fn only_with_user_install_on_are_the_players_commands_offered_everywhere() {
    let on = installed_for_users().await;
    let off = Parlor::running().await;
    on.logs("integration_type=1").await;
    let everywhere = |parlor: &Parlor| {
        let commands = parlor.discord.state().commands.clone().into_iter();
        let commands = commands.filter(|it| {
            it["integration_types"] == json!([0, 1]) && it["contexts"] == json!([0, 1, 2])
        });
        commands.map(|command| command["name"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(
        everywhere(&on),
        ["hangman", "daily", "rps", "play", "stats", "leaderboard", "forget-me", "help"]
    );
    assert!(everywhere(&off).is_empty() && !off.log().contains("integration_type"));
    for (parlor, told) in [(on, true), (off, false)] {
        let help = parlor.someone().command(Channel::new(), "help", NO_OPTIONS).await;
        assert_eq!(help.notice().await.contains("Add me to your apps"), told);
    }
}

#[tokio::test]
async fn two_friends_play_in_their_own_dm_but_nobody_sets_a_word_in_the_bots() {
    let parlor = installed_for_users().await;
    let ana = parlor.person("Ana");
    let ben = parlor.person("Ben");
    let chat = Channel { has_bot: false, ..Channel::direct() };
    let board = ana.set_word(chat, "wren").await.public();
    ben.solve(&board, "wren").await;
    let duel = ana.command(chat, "rps", json!({"opponent": ben.user()})).await.public();
    ana.press(&duel, "Rock").await;
    ben.press(&duel, "Paper").await;
    assert_eq!(ben.stats(chat).await.matches("1 played · 1 won").count(), 2);

    let alone = ana.command(Channel::direct(), "hangman", json!({"own-word": true})).await;
    assert!(alone.notice().await.contains("nobody could guess"));
}

#[tokio::test]
async fn someone_whose_replies_are_hidden_plays_alone_and_spends_nothing() {
    let mut parlor = installed_for_users().await;
    let hidden = parlor.person("Ana");
    let mut allowed = parlor.person("Ben");
    let channel = Channel { has_bot: false, ..Channel::new() };
    allowed.permissions |= USE_EXTERNAL_APPS;
    hidden.command(channel, "hangman", NO_OPTIONS).await.private().await.shows("Practice").await;
    let shared = allowed.command(channel, "hangman", NO_OPTIONS).await.public();
    allowed.play_out(&shared).await;
    let daily = hidden.command(channel, "daily", NO_OPTIONS).await.private().await;
    hidden.play_out(&daily).await;
    for answer in [
        hidden.press(&shared, "Play again").await,
        hidden.press(&daily, "Share").await,
        hidden.command(channel, "hangman", json!({"own-word": true})).await,
        hidden.command(channel, "hangman", json!({"mode": "race"})).await,
        hidden.command(channel, "rps", json!({"against": "anyone"})).await,
    ] {
        assert!(answer.notice().await.contains("Use External Apps"));
    }
    let mut promoted = hidden.clone();
    promoted.permissions |= USE_EXTERNAL_APPS;
    promoted.press(&daily, "Share").await.public().shows("Daily word").await;

    parlor.stop().await;
    parlor.start().await;
    parlor.logs("connected").await;
    parlor.stop().await;
    let departures =
        sqlx::query("SELECT scope FROM memberships").fetch_all(&mut parlor.sqlite().await).await;
    assert!(departures.unwrap().is_empty());
}

#[tokio::test]
async fn a_new_board_that_discord_hides_or_blocks_gives_the_channel_back() {
    let parlor = installed_for_users().await;
    let mut ana = parlor.person("Ana");
    let channel = Channel { has_bot: false, ..Channel::new() };
    ana.permissions |= USE_EXTERNAL_APPS;
    parlor.discord.state().failure_code = 200_000;
    for (hide, explanation) in [(true, "Use External Apps"), (false, "AutoMod")] {
        let form = ana.command(channel, "hangman", json!({"own-word": true})).await;
        parlor.discord.state().hides_everything = hide;
        parlor.discord.state().failures.extend((!hide).then_some(400));
        let answer = form.submit(&["rude"]).await;
        let explained = || answer.replies().iter().any(|reply| reply.text().contains(explanation));
        playground::fake::until(explained, || explanation.into()).await;
    }
    let board = ana.set_word(channel, "banana").await.public();
    parlor.discord.state().failures = [400].into();
    assert!(parlor.someone().press(&board, "A").await.notice().await.contains("AutoMod"));
    board.shows("_ A _ A _ A").await;
}
