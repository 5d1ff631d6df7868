use std::collections::HashSet;

use playground::fake::Channel;
use serde_json::json;

use crate::moves::NO_OPTIONS;
use crate::process::Parlor;

#[tokio::test]
async fn the_bot_shows_its_hand_and_a_tie_is_played_again() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let mut seen = HashSet::new();
    let game = ana.command(Channel::new(), "rps", NO_OPTIONS).await.public();
    for _ in 0..200 {
        let stale = game.frozen();
        ana.press(&game, "Rock").await;
        let text = game.text();
        let hand =
            text.rsplit("Ana: ✊ Rock · Bot: ").next().unwrap().split_whitespace().nth(1).unwrap();
        let verdict = match hand {
            "Rock" => "It's a tie",
            "Paper" => "You lose",
            _ => "You win",
        };
        assert!(text.contains(verdict) && game.is_over() == (hand != "Rock"), "{text}");
        assert!(ana.press(&stale, "Paper").await.notice().await.contains("over"));
        if seen.insert(verdict) && seen.len() == 3 {
            return;
        }
        if game.is_over() {
            ana.press(&game, "Play again").await;
        }
    }
    panic!("only {seen:?} in 200 rounds");
}

#[tokio::test]
async fn matches_share_a_channel_but_not_their_buttons() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let ben = parlor.person("Ben");
    let channel = Channel::new();
    let anas = ana.command(channel, "rps", NO_OPTIONS).await.public();
    let bens = ben.command(channel, "rps", NO_OPTIONS).await.public();
    assert!(ben.press(&anas, "Rock").await.notice().await.contains("someone else's"));
    ben.press(&bens, "Rock").await;
    assert!(bens.text().contains("Bot: ") && !anas.text().contains("Bot: "));
}

#[tokio::test]
async fn the_mind_reader_remembers_across_a_restart_and_scores_nothing() {
    let mut parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let ben = parlor.person("Ben");
    let channel = Channel::new();
    let refused =
        ana.command(channel, "rps", json!({"against": "mind-reader", "best-of": 3})).await;
    assert!(refused.notice().await.contains("no `best-of`"));
    let game = ana.command(channel, "rps", json!({"against": "mind-reader"})).await.public();
    for round in 0..24 {
        if round == 20 {
            parlor.stop().await;
            parlor.start().await;
        }
        let hands = ["Rock", "Paper", "Scissors"];
        ana.press(&game, hands[round % 3]).await;
        let text = game.text();
        let bots = text.rsplit("Bot: ").next().unwrap().split_whitespace().nth(1).unwrap();
        assert!(round < 20 || bots == hands[(round + 1) % 3], "{text}");
    }
    ben.press(&game, "Stop").await.notice().await;
    ana.press(&game, "Stop").await;
    assert!(game.is_over() && game.text().contains("I read your mind"));
    let scores =
        sqlx::query("SELECT * FROM rps_scores").fetch_all(&mut parlor.sqlite().await).await;
    assert!(scores.unwrap().is_empty());
    ana.press(&game, "Play again").await.public().shows("I learn your habits").await;
}
