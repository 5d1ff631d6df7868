//! `/help`.

use anyhow::Result;
use async_trait::async_trait;

use crate::app::{Feature, Request};
use crate::discord::commands::CommandDefinition;
use crate::discord::delivery::Reply;
use crate::discord::interaction::Command;
use crate::wording::{lines, say};

const PARAGRAPHS: [&[&str]; 6] =
    [&["play"], &["hangman", "race", "solo"], &["daily"], &["rps"], &["scores"], &["server"]];

pub struct Help;

#[async_trait]
impl Feature for Help {
    fn commands(&self) -> Vec<CommandDefinition> {
        vec![CommandDefinition::for_players("help", [])]
    }

    async fn command(&self, request: &Request, _: &Command) -> Result<Reply> {
        let language = request.language;
        let application = &request.app.discord.application;
        let part = |part| Some(say!(language, &format!("help-{part}")));
        let paragraphs = PARAGRAPHS.map(|parts| lines(parts.iter().map(part)));
        let anywhere = application.has_user_install().then(|| say!(language, "help-anywhere"));
        let privacy =
            application.privacy_policy().map(|url| say!(language, "privacy-policy", url = url));
        let all: Vec<String> = paragraphs.into_iter().chain(anywhere).chain(privacy).collect();
        Ok(Reply::private_text(all.join("\n\n")))
    }
}
