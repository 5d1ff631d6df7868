//! Races that wait: quizzes and homework.

use playground::fake::{Answer, Channel, Message, Person};
use serde_json::json;

use crate::habit::monday;
use crate::moves::{NO_OPTIONS, Plays};

async fn set_quiz(setter: &Person, channel: Channel, text: &str) -> Answer {
    setter
        .press(&setter.start(channel, "play", NO_OPTIONS).await, "Quiz")
        .await
        .submit(&[text])
        .await
}

async fn end(host: &Person, race: &Message) {
    let question = host.try_press(race, "End race").await.unwrap().private().await;
    assert!(race.live().contains(&"Join".into()));
    host.press(&question, "Yes, end it").await;
    race.shows("More games").await;
}

#[tokio::test]
async fn a_quiz_waits_a_day_keeps_its_secrets_and_earns_no_points_in_a_server() {
    let (mut parlor, channel) = monday().await;
    let [ana, ben] = ["Ana", "Ben"].map(|name| parlor.person(name));
    let refused = set_quiz(&ana, channel, "osprey\nsea_eagle").await.notice().await;
    assert!(refused.starts_with("Line 2") && refused.contains("osprey\nsea_eagle"));
    let quiz = set_quiz(&ana, channel, "osprey = Dives\n\nwren").await.public();
    assert!(ana.join(&quiz).await.text().contains("You set these"));
    ana.forget(channel, "Delete").await;
    assert!(ana.join(&quiz).await.live().is_empty());

    parlor.restart_at("2031-01-07T11:00Z").await;
    let board = ben.join(&quiz).await;
    board.shows("Clue: Dives").await;
    ben.solve(&board, "osprey").await;
    ben.press(&board, "Next word").await;
    let so_far = ben.press(&quiz, "Results").await.notice().await;
    assert!(so_far.contains("OSPREY") && !so_far.contains("WREN"), "{so_far}");
    let public = parlor.discord.state().public.clone();
    assert!(!["OSPREY", "WREN", "Dives"].iter().any(|secret| public.contains(secret)));

    parlor.restart_at("2031-01-07T13:00Z").await;
    ben.press(&board, "Q").await;
    board.shows("Your total: 10\nYour word was WREN").await;
    let stats = ben.stats(channel).await;
    assert!(stats.contains("Hangman: 1 played · 1 won") && !stats.contains("points"));
    ben.press(&quiz, "Join").await;
    assert_eq!(ben.press(&quiz, "Play again").await.callback().0, 9);
}

#[tokio::test]
async fn a_quiz_that_a_moderator_stops_leaves_every_board_and_has_no_result() {
    let (parlor, channel) = monday().await;
    let quiz = set_quiz(&parlor.someone(), channel, "rude = Ruder").await.public();
    let [ana, ben] = ["Ana", "Ben"].map(|name| parlor.person(name));
    let boards = [ana.join(&quiz).await, ben.join(&quiz).await];
    ana.solve(&boards[0], "rude").await;
    let while_open = quiz.frozen();
    end(&parlor.discord.moderator(), &quiz).await;
    let results = ana.press(&while_open, "Results").await.private().await;
    for message in boards.iter().chain([&quiz, &results]) {
        message.shows("A moderator ended").await;
        assert!(!message.text().to_lowercase().contains("rude"));
    }
    assert!(ana.stats(channel).await.contains("Hangman: 0 played"));
}

#[tokio::test]
async fn homework_lasts_two_weeks_and_its_results_stay_whole_for_thirty_days_more() {
    let (mut parlor, channel) = monday().await;
    let (teacher, ana) = (parlor.discord.moderator(), parlor.person("Ana"));
    let race =
        teacher.start(channel, "hangman", json!({"mode": "race", "days": 14, "rounds": 2})).await;
    let first = ana.solve_bird(&ana.join(&race).await).await;

    parlor.restart_at("2031-01-19T12:00Z").await;
    let results = teacher.press(&race, "Results").await.private().await;
    let username = format!("user{}", ana.id);
    assert!(
        results
            .text_file(".csv")
            .ends_with(&format!("word 1,word 2,username\r\nAna,1,10,10,,{username}\r\n"))
    );
    assert!(results.file(".xlsx").unwrap().starts_with(b"PK"));
    let daily = ana.solve_bird(&ana.daily(channel).await).await;
    end(&teacher, &race).await;
    assert!(!race.text().contains(&daily.to_uppercase()));

    parlor.restart_at("2031-02-17T12:00Z").await;
    parlor.finish_and_restart().await;
    let file = teacher.press(&race, "Results").await.private().await.text_file(".csv");
    assert!(
        file.contains(&first.to_uppercase()) && file.contains(&format!("Ana,1,10,10,,{username}"))
    );
}

#[tokio::test]
async fn play_again_starts_one_race_for_as_long_as_that_is_open() {
    let (mut parlor, channel) = monday().await;
    let ana = parlor.person("Ana");
    let race =
        ana.start(channel, "hangman", json!({"mode": "race", "days": 14, "minutes": 1440})).await;
    end(&ana, &race).await;
    ana.press(&race, "Play again").await.public();
    parlor.stop().await;
    parlor.restart_at("2031-01-20T12:00Z").await;
    parlor.finish_and_restart().await;
    assert!(ana.press(&race, "Play again").await.notice().await.contains("already been started"));
}
