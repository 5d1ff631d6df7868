//! The bot as a process: settings in, logs out, and an orderly end.

mod backups;
mod check;
mod monitor;
mod runtime;

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::{Result, bail};
use backon::Retryable;
use futures_util::future::OptionFuture;
use tokio::time::sleep;
use tracing::{Level, error, info, warn};
use tracing_subscriber::filter::{FilterExt, Targets};
use tracing_subscriber::prelude::*;

use crate::bot::Bot;
use crate::config::{BotToken, Config};
use crate::discord::gateway::ShardPlan;
use crate::discord::{self, wait_asked_for};
use crate::output::{print_complaint, print_line};
use crate::store::Store;
use crate::terminal::first_run;
use runtime::{runtime, stop_signal};

pub use backups::{backup, restore};
pub use check::check;

pub fn run() -> Result<()> {
    let config = Config::load()?;
    start_logging(config.log.clone());
    let runtime = runtime()?;
    let token = match config.token.clone() {
        Some(token) => token,
        None if io::stdin().is_terminal() => {
            let check =
                |token: &BotToken| runtime.block_on(discord::sign_in(&config, token)).map(drop);
            let Some(token) = first_run::guide(check)? else { return Ok(()) };
            token
        }
        None => bail!(first_run::NO_TOKEN),
    };
    let result = runtime.block_on(serve(&config, &token));
    // Waiting would let a name lookup that hangs hold up the exit.
    runtime.shutdown_background();
    result
}

/// Logs to standard error. Only Parlor's own lines pass, whatever `wanted` asks for: serenity
/// and its WebSocket library log tokens and form text, some of it as warnings.
fn start_logging(wanted: Targets) {
    let safe = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::TRACE);
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr);
    let lines = lines.with_target(false).log_internal_errors(false);
    tracing_subscriber::registry().with(lines.with_filter(wanted.and(safe))).init();
}

async fn serve(config: &Config, token: &BotToken) -> Result<()> {
    let mut stop = std::pin::pin!(stop_signal()?);
    let bot = tokio::select! {
        started = start(config, token) => started?,
        () = &mut stop => return Ok(()),
    };
    bot.run(stop).await
}

async fn start(config: &Config, token: &BotToken) -> Result<&'static Bot> {
    let store = Store::open(&config.database).await?;
    let listener =
        OptionFuture::from(config.http_address.map(monitor::listen)).await.transpose()?;
    let discord = waiting_out_limits(|| discord::sign_in(config, token)).await?;
    let plan = waiting_out_limits(|| ShardPlan::fetch(&discord, &config.shards)).await?;
    for fault in discord.application.faults() {
        print_complaint(format!("parlor: {fault}"));
    }
    let bot = Bot::new(discord, store, config, plan);
    register_commands(bot).await?;
    let application = &bot.app.discord.application;
    print_line(format!("Invite {} to a server: {}", application.name, application.invite_link()));
    if let Some(link) = application.user_install_link() {
        print_line(format!("Add it to your own account, to play in any DM or server: {link}"));
    }
    info!("connecting shards {}", bot.plan);
    if let Some(listener) = listener {
        monitor::spawn(listener, bot.app);
    }
    Ok(bot)
}

/// A rate limit on this can last for hours, in which the commands of the last run still work. So
/// the bot goes on without it.
async fn register_commands(bot: &'static Bot) -> Result<()> {
    let Err(error) = bot.register_commands().await else { return Ok(()) };
    let Some(wait) = wait_asked_for(&error) else { return Err(error) };
    log_wait(&error, wait);
    tokio::spawn(async move {
        sleep(wait).await;
        match waiting_out_limits(|| bot.register_commands()).await {
            Ok(()) => info!("commands registered"),
            Err(error) => error!("{error:#}"),
        }
    });
    Ok(())
}

/// Exiting on a rate limit or a temporary ban would only have a restart prolong it.
async fn waiting_out_limits<T, F: Future<Output = Result<T>>>(send: impl Fn() -> F) -> Result<T> {
    send.retry(std::iter::empty()).adjust(|error, _| wait_asked_for(error)).notify(log_wait).await
}

fn log_wait(error: &anyhow::Error, wait: Duration) {
    let cause = error.root_cause();
    let secs = wait.as_secs();
    warn!("Discord is limiting this bot, or cannot be reached; trying again in {secs} s: {cause}");
}
