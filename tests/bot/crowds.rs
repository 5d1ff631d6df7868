//! Voting, and moderators' tools.

use playground::fake::{Channel, Message, until};
use serde_json::json;

use crate::moves::{NO_OPTIONS, Plays, all_at_once};
use crate::process::Parlor;

async fn by_vote(parlor: &Parlor) -> Message {
    let channel = parlor.server_with(&[("heron", "Wades")]).await;
    assert!(parlor.choose(channel, json!({"mode": "vote"})).await.contains("by vote"));
    parlor.someone().command(channel, "hangman", NO_OPTIONS).await.public()
}

#[tokio::test]
async fn a_crowd_outvotes_a_troll() {
    let parlor = Parlor::running().await;
    let board = by_vote(&parlor).await;
    let (troll, ana) = (parlor.person("Troll"), parlor.person("Ana"));
    let votes = (0..99).map(|_| (parlor.someone(), "E".into()));
    all_at_once(&board, votes.chain([(troll.clone(), "Q".into()), (ana.clone(), "E".into())]))
        .await;
    board.shows("Votes: E 100, Q 1\n").await;
    board.shows("_ E _ _ _").await;
    assert!(board.text().contains("5 lives left"));

    assert!(troll.solve(&board, "melon").await.notice().await.contains("cost no life"));
    assert!(troll.press(&board, "Solve").await.notice().await.contains("one try"));
    ana.solve(&board, "heron").await;
    board.shows("Someone · 1 point\n…and 89 more\nAna solved it · 8 points").await;
    assert!(troll.stats(board.channel()).await.contains("Hangman: 1 played · 1 won"));
    ana.press(&board, "Play again").await.public().shows("to vote").await;
}

#[tokio::test]
async fn votes_that_come_one_by_one_share_their_edits() {
    let parlor = Parlor::running().await;
    let board = by_vote(&parlor).await;
    let seen = board.frozen();
    for _ in 0..20 {
        parlor.someone().try_press(&seen, "E").await.unwrap();
    }
    board.shows("Votes: E 20\n").await;
    assert!(board.edits() < 10, "{} edits", board.edits());
}

#[tokio::test]
async fn after_a_restart_the_next_press_closes_the_poll_once() {
    let mut parlor = Parlor::running().await;
    let board = by_vote(&parlor).await;
    parlor.guess(&board, "XXH").await;
    parlor.kill();
    let overdue = "UPDATE games SET state = json_set(state, '$.game.crowd.closes', 1)";
    sqlx::query(overdue).execute(&mut parlor.sqlite().await).await.unwrap();
    parlor.start().await;
    all_at_once(&board, ["X", "O", "O"].map(|key| (parlor.someone(), key.into()))).await;
    board.shows("4 lives left · Missed: X\n").await;
    board.shows("Votes: O 2\n").await;
}

#[tokio::test]
async fn a_game_that_several_people_lose_at_once_points_to_voting() {
    let parlor = Parlor::running().await;
    let (crowded, lonely) = (parlor.board_for("heron").await, parlor.board_for("heron").await);
    all_at_once(&crowded, "ABCDF".chars().map(|key| (parlor.someone(), key.into()))).await;
    crowded.shows("With Play by vote").await;
    let ana = parlor.person("Ana");
    for key in ["A", "B", "C", "D", "F"] {
        ana.press(&lonely, key).await;
    }
    assert!(lonely.is_over() && !lonely.text().contains("vote"));
}

#[tokio::test]
async fn a_stop_clears_every_copy() {
    let parlor = Parlor::running().await;
    let moderator = parlor.discord.moderator();
    let first = parlor.board_for("rude").await;
    parlor.guess(&first, "RUD").await;
    let second = moderator.command(first.channel(), "hangman", NO_OPTIONS).await.public();
    moderator.press(&second, "Give up").await;
    until(|| first.is_over() && !first.text().contains("R U D"), || first.text()).await;
}

#[tokio::test]
async fn a_reset_takes_one_players_scores_or_all_and_leaves_the_rest() {
    let parlor = Parlor::running().await;
    let manager = parlor.discord.moderator();
    let channel = Channel::new();
    let elsewhere = Channel::new();
    let other = parlor.discord.moderator();
    for (player, channel) in [(&manager, channel), (&other, channel), (&manager, elsewhere)] {
        parlor.play_everything(player, channel).await;
    }
    let unplayed = async |player: &playground::fake::Person, channel| {
        player.stats(channel).await.matches(": 0 played").count()
    };
    for (options, expected) in [(json!({"user": other.user()}), [0, 3, 0]), (NO_OPTIONS, [3, 3, 0])]
    {
        let question = manager.command(channel, "reset-scores", options).await.private().await;
        assert!(
            parlor
                .someone()
                .press(&question, "Reset")
                .await
                .notice()
                .await
                .contains("Manage Server")
        );
        manager.press(&question, "Reset").await;
        question.shows("Done").await;
        let counts = [
            unplayed(&manager, channel).await,
            unplayed(&other, channel).await,
            unplayed(&manager, elsewhere).await,
        ];
        assert_eq!(counts, expected);
    }
    assert_eq!(
        manager.command(channel, "daily", NO_OPTIONS).await.private().await.live(),
        ["Share"]
    );
    assert!(
        manager.command(channel, "words list", NO_OPTIONS).await.notice().await.contains("birds")
    );
}
