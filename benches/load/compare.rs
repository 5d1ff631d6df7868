//! Parlor and Gamecord, each with 1,000 live games.

use std::time::Duration;

use crate::bot::{Bot, Kind};
use crate::load::{at_rate, cpu_each, flat_out, new_games, presses};

const GAMES: usize = 1000;
const RUNS: usize = 3;
const ROWS: [&str; 6] = [
    "CPU a guess, 50 at once (µs)",
    "CPU a guess, 200 a second (µs)",
    "Requests a guess",
    "Press to new board, 50 ms a request (ms)",
    "Memory when idle (MiB)",
    "Memory with 1,000 games (MiB)",
];

pub async fn with_gamecord() {
    let (mut gamecord, mut parlor) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        gamecord.push(run(Kind::Gamecord).await);
        parlor.push(run(Kind::Parlor).await);
    }
    println!("\n| Median of {RUNS} runs | Gamecord | Parlor | Ratio |\n|---|---|---|---|");
    for (row, name) in ROWS.iter().enumerate() {
        let [theirs, ours] = [&mut gamecord, &mut parlor].map(|runs| {
            runs.sort_by(|one, other| one[row].total_cmp(&other[row]));
            runs[RUNS / 2][row]
        });
        println!("| {name} | {theirs:.1} | {ours:.1} | 1/{:.1} |", theirs / ours);
    }
}

async fn run(kind: Kind) -> [f64; ROWS.len()] {
    let bot = Bot::start(kind, None).await;
    let idle = bot.resident_mib();
    let games = new_games(&bot, GAMES).await;
    let mut presses = presses(&games);
    // Lets Node.js compile its hot paths, and both bots open their connections.
    flat_out(presses.by_ref().take(2000)).await;

    let before = bot.discord.state().requests;
    let busy = cpu_each(&bot, 5000, flat_out(presses.by_ref().take(5000))).await;
    let requests = (bot.discord.state().requests - before) as f64 / 5000.0;
    let calm = cpu_each(&bot, 2000, at_rate(200, presses.by_ref().take(2000))).await;

    bot.discord.state().delays = [Duration::from_millis(50)].into();
    let latency = at_rate(50, presses.take(200)).await.percentile(50);
    // On a slow machine Gamecord falls behind and answers late, which is no fault of the run.
    if matches!(kind, Kind::Parlor) {
        assert_eq!(bot.discord.state().faults.first(), None);
    }
    [busy, calm, requests, latency, idle, bot.resident_mib()]
}
