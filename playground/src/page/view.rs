//! What one player's page shows, as the JSON that `types.d.ts` describes.

use std::collections::HashMap;
use std::time::SystemTime;

use serde_json::{Value, json};

use super::markdown::{Names, to_html};
use super::world::{LOCALES, Member, World};
use crate::fake::limits::list;
use crate::fake::{APPLICATION, Channel, Stored};

/// Follows one page, so as to send it only the messages that have changed.
#[derive(Default)]
pub struct Screen {
    edits_sent: HashMap<u64, usize>,
}

impl Screen {
    pub fn update(&mut self, world: &World, member: &Member) -> Value {
        let rooms = world.rooms_of(member);
        let members = world.members().clone();
        let mut names: Names =
            members.iter().map(|it| (it.person.id.to_string(), it.person.name.clone())).collect();
        names.insert(APPLICATION.to_string(), "Parlor".into());
        names.extend(
            rooms.map(|room| {
                (room.channel.id.to_string(), room.name.trim_start_matches('#').into())
            }),
        );
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        names.extend(world.roles.iter().map(|role| (text(&role["id"]), text(&role["name"]))));

        let is_news = |(id, stored): &(&u64, &Stored)| {
            stored.is_seen_by(member.person.id)
                && rooms.iter().any(|room| room.channel.id == stored.channel.id)
                && self.edits_sent.insert(**id, stored.edits) != Some(stored.edits)
        };
        let mut changed: Vec<_> = world
            .discord
            .state()
            .messages
            .iter()
            .filter(is_news)
            .map(|(id, it)| (*id, it.clone()))
            .collect();
        changed.sort_by_key(|(id, _)| *id);
        let player = |it: &Member| json!({"id": it.person.id.to_string(), "name": it.person.name, "locale": it.person.locale, "isManager": it.is_a_manager()});
        json!({
            "now": world.discord.now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as u64,
            "me": player(member),
            "players": Vec::from_iter(members.iter().map(player)),
            "bot": {"id": APPLICATION.to_string(), "name": "Parlor"},
            "roles": world.roles,
            "locales": LOCALES,
            "rooms": rooms.map(|room| json!({"id": room.channel.id.to_string(), "name": room.name, "isInAServer": room.channel.server.is_some()})),
            "messages": Vec::from_iter(changed.iter().map(|(id, stored)| message(*id, stored, &names))),
        })
    }
}

fn message(id: u64, stored: &Stored, names: &Names) -> Value {
    let body = &*stored.body;
    let parts =
        [body].into_iter().chain(list(&body["components"])).filter_map(
            |part| match part["content"].as_str() {
                Some(text) => Some(json!({"html": to_html(text, names)})),
                None => (part["type"] == 1).then(|| json!({"controls": part["components"]})),
            },
        );
    json!({
        "id": id.to_string(),
        "room": stored.channel.id.to_string(),
        "isPrivate": stored.is_private(),
        "askedBy": stored.asked_by.and_then(|id| names.get(&id.to_string())),
        "command": stored.command,
        "parts": Vec::from_iter(parts),
        "files": list(&body["files"]),
    })
}

/// What the bot has registered that `member` is offered in `channel`, in their language. Each subcommand is a line.
pub fn commands_in(world: &World, member: &Member, channel: Channel) -> Vec<Value> {
    let context = json!(channel.context());
    let is_offered = |command: &&Value| {
        list(&command["contexts"]).contains(&context)
            && (command["default_member_permissions"].is_null() || member.is_a_manager())
    };
    let registered = world.discord.state().commands.clone();
    let mut lines = Vec::new();
    for command in registered.iter().filter(is_offered) {
        let name = command["name"].as_str().unwrap_or_default();
        let subcommands: Vec<_> =
            list(&command["options"]).iter().filter(|it| it["type"] == 1).collect();
        let whole = subcommands.is_empty().then(|| (name.to_owned(), command));
        let parts = subcommands
            .into_iter()
            .map(|it| (format!("{name} {}", it["name"].as_str().unwrap_or_default()), it));
        for (line, node) in whole.into_iter().chain(parts) {
            let mut node = node.clone();
            translate(&mut node, member.person.locale);
            lines.push(json!({"line": line, "description": node["description"], "options": list(&node["options"])}));
        }
    }
    lines
}

fn translate(node: &mut Value, locale: &str) {
    let Some(fields) = node.as_object_mut() else { return };
    for field in ["name", "description"] {
        let translations = fields.remove(&format!("{field}_localizations"));
        fields.extend(
            translations.and_then(|mut it| Some((field.to_owned(), it.get_mut(locale)?.take()))),
        );
    }
    fields
        .values_mut()
        .filter_map(Value::as_array_mut)
        .flatten()
        .for_each(|child| translate(child, locale));
}
