//! The application that a token belongs to.

use anyhow::{Context, Result, anyhow, ensure};
use reqwest::StatusCode;
use serde::Deserialize;
use serenity::all::ApplicationId;
use serenity::http::{LightMethod, Route};
use tokio::time::Instant;

use super::commands;
use super::rest::{self, PATIENCE, Rest};
use crate::config::{Config, Token};

pub struct Account {
    pub(super) rest: Rest,
    application: Application,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    name: String,
    interactions_endpoint_url: Option<String>,
}

/// Checks the token over REST, which costs none of the day's gateway logins.
pub async fn sign_in(config: &Config, token: &Token) -> Result<Account> {
    let rest = Rest::new(token, config.api_url.clone())?;
    let application = rest.get(Route::Oauth2ApplicationCurrent).await.map_err(explain)?;
    Ok(Account { rest, application })
}

pub fn explain(error: rest::Error) -> anyhow::Error {
    if error.status() == Some(StatusCode::UNAUTHORIZED) {
        return anyhow!("Discord refused DISCORD_TOKEN. {}", Token::REMEDY);
    }
    anyhow!(error)
        .context("cannot reach Discord. Check the network, and DISCORD_API_URL if it is set")
}

impl Account {
    pub fn id(&self) -> ApplicationId {
        self.application.id
    }

    pub fn name(&self) -> &str {
        &self.application.name
    }

    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot%20applications.commands&permissions=0",
            self.id()
        )
    }

    pub fn check_endpoint(&self) -> Result<()> {
        ensure!(
            self.application.interactions_endpoint_url.as_deref().is_none_or(str::is_empty),
            "the application has an Interactions Endpoint URL, so Discord sends every command there \
             and none to this bot. Clear it under General Information in the Developer Portal."
        );
        Ok(())
    }

    pub async fn register_commands(&self) -> Result<()> {
        let route = Route::Commands { application_id: self.id() };
        let request = rest::with_json(LightMethod::Put, route, &commands::all());
        let sent = self.rest.send(request, Instant::now() + PATIENCE).await;
        sent.map(drop).context("cannot register the commands")
    }
}
