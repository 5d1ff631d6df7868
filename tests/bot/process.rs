//! The real binary, in an empty folder, knowing of no Discord but the fake.

use std::fs::{self, File};
use std::io::Write;
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, SystemTime};

use playground::fake::{Discord, TOKEN, until};
use sqlx::{AnyConnection, Connection};
use tempfile::TempDir;

pub struct Parlor {
    pub discord: Discord,
    home: TempDir,
    settings: Vec<(String, String)>,
    pub open_files: u32,
    child: Option<Child>,
    /// How much of the log came before the latest start, or the latest keys.
    earlier_log: usize,
}

impl Parlor {
    /// Not yet started.
    pub async fn new() -> Self {
        Self::beside(&Discord::start().await)
    }

    pub fn beside(discord: &Discord) -> Self {
        let parlor = Self {
            discord: discord.clone(),
            home: TempDir::new().unwrap(),
            settings: Vec::new(),
            open_files: 1024,
            child: None,
            earlier_log: 0,
        };
        parlor
            .with("DISCORD_API_URL", &discord.url)
            .with("DISCORD_TOKEN", TOKEN)
            .with("RUST_LOG", "trace")
    }

    pub async fn running() -> Self {
        Self::new().await.started().await
    }

    pub async fn on(database_url: &str) -> Self {
        Self::new().await.with("DATABASE_URL", database_url).started().await
    }

    pub fn with(mut self, setting: &str, value: &str) -> Self {
        self.settings.push((setting.to_owned(), value.to_owned()));
        self
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub async fn sqlite(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&format!("sqlite://{}/parlor.db", self.home().display()))
            .await
            .unwrap()
    }

    /// Another command in the same folder, with no token. The error is what it complained of.
    pub fn run(&self, arguments: &[&str], database_url: &str) -> Result<(), String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
        command
            .args(arguments)
            .current_dir(self.home())
            .env_clear()
            .env("DATABASE_URL", database_url);
        let output = command.output().unwrap();
        if output.status.success() {
            Ok(())
        } else {
            Err(String::from_utf8(output.stderr).unwrap())
        }
    }

    pub fn spawn(&mut self, arguments: &[&str]) {
        let mut command = Command::new("/bin/sh");
        let limited = format!(r#"ulimit -n {} && exec "$0" "$@""#, self.open_files);
        command.args(["-c", &limited, env!("CARGO_BIN_EXE_parlor")]);
        self.launch(command.args(arguments).stdin(Stdio::null()));
    }

    /// In a pseudo-terminal, made by util-linux's `script`. The log is what the screen shows.
    pub fn spawn_in_a_terminal(&mut self) {
        self.settings.push(("BINARY".into(), env!("CARGO_BIN_EXE_parlor").into()));
        let mut command = Command::new("script");
        command.args(["--quiet", "--return", "--command", r#"tty > tty && exec "$BINARY""#]);
        self.launch(command.arg("/dev/null").stdin(Stdio::piped()));
    }

    fn launch(&mut self, command: &mut Command) {
        self.earlier_log = self.log().len();
        let log = File::options().create(true).append(true).open(self.home().join("log")).unwrap();
        command.current_dir(self.home()).env_clear().envs(self.settings.clone());
        command.stdout(log.try_clone().unwrap()).stderr(log);
        self.child = Some(command.spawn().unwrap());
    }

    /// Types at the terminal. From here on, [`Self::logs`] sees only what follows.
    pub fn type_keys(&mut self, keys: &str) {
        self.earlier_log = self.log().len();
        let keyboard = self.child.as_mut().unwrap().stdin.as_mut().unwrap();
        keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Whether the terminal shows what is typed.
    pub fn echoes(&self) -> bool {
        let terminal = fs::read_to_string(self.home().join("tty")).unwrap();
        let modes = Command::new("stty").args(["-a", "-F", terminal.trim()]).output().unwrap();
        String::from_utf8(modes.stdout).unwrap().split_whitespace().any(|mode| mode == "echo")
    }

    pub async fn started(mut self) -> Self {
        self.start().await;
        self
    }

    pub async fn start(&mut self) {
        self.spawn(&[]);
        self.logs("connected shard=").await;
    }

    /// `kill -9`, and a new start.
    pub async fn crash(&mut self) {
        self.kill();
        self.start().await;
    }

    /// `kill -9`, and a new start with Discord's clock at `moment`, such as `2031-01-06T12:00Z`.
    pub async fn restart_at(&mut self, moment: &str) {
        self.kill();
        self.set_clock(moment);
        self.start().await;
    }

    pub fn set_clock(&self, moment: &str) {
        let second = moment.parse::<jiff::Timestamp>().unwrap().as_second() as u64;
        self.discord.set_clock(SystemTime::UNIX_EPOCH + Duration::from_secs(second));
    }

    /// SIGTERM, and a clean exit. That waits for all that interactions have set going, so what has
    /// not happened by then never will.
    pub async fn stop(&mut self) {
        self.signal("TERM");
        assert!(self.exit_status().await.success());
        assert!(!self.log().contains("stopped without waiting"));
    }

    pub async fn finish_and_restart(&mut self) {
        self.stop().await;
        self.start().await;
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.as_ref().unwrap().id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().unwrap();
            child.wait().unwrap();
        }
    }

    pub async fn exit_status(&mut self) -> ExitStatus {
        let child = self.child.as_mut().unwrap();
        until(|| child.try_wait().unwrap().is_some(), || "the process to end".into()).await;
        child.wait().unwrap()
    }

    /// Standard output and standard error, of every run.
    pub fn log(&self) -> String {
        fs::read_to_string(self.home().join("log")).unwrap_or_default()
    }

    /// Waits for `text` from the latest run.
    pub async fn logs(&self, text: &str) {
        until(
            || self.log()[self.earlier_log..].contains(text),
            || format!("{text:?} in:\n{}", self.log()),
        )
        .await;
    }
}

pub fn free_address() -> SocketAddr {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

/// Every story also fails if Discord had cause to complain, or the bot panicked or logged a token.
impl Drop for Parlor {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        let faults = self.discord.state().faults.clone();
        if std::thread::panicking() {
            return eprintln!("faults: {faults:#?}\nlog:\n{log}");
        }
        assert!(faults.is_empty(), "{faults:#?}");
        assert!(
            !["panicked", TOKEN, "interaction-token"].iter().any(|bad| log.contains(bad)),
            "{log}"
        );
    }
}
