//! Discord's interactions, turned into Parlor's own types.

use serenity::all::{
    ActionRowComponent, ChannelId, CommandData, CommandDataOptionValue, Interaction, InteractionId,
    Member, Permissions, User,
};

use super::custom_id::CustomId;
use super::delivery::Token;
use crate::games::{GameId, Language, Player};

/// Who asked for something, and where.
pub struct Caller {
    pub token: Token,
    pub player: Player,
    pub channel: ChannelId,
    /// Of the player's Discord client: the language of private notices.
    pub language: Language,
    pub permissions: Permissions,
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
    fn new(
        (id, token): (InteractionId, String),
        user: &User,
        member: Option<&Member>,
        channel: ChannelId,
        locale: &str,
    ) -> Self {
        Self {
            token: Token::new(id, token),
            player: Player::new(
                user.id.get(),
                member.map_or(user.display_name(), Member::display_name),
            ),
            channel,
            language: Language::of_locale(locale).unwrap_or_default(),
            permissions: member.and_then(|member| member.permissions).unwrap_or_default(),
        }
    }

    /// A number that no other interaction has.
    pub fn nonce(&self) -> u64 {
        self.token.id().get()
    }

    /// The id of a game that this interaction starts.
    pub fn new_game_id(&self) -> GameId {
        GameId(self.nonce())
    }

    pub fn has(&self, permission: Permissions) -> bool {
        self.permissions.intersects(permission | Permissions::ADMINISTRATOR)
    }
}

/// `None` for the kinds of interaction that are never sent to a bot such as this.
pub fn parse(interaction: Interaction) -> Option<(Caller, Action)> {
    // serenity has a struct for each kind, with the same fields and no trait in common.
    macro_rules! caller {
        ($it:ident, $member:expr) => {
            Caller::new(($it.id, $it.token), &$it.user, $member, $it.channel_id, &$it.locale)
        };
    }
    let press =
        |id, values| CustomId::parse(id).map_or(Action::Unknown, |id| Action::Press { id, values });

    Some(match interaction {
        Interaction::Command(it) => {
            (caller!(it, it.member.as_deref()), Action::Command(Command(it.data.into())))
        }
        Interaction::Component(it) => {
            (caller!(it, it.member.as_ref()), press(&it.data.custom_id, Vec::new()))
        }
        Interaction::Modal(it) => {
            let fields = it.data.components.into_iter().flat_map(|row| row.components);
            let values = fields.filter_map(|field| match field {
                ActionRowComponent::InputText(field) => Some(field.value.unwrap_or_default()),
                _ => None,
            });
            (caller!(it, it.member.as_ref()), press(&it.data.custom_id, values.collect()))
        }
        _ => return None,
    })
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

    fn option(&self, name: &str) -> Option<&CommandDataOptionValue> {
        self.0.options.iter().find(|option| option.name == name).map(|option| &option.value)
    }
}
