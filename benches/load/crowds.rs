//! A thousand people on one game.

use std::time::Instant;

use futures_util::future::join_all;
use serde_json::json;

use crate::bot::{Bot, Game, Kind};
use crate::fake::{Channel, Message, Person};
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
    race("SQLite", None).await;
    if let Some(schema) = postgres().await {
        race("PostgreSQL", Some(schema.url.as_str())).await;
        schema.remove().await;
    }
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
    let (host, channel) = (bot.discord.moderator(), Channel::new());
    host.command(channel, "words add", json!({"pack": "one", "words": WORD})).await.notice().await;
    let game =
        host.command(channel, "hangman", json!({"mode": mode, "category": "one"})).await.public();
    (host, game)
}
