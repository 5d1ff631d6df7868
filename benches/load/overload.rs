//! More work than the bot can do, and what becomes of a server that is not the cause.

use std::time::Duration;

use futures_util::future::join_all;
use playground::fake::{Channel, snowflake};
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until};

use crate::bot::{Bot, Game, Kind, fake_cpu};
use crate::load::{at_rate, flat_out, games_in, new_games, presses};

/// Enough that none finishes, or is pressed twice within the deadline.
const GAMES: usize = 30_000;
const BUSY_SERVERS: usize = 10;
/// The search for the limit holds each rate as long. In less time, a backlog would hide it.
const FLOOD_SECONDS: u32 = 10;
const QUIET_RATE: u32 = 20;
/// The bot has recovered once no press takes longer than this.
const PROMPT: Duration = Duration::from_millis(250);

#[derive(Debug, PartialEq)]
pub enum Cores {
    One,
    All,
}

pub async fn a_flood(cores: Cores) {
    let bot = Bot::start(Kind::Parlor, None).await;
    let servers = [(); BUSY_SERVERS].map(|()| snowflake());
    let in_server = |server: &u64| Channel { server: Some(*server), ..Channel::direct() };
    let busy = games_in(&bot, servers.iter().cycle().take(GAMES).map(in_server)).await;
    let afterwards = games_in(&bot, servers.iter().cycle().take(400).map(in_server)).await;
    let quiet = new_games(&bot, 100).await;

    let _apart = (cores == Cores::One).then(|| bot.keep_to_one_core());

    let mut busy = presses(&busy);
    let bot_cpu_before = bot.cpu();
    let shard_cpu_before = bot.shard_cpu();
    let limit = rate_that_misses(&mut busy).await;
    let shard_share =
        (bot.shard_cpu() - shard_cpu_before).div_duration_f64(bot.cpu() - bot_cpu_before);
    bot.wait_until_quiet().await;
    sleep(Duration::from_secs(5)).await;

    let rate = limit * 3 / 2;
    let flood: Vec<_> = busy.take((rate * FLOOD_SECONDS) as usize).collect();
    assert_eq!(flood.len(), (rate * FLOOD_SECONDS) as usize, "this machine needs more GAMES");
    let saved_before = saves(&bot).await;
    let ends = Instant::now() + Duration::from_secs(FLOOD_SECONDS.into());
    let fake_cpu_before = fake_cpu();
    let (flood, quiet, (fake_busy_for, afterwards)) = tokio::join!(
        at_rate(rate, flood.into_iter()),
        at_rate(QUIET_RATE, presses(&quiet).take((QUIET_RATE * FLOOD_SECONDS) as usize)),
        async {
            sleep_until(ends).await;
            let fake_busy_for = fake_cpu() - fake_cpu_before;
            (fake_busy_for, at_rate(100, presses(&afterwards).take(600)).await)
        },
    );
    bot.wait_until_quiet().await;
    let answered: usize = [&flood, &quiet, &afterwards].map(|it| it.answered().len()).iter().sum();
    let failed_yet_played = saves(&bot).await - saved_before - answered as i64;
    let recovery = afterwards.slower_than(PROMPT).max().map_or(Duration::ZERO, |due| due - ends);

    println!("\n| A flood of {FLOOD_SECONDS} seconds | Cores: {cores:?} |\n|---|---|");
    println!("| Presses begin to miss at (a second) | {limit} |");
    println!("| The shard's share of the CPU until then (%) | {:.0} |", 100.0 * shard_share);
    println!("| The flood (a second) | {rate} |");
    println!("| Answered in time, of the first rate (%) | {:.0} |", flood.percent_in_time() * 1.5);
    println!("| Their median (ms) | {:.0} |", flood.percentile(50));
    println!("| A quiet server's answers (%) | {:.1} |", quiet.percent_in_time());
    println!("| Failed, yet played | {failed_yet_played} |");
    println!("| Recovery (s) | {:.1} |", recovery.as_secs_f64());
    let fake_load = fake_busy_for.as_secs_f64() / f64::from(FLOOD_SECONDS);
    println!("| The fake's use of a core in the flood (%) | {:.0} |", 100.0 * fake_load);
}

/// Starts at the pace that the bot sets for itself, and adds a tenth until a press is missed.
async fn rate_that_misses<'a>(presses: &mut impl Iterator<Item = (&'a Game, char)>) -> u32 {
    const SAMPLE: u32 = 10_000;
    let began = Instant::now();
    flat_out(presses.take(SAMPLE as usize)).await;
    let mut rate = (f64::from(SAMPLE) / began.elapsed().as_secs_f64()) as u32;
    loop {
        let step: Vec<_> = presses.take((rate * FLOOD_SECONDS) as usize).collect();
        assert!(!step.is_empty(), "this machine needs more GAMES");
        if at_rate(rate, step.into_iter()).await.missed() > 0 {
            return rate;
        }
        rate += rate / 10;
    }
}

/// Of all games together. Each move that is played adds one.
async fn saves(bot: &Bot) -> i64 {
    let sum = sqlx::query_scalar("SELECT SUM(revision) FROM games");
    sum.fetch_one(&mut bot.database().await).await.unwrap()
}

pub async fn many_imports() {
    const IMPORTS: usize = 49;
    let bot = Bot::start(Kind::Parlor, None).await;
    let games = new_games(&bot, 1000).await;
    let manager = bot.discord.moderator();
    let channel = Channel::new();
    let file = full_file();
    let import = async |pack: usize| {
        let options = json!({"pack": pack.to_string(), "file": bot.discord.upload(file.clone())});
        let answer = manager.command(channel, "words import", options).await;
        while answer.replies()[0].edits() == 0 {
            sleep(Duration::from_millis(50)).await;
        }
        answer.notice().await.replace(',', "").contains("10000")
    };
    let began = Instant::now();
    let took = std::cell::OnceCell::new();
    let imports = async {
        let whole = join_all((0..IMPORTS).map(import)).await;
        took.get_or_init(|| began.elapsed());
        whole.into_iter().filter(|whole| *whole).count()
    };
    let moves = at_rate(50, presses(&games).take_while(|_| took.get().is_none()));
    let (imported, moves) = tokio::join!(imports, moves);
    println!("\n| {IMPORTS} full imports at once from one server | |\n|---|---|");
    println!("| Imported | {imported} |");
    println!("| The last report (s) | {:.1} |", took.get().unwrap().as_secs_f64());
    println!("| Peak memory (MiB) | {:.1} |", bot.peak_mib());
    println!("| Other servers' moves refused or missed | {} |", moves.missed());
    println!("| Their 99th percentile (ms) | {:.0} |", moves.percentile(99));
}

/// 10,000 words with clues, in nearly a mebibyte.
fn full_file() -> String {
    let letter = |_| char::from(rand::random_range(b'a'..=b'z'));
    let row =
        |_| format!("{},{}x\n", (0..12).map(letter).collect::<String>(), "a clue ".repeat(12));
    "word,clue\n".to_owned() + &(0..10_000).map(row).collect::<String>()
}
