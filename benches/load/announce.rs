//! Ten thousand servers whose announcements fall due together.

use std::time::{Duration, Instant};

use playground::fake::Channel;
use serde_json::json;
use tokio::time::sleep;

use crate::bot::{Bot, Kind};
use crate::load::{at_rate, new_games, presses};

const SERVERS: usize = 10_000;
const GUESSES_A_SECOND: u32 = 200;
const GUESSES: usize = 4000;

pub async fn ten_thousand_at_one_hour() {
    let bot = Bot::start(Kind::Parlor, None).await;
    let games = new_games(&bot, 1000).await;
    let mut presses = presses(&games);
    let before = at_rate(GUESSES_A_SECOND, presses.by_ref().take(GUESSES)).await;

    // One is switched on, and its row is copied for the others with today's post still to come.
    let channel = Channel { id: 555_000_000, server: Some(777_000_000), ..Channel::new() };
    let options = json!({"channel": channel.id.to_string(), "hour": 0});
    bot.discord.moderator().command(channel, "announce on", options).await.notice().await;
    let copy = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
        INSERT INTO games (slot, kind, scope, due_at, revision, expires_at, format, state)
        SELECT slot + i, kind, scope + i, 0, 1, expires_at, format, json_set(state, '$.id', slot + i, '$.scope', scope + i,
            '$.game.latest', NULL, '$.game.announcement.channel', i, '$.game.announcement.day', 0)
        FROM n, games WHERE kind = 'daily-recap'";
    sqlx::query(copy).bind(SERVERS as i64).execute(&mut bot.database().await).await.unwrap();

    let posted = || bot.discord.state().channel_posts.len() - 1;
    let until_posted = async |count| {
        let give_up = Instant::now() + Duration::from_secs(900);
        while posted() < count && Instant::now() < give_up {
            sleep(Duration::from_millis(20)).await;
        }
    };
    until_posted(1).await;
    let began = Instant::now();
    let meanwhile = at_rate(GUESSES_A_SECOND, presses.take(GUESSES)).await;
    until_posted(SERVERS).await;
    let seconds = began.elapsed().as_secs_f64();

    println!("\n| {SERVERS} announcements at one hour | |\n|---|---|");
    println!(
        "| Posted, and tries | {}, {} |",
        posted(),
        bot.discord.state().channel_post_tries - 1
    );
    println!("| Seconds, and posts a second | {seconds:.0}, {:.1} |", posted() as f64 / seconds);
    for (when, times) in [("before", before), ("meanwhile", meanwhile)] {
        println!(
            "| A guess {when}: missed, median and 99th percentile (ms) | {}, {:.1}, {:.1} |",
            times.missed(),
            times.percentile(50),
            times.percentile(99)
        );
    }
}
