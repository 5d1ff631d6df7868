//! serenity's events as Parlor's own.
//!
//! serenity hands over an event that it cannot parse as JSON, and one null in a player's profile
//! is enough for that. So JSON is what Parlor reads, and a parsed event is turned back into it.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{self as theirs, ActionRowComponent, ButtonKind, ShardInfo};
use tracing::warn;

use crate::clock::Clock;
use crate::discord::interaction::{Incoming, list, number};
use crate::games::Place;

pub enum Event {
    Interaction(Box<Incoming>),
    Server(ServerNews),
}

pub enum ServerNews {
    /// A shard has logged in, and these are all the servers on it that have the bot.
    Listed { shard: u32, shards: u32, servers: Vec<Place> },
    /// Sent for each of those too, as it becomes available.
    Joined(Place),
    /// It has removed the bot.
    Left(Place),
    /// That takes only the commands, so it does not show that the bot is a member.
    Played(Place),
}

impl ServerNews {
    /// The servers that it shows to have the bot.
    pub fn present(&self) -> &[Place] {
        match self {
            Self::Listed { servers, .. } => servers,
            Self::Joined(server) => std::slice::from_ref(server),
            Self::Left(_) | Self::Played(_) => &[],
        }
    }
}

pub fn place_and_age_of_press(event: &theirs::Event, clock: Clock) -> Option<(Place, Duration)> {
    let theirs::Event::InteractionCreate(event) = event else { return None };
    let press = event.interaction.as_message_component()?;
    let server = press.guild_id.map_or(press.channel_id.get(), |server| server.get());
    Some((Place(server), clock.created(press.id.get()).elapsed()))
}

/// The name and the JSON of an event that Parlor has a use for.
pub fn as_json(event: theirs::Event) -> Option<(String, Value)> {
    let (name, json) = match event {
        theirs::Event::Unknown(event) => return Some((event.kind, event.value)),
        theirs::Event::InteractionCreate(event) => {
            ("INTERACTION_CREATE", interaction_json(event.interaction).unwrap_or_default())
        }
        theirs::Event::Ready(theirs::ReadyEvent { ready, .. }) => (
            "READY",
            json!({"resume_gateway_url": ready.resume_gateway_url, "guilds": ready.guilds}),
        ),
        theirs::Event::Resumed(_) => ("RESUMED", Value::Null),
        theirs::Event::GuildCreate(event) => ("GUILD_CREATE", json!({"id": event.guild.id})),
        theirs::Event::GuildDelete(event) => ("GUILD_DELETE", json!(event.guild)),
        _ => return None,
    };
    Some((name.into(), json))
}

pub fn read(name: &str, json: Value, shard: ShardInfo, clock: Clock) -> Option<Event> {
    let server = |json: &Value| number(&json["id"]).map(Place);
    Some(match name {
        "INTERACTION_CREATE" => {
            let interaction = Incoming::read(json, clock);
            if interaction.is_none() {
                warn!("an interaction could not be read: it did not say who sent it, or where");
            }
            Event::Interaction(interaction?.into())
        }
        "READY" if json["guilds"].is_array() => Event::Server(ServerNews::Listed {
            shard: shard.id.0,
            shards: shard.total,
            servers: list(&json["guilds"]).iter().filter_map(server).collect(),
        }),
        "GUILD_CREATE" => Event::Server(ServerNews::Joined(server(&json)?)),
        // A server that is unavailable is having an outage, and still has the bot.
        "GUILD_DELETE" if json["unavailable"] != true => {
            Event::Server(ServerNews::Left(server(&json)?))
        }
        _ => return None,
    })
}

fn interaction_json(mut interaction: theirs::Interaction) -> Option<Value> {
    match &mut interaction {
        theirs::Interaction::Component(press) => return Some(press_json(press)),
        theirs::Interaction::Modal(form) => form.message = None,
        _ => {}
    }
    let mut json = serde_json::to_value(&interaction).ok()?;
    json["type"] = json!(interaction.kind());
    Some(json)
}

/// Only what Parlor reads, since nearly all events are presses, and most of a press is its board.
fn press_json(press: &theirs::ComponentInteraction) -> Value {
    let mut controls = press.message.components.iter().flat_map(|row| &row.components);
    let pressed = controls.find(|control| match control {
        ActionRowComponent::Button(button) => {
            matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if *custom_id == press.data.custom_id)
        }
        _ => false,
    });
    let member = press.member.as_ref();
    json!({
        "type": theirs::InteractionType::Component, "id": press.id, "token": press.token, "data": press.data,
        "guild_id": press.guild_id, "guild_locale": press.guild_locale, "locale": press.locale,
        "channel": {"id": press.channel_id, "type": press.channel.as_ref().map(|channel| channel.kind)},
        "context": press.context, "authorizing_integration_owners": press.authorizing_integration_owners,
        "user": {"id": press.user.id, "username": press.user.name, "global_name": press.user.global_name},
        "member": {"nick": member.map(|it| &it.nick), "permissions": member.map(|it| it.permissions)},
        "message": {"id": press.message.id, "components": [{"components": [pressed]}]},
    })
}
