//! `parlor backup` and `parlor restore`, as their user sees them.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::runtime::{runtime, stop_signal};
use crate::config::Config;
use crate::output::print_line;
use crate::store::{self, CheckedBackup, ExistingData, Progress};

const STANDARD_INPUT: &str = "-";

pub fn backup(file: &Path) -> Result<()> {
    let url = Config::load()?.database;
    let database = store::location(&url);
    run_until_stopped(store::write_backup(&url, file, show_progress))
        .with_context(|| format!("{database} was not backed up"))?;
    print_line(format!("Copied {database} to {}.", file.display()));
    Ok(())
}

pub fn restore(file: &Path, existing_data: ExistingData) -> Result<()> {
    let url = Config::load()?.database;
    let database_file = url.file().and_then(|database| database.canonicalize().ok());
    ensure!(
        database_file.is_none() || database_file != file.canonicalize().ok(),
        "{} is the database itself. Set DATABASE_URL to the database that should receive it.",
        file.display()
    );
    ensure!(
        file != STANDARD_INPUT || !io::stdin().is_terminal(),
        "`-` reads the backup from standard input. Add `< FILE` to the command."
    );
    let restore = async {
        show_on_status_line("Checking the backup");
        let backup = if file == STANDARD_INPUT {
            CheckedBackup::from_stream(io::stdin()).await
        } else {
            CheckedBackup::from_file(file).await
        };
        backup?.restore_into(&url, existing_data, show_progress).await
    };
    let database = store::location(&url);
    let restored = run_until_stopped(restore)
        .with_context(|| format!("{} was not restored into {database}", file.display()))?;
    if let Some(old_file) = restored.old_file {
        print_line(format!("The old database is kept as {}.", old_file.display()));
    }
    print_line(format!("The backup is restored into {database}. Rows: {}.", restored.rows));
    Ok(())
}

/// Ctrl-C drops `job`, and with it its temporary files.
fn run_until_stopped<T>(job: impl Future<Output = Result<T>>) -> Result<T> {
    let result = runtime()?.block_on(async {
        tokio::select! {
            result = job => result,
            () = stop_signal()? => bail!("it was stopped"),
        }
    });
    show_on_status_line("");
    result
}

fn show_progress(Progress { rows_copied, rows }: Progress) {
    show_on_status_line(&format!("Copied {rows_copied} of {rows} rows"));
}

fn show_on_status_line(text: &str) {
    if io::stderr().is_terminal() {
        eprint!("\r{text:50}\r");
    }
}
