//! What one server's heavy work costs the others.

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};
use tokio::time::sleep;

use crate::bot::{BEFORE_THE_END, Bot, Kind};
use crate::load::{at_rate, new_games, presses};
use crate::scores::{add_up_daily_results, channel, fill};

const GUESSES_A_SECOND: u32 = 200;
const SECONDS: u64 = 10;

pub async fn during_heavy_work() {
    println!("\n| While one server | Others' missed | Median (ms) | 99th percentile (ms) |");
    println!("|---|---|---|---|");
    let bot = Bot::start(Kind::Parlor, None).await;
    measure(&bot, "does nothing", async {}).await;
    forgetting_during_a_backup(&bot).await;
    changing_the_time_zone(&bot).await;
}

async fn measure(bot: &Bot, name: &str, work: impl Future) {
    let guesses = GUESSES_A_SECOND as usize * SECONDS as usize;
    let games = new_games(bot, guesses / BEFORE_THE_END).await;
    let others = at_rate(GUESSES_A_SECOND, presses(&games).take(guesses));
    let (_, others) = tokio::join!(work, others);
    let [median, slow] = [50, 99].map(|percent| others.percentile(percent));
    println!("| {name} | {} of {guesses} | {median:.1} | {slow:.1} |", others.missed());
}

/// An open read stands for the backup, which ends while the others are still playing.
async fn forgetting_during_a_backup(bot: &Bot) {
    let mut backup = bot.database().await;
    let work = async {
        sqlx::raw_sql("BEGIN; SELECT COUNT(*) FROM games").execute(&mut backup).await.unwrap();
        for _ in 0..SECONDS - 3 {
            let player = bot.discord.person("Ana");
            let asked = player.command(channel(), "forget-me", Value::Null).await;
            player.press(&asked.private().await, "Delete").await;
            sleep(Duration::from_secs(1)).await;
        }
        sqlx::raw_sql("COMMIT").execute(&mut backup).await.unwrap();
    };
    measure(bot, "uses `/forget-me` each second of a backup", work).await;
}

/// The worst case: all have missed the date that the change excuses and played the next, so
/// every streak has to be worked out again.
async fn changing_the_time_zone(bot: &Bot) {
    const A_YEAR: &str = "daily_results (player, scope, day, name, won, lives, ended_at)
        SELECT i % 6000, $2, (i - 1) / 6000, 'Player ' || (i % 6000), 1, 1 + i % 7, i";
    let mut database = fill(bot, 6000 * 365, &[A_YEAR]).await;
    let today = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64 / 86_400;
    let until_tomorrow =
        "UPDATE daily_results SET day = day + $1 - CASE day WHEN 364 THEN 363 ELSE 364 END";
    sqlx::query(until_tomorrow).bind(today).execute(&mut database).await.unwrap();
    add_up_daily_results(&mut database).await;
    sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut database).await.unwrap();
    let work = async {
        let east = json!({"timezone": "UTC+14"});
        bot.discord.moderator().command(channel(), "settings", east).await.notice().await;
    };
    measure(bot, "changes `timezone`, with a year of 6,000 players", work).await;
}
