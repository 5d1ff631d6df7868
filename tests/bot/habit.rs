//! The daily word as a server's habit. Each story begins on Monday 6 January 2031.

use futures_util::future::join_all;
use playground::fake::{Channel, Message, Person, until};
use serde_json::{Value, json};

use crate::moves::{BIRDS, NO_OPTIONS, Plays, ask_until};
use crate::process::Parlor;

pub async fn monday() -> (Parlor, Channel) {
    let mut parlor = Parlor::new().await;
    parlor.restart_at("2031-01-06T12:34Z").await;
    let channel = parlor.server_with(BIRDS).await;
    (parlor, channel)
}

pub async fn solves(player: &Person, channel: Channel) -> Message {
    let board = player.daily(channel).await;
    player.solve_bird(&board).await;
    board
}

pub async fn announce(parlor: &Parlor, channel: Channel, mut options: Value) -> String {
    options["channel"] = json!(channel.id.to_string());
    parlor.discord.moderator().command(channel, "announce on", options).await.notice().await
}

pub async fn posts(parlor: &Parlor, count: usize) -> Vec<Message> {
    until(|| parlor.discord.channel_posts().len() >= count, || format!("{count} posts")).await;
    parlor.discord.channel_posts()
}

/// What the channel is shown when so many open the day's word at once. Stopping the bot lets it finish.
pub async fn recaps(parlor: &mut Parlor, channel: Channel, players: usize) -> Vec<String> {
    let opened = join_all(
        (0..players).map(async |_| parlor.someone().command(channel, "daily", NO_OPTIONS).await),
    )
    .await;
    parlor.finish_and_restart().await;
    let replies = opened.iter().flat_map(|answer| answer.replies());
    replies.filter(|reply| !reply.is_private()).map(|reply| reply.text()).collect()
}

#[tokio::test]
async fn the_days_first_player_brings_one_recap_unless_it_was_hidden_or_switched_off() {
    let (mut parlor, channel) = monday().await;
    let [ana, ben] = ["Ana", "Ben"].map(|name| parlor.person(name));
    solves(&ana, channel).await;
    parlor.restart_at("2031-01-07T12:00Z").await;
    assert_eq!(recaps(&mut parlor, channel, 1).await, [""; 0]);
    solves(&ana, channel).await;
    ben.press(&ben.daily(channel).await, "Give up").await;

    parlor.restart_at("2031-01-08T12:00Z").await;
    parlor.choose(channel, json!({"recap": false})).await;
    assert_eq!(recaps(&mut parlor, channel, 1).await, [""; 0]);
    parlor.choose(channel, json!({"recap": true})).await;
    parlor.discord.state().hides_everything = true;
    recaps(&mut parlor, channel, 1).await;
    parlor.discord.state().hides_everything = false;
    let recap = "## Daily word · 2031-01-08\nYesterday: 1 of 2 solved\nThe word was ";
    let brought = recaps(&mut parlor, channel, 10).await;
    assert!(brought.len() == 1 && brought[0].starts_with(recap), "{brought:?}");
    assert!(brought[0].contains("👑 ❤️ 7 · Ana\n🔥 Server streak: 2 days"));
    assert_eq!(recaps(&mut parlor, channel, 1).await, [""; 0]);
}

#[tokio::test]
async fn an_announcement_comes_at_the_servers_hour_in_its_language_and_pings_one_role() {
    let (mut parlor, channel) = monday().await;
    let channel = Channel { server_locale: "de", ..channel };
    assert!(
        announce(&parlor, channel, json!({"role": channel.server.unwrap().to_string()}))
            .await
            .contains("do not ping everyone")
    );
    for _ in 0..2 {
        assert!(
            announce(&parlor, channel, json!({"hour": 8, "role": "77"}))
                .await
                .contains("every day at 08:00")
        );
    }
    assert!(
        announce(&parlor, channel, json!({"hour": 8, "role": "77"}))
            .await
            .contains("Send Messages")
    );
    assert_eq!(parlor.discord.state().channel_post_tries, 1);
    assert!(
        parlor
            .choose(channel, json!({"timezone": "GMT+9"}))
            .await
            .contains(&format!("<#{}>", channel.id))
    );

    parlor.restart_at("2031-01-06T22:59:59Z").await;
    let post = &posts(&parlor, 2).await[1];
    assert!(
        post.text().starts_with("## Wort des Tages · 2031-01-07") && post.text().contains("<@&77>")
    );
    assert_eq!(post.payload()["allowed_mentions"], json!({"parse": [], "roles": ["77"]}));
}

#[tokio::test]
async fn a_kill_with_the_answer_lost_posts_nothing_twice() {
    let (mut parlor, channel) = monday().await;
    announce(&parlor, channel, json!({})).await;
    parlor.discord.state().answers_to_lose = 1000;
    parlor.restart_at("2031-01-07T15:00Z").await;
    until(|| parlor.discord.state().channel_post_tries >= 3, || "a second try".into()).await;
    parlor.kill();
    parlor.discord.state().answers_to_lose = 0;
    parlor.discord.state().nonces.clear();
    parlor.restart_at("2031-01-07T16:30Z").await;
    ask_until("the failure", async || {
        parlor.choose(channel, NO_OPTIONS).await.contains("did not confirm the post of 2031-01-07")
    })
    .await;
    parlor.stop().await;
    assert_eq!(parlor.discord.channel_posts().len(), 2);
}

#[tokio::test]
async fn after_a_refusal_the_first_player_brings_the_recap_and_the_manager_is_told() {
    let (mut parlor, channel) = monday().await;
    parlor.discord.state().closed_channels = vec![channel.id];
    assert!(announce(&parlor, channel, json!({})).await.contains("Send Messages"));
    assert!(parlor.choose(channel, NO_OPTIONS).await.contains("Announcement: none"));
    parlor.discord.state().closed_channels.clear();
    announce(&parlor, channel, json!({})).await;
    for _ in 0..2 {
        solves(&parlor.someone(), channel).await;
    }
    parlor.restart_at("2031-01-07T08:00Z").await;
    assert_eq!(recaps(&mut parlor, channel, 1).await, [""; 0]);

    parlor.discord.state().closed_channels = vec![channel.id];
    parlor.restart_at("2031-01-07T10:00Z").await;
    until(|| parlor.discord.state().channel_post_tries == 3, || "the try".into()).await;
    parlor.finish_and_restart().await;
    assert!(parlor.choose(channel, NO_OPTIONS).await.contains("refused the post of 2031-01-07"));
    assert_eq!(recaps(&mut parlor, channel, 1).await.len(), 1);
    assert_eq!(parlor.discord.state().channel_post_tries, 3);
}

#[tokio::test]
async fn no_other_game_deals_todays_word() {
    let (parlor, channel) = monday().await;
    let ana = parlor.person("Ana");
    let today = ana.daily(channel).await.blanks();
    for _ in 0..2 * BIRDS.len() {
        let solo = ana.command(channel, "hangman", json!({"mode": "solo"})).await.private().await;
        assert_ne!(solo.blanks(), today);
    }
    ana.start(channel, "hangman", json!({"mode": "race"})).await.shows("hosts 2 words").await;
}

#[tokio::test]
async fn a_streak_survives_a_change_of_zone_and_a_slip_on_give_up() {
    let (mut parlor, channel) = monday().await;
    let ana = parlor.person("Ana");
    solves(&ana, channel).await;
    parlor.restart_at("2031-01-07T19:34Z").await;
    assert!(
        parlor.choose(channel, json!({"timezone": "Pacific/Auckland"})).await.contains("08:34")
    );
    solves(&ana, channel).await.shows("Streak: 2 days").await;
    for (options, line) in [
        (json!({"game": "streaks"}), "🥇 Ana · 2 days"),
        (json!({"game": "daily", "period": "week"}), "🥇 Ana · 2 days · ❤️ 14"),
        (json!({"game": "rps"}), "`/leaderboard game: Daily word`"),
    ] {
        ana.start(channel, "leaderboard", options).await.shows(line).await;
    }

    parlor.restart_at("2031-01-08T19:34Z").await;
    let board = ana.daily(channel).await;
    let question = ana.press(&board, "Give up").await.private().await;
    assert!(question.text().contains("Streak: 2 days") && board.text().contains("7 lives left"));
    ana.press(&question, "Yes, give up").await;
    board.shows("You lost").await;
}

#[tokio::test]
async fn after_a_reset_the_board_the_share_and_the_stats_agree() {
    let (parlor, channel) = monday().await;
    let ana = parlor.person("Ana");
    solves(&ana, channel).await.shows("Streak: 1 day").await;
    let manager = parlor.discord.moderator();
    let question = manager.command(channel, "reset-scores", NO_OPTIONS).await.private().await;
    manager.press(&question, "Reset").await;
    let board = ana.daily(channel).await;
    let after_the_reset = "so it does not count.\nStreak: 0 days";
    board.shows(after_the_reset).await;
    ana.press(&board, "Share").await.public().shows(after_the_reset).await;
    assert!(ana.stats(channel).await.contains("Daily word: 0 played"));
    ana.start(channel, "leaderboard", json!({"game": "streaks"})).await.shows("Nobody").await;
}

#[tokio::test]
async fn a_board_names_the_language_of_a_foreign_word() {
    let parlor = Parlor::running().await;
    let board = parlor.someone().daily(Channel { server_locale: "es-ES", ..Channel::new() }).await;
    assert!(board.text().lines().next().unwrap().ends_with(" · Español"));
}

#[tokio::test]
async fn todays_word_is_none_that_an_open_race_holds() {
    let (mut parlor, _) = monday().await;
    let ana = parlor.person("Ana");
    let mut races = Vec::new();
    for _ in 0..4 {
        let channel = parlor.server_with(BIRDS).await;
        races.push(ana.start(channel, "hangman", json!({"mode": "race", "rounds": 2})).await);
    }
    parlor.finish_and_restart().await;
    for race in races {
        let channel = race.channel();
        let today = ana.solve_bird(&ana.daily(channel).await).await;
        ana.press(&race, "End race").await;
        until(|| race.live().contains(&"Results".into()), || "the end".into()).await;
        assert!(!race.text().contains(&today.to_uppercase()), "{}", race.text());
    }
}

#[tokio::test]
async fn a_bot_that_stops_among_the_announcements_loses_none() {
    const SERVERS: usize = 12;
    let (mut parlor, _) = monday().await;
    for _ in 0..SERVERS {
        announce(&parlor, Channel::new(), json!({})).await;
    }
    parlor.stop().await;
    parlor.restart_at("2031-01-07T10:00Z").await;
    posts(&parlor, SERVERS + 2).await;
    parlor.finish_and_restart().await;
    assert_eq!(posts(&parlor, 2 * SERVERS).await.len(), 2 * SERVERS);
}

#[tokio::test]
async fn a_seasons_champions_include_those_who_solved_on_earlier_days() {
    let (mut parlor, channel) = monday().await;
    solves(&parlor.person("Ana"), channel).await;
    parlor.restart_at("2031-01-20T10:00Z").await;
    let manager = parlor.discord.moderator();
    let question = manager.command(channel, "reset-scores", NO_OPTIONS).await.private().await;
    let answer = manager.press(&question, "Reset").await;
    let champions = || answer.replies().into_iter().find(|reply| !reply.is_private());
    until(|| champions().is_some(), || "the champions".into()).await;
    let text = champions().unwrap().text();
    assert!(text.contains("### Daily word\n") && text.contains("1 day · ❤️ 7"), "{text}");
}
