//! What a person at a Discord client can do, and what they get back.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::limits::{components, list};
use super::message::{THINKING, with_field};
use super::{APPLICATION, Asked, Discord, Message, snowflake, until};

const COMMAND: u64 = 2;
const PRESS: u64 = 3;
const SUGGEST: u64 = 4;
const FORM: u64 = 5;
/// The types of option whose value is an id, and where the thing itself goes.
const RESOLVED: [(u64, &str); 4] =
    [(6, "users"), (7, "channels"), (8, "roles"), (11, "attachments")];
const MANAGE_SERVER_AND_MESSAGES: u64 = 1 << 5 | 1 << 13;
const SEND_MESSAGES: u64 = 1 << 11;
pub const USE_EXTERNAL_APPS: u64 = 1 << 50;

pub fn bot_user() -> Value {
    json!({"id": APPLICATION.to_string(), "username": "Parlor", "discriminator": "0", "avatar": null, "bot": true})
}

#[derive(Debug, Clone, Copy)]
pub struct Channel {
    pub id: u64,
    pub server: Option<u64>,
    pub server_locale: &'static str,
    /// If not, players reach it through their own installs.
    pub has_bot: bool,
}

impl Default for Channel {
    fn default() -> Self {
        Self::new()
    }
}

impl Channel {
    /// In a server of its own.
    pub fn new() -> Self {
        Self { server: Some(snowflake()), ..Self::direct() }
    }

    pub fn json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "type": u8::from(self.server.is_none()), "name": "games",
            "guild_id": self.server.map(|server| server.to_string()), "position": 0, "flags": 0,
            "parent_id": null, "topic": null, "nsfw": false, "rate_limit_per_user": 0,
        })
    }

    /// Discord's number for a server, the bot's DM or another DM.
    pub fn context(&self) -> u8 {
        if self.server.is_some() { 0 } else { 2 - u8::from(self.has_bot) }
    }

    pub fn direct() -> Self {
        Self { id: snowflake(), server: None, server_locale: "en-US", has_bot: true }
    }
}

#[derive(Clone)]
pub struct Person {
    discord: Discord,
    pub id: u64,
    pub name: String,
    pub locale: &'static str,
    pub permissions: u64,
}

impl Discord {
    pub fn person(&self, name: &str) -> Person {
        Person {
            discord: self.clone(),
            id: snowflake(),
            name: name.to_owned(),
            locale: "en-US",
            permissions: SEND_MESSAGES,
        }
    }

    /// The value of an option that names a role.
    pub fn role(id: u64, name: &str, mentionable: bool) -> Value {
        json!({
            "id": id.to_string(), "name": name, "mentionable": mentionable, "permissions": "0", "position": 1,
            "color": 0, "colors": {"primary_color": 0}, "hoist": false, "managed": false, "flags": 0,
        })
    }

    /// The value of an option that attaches these bytes.
    pub fn upload(&self, bytes: impl Into<Vec<u8>>) -> Value {
        let id = snowflake();
        let bytes = bytes.into();
        let url = format!("{}/attachments/{id}", self.url);
        let file = json!({"id": id.to_string(), "filename": "words.txt", "size": bytes.len(), "url": url, "proxy_url": url});
        self.state().uploads.insert(id, bytes);
        file
    }

    pub fn moderator(&self) -> Person {
        Person { permissions: MANAGE_SERVER_AND_MESSAGES, ..self.person("Mo") }
    }
}

impl Person {
    /// Runs `/line`, with `options` by name.
    pub async fn command(&self, channel: Channel, line: &str, options: Value) -> Answer {
        self.try_command(channel, line, &options).await.expect("no answer in 3 seconds")
    }

    pub async fn try_command(
        &self,
        channel: Channel,
        line: &str,
        options: &Value,
    ) -> Option<Answer> {
        self.send(COMMAND, channel, None, self.command_data(line, options)).await
    }

    /// The names suggested for the first option, by name, of `options`.
    pub async fn suggestions(&self, channel: Channel, line: &str, options: Value) -> Vec<String> {
        let focused = options.as_object().unwrap().keys().next().unwrap();
        let choices = self
            .try_suggest(channel, line, &options, focused)
            .await
            .expect("no answer in 3 seconds");
        list(&choices).iter().map(|choice| choice["name"].as_str().unwrap().to_owned()).collect()
    }

    pub async fn try_suggest(
        &self,
        channel: Channel,
        line: &str,
        options: &Value,
        focused: &str,
    ) -> Option<Value> {
        let mut data = self.command_data(line, options);
        let path = if line.contains(' ') { "/options/0/options" } else { "/options" };
        for option in
            data.pointer_mut(path)?.as_array_mut()?.iter_mut().filter(|it| it["name"] == focused)
        {
            option["focused"] = json!(true);
        }
        Some(self.send(SUGGEST, channel, None, data).await?.callback().1["choices"].take())
    }

    pub async fn press(&self, message: &Message, label: &str) -> Answer {
        self.try_press(message, label).await.expect("no answer in 3 seconds").shown().await
    }

    /// Returns at the callback, or with `None` if there is none in time.
    pub async fn try_press(&self, message: &Message, label: &str) -> Option<Answer> {
        let data = message
            .press_data(label)
            .unwrap_or_else(|| panic!("no {label:?} to press on:\n{}", message.text()));
        self.press_with(message, data).await
    }

    pub async fn press_with(&self, message: &Message, data: Value) -> Option<Answer> {
        self.send(PRESS, message.channel(), Some(message), data).await
    }

    /// Also the value of an option that names this person.
    pub fn user(&self) -> Value {
        json!({
            "id": self.id.to_string(), "username": format!("user{}", self.id), "global_name": self.name,
            "discriminator": "0", "avatar": null,
        })
    }

    fn member(&self) -> Value {
        json!({
            "user": self.user(), "permissions": self.permissions.to_string(), "roles": [], "flags": 0,
            "deaf": false, "mute": false, "joined_at": "2026-01-01T00:00:00+00:00",
        })
    }

    /// As a client would, offers only what the bot has registered.
    fn command_data(&self, line: &str, options: &Value) -> Value {
        let named = |among: &[Value], name: &str| {
            let found = among.iter().find(|one| one["name"] == name);
            found.unwrap_or_else(|| panic!("{name} is not registered")).clone()
        };
        let (name, subcommand) = line.split_once(' ').unwrap_or((line, ""));
        let mut declared = named(&self.discord.state().commands, name);
        if !subcommand.is_empty() {
            declared = named(list(&declared["options"]), subcommand);
        }
        let mut resolved = json!({});
        let option = |(name, given): (&String, &Value)| {
            let kind = named(list(&declared["options"]), name)["type"].take();
            let mut value = given.clone();
            let table = RESOLVED.iter().find(|(its_kind, _)| kind == *its_kind);
            if let Some((_, table)) = table.filter(|_| given.is_object()) {
                value = given["id"].clone();
                resolved[table][value.as_str().unwrap()] = given.clone();
            }
            json!({"name": name, "type": kind, "value": value})
        };
        let mut options: Value = options.as_object().into_iter().flatten().map(option).collect();
        if !subcommand.is_empty() {
            options = json!([{"name": subcommand, "type": 1, "options": options}]);
        }
        json!({"id": "1", "type": 1, "name": name, "options": options, "resolved": resolved})
    }

    async fn send(
        &self,
        kind: u64,
        channel: Channel,
        source: Option<&Message>,
        data: Value,
    ) -> Option<Answer> {
        let id = self.discord.snowflake();
        let (answered, on_answered) = oneshot::channel();
        let subcommand = Some(&data["options"][0]).filter(|first| first["type"] == 1);
        let names = [&data].into_iter().chain(subcommand).filter_map(|it| it["name"].as_str());
        let command = (kind == COMMAND).then(|| names.collect::<Vec<_>>().join(" "));
        let mut event = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "data": data,
            "token": format!("interaction-token-{:x<180}-{id}", ""), "version": 1, "locale": self.locale,
            "channel_id": channel.id.to_string(), "entitlements": [], "attachment_size_limit": 10 << 20,
            "channel": channel.json(),
            "app_permissions": "0", "context": channel.context(),
            "authorizing_integration_owners": if channel.has_bot { json!({"0": "0"}) } else { json!({"1": self.id.to_string()}) },
        });
        if let Some(server) = channel.server {
            event["guild_id"] = json!(server.to_string());
            event["guild_locale"] = json!(channel.server_locale);
            event["member"] = self.member();
        } else {
            event["user"] = self.user();
        }
        let mut event = match source {
            Some(message) => with_field(&event, "message", &message.stored().json_text(message.id)),
            None => event.to_string(),
        };
        if let Some(alter) = self.discord.state().alter {
            let mut altered = serde_json::from_str(&event).unwrap();
            alter(&mut altered);
            event = altered.to_string();
        }

        let asked = Asked {
            kind,
            sender: self.id,
            command,
            channel,
            sent: Instant::now(),
            source: source.map(|message| message.id),
            original: None,
            callback: None,
            answer_lost: false,
            hidden: channel.server.is_some()
                && !channel.has_bot
                && self.permissions & USE_EXTERNAL_APPS == 0,
            replies: Vec::new(),
            answered: Some(answered),
        };
        let mut answer = Answer {
            person: self.clone(),
            id,
            channel,
            source: source.cloned(),
            edits_before: None,
        };
        answer.edits_before = answer.edits();
        self.discord.state().asked.insert(id, asked);
        self.discord.dispatch_text("INTERACTION_CREATE", event, channel.server);
        tokio::time::timeout(Duration::from_secs(3), on_answered).await.ok().map(|_| answer)
    }
}

/// What came of one interaction.
pub struct Answer {
    person: Person,
    id: u64,
    channel: Channel,
    source: Option<Message>,
    edits_before: Option<usize>,
}

impl Answer {
    /// The text of the private reply.
    pub async fn notice(&self) -> String {
        self.private().await.text()
    }

    pub async fn private(&self) -> Message {
        let private = || {
            self.replies().into_iter().find(|reply| reply.is_private() && reply.text() != THINKING)
        };
        until(|| private().is_some(), || "a private reply".into()).await;
        private().unwrap()
    }

    pub fn public(&self) -> Message {
        let texts: Vec<String> = self.replies().iter().map(Message::text).collect();
        let public = self.replies().into_iter().find(|reply| !reply.is_private());
        public.unwrap_or_else(|| panic!("no public reply among {texts:?}"))
    }

    pub fn replies(&self) -> Vec<Message> {
        let discord = &self.person.discord;
        let ids = discord.state().asked[&self.id].replies.clone();
        ids.into_iter().map(|id| Message { discord: discord.clone(), id, frozen: None }).collect()
    }

    /// The callback's type and, for a form or suggestions, its data.
    pub fn callback(&self) -> (u64, Value) {
        self.person.discord.state().asked[&self.id].callback.clone().unwrap()
    }

    /// Fills in the form that opened, in order.
    pub async fn submit(&self, values: &[&str]) -> Self {
        self.try_submit(values).await.expect("no answer in 3 seconds").shown().await
    }

    pub async fn try_submit(&self, values: &[&str]) -> Option<Self> {
        let (kind, form) = self.callback();
        assert_eq!(kind, 9, "no form opened");
        let fields = components(&form).into_iter().filter(|part| part["type"] == 4);
        let row = |(field, value): (&Value, &&str)| json!({"type": 1, "components": [{"type": 4, "custom_id": field["custom_id"], "value": value}]});
        let rows: Vec<Value> =
            fields.zip(values.iter().chain([""].iter().cycle())).map(row).collect();
        let data = json!({"custom_id": form["custom_id"], "components": rows});
        self.person.send(FORM, self.channel, self.source.as_ref(), data).await
    }

    /// After a silent acknowledgement, waits for the edit or the follow-up.
    async fn shown(self) -> Self {
        let silent = self.callback().0 == 6;
        let shown = || !silent || self.edits() != self.edits_before || !self.replies().is_empty();
        until(shown, || "an edit".into()).await;
        self
    }

    fn edits(&self) -> Option<usize> {
        Some(self.person.discord.state().messages.get(&self.source.as_ref()?.id)?.edits)
    }
}
