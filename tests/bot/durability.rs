//! Crashes, storage that fails, and more than one process.

use std::time::Duration;

use futures_util::future::join_all;
use playground::fake::{Channel, Message, Person, until};
use playground::postgres::Schema;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tokio::time::timeout;

use crate::moves::{NO_OPTIONS, Plays, all_at_once};
use crate::process::Parlor;

#[tokio::test]
async fn old_buttons_work_after_a_crash() {
    let mut parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let board = parlor.board_for("banana").await;
    parlor.guess(&board, "AX").await;
    let game = ana.command(board.channel(), "rps", NO_OPTIONS).await.public();
    parlor.crash().await;
    parlor.guess(&board, "N").await;
    assert!(board.text().contains("_ A N A N A") && board.text().contains("4 lives left"));
    ana.press(&game, "Rock").await;
    game.shows("Bot: ").await;
}

#[tokio::test]
async fn an_ending_that_was_saved_but_never_shown_appears_on_the_next_press() {
    let mut parlor = Parlor::running().await;
    let board = parlor.board_for("aa").await;
    parlor.discord.state().failures = [403; 2].into();
    assert!(parlor.someone().try_press(&board, "A").await.is_none() && !board.is_over());
    parlor.crash().await;
    assert!(parlor.someone().press(&board, "B").await.notice().await.contains("over"));
    board.shows("You won").await;
}

const LONG_WORD: &str = "abcdefghijklmnopqrstuvwx";

fn keys_left(board: &Message) -> Vec<String> {
    board.live().into_iter().filter(|key| LONG_WORD.contains(&key.to_lowercase())).collect()
}

/// Fails if a key that the board has shown as tried ever comes back.
async fn press_every_key(player: &Person, board: &Message) {
    while let [key, ..] = &keys_left(board)[..] {
        let before = keys_left(board);
        player.press(board, key).await;
        assert!(
            keys_left(board).iter().all(|key| before.contains(key)),
            "a move that was shown is lost"
        );
    }
}

async fn survives_being_killed_under_load(mut parlor: Parlor, seed: u64) {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut tables = Vec::new();
    for _ in 0..6 {
        tables.push((parlor.someone(), parlor.board_for(LONG_WORD).await, "Hangman"));
    }
    let host = parlor.someone();
    let channel = parlor.server_with(&[(LONG_WORD, "")]).await;
    let race = host.command(channel, "hangman", json!({"mode": "race"})).await.public();
    for _ in 0..4 {
        let (racer, regular) = (parlor.someone(), parlor.someone());
        let daily = regular.command(channel, "daily", NO_OPTIONS).await.private().await;
        tables.extend([
            (regular, daily, "Daily word"),
            (racer.clone(), racer.join(&race).await, "Hangman"),
        ]);
    }
    let play = || join_all(tables.iter().map(|(player, board, _)| press_every_key(player, board)));
    for _ in 0..8 {
        let kill_at = parlor.discord.state().requests + rng.random_range(1..25);
        tokio::select! {
            _ = play() => {}
            () = until(|| parlor.discord.state().requests >= kill_at, || "more moves".into()) => {}
        }
        parlor.crash().await;
    }
    play().await;
    let open = race.frozen();
    for _ in 0..4 {
        timeout(Duration::from_millis(rng.random_range(1..40)), host.try_press(&open, "End race"))
            .await
            .ok();
        parlor.crash().await;
    }
    host.press(&open, "End race").await;
    race.shows("wins").await;
    let mut wins = 0;
    for (player, board, game) in &tables {
        board.shows("You won").await;
        let stats = player.stats(board.channel()).await;
        assert!(stats.contains(&format!("{game}: 1 played")), "{stats}");
        wins += usize::from(stats.contains("1 played · 1 won"));
    }
    assert_eq!(wins, 6 + 4 + 1);
}

#[tokio::test]
async fn on_sqlite_no_move_that_was_shown_is_lost_and_no_result_counts_twice() {
    survives_being_killed_under_load(Parlor::running().await, 1).await;
}

#[tokio::test]
#[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
async fn on_postgres_no_move_that_was_shown_is_lost_and_no_result_counts_twice() {
    let postgres = Schema::new().await;
    survives_being_killed_under_load(Parlor::on(postgres.url.as_str()).await, 2).await;
    postgres.remove().await;
}

#[tokio::test]
async fn while_sqlite_is_locked_a_crowd_is_told_in_time_that_nothing_happened() {
    let parlor = Parlor::running().await;
    let board = parlor.board_for("banana").await;
    let mut lock = parlor.sqlite().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut lock).await.unwrap();
    for answer in
        all_at_once(&board, ('C'..='M').map(|key| (parlor.someone(), key.to_string()))).await
    {
        assert!(answer.notice().await.contains("did not go through"));
    }
    sqlx::query("ROLLBACK").execute(&mut lock).await.unwrap();
    parlor.guess(&board, "C").await;
    board.shows("4 lives left · Missed: C\n").await;
}

#[tokio::test]
async fn a_corrupt_game_ends_alone() {
    let mut parlor = Parlor::running().await;
    let (pressed, replaced) = (parlor.board_for("secret").await, parlor.board_for("secret").await);
    let sound = parlor.board_for("banana").await;
    let damage = "UPDATE games SET state = x'ff00' WHERE state LIKE '%SECRET%'";
    sqlx::query(damage).execute(&mut parlor.sqlite().await).await.unwrap();
    parlor.crash().await;

    assert!(parlor.someone().press(&pressed, "A").await.notice().await.contains("damaged"));
    let asked = parlor.someone().command(replaced.channel(), "hangman", NO_OPTIONS).await;
    assert!(
        asked.public().text().contains("5 lives left") && asked.notice().await.contains("damaged")
    );
    parlor.guess(&sound, "A").await;
    sound.shows("_ A _ A _ A").await;
}

#[tokio::test]
async fn a_newer_releases_game_is_explained_and_kept() {
    let mut parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let board = parlor.board_for("banana").await;
    let mut database = parlor.sqlite().await;
    sqlx::query("UPDATE games SET format = format + 99").execute(&mut database).await.unwrap();
    parlor.crash().await;
    for answer in
        [ana.press(&board, "A").await, ana.command(board.channel(), "hangman", NO_OPTIONS).await]
    {
        assert!(answer.notice().await.contains("newer version"));
    }
    sqlx::query("UPDATE games SET format = format - 99").execute(&mut database).await.unwrap();
    ana.press(&board, "N").await;
    board.shows("_ _ N _ N _").await;
}

#[tokio::test]
async fn a_board_whose_game_the_database_lost_stops_looking_playable() {
    let parlor = Parlor::running().await;
    let board = parlor.board_for("banana").await;
    sqlx::query("DELETE FROM games").execute(&mut parlor.sqlite().await).await.unwrap();
    assert!(parlor.someone().press(&board, "A").await.notice().await.contains("over"));
    assert!(board.live().is_empty() && board.text().contains("/hangman"));
}

#[tokio::test]
#[ignore = "needs PARLOR_TEST_POSTGRES_URL"]
async fn games_follow_their_shard_to_another_process() {
    let postgres = Schema::new().await;
    let first = Parlor::new().await;
    let discord = first.discord.clone();
    let second = Parlor::beside(&first.discord);
    let on = |parlor: Parlor, shards| {
        parlor
            .with("DATABASE_URL", postgres.url.as_str())
            .with("PARLOR_SHARD_COUNT", "2")
            .with("PARLOR_SHARDS", shards)
    };
    let (first, second) = (on(first, "0").started().await, on(second, "1").started().await);
    let mut boards = Vec::new();
    for shard in [0, 1] {
        let channel = Channel { server: Some((2 + shard) << 22), ..Channel::new() };
        boards.push(first.someone().set_word(channel, "banana").await.public());
        first.guess(&boards[shard as usize], "A").await;
    }

    drop((first, second));
    let both = on(Parlor::beside(&discord), "0-1").started().await;
    until(|| discord.state().logins == 4, || "both shards".into()).await;
    for board in &boards {
        both.guess(board, "N").await;
        board.shows("_ A N A N A").await;
    }
    postgres.remove().await;
}
