//! The bot as a process: settings in, logs out, and an orderly end.

mod check;
mod logging;
mod monitor;

use std::io::{self, IsTerminal};
use std::sync::Arc;

use anyhow::{Result, bail};
use futures_util::future::OptionFuture;
use tokio::runtime::{self, Runtime};
use tracing::info;

use crate::config::{Config, Token};
use crate::discord::{self, Bot, Plan};
use crate::store::Store;
use crate::terminal::first_run;
pub use check::check;

pub fn run() -> Result<()> {
    let config = Config::load()?;
    logging::start(config.log.clone());
    let runtime = runtime()?;
    let token = match config.token.clone() {
        Some(token) => token,
        None if io::stdin().is_terminal() => {
            let check =
                |token: &Token| runtime.block_on(discord::sign_in(&config, token)).map(drop);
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

/// One thread. The costly part of a press, parsing it, is done on its shard's thread, and handing
/// the rest between workers took more time than it shared out.
fn runtime() -> io::Result<Runtime> {
    runtime::Builder::new_current_thread().enable_all().build()
}

async fn serve(config: &Config, token: &Token) -> Result<()> {
    let mut stop = std::pin::pin!(stop_signal()?);
    let (bot, plan) = tokio::select! {
        started = start(config, token) => started?,
        () = &mut stop => return Ok(()),
    };
    bot.run(&plan, stop).await
}

async fn start(config: &Config, token: &Token) -> Result<(Arc<Bot>, Plan)> {
    let store = Store::open(&config.database).await?;
    let listener =
        OptionFuture::from(config.http_address.map(monitor::listen)).await.transpose()?;
    let account = discord::sign_in(config, token).await?;
    let plan = Plan::fetch(&account, &config.shards).await?;
    if let Err(error) = account.check_endpoint() {
        eprintln!("parlor: {error}");
    }
    account.register_commands().await?;
    println!("Invite {} to a server: {}", account.name(), account.invite_link());
    info!("commands registered; connecting shards {plan}");
    let bot = Bot::new(account, store, config.idle_timeout);
    if let Some(listener) = listener {
        monitor::spawn(listener, bot.clone());
    }
    Ok((bot, plan))
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
