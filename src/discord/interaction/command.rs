use std::str::FromStr;

use serde_json::{Value, json};

use crate::games::Player;

const SUBCOMMAND: u8 = 1;

/// A slash command. An option that is absent, or not of the type asked for, is `None`.
pub struct Command(pub(super) Value);

/// Someone named in an option.
pub struct Named {
    pub player: Player,
    pub is_bot: bool,
}

pub struct Upload {
    pub url: String,
    pub size: u64,
}

impl Command {
    /// As if someone had typed it. `options` is an object with each option's value under its name.
    pub fn new(name: &str, options: &Value) -> Self {
        let options = options.as_object().into_iter().flatten();
        let options: Vec<Value> =
            options.map(|(name, value)| json!({"name": name, "value": value})).collect();
        Self(json!({"name": name, "options": options}))
    }

    pub fn name(&self) -> &str {
        self.0["name"].as_str().unwrap_or_default()
    }

    pub fn subcommand(&self) -> &str {
        self.0["options"][0]["name"].as_str().unwrap_or_default()
    }

    /// The option that suggestions are wanted for, and its text so far.
    pub fn being_typed(&self) -> (&str, &str) {
        let focused = self.options().iter().find(|option| option["focused"] == true);
        let field = |name| focused.and_then(|option| option[name].as_str()).unwrap_or_default();
        (field("name"), field("value"))
    }

    pub fn has_options(&self) -> bool {
        !self.options().is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.option(name).is_some()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.option(name)?.as_bool()
    }

    pub fn number<T: TryFrom<u64>>(&self, name: &str) -> Option<T> {
        self.option(name)?.as_u64()?.try_into().ok()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.option(name)?.as_str()
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    /// Of a channel or a role.
    pub fn id(&self, name: &str) -> Option<u64> {
        self.parsed(name)
    }

    pub fn user(&self, name: &str) -> Option<Named> {
        let id = self.text(name)?;
        let resolved = &self.0["resolved"];
        let user = &resolved["users"][id];
        Some(Named { player: player(user, &resolved["members"][id])?, is_bot: user["bot"] == true })
    }

    pub fn is_mentionable(&self, role_option: &str) -> bool {
        self.0["resolved"]["roles"][self.text(role_option).unwrap_or_default()]["mentionable"]
            == true
    }

    pub fn upload(&self, name: &str) -> Option<Upload> {
        let file = &self.0["resolved"]["attachments"][self.text(name)?];
        Some(Upload { url: file["url"].as_str()?.into(), size: file["size"].as_u64().unwrap_or(0) })
    }

    fn option(&self, name: &str) -> Option<&Value> {
        self.options().iter().find(|option| option["name"] == name).map(|option| &option["value"])
    }

    fn options(&self) -> &[Value] {
        let first = &self.0["options"][0];
        list(if first["type"] == SUBCOMMAND { &first["options"] } else { &self.0["options"] })
    }
}

pub(super) fn player(user: &Value, member: &Value) -> Option<Player> {
    let names = [&member["nick"], &user["global_name"], &user["username"]];
    let name = names.into_iter().find_map(Value::as_str).unwrap_or_default();
    Some(Player::new(number(&user["id"])?, name))
}

/// Discord writes ids and permissions as strings.
pub fn number(value: &Value) -> Option<u64> {
    value.as_str()?.parse().ok()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
