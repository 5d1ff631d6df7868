//! Steps that many stories take.

use serde_json::{Value, json};

use crate::fake::{Answer, Channel, Message, Person};
use crate::process::Parlor;

pub const NO_OPTIONS: Value = Value::Null;

impl Parlor {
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

impl Person {
    pub async fn set_word(&self, channel: Channel, word: &str) -> Answer {
        self.command(channel, "hangman", json!({"own-word": true})).await.submit(&[word]).await
    }

    pub async fn solve(&self, board: &Message, typed: &str) -> Answer {
        self.press(board, "Solve").await.submit(&[typed]).await
    }

    pub async fn stats(&self, channel: Channel) -> String {
        self.command(channel, "stats", NO_OPTIONS).await.public().text()
    }

    /// Presses keys, vowels first, until the game ends.
    pub async fn play_out(&self, board: &Message) {
        for letter in "EAIOUYRTNSLCDHMPBGFKWVXZJQ".chars().map(String::from) {
            if board.live().contains(&letter) {
                self.press(board, &letter).await;
            }
        }
    }
}

/// Everyone presses at once, on the message as it is now.
pub async fn all_at_once(
    message: &Message,
    presses: impl IntoIterator<Item = (Person, String)>,
) -> Vec<Answer> {
    let seen = &message.frozen();
    let press = async |(person, label): (Person, String)| {
        person.try_press(seen, &label).await.expect("an answer in time")
    };
    futures_util::future::join_all(presses.into_iter().map(press)).await
}
