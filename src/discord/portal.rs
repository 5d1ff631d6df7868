//! The application as the Developer Portal has it, and the switches there that break the bot.

use serde::Deserialize;
use serde_json::{Map, Value};
use serenity::all::ApplicationId;

const AUTHORIZE: &str = "https://discord.com/oauth2/authorize";
const GUILD_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum PortalFault {
    #[error(
        "the application has an Interactions Endpoint URL, so Discord sends every command there \
         and none to this bot. Clear it under General Information in the Developer Portal."
    )]
    InteractionsEndpoint,
    #[error(
        "Requires OAuth2 Code Grant is on, so the invite link cannot add the bot to a server. \
         Turn it off under Bot in the Developer Portal."
    )]
    CodeGrant,
    #[error(
        "Guild Install is off, so the bot cannot be added to a server. Turn it on under \
         Installation in the Developer Portal."
    )]
    NoGuildInstall,
    #[error(
        "the application has Activities' entry-point command, so Discord refuses Parlor's \
         commands (error 50240). Turn Activities off under Activities, Settings in the Developer \
         Portal."
    )]
    EntryPointCommand,
}

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    privacy_policy_url: Option<String>,
    interactions_endpoint_url: Option<String>,
    bot_require_code_grant: Option<bool>,
    integration_types_config: Option<Map<String, Value>>,
}

impl Application {
    pub fn privacy_policy(&self) -> Option<&str> {
        self.privacy_policy_url.as_deref().filter(|url| !url.is_empty())
    }

    pub fn invite_link(&self) -> String {
        format!("{AUTHORIZE}?client_id={}&scope=bot%20applications.commands&permissions=0", self.id)
    }

    /// For adding the bot to one's own account, if the application allows that.
    pub fn user_install_link(&self) -> Option<String> {
        let query = "integration_type=1&scope=applications.commands";
        self.has_user_install().then(|| format!("{AUTHORIZE}?client_id={}&{query}", self.id))
    }

    pub fn has_user_install(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|it| it.contains_key(USER_INSTALL))
    }

    /// All but the entry-point command, which only the application's commands show.
    pub fn faults(&self) -> Vec<PortalFault> {
        // An application that names no way to be installed has the default one.
        let lacks_guild_install = (self.integration_types_config.as_ref())
            .is_some_and(|ways| !ways.is_empty() && !ways.contains_key(GUILD_INSTALL));
        let has_endpoint = self.interactions_endpoint_url.as_ref().is_some_and(|it| !it.is_empty());
        let faults = [
            has_endpoint.then_some(PortalFault::InteractionsEndpoint),
            (self.bot_require_code_grant == Some(true)).then_some(PortalFault::CodeGrant),
            lacks_guild_install.then_some(PortalFault::NoGuildInstall),
        ];
        faults.into_iter().flatten().collect()
    }
}
