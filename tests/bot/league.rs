//! The daily word as a league, and tables that everyone can read.

use playground::fake::{Channel, Discord, Message, Person};
use serde_json::json;

use crate::habit::{announce, monday, recaps, solves};
use crate::moves::{BIRDS, NO_OPTIONS, Plays};

async fn solves_after_a_miss(player: &Person, channel: Channel) -> Message {
    player.press(&player.daily(channel).await, "Q").await;
    solves(player, channel).await
}

async fn wins_a_game(player: &Person, channel: Channel) {
    player.solve_bird(&player.start(channel, "hangman", NO_OPTIONS).await).await;
}

#[tokio::test]
async fn a_week_has_places_a_leader_and_a_champion() {
    let (mut parlor, channel) = monday().await;
    let [ana, ben, cleo] = ["Ana", "Ben", "Cleo"].map(|name| parlor.person(name));
    solves(&ana, channel).await;
    solves(&ben, channel).await.shows("Today: place 1 of 2").await;
    let board = solves_after_a_miss(&cleo, channel).await;
    board.shows("Today: place 3 of 3\nThis week: place 3 of 3").await;
    cleo.press(&board, "Share").await.public().shows("❌🟩").await;

    parlor.restart_at("2031-01-07T12:00Z").await;
    assert!(
        recaps(&mut parlor, channel, 1).await[0].contains("Leading this week: Ana, Ben · 1 day")
    );
    solves(&cleo, channel).await.shows("This week: place 1 of 3").await;
    parlor.restart_at("2031-01-13T00:30Z").await;
    let recap = &recaps(&mut parlor, channel, 1).await[0];
    assert!(
        recap.contains("Champion of last week, so far\n🥇 Cleo · 2 days · ❤️ 13\n🥈 Ana"),
        "{recap}"
    );

    let scores = ben.press(&ben.start(channel, "play", NO_OPTIONS).await, "Scores").await;
    assert!(scores.notice().await.contains("Ben · Place 2 of 3"));
    ben.start(channel, "leaderboard", NO_OPTIONS).await.shows("🥇 Cleo").await;
}

#[tokio::test]
async fn a_board_counts_for_an_hour_after_its_day_and_never_once_its_word_is_told() {
    let (mut parlor, channel) = monday().await;
    let [ana, ben, cleo] = ["Ana", "Ben", "Cleo"].map(|name| parlor.person(name));
    let (in_time, late) = (ana.daily(channel).await, ben.daily(channel).await);
    solves(&cleo, channel).await;
    parlor.restart_at("2031-01-07T00:50Z").await;
    let word = ana.solve_bird(&in_time).await.to_uppercase();
    in_time.shows("Streak: 1 day").await;

    parlor.restart_at("2031-01-07T01:05Z").await;
    assert!(recaps(&mut parlor, channel, 1).await[0].contains(&format!("The word was {word}")));
    parlor.choose(channel, json!({"timezone": "America/Chicago"})).await;
    ben.solve_bird(&late).await;
    late.shows("does not count").await;
    assert!(ben.stats(channel).await.contains("Daily word: 0 played"));
}

#[tokio::test]
async fn a_word_that_may_be_todays_too_is_not_told() {
    let (mut parlor, _) = monday().await;
    let channel = parlor.server_with(&BIRDS[..1]).await;
    solves(&parlor.someone(), channel).await;
    parlor.restart_at("2031-01-07T12:00Z").await;
    announce(&parlor, channel, json!({})).await;
    let post = parlor.discord.channel_posts()[0].text();
    assert!(post.contains("1 of 1 solved") && !post.contains("HERON"));
}

#[tokio::test]
async fn hangmans_week_is_the_servers_and_keeps_its_points_when_the_zone_changes() {
    let (mut parlor, channel) = monday().await;
    let ana = parlor.person("Ana");
    parlor.restart_at("2031-01-13T02:00Z").await;
    wins_a_game(&ana, channel).await;
    parlor.choose(channel, json!({"timezone": "America/Los_Angeles"})).await;
    wins_a_game(&ana, channel).await;
    parlor.restart_at("2031-01-13T20:00Z").await;
    for period in ["week", "last-week"] {
        ana.start(channel, "leaderboard", json!({"game": "hangman", "period": period}))
            .await
            .shows("🥇 Ana")
            .await;
    }
}

#[tokio::test]
async fn a_new_name_reaches_every_table_and_cannot_turn_its_line() {
    let (parlor, channel) = monday().await;
    let mut ana = parlor.person("Ana");
    solves(&ana, channel).await;
    ana.name = "نور".into();
    wins_a_game(&ana, channel).await;
    for game in ["hangman", "daily", "streaks"] {
        let table = parlor.someone().start(channel, "leaderboard", json!({"game": game})).await;
        table.shows("🥇 \u{2068}نور\u{2069} · ").await;
    }
}

#[tokio::test]
async fn an_announcement_names_its_zone_and_a_role_that_it_cannot_ping() {
    let (parlor, channel) = monday().await;
    let role = |mentionable| Discord::role(77, "Players", mentionable);
    let reply = announce(&parlor, channel, json!({"role": role(true)})).await;
    assert!(reply.contains("09:00 (`UTC`)") && !reply.contains("mentioned"));
    let reply =
        announce(&parlor, channel, json!({"role": role(false), "timezone": "America/Chicago"}))
            .await;
    assert!(reply.contains("<t:1925564400:") && reply.contains("cannot be mentioned"), "{reply}");
    assert!(parlor.choose(channel, NO_OPTIONS).await.contains("Time zone: `America/Chicago`"));
}

#[tokio::test]
async fn a_race_that_closes_days_later_brings_back_no_old_name() {
    let (mut parlor, channel) = monday().await;
    let mut ana = parlor.person("Ana");
    let race = parlor
        .someone()
        .start(channel, "hangman", json!({"mode": "race", "days": 1, "rounds": 1}))
        .await;
    ana.solve_bird(&ana.join(&race).await).await;
    ana.name = "Anna".into();
    solves(&ana, channel).await;
    parlor.restart_at("2031-01-07T20:00Z").await;
    ana.press(&race, "Join").await;
    for game in ["hangman", "streaks"] {
        parlor
            .someone()
            .start(channel, "leaderboard", json!({"game": game}))
            .await
            .shows("🥇 Anna")
            .await;
    }
}

#[tokio::test]
async fn an_announcement_that_is_refused_closes_no_day_by_its_zone() {
    let (parlor, channel) = monday().await;
    let ana = parlor.person("Ana");
    ana.daily(channel).await;
    parlor.discord.state().closed_channels = vec![channel.id];
    let reply = announce(&parlor, channel, json!({"timezone": "Pacific/Kiritimati"})).await;
    assert!(reply.contains("nothing was changed"));
    solves(&ana, channel).await.shows("Streak: 1 day").await;
}
