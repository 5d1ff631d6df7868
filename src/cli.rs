use std::io;
use std::io::ErrorKind::BrokenPipe;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::output::print_complaint;
use crate::store::ExistingData;
use crate::{host, terminal};

/// A Discord bot that plays hangman and rock paper scissors. With no command, runs the bot.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Check the settings, the storage and the token, without logging in or changing anything
    Check,
    /// Copy the database to a new file, safely even while the bot runs
    Backup { file: PathBuf },
    /// Load a backup into the database, SQLite or PostgreSQL. Stop the bot first
    Restore {
        /// What `parlor backup` wrote, or - to read it from standard input
        file: PathBuf,
        /// Delete the data that the database has now
        #[arg(long)]
        replace: bool,
    },
    /// Play in the terminal, with no token
    #[command(subcommand)]
    Play(terminal::TerminalGame),
    /// Work with word files
    #[command(subcommand)]
    Words(Words),
}

#[derive(Subcommand)]
enum Words {
    /// Print what /words import would take from a file; skipped lines go to standard error
    Check(terminal::words::Options),
}

/// Does what the process's arguments ask, and reports a failure on standard error.
pub fn run() -> ExitCode {
    let result = match Cli::parse().command {
        None => host::run(),
        Some(Command::Check) => host::check(),
        Some(Command::Backup { file }) => host::backup(&file),
        Some(Command::Restore { file, replace }) => {
            host::restore(&file, if replace { ExistingData::Replace } else { ExistingData::Keep })
        }
        Some(Command::Play(game)) => unless_the_reader_left(game.run()),
        Some(Command::Words(Words::Check(options))) => {
            unless_the_reader_left(terminal::words::check(options))
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print_complaint(format!("parlor: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn unless_the_reader_left(result: anyhow::Result<()>) -> anyhow::Result<()> {
    result.or_else(|error| match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(BrokenPipe) => Ok(()),
        _ => Err(error),
    })
}
