//! The time of day is Discord's, and the bot's absence counts against nobody.

use playground::fake::{Channel, Drop, until};
use serde_json::json;

use crate::habit::{announce, monday, posts, recaps, solves};
use crate::moves::{NO_OPTIONS, Plays};
use crate::process::Parlor;

#[tokio::test]
async fn a_host_whose_clock_is_years_ahead_is_told_and_deletes_nothing() {
    let mut parlor = Parlor::new().await;
    parlor.restart_at("2020-01-06T12:00Z").await;
    parlor.logs("ahead of Discord's").await;
    let board = parlor.board_for("banana").await;
    parlor.finish_and_restart().await;
    parlor.finish_and_restart().await;
    parlor.guess(&board, "A").await;
    board.shows("_ A _ A _ A").await;
}

#[tokio::test]
async fn an_idle_bot_reads_the_clock_once_when_it_reconnects_and_sees_the_new_day() {
    let (parlor, channel) = monday().await;
    announce(&parlor, channel, json!({})).await;
    let readings = parlor.discord.state().clock_readings;
    parlor.set_clock("2031-01-07T09:30Z");
    parlor.discord.drop_connection(Drop::Code(4000));
    assert!(posts(&parlor, 2).await[1].text().contains("2031-01-07"));
    assert_eq!(parlor.discord.state().clock_readings, readings + 1);
}

#[tokio::test]
async fn only_a_date_that_the_bot_wholly_missed_in_that_zone_is_excused() {
    let (mut parlor, channel) = monday().await;
    let in_tokyo = parlor.server_with(crate::moves::BIRDS).await;
    parlor.choose(in_tokyo, json!({"timezone": "Asia/Tokyo"})).await;
    let [ana, ben] = ["Ana", "Ben"].map(|name| parlor.person(name));
    for (player, channel) in [(&ana, channel), (&ben, channel), (&ana, in_tokyo)] {
        solves(player, channel).await;
    }
    // It is Tuesday in Tokyo.
    parlor.restart_at("2031-01-06T20:00Z").await;
    parlor.restart_at("2031-01-09T12:00Z").await;
    solves(&ana, channel).await.shows("Streak: 2 days").await;
    solves(&ana, in_tokyo).await.shows("Streak: 1 day").await;
    solves(&parlor.someone(), channel).await;
    parlor.restart_at("2031-01-10T12:00Z").await;
    assert!(recaps(&mut parlor, channel, 1).await[0].contains("Server streak: 2 days"));
    solves(&ben, channel).await.shows("Streak: 1 day").await;
}

#[tokio::test]
async fn last_nights_backup_does_not_announce_today_again_whether_restored_or_copied() {
    for by_hand in [false, true] {
        let (mut parlor, channel) = monday().await;
        announce(&parlor, channel, json!({})).await;
        parlor.run(&["backup", "saved.db"], "sqlite://parlor.db").unwrap();
        parlor.restart_at("2031-01-07T09:30Z").await;
        posts(&parlor, 2).await;
        parlor.stop().await;
        parlor.discord.state().nonces.clear();
        if by_hand {
            std::fs::copy(parlor.home().join("saved.db"), parlor.home().join("parlor.db")).unwrap();
        } else {
            parlor.run(&["restore", "saved.db", "--replace"], "sqlite://parlor.db").unwrap();
        }
        parlor.restart_at("2031-01-07T11:00Z").await;
        parlor.choose(channel, NO_OPTIONS).await;
        parlor.stop().await;
        parlor.restart_at("2031-01-08T09:30Z").await;
        assert!(posts(&parlor, 3).await[2].text().contains("2031-01-08"));
    }
}

#[tokio::test]
async fn a_refusal_that_discord_calls_temporary_only_delays_the_announcement() {
    let (mut parlor, channel) = monday().await;
    announce(&parlor, channel, json!({})).await;
    parlor.discord.state().failure_code = 40004;
    parlor.discord.state().failures = [403].into();
    parlor.restart_at("2031-01-07T09:30Z").await;
    until(|| parlor.discord.state().failures.is_empty(), || "the first try".into()).await;
    parlor.stop().await;
    parlor.restart_at("2031-01-07T09:40Z").await;
    posts(&parlor, 2).await;
}

#[tokio::test]
async fn a_stranger_who_gives_up_after_an_outage_makes_nobody_lose() {
    let (mut parlor, _) = monday().await;
    let (ana, channel) = (parlor.person("Ana"), Channel::new());
    let board = parlor.someone().set_word(channel, "banana").await.public();
    ana.press(&board, "A").await;
    parlor.restart_at("2031-01-06T12:46Z").await;
    parlor.someone().press(&board, "Give up").await;
    board.shows("no result.\nThe word was BANANA").await;
    assert!(ana.stats(channel).await.contains("Hangman: 0 played"));
}
