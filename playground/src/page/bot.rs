//! The real `parlor`, as a child that knows nothing of its host.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use tempfile::TempDir;
use tokio::process::{Child, Command};
use tokio::time::{sleep, timeout};

use crate::fake::{Discord, TOKEN};

const START_WITHIN: Duration = Duration::from_secs(30);

/// Returns the binary. Naming the example too keeps the dependencies' features as they were just built.
pub async fn build(project: &Path) -> Result<PathBuf> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([
        "build",
        "--bin",
        "parlor",
        "--example",
        "playground",
        "--message-format",
        "json-render-diagnostics",
    ]);
    // `cargo run` sets these, and some build scripts run again when they change.
    for (name, _) in std::env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"]
            .iter()
            .any(|start| name.to_string_lossy().starts_with(start))
        {
            cargo.env_remove(name);
        }
    }
    let building = cargo.current_dir(project).stdout(Stdio::piped()).kill_on_drop(true).spawn();
    let output = building.context("cannot run cargo")?.wait_with_output().await?;
    ensure!(output.status.success(), "the bot could not be built");
    let reports =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
    let mut binaries = reports.filter(|report| report["target"]["name"] == "parlor");
    binaries
        .find_map(|report| report["executable"].as_str().map(PathBuf::from))
        .context("cargo named no binary")
}

pub struct Bot {
    binary: PathBuf,
    child: Option<Child>,
    home: TempDir,
}

impl Bot {
    pub fn new(binary: PathBuf) -> Result<Self> {
        Ok(Self { binary, child: None, home: TempDir::with_prefix("parlor-playground-")? })
    }

    /// Kills any earlier process outright, and waits for the new one to log in.
    pub async fn restart(&mut self, discord: &Discord) -> Result<()> {
        if let Some(mut old) = self.child.take() {
            old.kill().await.ok();
        }
        let logins = discord.state().logins;
        let mut command = Command::new(&self.binary);
        command
            .current_dir(&self.home)
            .env_clear()
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .kill_on_drop(true);
        command.envs([
            ("DISCORD_TOKEN", TOKEN),
            ("DISCORD_API_URL", &discord.url),
            ("RUST_LOG", "warn"),
        ]);
        // Windows has no sockets without it.
        command.envs(std::env::var_os("SYSTEMROOT").map(|root| ("SYSTEMROOT", root)));
        let child =
            command.spawn().with_context(|| format!("cannot run {}", self.binary.display()))?;
        let logged_in = async {
            while discord.state().logins == logins {
                sleep(Duration::from_millis(10)).await;
            }
        };
        tokio::select! {
            status = self.child.insert(child).wait() => bail!("the bot ended as it started: {}", status?),
            in_time = timeout(START_WITHIN, logged_in) => in_time.context("the bot did not log in"),
        }
    }
}
