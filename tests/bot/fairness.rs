//! What a player has only once, and what a reset must not lose.

use playground::fake::{Answer, Channel, Message, snowflake};
use serde_json::json;

use crate::habit::{announce, monday, posts, solves};
use crate::moves::{NO_OPTIONS, Plays};
use crate::process::Parlor;

#[tokio::test]
async fn forgetting_gives_no_second_try_or_run_and_leaves_no_name_or_id() {
    let (mut parlor, channel) = monday().await;
    let cheat = parlor.person("Zebedee");
    cheat.daily(channel).await;
    let race = parlor.someone().start(channel, "hangman", json!({"mode": "race"})).await;
    cheat.join(&race).await;
    cheat.forget(channel, "Delete").await;
    assert!(cheat.daily(channel).await.text().contains("had your one try"));
    assert!(cheat.join(&race).await.text().contains("had your one run"));

    parlor.stop().await;
    let stored = std::fs::read(parlor.home().join("parlor.db")).unwrap();
    for trace in [cheat.name.as_bytes(), cheat.id.to_string().as_bytes(), &cheat.id.to_be_bytes()] {
        assert!(!stored.windows(trace.len()).any(|bytes| bytes == trace));
    }
    parlor.restart_at("2031-01-07T12:00Z").await;
    solves(&cheat, channel).await.shows("Streak: 1 day").await;
}

#[tokio::test]
async fn forgetting_gives_no_more_rated_duels() {
    let (parlor, channel) = monday().await;
    let [ana, friend] = ["Ana", "Friend"].map(|name| parlor.person(name));
    for outcome in ["New ratings", "New ratings", "New ratings", "Not rated"] {
        let duel = ana.start(channel, "rps", json!({"opponent": friend.user()})).await;
        ana.press(&duel, "Rock").await;
        friend.press(&duel, "Scissors").await;
        duel.shows(outcome).await;
        friend.forget(channel, "Delete everywhere").await;
    }
}

#[tokio::test]
async fn todays_word_is_not_dealt_on_turkish_keys_or_told_when_a_game_is_replaced() {
    let (mut parlor, _) = monday().await;
    let channel = parlor.server_with(&[("flamingo", "Pink")]).await;
    let ana = parlor.person("Ana");
    ana.start(channel, "hangman", NO_OPTIONS).await;
    parlor.restart_at("2031-01-07T12:00Z").await;
    ana.daily(channel).await;
    let add = json!({"pack": "birds", "words": "owl"});
    parlor.discord.moderator().command(channel, "words add", add).await.notice().await;
    for id in [channel.id, snowflake(), snowflake(), snowflake(), snowflake(), snowflake()] {
        let board = ana
            .start(
                Channel { id, ..channel },
                "hangman",
                json!({"language": "tr", "category": "birds"}),
            )
            .await;
        assert_ne!(board.blanks(), "flamingo".len());
    }
    parlor.stop().await;
    assert!(!parlor.discord.state().public.contains("FLAMINGO"));
}

async fn reset_question(parlor: &Parlor, channel: Channel) -> Message {
    parlor.discord.moderator().command(channel, "reset-scores", NO_OPTIONS).await.private().await
}

fn champions(presses: &[Answer]) -> Vec<String> {
    presses
        .iter()
        .flat_map(Answer::replies)
        .filter(|it| !it.is_private())
        .map(|it| it.text())
        .collect()
}

#[tokio::test]
async fn a_double_click_on_reset_posts_the_champions_once_and_the_recap_does_not_deny_them() {
    let (mut parlor, channel) = monday().await;
    announce(&parlor, channel, json!({})).await;
    solves(&parlor.person("Ana"), channel).await;
    let manager = parlor.discord.moderator();
    let seen = reset_question(&parlor, channel).await.frozen();
    let presses =
        tokio::join!(manager.try_press(&seen, "Reset"), manager.try_press(&seen, "Reset"));
    parlor.stop().await;
    let posted = champions(&[presses.0.unwrap(), presses.1.unwrap()]);
    assert!(posted.len() == 1 && posted[0].contains("Ana"), "{posted:?}");

    parlor.restart_at("2031-01-07T09:30Z").await;
    assert!(!posts(&parlor, 2).await[1].text().contains("Nobody played"));
}

#[tokio::test]
async fn champions_that_were_lost_are_posted_by_the_next_press_which_ends_no_other_season() {
    let (mut parlor, channel) = monday().await;
    let [ana, ben] = ["Ana", "Ben"].map(|name| parlor.person(name));
    solves(&ana, channel).await;
    let manager = parlor.discord.moderator();
    let question = reset_question(&parlor, channel).await;
    parlor.discord.state().hides_everything = true;
    manager.press(&question, "Reset").await;
    question.shows("could not post the champions").await;
    parlor.discord.state().hides_everything = false;

    parlor.restart_at("2031-01-06T20:00Z").await;
    solves(&ben, channel).await;
    let press = manager.press(&question, "Reset").await;
    question.shows("Done").await;
    assert!(champions(&[press])[0].contains("Ana"));
    assert!(ben.stats(channel).await.contains("Daily word: 1 played"));
}
