//! The application that a token belongs to.

use std::borrow::Cow;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, bail};
use serde_json::Value;
use serenity::all::ApplicationId;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::Instant;

use super::command_mentions::CommandMentions;
use super::commands::CommandDefinition;
use super::components::Message;
use super::not_landed::{Explained, Reason};
use super::portal::{Application, PortalFault};
use super::post_pacer::PostPacer;
use super::rate_limits::Bucket;
use super::rest::{self, Rest};
use super::shard_status::ShardStatus;
use crate::clock::Clock;
use crate::config::{BotToken, Config};
use crate::games::PlayerId;

/// The most requests in flight at once, if the system allows the process so many open files.
const MOST_CONNECTIONS: u64 = 8192;
/// Open files kept for the database, the shards, downloads and the monitor.
const OTHER_FILES: u64 = 160;
const ENTRY_POINT_COMMAND_TYPE: u8 = 4;

pub struct DiscordClient {
    pub(super) rest: Rest,
    pub application: Application,
    pub post_pacer: PostPacer,
    pub shard_status: ShardStatus,
    /// Unset until the commands are registered.
    mentions: OnceLock<CommandMentions>,
}

/// Checks the token over REST, which costs none of the day's gateway logins.
pub async fn sign_in(config: &Config, token: &BotToken) -> Result<DiscordClient> {
    let wanted = MOST_CONNECTIONS + OTHER_FILES;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(1024).min(wanted);
    let connections = files.saturating_sub(OTHER_FILES).max(files / 2);
    let rest = Rest::new(token, config.api_url.clone(), connections as usize)?;
    let application = rest.get(Route::Oauth2ApplicationCurrent).await.map_err(explain)?;
    let post_pacer = PostPacer::new();
    let shard_status = ShardStatus::default();
    Ok(DiscordClient { rest, application, post_pacer, shard_status, mentions: OnceLock::new() })
}

pub fn explain(error: Explained) -> anyhow::Error {
    if error.is(Reason::BadToken) {
        return anyhow!("Discord refused DISCORD_TOKEN. {}", BotToken::REMEDY);
    }
    anyhow!(error)
        .context("cannot reach Discord. Check the network, and DISCORD_API_URL if it is set")
}

impl DiscordClient {
    pub(super) fn id(&self) -> ApplicationId {
        self.application.id
    }

    pub fn clock(&self) -> Clock {
        self.rest.clock
    }

    /// `/gateway` is cached on the way and `/gateway/bot` has a harsh limit, so it asks for neither.
    pub async fn read_the_clock(&self) -> Result<()> {
        let request = Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get);
        let bucket = Bucket::Route(request.route_ref().ratelimiting_bucket());
        self.rest.try_once(bucket, request, &[], Instant::now() + rest::REQUEST_TIMEOUT).await?;
        Ok(())
    }

    /// Whether `user` is this bot.
    pub fn is(&self, user: PlayerId) -> bool {
        self.id().get() == user.0
    }

    /// Fetches an upload. Stops reading once it has more than `limit` bytes.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Vec<u8>> {
        Ok(self.rest.download(url, limit).await?)
    }

    /// Every fault, found without changing the application's commands.
    pub async fn fetch_portal_faults(&self) -> Result<Vec<PortalFault>> {
        let route = Route::Commands { application_id: self.id() };
        let commands: Vec<Value> = self.rest.get(route).await.map_err(explain)?;
        let mut faults = self.application.faults();
        if commands.iter().any(|command| command["type"] == ENTRY_POINT_COMMAND_TYPE) {
            faults.push(PortalFault::EntryPointCommand);
        }
        Ok(faults)
    }

    pub async fn register(&self, commands: &[CommandDefinition]) -> Result<()> {
        let user_install = self.application.has_user_install();
        let commands = Vec::from_iter(commands.iter().map(|command| command.build(user_install)));
        let route = Route::Commands { application_id: self.id() };
        let request = rest::with_json(LightMethod::Put, route, &commands);
        let answer = match self.rest.send_as_bot(request).await {
            Err(error) if error.is(Reason::EntryPoint) => bail!(PortalFault::EntryPointCommand),
            sent => sent.context("cannot register the commands")?,
        };
        let registered: Vec<_> = serde_json::from_slice(&answer).unwrap_or_default();
        self.mentions.get_or_init(|| CommandMentions::of(&registered));
        Ok(())
    }

    /// The same message, with the commands that it names as mentions.
    pub(super) fn with_mentions<'a>(&self, message: &'a Message) -> Cow<'a, Message> {
        let linked = message.content().and_then(|text| self.mentions.get()?.link(text));
        linked.map_or(Cow::Borrowed(message), |text| Cow::Owned(message.clone().with_content(text)))
    }
}
