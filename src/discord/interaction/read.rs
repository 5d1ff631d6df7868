//! Reads only the fields that Parlor uses, so that no other can fail an interaction. One that is
//! read here of a press must also be in `press_json`.

use serde_json::Value;
use serenity::all::Permissions;

use super::command::{list, number, player};
use super::{Command, Interaction, Location, Origin};
use crate::clock::Clock;
use crate::discord::token::InteractionToken;
use crate::games::{Language, Place};

const COMMAND: u64 = 2;
const COMPONENT: u64 = 3;
const AUTOCOMPLETE: u64 = 4;
const FORM: u64 = 5;
/// The `context` of a DM that is not with the bot.
const PRIVATE_CHANNEL: u64 = 2;

pub struct Incoming {
    pub token: InteractionToken,
    pub interaction: Interaction,
    pub action: Action,
}

pub enum Action {
    Command(Command),
    /// A command is still being typed.
    Suggest(Command),
    Press(Press),
    Unknown,
}

/// The use of a button, a menu or a form.
pub struct Press {
    pub id: String,
    /// The entry that was chosen, or the fields in order.
    pub values: Vec<String>,
}

impl Press {
    pub fn prefix(&self) -> &str {
        self.id.split(':').next().unwrap_or_default()
    }
}

impl Incoming {
    /// `None` if it does not say who asked, or where, or how to answer.
    pub fn read(mut event: Value, clock: Clock) -> Option<Self> {
        let data = event.get_mut("data").map(Value::take).unwrap_or_default();
        let kind = event["type"].as_u64()?;
        let member = &event["member"];
        let id = number(&event["id"])?;
        let created = clock.created(id);
        let server = number(&event["guild_id"]);
        let channel = number(&event["channel"]["id"]).or(number(&event["channel_id"]))?;
        let language = |field| event[field].as_str().and_then(Language::of_locale);
        let bots_permissions = permissions(&event["app_permissions"]);
        let permissions = permissions(&member["permissions"]);
        let interaction = Interaction {
            id,
            created,
            pressed_message: number(&event["message"]["id"]),
            player: player(&member["user"], member).or_else(|| player(&event["user"], member))?,
            channel,
            place: Place(server.unwrap_or(channel)),
            server_language: server.map(|_| language("guild_locale").unwrap_or_default()),
            language: language("locale").unwrap_or_default(),
            own_language: language("locale"),
            location: location(&event, kind, server.is_some(), permissions),
            origin: if kind == COMPONENT {
                origin(&data, &event["message"])
            } else {
                Origin::CommandOrForm
            },
            bot_may_mention_any_role: bots_permissions.mention_everyone(),
            permissions,
        };
        let token = InteractionToken::new(id, event["token"].as_str()?, channel, created)?;
        Some(Self { token, interaction, action: action(kind, data) })
    }
}

/// Discord's set may outgrow 64 bits. Those that Parlor asks about are among the first.
fn permissions(bits: &Value) -> Permissions {
    let bits: u128 = bits.as_str().and_then(|bits| bits.parse().ok()).unwrap_or(0);
    Permissions::from_bits_truncate(bits as u64)
}

fn location(event: &Value, kind: u64, in_a_server: bool, permissions: Permissions) -> Location {
    let installs = &event["authorizing_integration_owners"];
    let is_a_guest = installs.get("1").is_some() && installs.get("0").is_none();
    let is_a_thread = matches!(event["channel"]["type"].as_u64(), Some(10..=12));
    let posting = if is_a_thread {
        Permissions::SEND_MESSAGES_IN_THREADS
    } else {
        Permissions::SEND_MESSAGES
    };
    let may_show = permissions.contains(Permissions::USE_EXTERNAL_APPS | posting)
        || permissions.administrator();
    match (in_a_server, is_a_guest) {
        _ if kind == FORM && installs.is_null() => Location::Unknown,
        (true, false) => Location::Server,
        (true, true) if may_show => Location::ServerWithoutBot,
        (true, true) => Location::ServerWithPrivateReplies,
        (false, _) if event["context"] == PRIVATE_CHANNEL => Location::GroupDm,
        (false, _) => Location::BotDm,
    }
}

fn origin(data: &Value, message: &Value) -> Origin {
    let id = data["custom_id"].as_str().unwrap_or_default();
    if !list(&data["values"]).is_empty() {
        Origin::Menu
    } else if controls(message).any(|it| it["custom_id"] == id && it["disabled"] != true) {
        Origin::LiveButton(id.into())
    } else {
        Origin::OutdatedButton
    }
}

fn action(kind: u64, data: Value) -> Action {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let press = |values| Action::Press(Press { id: text(&data["custom_id"]), values });
    match kind {
        COMPONENT => press(list(&data["values"]).iter().map(text).collect()),
        FORM => press(controls(&data).map(|field| text(&field["value"])).collect()),
        COMMAND => Action::Command(Command(data)),
        AUTOCOMPLETE => Action::Suggest(Command(data)),
        _ => Action::Unknown,
    }
}

/// What is in the rows of a message or a form.
fn controls(parent: &Value) -> impl Iterator<Item = &Value> {
    list(&parent["components"]).iter().flat_map(|row| list(&row["components"]))
}
