//! Messages: how the fake keeps them, and how a player sees them.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::limits::{self, COMPONENTS_V2, EPHEMERAL, components, flags, list, require};
use super::person::bot_user;
use super::rest::{Refusal, mishap};
use super::{Channel, Discord, State, snowflake, until};

/// What a deferred reply shows until it is edited.
pub const THINKING: &str = "Parlor is thinking…";

#[derive(Clone)]
pub struct Stored {
    pub channel: Channel,
    pub body: Arc<Value>,
    pub edits: usize,
    /// Who it answers, unless the bot posted it unprompted.
    pub asked_by: Option<u64>,
    /// The command that it answers.
    pub command: Option<String>,
}

impl State {
    pub(super) fn post(&mut self, asked: u64, mut body: Value) -> Result<u64, Refusal> {
        if self.hides_everything || self.asked[&asked].hidden {
            body["flags"] = json!(flags(&body) | EPHEMERAL);
        }
        self.vet(&body)?;
        let id = snowflake();
        let asked = self.asked.get_mut(&asked).unwrap();
        asked.replies.push(id);
        self.messages.insert(
            id,
            Stored {
                channel: asked.channel,
                body: numbered(body),
                edits: 0,
                asked_by: Some(asked.sender),
                command: asked.command.clone(),
            },
        );
        self.changes.send_replace(());
        Ok(id)
    }

    pub(super) fn post_in_channel(&mut self, channel: u64, body: Value) -> Result<Value, Refusal> {
        self.channel_post_tries += 1;
        if self.closed_channels.contains(&channel) {
            return mishap(403, 50013, "Missing Permissions");
        }
        self.vet(&body)?;
        let nonce = body["nonce"]
            .as_str()
            .filter(|nonce| nonce.len() <= 25 && body["enforce_nonce"] == true);
        require(nonce.is_some(), "a nonce that is enforced")?;
        let id = *self.nonces.entry(nonce.unwrap().into()).or_insert_with(snowflake);
        if let Entry::Vacant(place) = self.messages.entry(id) {
            let known = self.channels.iter().copied().find(|known| known.id == channel);
            let stored = Stored {
                channel: known.unwrap_or_else(|| Channel { id: channel, ..Channel::new() }),
                body: numbered(body),
                edits: 0,
                asked_by: None,
                command: None,
            };
            self.changes.send_replace(());
            place.insert(stored);
            self.channel_posts.push(id);
        }
        if self.answers_to_lose > 0 {
            self.answers_to_lose -= 1;
            return mishap(502, 0, "Bad Gateway");
        }
        Ok(self.message_json(id))
    }

    pub(super) fn edit(&mut self, id: Option<u64>, mut body: Value) -> Result<u64, Refusal> {
        let Some((id, old)) = id.and_then(|id| Some((id, flags(&self.messages.get(&id)?.body))))
        else {
            return mishap(404, 10008, "Unknown Message");
        };
        require(old & COMPONENTS_V2 <= flags(&body) & COMPONENTS_V2, "the V2 flag on every edit")?;
        body["flags"] = json!(flags(&body) & !EPHEMERAL | old & EPHEMERAL);
        self.vet(&body)?;
        let stored = self.messages.get_mut(&id).unwrap();
        (stored.body, stored.edits) = (numbered(body), stored.edits + 1);
        self.changes.send_replace(());
        self.watchers.remove(&id).map(|watcher| watcher.send(()));
        Ok(id)
    }

    fn vet(&mut self, body: &Value) -> Result<(), String> {
        if self.lenient {
            return Ok(());
        }
        limits::message(body)?;
        require(
            body["allowed_mentions"]["parse"] == json!([]),
            "allowed_mentions that ping no crowd",
        )?;
        if flags(body) & EPHEMERAL == 0 {
            self.public.push_str(&body.to_string());
        }
        Ok(())
    }

    pub(super) fn message_json(&self, id: u64) -> Value {
        self.messages[&id].json(id)
    }
}

/// Discord gives every component a number.
fn numbered(mut body: Value) -> Arc<Value> {
    fn number(parent: &mut Value, last: &mut u32) {
        for child in
            parent.get_mut("components").and_then(Value::as_array_mut).into_iter().flatten()
        {
            *last += 1;
            child["id"] = json!(*last);
            number(child, last);
        }
    }
    number(&mut body, &mut 0);
    Arc::new(body)
}

impl Stored {
    pub fn is_private(&self) -> bool {
        flags(&self.body) & EPHEMERAL != 0
    }

    pub fn is_seen_by(&self, person: u64) -> bool {
        !self.is_private() || self.asked_by == Some(person)
    }

    /// As Discord sends it.
    pub fn json(&self, id: u64) -> Value {
        let mut json = self.json_without_components(id);
        json["components"] = json!(list(&self.body["components"]));
        json
    }

    /// The same as text. Copying a board first would keep the benchmark from outpacing the bot.
    pub fn json_text(&self, id: u64) -> String {
        let components = serde_json::to_string(list(&self.body["components"])).unwrap();
        with_field(&self.json_without_components(id), "components", &components)
    }

    fn json_without_components(&self, id: u64) -> Value {
        json!({
            "id": id.to_string(), "channel_id": self.channel.id.to_string(), "author": bot_user(),
            "content": self.body["content"].as_str().unwrap_or_default(),
            "embeds": list(&self.body["embeds"]),
            "flags": flags(&self.body), "type": 20, "timestamp": "2026-01-01T00:00:00+00:00",
            "edited_timestamp": null, "tts": false, "pinned": false, "mention_everyone": false,
            "mentions": [], "mention_roles": [], "attachments": [],
        })
    }
}

/// The text of `object`, with one more field whose value is JSON already.
pub fn with_field(object: &Value, name: &str, value: &str) -> String {
    let text = serde_json::to_string(object).unwrap();
    format!(r#"{},"{name}":{value}}}"#, text.strip_suffix('}').unwrap())
}

/// A message on a player's screen.
#[derive(Clone)]
pub struct Message {
    pub(super) discord: Discord,
    pub(super) id: u64,
    pub(super) frozen: Option<Stored>,
}

impl Message {
    pub(super) fn stored(&self) -> Stored {
        self.frozen.clone().unwrap_or_else(|| self.discord.state().messages[&self.id].clone())
    }

    /// The message on a screen that gets no more edits.
    pub fn frozen(&self) -> Self {
        Self { frozen: Some(self.stored()), ..self.clone() }
    }

    /// As if an old edit had landed late.
    pub fn revert_to(&self, earlier: &Self) {
        self.discord.state().messages.get_mut(&self.id).unwrap().body =
            earlier.frozen.clone().unwrap().body;
    }

    pub fn delete(&self) {
        self.discord.state().messages.remove(&self.id);
    }

    pub fn channel(&self) -> Channel {
        self.stored().channel
    }

    pub fn payload(&self) -> Arc<Value> {
        self.stored().body
    }

    /// The attachment whose name ends so.
    pub fn file(&self, ending: &str) -> Option<Vec<u8>> {
        let body = self.payload();
        let file = list(&body["files"])
            .iter()
            .find(|it| it["name"].as_str().unwrap().ends_with(ending))?;
        self.discord.state().files.get(&file["id"].as_str()?.parse().ok()?).cloned()
    }

    pub fn text_file(&self, ending: &str) -> String {
        String::from_utf8(self.file(ending).expect("a file")).unwrap()
    }

    pub fn is_private(&self) -> bool {
        self.stored().is_private()
    }

    /// Without the marks for bold.
    pub fn text(&self) -> String {
        let body = self.payload();
        let parts = [&*body].into_iter().chain(components(&body));
        parts.filter_map(|part| part["content"].as_str()).collect::<String>().replace("**", "")
    }

    /// The labels that can be pressed or chosen.
    pub fn live(&self) -> Vec<String> {
        let body = self.payload();
        controls(&body)
            .filter_map(|(_, control)| Some(control["label"].as_str()?.to_owned()))
            .collect()
    }

    /// How many letters are hidden.
    pub fn blanks(&self) -> usize {
        self.text().matches('_').count()
    }

    pub fn edits(&self) -> usize {
        self.stored().edits
    }

    pub fn is_over(&self) -> bool {
        let live = self.live();
        let is_for_an_ending =
            |label: &String| ["Results", "Play by vote"].contains(&label.as_str());
        live.split_last()
            .is_some_and(|(last, rest)| last == "Play again" && rest.iter().all(is_for_an_ending))
    }

    pub fn next_edit(&self) -> oneshot::Receiver<()> {
        let (watcher, edited) = oneshot::channel();
        self.discord.state().watchers.insert(self.id, watcher);
        edited
    }

    pub async fn shows(&self, text: &str) {
        until(|| self.text().contains(text), || format!("{text:?} in:\n{}", self.text())).await;
    }

    /// What Discord sends for a press on `label`, if it is live.
    pub fn press_data(&self, label: &str) -> Option<Value> {
        let body = self.payload();
        let (part, control) = controls(&body).find(|(_, control)| control["label"] == label)?;
        let values = Vec::from_iter(control.get("value"));
        Some(
            json!({"component_type": part["type"], "custom_id": part["custom_id"], "values": values}),
        )
    }
}

/// Each live component, with itself if it is a button and with each entry if it is a menu.
fn controls(body: &Value) -> impl Iterator<Item = (&Value, &Value)> {
    let live = components(body).into_iter().filter(|part| part["disabled"] != true);
    live.flat_map(|part| {
        list(&part["options"]).iter().chain([part]).map(move |control| (part, control))
    })
}
