//! What a feature provides, and how a request finds its feature.

use std::collections::HashMap;

use anyhow::{Result, bail};
use async_trait::async_trait;

use super::Request;
use crate::discord::commands::CommandDefinition;
use crate::discord::components::Choice;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Command, Press};
use crate::games::daily::Zone;

#[async_trait]
pub trait Feature: Sync {
    fn commands(&self) -> Vec<CommandDefinition>;

    /// What its custom ids have before their first colon.
    fn prefixes(&self) -> &[&'static str] {
        &[]
    }

    async fn command(&self, request: &Request, command: &Command) -> Result<Reply>;

    /// For a command that is still being typed.
    async fn suggest(&self, _request: &Request, _command: &Command) -> Result<Vec<Choice>> {
        Ok(Vec::new())
    }

    async fn press(&self, request: &Request, _press: &Press) -> Result<Reply> {
        bail!(request.unknown())
    }

    /// What `/settings` says of settings that it keeps itself.
    async fn describe_settings(&self, _request: &Request) -> Result<Option<String>> {
        Ok(None)
    }

    /// Called before the new time zone is saved.
    async fn change_zone(&self, _request: &Request, _new: &Zone) -> Result<()> {
        Ok(())
    }
}

/// Features by their commands' names, and by the prefixes of their custom ids.
#[derive(Default)]
pub struct Routes {
    by_command: HashMap<&'static str, &'static dyn Feature>,
    by_prefix: HashMap<&'static str, &'static dyn Feature>,
}

impl Routes {
    pub fn to(features: &[&'static dyn Feature]) -> Self {
        let mut routes = Self::default();
        for &feature in features {
            routes.by_command.extend(feature.commands().iter().map(|it| (it.name, feature)));
            routes.by_prefix.extend(feature.prefixes().iter().map(|it| (*it, feature)));
        }
        routes
    }

    pub async fn answer(&self, request: &Request, action: &Action) -> Result<Reply> {
        match action {
            Action::Command(command) if let Some(feature) = self.by_command.get(command.name()) => {
                feature.command(request, command).await
            }
            Action::Suggest(command) if let Some(feature) = self.by_command.get(command.name()) => {
                feature.suggest(request, command).await.map(Reply::suggestions)
            }
            Action::Press(press) if let Some(feature) = self.by_prefix.get(press.prefix()) => {
                feature.press(request, press).await
            }
            _ => bail!(request.unknown()),
        }
    }
}
