use playground::fake::{Channel, until};
use serde_json::json;

use crate::moves::{NO_OPTIONS, Plays, all_at_once};
use crate::process::Parlor;

#[tokio::test]
async fn a_win_counts_once_for_everyone_who_guessed_in_that_server() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let ben = parlor.person("Ben");
    let board = parlor.board_for("ab").await;
    ana.press(&board, "X").await;
    ben.press(&board, "A").await;
    all_at_once(&board, vec![(ben.clone(), "B".into()); 4]).await;
    assert!(ana.stats(board.channel()).await.contains("Hangman: 1 played · 1 won"));
    let bens =
        ana.command(board.channel(), "stats", json!({"user": ben.user()})).await.public().text();
    assert!(bens.contains("Ben\nHangman: 1 played · 1 won") && bens.contains("100%"), "{bens}");
    for elsewhere in [Channel::new(), Channel::direct()] {
        assert!(ana.stats(elsewhere).await.contains("Hangman: 0 played · 0 won"));
    }
}

#[tokio::test]
async fn points_reach_the_leaderboards() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let channel = Channel::new();
    ana.play_out(&ana.command(channel, "hangman", json!({"lives": 10})).await.public()).await;
    for options in [NO_OPTIONS, json!({"period": "week"})] {
        ana.command(channel, "leaderboard", options).await.public().shows("🥇 Ana").await;
    }
    let asked = ana.command(channel, "leaderboard", json!({"game": "rps", "period": "week"})).await;
    assert!(asked.notice().await.contains("not kept by the week"));
}

#[tokio::test]
async fn a_forgotten_player_is_in_no_file_of_the_database() {
    let parlor = Parlor::running().await;
    let mut zelda = parlor.discord.moderator();
    let channels = [Channel::new(), Channel::new()];
    zelda.name = "Zelda".into();
    for channel in channels {
        parlor.play_everything(&zelda, channel).await;
    }
    let live = parlor.board_for("banana").await;
    zelda.press(&live, "A").await;

    zelda.forget(channels[0], "Delete").await;
    assert!(zelda.stats(channels[0]).await.contains("Hangman: 0 played"));
    assert!(zelda.stats(channels[1]).await.contains("Hangman: 1 played"));

    zelda.forget(channels[0], "Delete everywhere").await;
    parlor.guess(&live, "NB").await;
    live.shows("👤 found A").await;
    for file in ["parlor.db", "parlor.db-wal"] {
        let bytes = std::fs::read(parlor.home().join(file)).unwrap();
        for trace in [b"Zelda".as_slice(), zelda.id.to_string().as_bytes(), &zelda.id.to_be_bytes()]
        {
            assert!(
                !bytes.windows(trace.len()).any(|window| window == trace),
                "{trace:?} is in {file}"
            );
        }
    }
}

#[tokio::test]
async fn a_player_who_is_forgotten_during_a_backup_leaves_the_files_when_it_ends() {
    let parlor = Parlor::running().await;
    let player = parlor.person("Forgettable");
    let board = parlor.board_for("aa").await;
    player.press(&board, "A").await;
    let mut backup = parlor.sqlite().await;
    sqlx::raw_sql("BEGIN; SELECT COUNT(*) FROM games").execute(&mut backup).await.unwrap();
    player.forget(board.channel(), "Delete").await;

    // In another process, since closing the file in this one would drop the backup's locks.
    let is_in_a_file = || {
        let mut grep = std::process::Command::new("grep");
        grep.args(["-q", "Forgettable", "parlor.db", "parlor.db-wal"]).current_dir(parlor.home());
        grep.status().unwrap().success()
    };
    assert!(is_in_a_file());
    sqlx::raw_sql("COMMIT").execute(&mut backup).await.unwrap();
    until(|| !is_in_a_file(), || "the name to go".into()).await;
}
