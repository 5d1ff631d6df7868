//! Discord's interactions, turned into Parlor's own types.

use std::str::FromStr;

use serenity::all::{
    ActionRowComponent, Attachment, ChannelId, CommandData, CommandDataOption,
    CommandDataOptionValue, ComponentInteractionDataKind, Interaction, Permissions, User,
};

use super::custom_id::CustomId;
use super::delivery::Token;
use crate::games::{Game, GameId, Language, Player, Record, Scope};
use crate::sessions::Cause;

/// Who asked for something, and where.
#[derive(Clone)]
pub struct Caller {
    pub token: Token,
    pub player: Player,
    pub channel: ChannelId,
    pub scope: Scope,
    /// The one that Discord has the server down for, or English. `None` in a DM.
    pub server_language: Option<Language>,
    /// Of the player's Discord client: the language of private notices.
    pub language: Language,
    /// Whether they pressed something on a message.
    pub pressed: bool,
    permissions: Permissions,
}

pub enum Action {
    Command(Command),
    /// A command is still being typed.
    Suggest(Command),
    /// A button, a menu or a form; `values` are the entry chosen, or the fields in order.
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

    pub fn in_a_server(&self) -> bool {
        self.server_language.is_some()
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
                server_language: $it.guild_id.map(|_| {
                    $it.guild_locale.as_deref().and_then(Language::of_locale).unwrap_or_default()
                }),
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
        Interaction::Autocomplete(it) => (caller!(it), Action::Suggest(Command(it.data.into()))),
        Interaction::Component(it) => {
            let values = match it.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values,
                _ => Vec::new(),
            };
            (caller!(it), press(&it.data.custom_id, values))
        }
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

    pub fn subcommand(&self) -> &str {
        self.0.options.first().map_or("", |subcommand| &subcommand.name)
    }

    /// The text so far of the option that suggestions are wanted for.
    pub fn being_typed(&self) -> &str {
        self.0.autocomplete().map_or("", |option| option.value)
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

    pub fn attachment(&self, name: &str) -> Option<&Attachment> {
        self.0.resolved.attachments.get(&self.option(name)?.as_attachment_id()?)
    }

    fn option(&self, name: &str) -> Option<&CommandDataOptionValue> {
        let options = match &self.0.options[..] {
            [CommandDataOption { value: CommandDataOptionValue::SubCommand(options), .. }] => {
                options
            }
            options => options,
        };
        options.iter().find(|option| option.name == name).map(|option| &option.value)
    }
}
