//! `/hangman` and `/rps` with no option, among a few friends.

use playground::fake::{Channel, Message, Person};
use serde_json::json;

use crate::habit::monday;
use crate::moves::{NO_OPTIONS, Plays};
use crate::process::Parlor;

#[tokio::test]
async fn friends_get_the_clue_on_the_last_life_and_can_agree_to_stop() {
    let parlor = Parlor::running().await;
    let channel = parlor.server_with(&[("grey heron", "Wades")]).await;
    let [ana, ben, cleo] = ["Ana", "Ben", "Cleo"].map(|name| parlor.person(name));
    let board = ana.start(channel, "hangman", NO_OPTIONS).await;
    board.shows("4 + 5 letters").await;
    for (player, letter) in [(&ben, "Q"), (&cleo, "X"), (&ana, "Z"), (&ben, "J")] {
        assert!(!board.text().contains("Wades"));
        player.press(&board, letter).await;
    }
    board.shows("Clue: Wades").await;
    assert!(ana.solve(&board, "heron").await.notice().await.contains("nearly"));
    assert!(
        ana.press(&board, "Solve").await.callback().1.to_string().contains("_ _ _ _   _ _ _ _ _")
    );

    assert!(parlor.someone().press(&board, "Give up").await.notice().await.contains("isn't yours"));
    ben.press(&board, "Give up").await;
    assert!(ben.press(&board, "Give up").await.notice().await.contains("is counted"));
    board.shows("1 of 3").await;
    ana.press(&board, "Give up").await;
    board.shows("gave up together").await;
    assert!(!board.text().contains("Too many"));
}

#[tokio::test]
async fn play_again_repeats_what_was_asked_and_takes_the_rest_from_the_settings() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    for (options, is_a_vote, lives) in
        [(NO_OPTIONS, true, "9 lives"), (json!({"mode": "together", "lives": 5}), false, "5 lives")]
    {
        let board = ana.start(Channel::new(), "hangman", options).await;
        ana.press(&board, "Give up").await;
        parlor.choose(board.channel(), json!({"mode": "vote", "lives": 9})).await;
        let next = ana.press(&board, "Play again").await.public().text();
        assert!(next.contains("to vote") == is_a_vote && next.contains(lives), "{next}");
    }
}

/// Whether they beat the bot.
async fn plays_the_bot(player: &Person, game: &Message) -> bool {
    while !game.is_over() {
        player.press(game, "Rock").await;
    }
    game.text().contains("You win")
}

#[tokio::test]
async fn matches_against_the_bot_share_a_message_and_a_tally() {
    let (mut parlor, channel) = monday().await;
    let ana = parlor.person("Ana");
    let game = ana.start(channel, "rps", NO_OPTIONS).await;
    let first_round = game.frozen();
    let mut won = u32::from(plays_the_bot(&ana, &game).await);
    for _ in 0..3 {
        let ended = game.frozen();
        for _double_tap in 0..2 {
            assert!(ana.try_press(&ended, "Play again").await.unwrap().replies().is_empty());
        }
        assert!(
            ana.press(&first_round, "Rock").await.notice().await.contains("round that is over")
        );
        won += u32::from(plays_the_bot(&ana, &game).await);
    }
    game.shows(&format!("Matches: Ana {won}–{} Bot", 4 - won)).await;
    assert!(ana.stats(channel).await.contains(&format!("4 played · {won} won")));
    parlor.person("Ben").press(&game, "Play again").await.public().shows("Ben plays").await;

    parlor.restart_at("2031-03-01T12:00Z").await;
    assert!(ana.press(&game, "Play again").await.replies().is_empty() && !game.is_over());
}

#[tokio::test]
async fn a_challenge_waits_a_day_and_its_rematch_carries_the_tally() {
    let (mut parlor, channel) = monday().await;
    let [ana, ben] = ["Ana", "Ben"].map(|name| parlor.person(name));
    let challenge = async |best_of: u8| {
        ana.start(channel, "rps", json!({"opponent": ben.user(), "best-of": best_of})).await
    };
    let (taken, ignored) = (challenge(1).await, challenge(1).await);
    taken.shows("closes <t:19255556").await;
    parlor.restart_at("2031-01-07T11:00Z").await;
    ben.press(&taken, "Paper").await;
    taken.shows("Each round has a day").await;
    parlor.restart_at("2031-01-07T13:00Z").await;
    ben.press(&ignored, "Paper").await;
    ignored.shows("lapsed").await;
    ana.press(&taken, "Rock").await;

    let rematch = ben.press(&taken, "Play again").await.public();
    ben.press(&rematch, "Paper").await;
    ana.press(&rematch, "Rock").await;
    rematch.shows("Matches: Ben 2–0 Ana").await;
    let withdrawn = challenge(3).await;
    ana.press(&withdrawn, "Decline").await;
    withdrawn.shows("Ana withdrew").await;
}
