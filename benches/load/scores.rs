//! A server with very many players.

use std::time::{Duration, Instant, SystemTime};

use playground::fake::{Channel, Person};
use serde_json::{Value, json};
use sqlx::{AnyConnection, AssertSqlSafe};
use tokio::time::sleep;

use crate::bot::{BEFORE_THE_END, Bot, GUESSES, Kind};
use crate::load::{at_rate, guess, new_games, presses};

const SERVER: u64 = 1;

// Each is a table, its columns, and their values for the player `i` in the server `$2`.
pub const HANGMAN: &str = "hangman_scores
    (player, scope, name, played, won, streak, best_streak, hits, misses, points, week, week_points)
    SELECT i, $2, 'Player ' || i, 1, 1, 1, 1, 5, 2, i % 997, 0, 0";
const RPS: &str = "rps_scores
    (player, scope, name, played, won, streak, best_streak, rock, paper, scissors, lizard, spock, duels, rating)
    SELECT i, $2, 'Player ' || i, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 500 + i % 997";
const DAILY: &str = "daily_results (player, scope, day, name, won, lives, ended_at)
    SELECT i, $2, 1, 'Player ' || i, 1, 1 + i % 7, i";

pub fn channel() -> Channel {
    Channel { server: Some(SERVER), ..Channel::new() }
}

pub async fn fill(bot: &Bot, players: i64, tables: &[&str]) -> AnyConnection {
    let mut database = bot.database().await;
    for rows in tables {
        let insert = sqlx::query(AssertSqlSafe(format!(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
            INSERT INTO {rows} FROM n"
        )));
        insert.bind(players).bind(SERVER as i64).execute(&mut database).await.unwrap();
    }
    database
}

pub async fn add_up_daily_results(database: &mut AnyConnection) {
    let insert = sqlx::query("INSERT INTO daily_scores SELECT * FROM daily_scores_from_results");
    insert.execute(database).await.unwrap();
}

/// The worst case for a million results: each is another player's, all in one server.
pub async fn a_million_scores() {
    let bot = Bot::start(Kind::Parlor, None).await;
    fill(&bot, 1_000_000, &[HANGMAN]).await;

    println!("\n| With a million scores in one server | Median of 21 (ms) |\n|---|---|");
    let player = bot.discord.person("Ana");
    let channel = channel();
    for command in ["stats", "leaderboard"] {
        println!(
            "| `/{command}` | {:.1} |",
            median_millis(&player, channel, command, json!({})).await
        );
    }
}

/// Each table has 100,000 players, and the one who asks is near the bottom.
pub async fn a_place_among_many() {
    let bot = Bot::start(Kind::Parlor, None).await;
    let mut database = fill(&bot, 100_000, &[HANGMAN, RPS, DAILY]).await;
    let today = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64 / 86_400;
    for update in [
        "UPDATE hangman_scores SET week = ($1 + 3) / 7, week_points = points, previous_week_points = points",
        "UPDATE daily_results SET day = $1",
    ] {
        sqlx::query(update).bind(today).execute(&mut database).await.unwrap();
    }
    add_up_daily_results(&mut database).await;
    let mut player = bot.discord.person("Ana");
    player.id = 7;
    println!("\n| `/leaderboard` with a place among 100,000 | Median of 21 (ms) |\n|---|---|");
    for (game, period) in [
        ("hangman", "all"),
        ("hangman", "week"),
        ("hangman", "last-week"),
        ("rps", "all"),
        ("daily", "all"),
        ("daily", "week"),
        ("streaks", "all"),
    ] {
        let options = json!({"game": game, "period": period});
        assert!(
            player
                .command(channel(), "leaderboard", options.clone())
                .await
                .public()
                .text()
                .contains("Place")
        );
        println!(
            "| {game}, {period} | {:.1} |",
            median_millis(&player, channel(), "leaderboard", options).await
        );
    }
}

async fn median_millis(player: &Person, channel: Channel, command: &str, options: Value) -> f64 {
    let mut times = Vec::new();
    for _ in 0..21 {
        let asked = Instant::now();
        player.command(channel, command, options.clone()).await.public();
        times.push(asked.elapsed());
    }
    times.sort();
    times[10].as_secs_f64() * 1e3
}

/// 100,000 players have a result in every game. Games end in their server from the moment of the
/// reset until the old season is deleted, and other servers play on.
pub async fn a_reset() {
    const GUESSES_A_SECOND: u32 = 200;
    const SECONDS: usize = 30;
    const OLD_SCORES: &str = "SELECT 1 FROM hangman_scores WHERE scope = $1
        UNION ALL SELECT 1 FROM rps_scores WHERE scope = $1
        UNION ALL SELECT 1 FROM daily_results WHERE scope = $1
        UNION ALL SELECT 1 FROM daily_scores WHERE scope = $1 LIMIT 1";
    let bot = Bot::start(Kind::Parlor, None).await;
    let mut database = fill(&bot, 100_000, &[HANGMAN, RPS, DAILY]).await;
    add_up_daily_results(&mut database).await;
    let guesses = GUESSES_A_SECOND as usize * SECONDS;
    let elsewhere = new_games(&bot, guesses / BEFORE_THE_END).await;
    let manager = bot.discord.moderator();
    let question = manager.command(channel(), "reset-scores", json!({})).await.private().await;

    let reset = async {
        let pressed = Instant::now();
        manager.press(&question, "Reset").await;
        question.shows("Done").await;
        let answered = pressed.elapsed();
        let mut winners = Vec::new();
        let old_scores = || sqlx::query(OLD_SCORES).bind(SERVER as i64);
        while old_scores().fetch_optional(&mut database).await.unwrap().is_some() {
            assert!(pressed.elapsed() < Duration::from_secs(300), "the old season is still there");
            let game = bot.new_game(channel()).await;
            for key in GUESSES.chars() {
                assert!(guess((&game, key)).await, "a move was refused");
            }
            winners.push(game.player);
            sleep(Duration::from_millis(100)).await;
        }
        (answered, pressed.elapsed(), winners)
    };
    let others = at_rate(GUESSES_A_SECOND, presses(&elsewhere).take(guesses));
    let ((answered, deleted, winners), others) = tokio::join!(reset, others);

    let mut kept = 0;
    for winner in &winners {
        let stats = winner.command(channel(), "stats", json!({})).await.public().text();
        kept += usize::from(stats.contains("Hangman: 1 played · 1 won"));
    }
    println!("\n| Resetting 100,000 players | |\n|---|---|");
    println!("| The new season has begun (ms) | {:.1} |", answered.as_secs_f64() * 1e3);
    println!("| The old one is deleted (s) | {:.1} |", deleted.as_secs_f64());
    println!("| Wins meanwhile that were kept | {kept} of {} |", winners.len());
    println!("| Guesses missed in other servers | {} of {guesses} |", others.missed());
    println!("| Their 99th percentile (ms) | {:.1} |", others.percentile(99));
}
