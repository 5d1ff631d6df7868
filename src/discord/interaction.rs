//! Discord's interactions, turned into Parlor's own types.

use std::str::FromStr;

use serenity::all::{
    ActionRowComponent, ChannelId, CommandData, CommandDataOptionValue, Interaction, Permissions,
    User,
};

use super::custom_id::CustomId;
use super::delivery::Token;
use crate::games::{Game, GameId, Language, Player, Record, Scope};
use crate::sessions::Cause;

/// Who asked for something, and where.
pub struct Caller {
    pub token: Token,
    pub player: Player,
    pub channel: ChannelId,
    pub scope: Scope,
    pub in_a_server: bool,
    /// Of the player's Discord client: the language of private notices.
    pub language: Language,
    /// Whether they pressed something on a message.
    pub pressed: bool,
    permissions: Permissions,
}

pub enum Action {
    Command(Command),
    /// A button was pressed or a form sent; `values` are the form's fields, in order.
    Press {
        id: CustomId,
        values: Vec<String>,
    },
    Unknown,
}

impl Caller {
    /// A number that no other interaction has.
    pub fn nonce(&self) -> u64 {
        self.token.id().get()
    }

    pub fn cause(&self) -> Cause {
        Some(self.nonce())
    }

    /// For a game that this interaction starts.
    pub fn record<G: Game>(&self, language: Language, game: G) -> Record<G> {
        Record::new(GameId(self.nonce()), self.scope, language, game)
    }

    pub fn has(&self, permission: Permissions) -> bool {
        self.permissions.intersects(permission | Permissions::ADMINISTRATOR)
    }
}

/// `None` for the kinds of interaction that are never sent to a bot such as this.
pub fn parse(interaction: Interaction) -> Option<(Caller, Action)> {
    let pressed = matches!(interaction, Interaction::Component(_));
    // serenity has a struct for each kind, with the same fields and no trait in common.
    macro_rules! caller {
        ($it:ident) => {
            Caller {
                token: Token::new($it.id, $it.token),
                player: player(
                    &$it.user,
                    $it.member.as_ref().and_then(|member| member.nick.as_deref()),
                ),
                channel: $it.channel_id,
                scope: Scope($it.guild_id.map_or($it.channel_id.get(), Into::into)),
                language: Language::of_locale(&$it.locale).unwrap_or_default(),
                in_a_server: $it.guild_id.is_some(),
                pressed,
                permissions: $it
                    .member
                    .as_ref()
                    .and_then(|member| member.permissions)
                    .unwrap_or_default(),
            }
        };
    }
    let press =
        |id, values| CustomId::parse(id).map_or(Action::Unknown, |id| Action::Press { id, values });

    Some(match interaction {
        Interaction::Command(it) => (caller!(it), Action::Command(Command(it.data.into()))),
        Interaction::Component(it) => (caller!(it), press(&it.data.custom_id, Vec::new())),
        Interaction::Modal(it) => {
            let fields = it.data.components.into_iter().flat_map(|row| row.components);
            let values = fields.filter_map(|field| match field {
                ActionRowComponent::InputText(field) => Some(field.value.unwrap_or_default()),
                _ => None,
            });
            (caller!(it), press(&it.data.custom_id, values.collect()))
        }
        _ => return None,
    })
}

fn player(user: &User, nickname: Option<&str>) -> Player {
    Player::new(user.id.get(), nickname.unwrap_or(user.display_name()))
}

/// Someone named in an option.
pub struct Named {
    pub player: Player,
    pub is_bot: bool,
}

/// A slash command. An option that is absent, or not of the type asked for, is `None`.
pub struct Command(Box<CommandData>);

impl Command {
    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn has_options(&self) -> bool {
        !self.0.options.is_empty()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.option(name)?.as_bool()
    }

    pub fn number(&self, name: &str) -> Option<u8> {
        self.option(name)?.as_i64()?.try_into().ok()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.option(name)?.as_str()
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub fn user(&self, name: &str) -> Option<Named> {
        let (id, resolved) = (self.option(name)?.as_user_id()?, &self.0.resolved);
        let nickname = resolved.members.get(&id).and_then(|member| member.nick.as_deref());
        let user = resolved.users.get(&id)?;
        Some(Named { player: player(user, nickname), is_bot: user.bot })
    }

    fn option(&self, name: &str) -> Option<&CommandDataOptionValue> {
        self.0.options.iter().find(|option| option.name == name).map(|option| &option.value)
    }
}
