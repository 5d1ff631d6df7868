//! `cargo playground`: the real bot, the fake Discord, and a page to play in. The page knows Discord's
//! components, and nothing of any game.

mod actions;
mod bot;
mod markdown;
mod routes;
mod view;
mod world;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use tokio::net::TcpListener;

use self::world::World;
use crate::loopback::refuse_other_sites;

/// Play Parlor in a browser, with no token and no network.
#[derive(Parser)]
#[command(name = "cargo playground")]
struct Options {
    /// The port on 127.0.0.1, or 0 for any that is free
    #[arg(long, default_value_t = 8420)]
    port: u16,
    /// A parlor binary to run, instead of building one
    #[arg(long)]
    bot: Option<PathBuf>,
}

/// `project` is the folder of Parlor's `Cargo.toml`.
pub fn run(project: &Path) -> ExitCode {
    match serve_until_stopped(Options::parse(), project) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("playground: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn serve_until_stopped(options: Options, project: &Path) -> Result<()> {
    // The runtime owns the world, so its end kills the bot and removes the bot's folder.
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        tokio::select! {
            biased;
            stopped = stop_signal() => stopped,
            failed = serve(options, project) => failed,
        }
    })
}

async fn serve(Options { port, bot }: Options, project: &Path) -> Result<()> {
    let listener = TcpListener::bind(("127.0.0.1", port)).await;
    let listener = listener.with_context(|| {
        format!("cannot listen on port {port}. Give another with --port, or --port 0 for any")
    })?;
    let binary = match bot {
        Some(binary) => std::path::absolute(binary)?,
        None => bot::build(project).await?,
    };
    let world = World::start(binary).await?;
    let address = listener.local_addr()?;
    println!("http://{address}");
    eprintln!("The playground is ready at that address. Ctrl-C ends it, and nothing is kept.");
    Ok(axum::serve(listener, refuse_other_sites(routes::all(world), address.port())).await?)
}

#[cfg(unix)]
async fn stop_signal() -> Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        _ = terminate.recv() => Ok(()),
        interrupted = tokio::signal::ctrl_c() => Ok(interrupted?),
    }
}

#[cfg(not(unix))]
async fn stop_signal() -> Result<()> {
    Ok(tokio::signal::ctrl_c().await?)
}
