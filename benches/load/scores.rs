//! A server with very many players.

use std::time::{Duration, Instant, SystemTime};

use playground::fake::{Channel, Message};
use serde_json::json;
use sqlx::{AnyConnection, AssertSqlSafe};
use tokio::time::sleep;

use crate::bot::{BEFORE_THE_END, Bot, GUESSES, Kind};
use crate::crowds::on_each_database;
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
    for command in ["stats", "leaderboard"] {
        let ask = async || player.command(channel(), command, json!({})).await.public();
        report(&format!("`/{command}`"), "Hangman", ask).await;
    }
}

/// Each table has 100,000 players, and the one who asks is near the bottom.
pub async fn a_place_among_many() {
    on_each_database(places).await;
}

async fn places(storage: &str, url: Option<&str>) {
    let bot = Bot::start(Kind::Parlor, url).await;
    let mut database = fill(&bot, 100_000, &[HANGMAN, RPS, DAILY]).await;
    let today = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64 / 86_400;
    for update in [
        "UPDATE hangman_scores SET week = ($1 + 3) / 7, week_points = points, previous_week_points = points",
        "UPDATE daily_results SET day = $1",
    ] {
        sqlx::query(update).bind(today).execute(&mut database).await.unwrap();
    }
    add_up_daily_results(&mut database).await;
    if url.is_some() {
        // As PostgreSQL would have done by itself while the scores built up.
        sqlx::raw_sql("VACUUM ANALYZE hangman_scores, rps_scores, daily_results, daily_scores")
            .execute(&mut database)
            .await
            .unwrap();
    }
    let mut player = bot.discord.person("Ana");
    player.id = 7;
    println!("\n| Among 100,000 players, on {storage} | Median of 21 (ms) |\n|---|---|");
    let tables = [
        ("hangman", "all"),
        ("hangman", "week"),
        ("hangman", "last-week"),
        ("rps", "all"),
        ("daily", "all"),
        ("daily", "week"),
        ("streaks", "all"),
    ];
    for (game, period) in tables {
        let options = json!({"game": game, "period": period});
        let ask = async || player.command(channel(), "leaderboard", options.clone()).await.public();
        report(&format!("`/leaderboard`: {game}, {period}"), "Place", ask).await;
    }
    let menu = player.command(channel(), "play", json!({})).await.public();
    report("Scores", "Place", async || player.press(&menu, "Scores").await.private().await).await;

    let manager = bot.discord.moderator();
    manager
        .command(channel(), "words add", json!({"pack": "one", "words": "heron"}))
        .await
        .notice()
        .await;
    manager.command(channel(), "settings", json!({"category": "one"})).await;
    let daily = async || manager.command(channel(), "daily", json!({})).await.private().await;
    manager.press(&daily().await, "Solve").await.submit(&["heron"]).await;
    report("A finished daily board", "This week: place", daily).await;

    bot.discord.set_clock(bot.discord.now() + Duration::from_hours(24));
    let announce = async || {
        manager
            .command(channel(), "announce on", json!({"channel": channel().id.to_string()}))
            .await
            .notice()
            .await;
        bot.discord.channel_posts().pop().unwrap()
    };
    report("The recap, by `/announce on`", "100001 solved", announce).await;
}

async fn report(what: &str, expected: &str, ask: impl AsyncFn() -> Message) {
    let mut times = Vec::new();
    for _ in 0..21 {
        // Longer than the gap that the bot leaves between announcements.
        sleep(Duration::from_millis(60)).await;
        let asked = Instant::now();
        let answer = ask().await;
        times.push(asked.elapsed());
        assert!(answer.text().contains(expected), "{}", answer.text());
    }
    times.sort();
    println!("| {what} | {:.1} |", times[10].as_secs_f64() * 1e3);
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
