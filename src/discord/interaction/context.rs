use serenity::all::Permissions;
use tokio::time::Instant;

use crate::games::{Language, Place, Player};

/// Who asked for something, and where.
#[derive(Clone)]
pub struct Interaction {
    pub id: u64,
    /// When Discord made the interaction, from which its three seconds run.
    pub created: Instant,
    /// The id of the message whose button or menu was used.
    pub pressed_message: Option<u64>,
    pub player: Player,
    pub channel: u64,
    pub place: Place,
    /// The one that Discord has the server down for, or English. `None` in a DM.
    pub server_language: Option<Language>,
    /// Of the player's Discord client: the language of private notices.
    pub language: Language,
    /// The same, unless Parlor does not speak it.
    pub own_language: Option<Language>,
    pub location: Location,
    pub origin: Origin,
    /// In this channel. serenity drops what Discord says of any other.
    pub bot_may_mention_any_role: bool,
    pub(super) permissions: Permissions,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Location {
    /// One that has added the bot.
    Server,
    /// A server that has not, reached through the sender's own install.
    ServerWithoutBot,
    /// The same, and Discord shows every reply to the sender alone.
    ServerWithPrivateReplies,
    BotDm,
    /// A DM between friends, or a group DM.
    GroupDm,
    /// serenity drops what says where a form was filled in.
    Unknown,
}

/// What the sender used.
#[derive(Clone, PartialEq)]
pub enum Origin {
    /// A slash command or a form.
    CommandOrForm,
    /// With its id.
    LiveButton(String),
    /// One that its message, as Discord has it, no longer offers.
    OutdatedButton,
    Menu,
}

#[derive(Clone, Copy)]
pub enum Permission {
    ManageMessages,
    ManageServer,
}

impl Interaction {
    /// Discord always names the message of a button. Without one, no other press is the same as this.
    pub fn pressed_message_id(&self) -> u64 {
        self.pressed_message.unwrap_or(self.id)
    }

    pub fn in_a_server(&self) -> bool {
        self.server_language.is_some()
    }

    pub fn is_seen_by_others(&self) -> bool {
        self.location != Location::ServerWithPrivateReplies
    }

    /// Whether anyone else could play here.
    pub fn has_company(&self) -> bool {
        self.is_seen_by_others() && self.location != Location::BotDm
    }

    pub fn has(&self, permission: Permission) -> bool {
        let wanted = match permission {
            Permission::ManageMessages => Permissions::MANAGE_MESSAGES,
            Permission::ManageServer => Permissions::MANAGE_GUILD,
        };
        self.permissions.intersects(wanted | Permissions::ADMINISTRATOR)
    }
}
