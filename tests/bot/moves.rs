//! Steps that many stories take.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use playground::fake::{Answer, Channel, Message, Person, snowflake};
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::process::Parlor;

pub const NO_OPTIONS: Value = Value::Null;
/// Enough to contend. With hundreds, Discord's three seconds would test the machine's speed.
const MOST_AT_ONCE: usize = 25;

/// With their clues. Their lengths differ, so a mask tells which one a board has.
pub const BIRDS: &[(&str, &str)] =
    &[("heron", "Wades"), ("osprey", "Fishes"), ("kestrel", "Hovers")];

impl Parlor {
    /// A channel of a new server, whose words come from a pack of these, named `birds`.
    pub async fn server_with(&self, words: &[(&str, &str)]) -> Channel {
        let rows: String = words.iter().map(|(word, clue)| format!("{word},{clue}\n")).collect();
        let channel = Channel::new();
        let file = self.discord.upload(format!("word,clue\n{rows}"));
        let import = json!({"pack": "birds", "file": file});
        self.discord.moderator().command(channel, "words import", import).await.notice().await;
        self.choose(channel, json!({"category": "birds"})).await;
        channel
    }

    /// What `/settings` answers.
    pub async fn choose(&self, channel: Channel, settings: Value) -> String {
        self.discord.moderator().command(channel, "settings", settings).await.notice().await
    }

    /// Runs a statement on the bot's SQLite file, behind its back.
    pub async fn tamper(&self, statement: &'static str) {
        sqlx::raw_sql(statement).execute(&mut self.sqlite().await).await.unwrap();
    }

    /// Discord has a callback before the bot hears that it landed, and a press in between is
    /// answered differently. The bot has heard by the time that it answers a later command.
    pub async fn catch_up(&self) {
        self.someone().command(Channel::direct(), "help", NO_OPTIONS).await;
    }

    pub fn person(&self, name: &str) -> Person {
        self.discord.person(name)
    }

    pub fn someone(&self) -> Person {
        self.person("Someone")
    }

    /// A board in a new channel, for a word that a bystander set.
    pub async fn board_for(&self, word: &str) -> Message {
        self.person("Setter").set_word(Channel::new(), word).await.public()
    }

    /// Leaves a trace of `manager` in every table that can hold one.
    pub async fn play_everything(&self, manager: &Person, channel: Channel) {
        manager
            .command(channel, "words add", json!({"pack": "birds", "words": "emu"}))
            .await
            .notice()
            .await;
        manager.play_out(&manager.command(channel, "hangman", NO_OPTIONS).await.public()).await;
        for (line, options) in [("daily", NO_OPTIONS), ("hangman", json!({"mode": "solo"}))] {
            manager.play_out(&manager.command(channel, line, options).await.private().await).await;
        }
        let race = manager.command(channel, "hangman", json!({"mode": "race"})).await.public();
        manager.play_out(&manager.join(&race).await).await;
        let by_vote = Channel { id: snowflake(), ..channel };
        manager
            .press(
                &manager.command(by_vote, "hangman", json!({"mode": "vote"})).await.public(),
                "E",
            )
            .await;
        let rival = self.person("Rival");
        let duel =
            manager.command(channel, "rps", json!({"opponent": rival.user()})).await.public();
        manager.press(&duel, "Rock").await;
        rival.press(&duel, "Paper").await;
    }

    /// Each letter comes from another player, so that nobody sits out.
    pub async fn guess(&self, board: &Message, letters: &str) {
        for letter in letters.chars() {
            self.someone().press(board, &letter.to_string()).await;
        }
    }
}

/// What a person who knows Parlor does.
pub trait Plays {
    async fn set_word(&self, channel: Channel, word: &str) -> Answer;
    async fn solve(&self, board: &Message, typed: &str) -> Answer;
    /// Solves a board that has one of the [`BIRDS`] and no letter found, and says which it was.
    async fn solve_bird(&self, board: &Message) -> &'static str;
    async fn daily(&self, channel: Channel) -> Message;
    async fn start(&self, channel: Channel, command: &str, options: Value) -> Message;
    async fn join(&self, race: &Message) -> Message;
    async fn forget(&self, channel: Channel, label: &str);
    async fn stats(&self, channel: Channel) -> String;
    /// Presses keys, vowels first, until the game ends.
    async fn play_out(&self, board: &Message);
}

impl Plays for Person {
    async fn set_word(&self, channel: Channel, word: &str) -> Answer {
        self.command(channel, "hangman", json!({"own-word": true})).await.submit(&[word]).await
    }

    async fn solve(&self, board: &Message, typed: &str) -> Answer {
        self.press(board, "Solve").await.submit(&[typed]).await
    }

    async fn solve_bird(&self, board: &Message) -> &'static str {
        let (word, _) = BIRDS.iter().find(|(word, _)| word.len() == board.blanks()).unwrap();
        self.solve(board, word).await;
        word
    }

    async fn daily(&self, channel: Channel) -> Message {
        self.command(channel, "daily", NO_OPTIONS).await.private().await
    }

    async fn start(&self, channel: Channel, command: &str, options: Value) -> Message {
        self.command(channel, command, options).await.public()
    }

    async fn join(&self, race: &Message) -> Message {
        self.press(race, "Join").await.private().await
    }

    async fn forget(&self, channel: Channel, label: &str) {
        let question = self.command(channel, "forget-me", NO_OPTIONS).await.private().await;
        self.press(&question, label).await;
        question.shows("Done").await;
    }

    async fn stats(&self, channel: Channel) -> String {
        self.command(channel, "stats", NO_OPTIONS).await.public().text()
    }

    async fn play_out(&self, board: &Message) {
        for letter in "EAIOUYRTNSLCDHMPBGFKWVXZJQ".chars().map(String::from) {
            if board.live().contains(&letter) {
                self.press(board, &letter).await;
            }
        }
    }
}

/// Asks again until the answer is yes, for a condition that takes a request or a query to see.
pub async fn ask_until(wanted: &str, mut holds: impl AsyncFnMut() -> bool) {
    let asking = async { while !holds().await {} };
    let answered = timeout(Duration::from_secs(30), asking).await;
    assert!(answered.is_ok(), "waited in vain for {wanted}");
}

/// Everyone presses as a crowd, on the message as it is now.
pub async fn all_at_once(
    message: &Message,
    presses: impl IntoIterator<Item = (Person, String)>,
) -> Vec<Answer> {
    let seen = &message.frozen();
    let press = async |(person, label): (Person, String)| {
        person.try_press(seen, &label).await.expect("an answer in time")
    };
    as_a_crowd(presses.into_iter().map(press)).await
}

/// Keeps [`MOST_AT_ONCE`] of `steps` going. The results are in order.
pub async fn as_a_crowd<T>(steps: impl Iterator<Item: Future<Output = T>>) -> Vec<T> {
    stream::iter(steps).buffered(MOST_AT_ONCE).collect().await
}
