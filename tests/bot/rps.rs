use std::collections::HashSet;

use crate::fake::Channel;
use crate::moves::NO_OPTIONS;
use crate::process::Parlor;

#[tokio::test]
async fn the_bot_shows_its_hand_and_a_tie_is_played_again() {
    let parlor = Parlor::running().await;
    let (ana, mut seen) = (parlor.person("Ana"), HashSet::new());
    let mut game = ana.command(Channel::new(), "rps", NO_OPTIONS).await.public();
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
            game = ana.press(&game, "Play again").await.public();
        }
    }
    panic!("only {seen:?} in 200 rounds");
}

#[tokio::test]
async fn matches_share_a_channel_but_not_their_buttons() {
    let parlor = Parlor::running().await;
    let (ana, ben, channel) = (parlor.person("Ana"), parlor.person("Ben"), Channel::new());
    let anas = ana.command(channel, "rps", NO_OPTIONS).await.public();
    let bens = ben.command(channel, "rps", NO_OPTIONS).await.public();
    assert!(ben.press(&anas, "Rock").await.notice().await.contains("someone else's"));
    ben.press(&bens, "Rock").await;
    assert!(bens.text().contains("Bot: ") && !anas.text().contains("Bot: "));
}
