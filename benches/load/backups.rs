//! A million scores, moved from one database to the next.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use playground::postgres::{self, Schema};
use tempfile::TempDir;
use tokio::time::sleep;

use crate::bot::{Bot, Kind, parlor_binary, status_mib};
use crate::scores::{HANGMAN, fill};

pub async fn a_million_scores() {
    let bot = Bot::start(Kind::Parlor, None).await;
    fill(&bot, 1_000_000, &[HANGMAN]).await;
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let folder = folder.path();

    println!("\n| A million scores | Seconds | Peak memory (MiB) |\n|---|---|---|");
    measure("Backup from SQLite", folder, &bot.database_url(), ["backup", "first.db"]).await;
    measure("Restore into SQLite", folder, "sqlite://new.db", ["restore", "first.db"]).await;
    if std::env::var_os(postgres::SETTING).is_some() {
        let schema = Schema::new().await;
        let url = schema.url.as_str();
        measure("Restore into PostgreSQL", folder, url, ["restore", "first.db"]).await;
        measure("Backup from PostgreSQL", folder, url, ["backup", "second.db"]).await;
        schema.remove().await;
    }
}

async fn measure(name: &str, folder: &Path, database_url: &str, arguments: [&str; 2]) {
    let mut command = Command::new(parlor_binary());
    command.args(arguments).current_dir(folder).env_clear().env("DATABASE_URL", database_url);
    let began = Instant::now();
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut peak_mib = 0.0;
    while child.try_wait().unwrap().is_none() {
        peak_mib = status_mib(&child, "VmHWM:").unwrap_or(peak_mib);
        sleep(Duration::from_millis(10)).await;
    }
    assert!(child.wait().unwrap().success());
    println!("| {name} | {:.1} | {peak_mib:.0} |", began.elapsed().as_secs_f64());
}
