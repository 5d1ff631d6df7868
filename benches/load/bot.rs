//! A bot under test, and what its own process has used.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use playground::fake::{Channel, Discord, Message, Person, TOKEN, snowflake, until};
use serde_json::{Value, json};
use sqlx::{AnyConnection, Connection};
use tempfile::TempDir;
use tokio::time::sleep;

/// Every game has this word. Its first ten guesses are on Gamecord's first page of keys.
const WORD: &str = "blacksmith";
pub const GUESSES: &str = "AEBLDCKFIHSMT";
/// So many guesses, three of them misses, leave a game running.
pub const BEFORE_THE_END: usize = 10;

/// Linux reports processor time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Parlor,
    Gamecord,
}

pub struct Bot {
    pub discord: Discord,
    home: TempDir,
    database_url: String,
    kind: Kind,
    child: Child,
}

/// A board and its one player, who is thus never made to sit out.
pub struct Game {
    pub player: Person,
    pub board: Message,
}

impl Bot {
    pub async fn start(kind: Kind, database_url: Option<&str>) -> Self {
        let discord = Discord::start().await;
        discord.state().lenient = true;
        // Not in the temporary folder, which may be in memory.
        let home = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut command = match kind {
            Kind::Parlor => Command::new(parlor_binary()),
            Kind::Gamecord => gamecord(&discord),
        };
        command
            .current_dir(&home)
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.envs([
            ("DISCORD_API_URL", &*discord.url),
            ("DISCORD_TOKEN", TOKEN),
            ("WORD", WORD),
            ("RUST_LOG", "off"),
        ]);
        let child = command
            .envs(database_url.map(|url| ("DATABASE_URL", url)))
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let sqlite = format!("sqlite://{}/parlor.db", home.path().display());
        let database_url = database_url.map_or(sqlite, String::from);
        let bot = Self { discord, home, database_url, kind, child };
        until(|| bot.discord.is_connected(0), || "a login".into()).await;
        bot
    }

    /// Channels in servers of a hundred, announced as Discord would: discord.js needs them cached.
    pub async fn channels(&self, count: usize) -> Vec<Channel> {
        let mut channels: Vec<Channel> = (0..count).map(|_| Channel::direct()).collect();
        for together in channels.chunks_mut(100) {
            let server = snowflake();
            together.iter_mut().for_each(|channel| channel.server = Some(server));
            let described: Vec<Value> = together.iter().map(Channel::json).collect();
            let event = json!({"id": server.to_string(), "name": "server", "channels": described, "roles": []});
            self.discord.dispatch("GUILD_CREATE", &event, Some(server));
        }
        self.wait_until_quiet().await;
        channels
    }

    pub async fn new_game(&self, channel: Channel) -> Game {
        let player = self.discord.person("A player's name");
        let board = match self.kind {
            Kind::Parlor => {
                let form = self
                    .discord
                    .person("A setter's name")
                    .command(channel, "hangman", json!({"own-word": true}))
                    .await;
                form.submit(&[WORD]).await.public()
            }
            Kind::Gamecord => player.command(channel, "hangman", Value::Null).await.public(),
        };
        until(|| !board.live().is_empty(), || "a board".into()).await;
        Game { player, board }
    }

    /// So that one stage's work is not measured in the next.
    pub async fn wait_until_quiet(&self) {
        loop {
            let before = self.discord.state().requests;
            sleep(Duration::from_millis(250)).await;
            let state = self.discord.state();
            if state.in_flight == 0 && state.requests == before {
                return;
            }
        }
    }

    /// Keeps the bot to the first core, and the fake off it until the result is dropped.
    pub fn keep_to_one_core(&self) -> FakeKeptOffFirstCore {
        let last_core = std::thread::available_parallelism().unwrap().get() - 1;
        keep_to_cores(self.child.id(), "0");
        keep_to_cores(std::process::id(), &format!("1-{last_core}"));
        FakeKeptOffFirstCore { last_core }
    }

    /// User and system time, of all its threads.
    pub fn cpu(&self) -> Duration {
        cpu_in(&self.read("stat"))
    }

    /// The part of that which the shard's thread has used.
    pub fn shard_cpu(&self) -> Duration {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        threads
            .filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("stat")).ok())
            .filter(|stat| stat.contains("(shard)"))
            .map(|stat| cpu_in(&stat))
            .sum()
    }

    pub fn resident_mib(&self) -> f64 {
        status_mib(&self.child, "VmRSS:").unwrap()
    }

    pub fn peak_mib(&self) -> f64 {
        status_mib(&self.child, "VmHWM:").unwrap()
    }

    /// Of its SQLite database.
    pub fn database_url(&self) -> String {
        format!("sqlite://{}/parlor.db", self.home.path().display())
    }

    pub async fn database(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.database_url).await.unwrap()
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.child.id())).unwrap()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

pub fn parlor_binary() -> OsString {
    std::env::var_os("PARLOR_BENCH_BIN").unwrap_or(env!("CARGO_BIN_EXE_parlor").into())
}

/// Nothing once the process has ended.
pub fn status_mib(process: &Child, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}

pub struct FakeKeptOffFirstCore {
    last_core: usize,
}

impl Drop for FakeKeptOffFirstCore {
    fn drop(&mut self) {
        keep_to_cores(std::process::id(), &format!("0-{}", self.last_core));
    }
}

fn keep_to_cores(process: u32, cores: &str) {
    let mut taskset = Command::new("taskset");
    taskset.args(["--all-tasks", "--pid", "--cpu-list", cores, &process.to_string()]);
    let has_worked = taskset.output().is_ok_and(|output| output.status.success());
    assert!(has_worked, "this part needs taskset and two cores");
}

/// What this process, which is the fake and the players, has used.
pub fn fake_cpu() -> Duration {
    cpu_in(&std::fs::read_to_string("/proc/self/stat").unwrap())
}

fn cpu_in(stat: &str) -> Duration {
    let fields: Vec<&str> = stat.rsplit(')').next().unwrap().split_whitespace().collect();
    TICK * fields[11..=12].iter().map(|ticks| ticks.parse::<u32>().unwrap()).sum()
}

/// Installs it if need be.
fn gamecord(discord: &Discord) -> Command {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/load/gamecord");
    if !folder.join("node_modules").exists() {
        let npm = Command::new("npm")
            .args(["ci", "--silent", "--omit=dev"])
            .current_dir(&folder)
            .status();
        assert!(npm.expect("the comparison needs Node.js and npm").success());
    }
    discord.state().commands.push(json!({"name": "hangman"}));
    let mut node = Command::new("node");
    node.arg(folder.join("bot.js"));
    node
}
