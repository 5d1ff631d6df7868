//! How far Parlor goes.

use std::time::Duration;

use futures_util::stream::{self, StreamExt};
use playground::postgres::{SETTING, Schema};

use crate::bot::{BEFORE_THE_END, Bot, GUESSES, Kind};
use crate::load::{AT_ONCE, at_rate, cpu_each, flat_out, guess, new_games, presses};

pub async fn many_games() {
    const GUESSES_EACH: usize = 4;
    println!(
        "\n| Live games, {GUESSES_EACH} guesses each | CPU a guess (µs) | Memory (MiB) |\n|---|---|---|"
    );
    for count in [10_000, 100_000] {
        let bot = Bot::start(Kind::Parlor, None).await;
        let games = new_games(&bot, count).await;
        let guesses = count * GUESSES_EACH;
        let cpu = cpu_each(&bot, guesses, flat_out(presses(&games).take(guesses))).await;
        println!("| {count} | {cpu:.0} | {:.1} |", bot.resident_mib());
    }
}

/// Two rows of `compare`, without the wait for Gamecord.
pub async fn cpu_a_guess() {
    let bot = Bot::start(Kind::Parlor, None).await;
    let games = new_games(&bot, 1000).await;
    let mut presses = presses(&games);
    flat_out(presses.by_ref().take(2000)).await;
    let busy = cpu_each(&bot, 5000, flat_out(presses.by_ref().take(5000))).await;
    let calm = cpu_each(&bot, 2000, at_rate(200, presses.take(2000))).await;
    println!("\n| CPU a guess, 50 at once (µs) | At 200 a second (µs) |\n|---|---|");
    println!("| {busy:.0} | {calm:.0} |");
}

pub async fn a_steady_minute() {
    println!("\n{RATE_HEADING}");
    hold("SQLite", None, 1000, 60).await;
}

pub async fn until_a_deadline_is_missed() {
    println!("\n{RATE_HEADING}");
    let climb = async |name, url| {
        for rate in (2000..=20_000).step_by(1000) {
            if !hold(name, url, rate, 10).await {
                break;
            }
        }
    };
    climb("SQLite", None).await;
    if let Some(schema) = postgres().await {
        climb("PostgreSQL", Some(schema.url.as_str())).await;
        schema.remove().await;
    }
}

pub async fn a_distant_database() {
    let Some(schema) = postgres().await else { return };
    println!("\n{RATE_HEADING}");
    let relay = schema.relay(Duration::from_millis(5)).await;
    hold("PostgreSQL, 5 ms away", Some(relay.url.as_str()), 1000, 30).await;
    schema.remove().await;
}

pub async fn postgres() -> Option<Schema> {
    if std::env::var_os(SETTING).is_none() {
        println!("PostgreSQL was left out, since {SETTING} is not set.");
        return None;
    }
    Some(Schema::new().await)
}

const RATE_HEADING: &str = "| Storage | Guesses a second | Seconds | Missed | Median (ms) | 99th percentile (ms) |\n|---|---|---|---|---|---|";

/// Returns whether every press had its board in time.
async fn hold(storage: &str, url: Option<&str>, rate: u32, seconds: u32) -> bool {
    let bot = Bot::start(Kind::Parlor, url).await;
    let guesses = (rate * seconds) as usize;
    // Enough games that none is pressed twice within the deadline.
    let games = new_games(&bot, (guesses / BEFORE_THE_END).max(rate as usize * 3)).await;
    let times = at_rate(rate, presses(&games).take(guesses)).await;
    let (missed, median, slow) = (times.missed(), times.percentile(50), times.percentile(99));
    println!("| {storage} | {rate} | {seconds} | {missed} | {median:.1} | {slow:.1} |");
    missed == 0
}

pub async fn games_that_finish() {
    const STEP: usize = 100_000;
    println!("\n| Presses in games that finish | Memory (MiB) |\n|---|---|");
    let bot = Bot::start(Kind::Parlor, None).await;
    let play = async |channel| {
        let game = bot.new_game(channel).await;
        for key in GUESSES.chars() {
            assert!(guess((&game, key)).await);
        }
        assert!(game.board.is_over());
    };
    for step in 1..=5 {
        let channels = bot.channels(STEP.div_ceil(GUESSES.len())).await;
        stream::iter(channels).for_each_concurrent(AT_ONCE, play).await;
        println!("| {} | {:.1} |", step * STEP, bot.resident_mib());
    }
}
