//! A thousand people on one game.

use std::time::Instant;

use futures_util::future::join_all;
use playground::fake::{Channel, Message, Person};
use serde_json::json;

use crate::bot::{Bot, Game, Kind};
use crate::limits::postgres;
use crate::load::at_rate;

const CROWD: usize = 1000;
/// The one word of the server's pack.
const WORD: &str = "ABCDEFGHIJKLMNOPQRST";

pub async fn a_race() {
    println!(
        "\n| {CROWD} racers, a guess a second each | Missed | Median (ms) | 99th percentile (ms) | All join (ms) | The end (ms) |"
    );
    println!("|---|---|---|---|---|---|");
    on_each_database(race).await;
}

pub async fn a_poll() {
    println!(
        "\n| {CROWD} votes at the same instant | Unanswered or refused | Last answer (ms) | Edits of the board |\n|---|---|---|---|"
    );
    on_each_database(poll).await;
}

pub async fn on_each_database(measure: impl AsyncFn(&str, Option<&str>)) {
    measure("SQLite", None).await;
    if let Some(schema) = postgres().await {
        measure("PostgreSQL", Some(schema.url.as_str())).await;
        schema.remove().await;
    }
}

async fn poll(storage: &str, url: Option<&str>) {
    let bot = Bot::start(Kind::Parlor, url).await;
    let (_, board) = hosted(&bot, "vote").await;
    let began = Instant::now();
    let seen = board.frozen();
    let vote = async |key: char| {
        let answer = bot.discord.person("A player's name").try_press(&seen, &key.to_string()).await;
        answer.is_some_and(|answer| answer.replies().is_empty())
    };
    let counted = join_all(WORD.chars().cycle().take(CROWD).map(vote)).await;
    let failed = counted.iter().filter(|counted| !**counted).count();
    let last = began.elapsed().as_millis();
    board.shows("The vote found").await;
    println!("| {storage} | {failed} | {last} | {} |", board.edits());
}

async fn race(storage: &str, url: Option<&str>) {
    let bot = Bot::start(Kind::Parlor, url).await;
    let (host, race) = hosted(&bot, "race").await;
    let join = async |_| {
        let player = bot.discord.person("A player's name");
        let board = player.press(&race, "Join").await.private().await;
        Game { player, board }
    };
    let began = Instant::now();
    let racers = join_all((0..CROWD).map(join)).await;
    let joining = began.elapsed().as_millis();

    let guesses = WORD.chars().flat_map(|key| racers.iter().map(move |racer| (racer, key)));
    let times = at_rate(CROWD as u32, guesses).await;
    let began = Instant::now();
    host.press(&race, "End race").await;
    race.shows("wins").await;
    let (missed, median, slow) = (times.missed(), times.percentile(50), times.percentile(99));
    println!(
        "| {storage} | {missed} | {median:.1} | {slow:.1} | {joining} | {} |",
        began.elapsed().as_millis()
    );
}

async fn hosted(bot: &Bot, mode: &str) -> (Person, Message) {
    let host = bot.discord.moderator();
    let channel = Channel::new();
    host.command(channel, "words add", json!({"pack": "one", "words": WORD})).await.notice().await;
    let game =
        host.command(channel, "hangman", json!({"mode": mode, "category": "one"})).await.public();
    (host, game)
}
