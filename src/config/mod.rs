//! The host's settings. Each error names the setting and the remedy, and never quotes a value,
//! which might be a secret on the wrong line.

mod api_url;
mod database_url;
pub mod env_file;
mod postgres_tls;
mod shards;
mod token;

use std::net::{SocketAddr, ToSocketAddrs};
use std::time::Duration;

use anyhow::{Result, anyhow};
use tracing::Level;
use tracing_subscriber::filter::Targets;

use crate::output::print_complaint;

pub use api_url::{ApiUrl, is_discord};
pub use database_url::DatabaseUrl;
pub use shards::{OwnShards, Shards};
pub use token::BotToken;

/// The settings whose names begin with `PARLOR_`.
const OWN: [&str; 4] =
    ["PARLOR_IDLE_TIMEOUT", "PARLOR_SHARD_COUNT", "PARLOR_SHARDS", "PARLOR_HTTP_ADDR"];

pub struct Config {
    pub token: Option<BotToken>,
    pub api_url: Option<ApiUrl>,
    pub idle_timeout: Duration,
    pub database: DatabaseUrl,
    pub shards: Shards,
    pub http_address: Option<SocketAddr>,
    pub log: Targets,
}

impl Config {
    /// Reads the environment, and `.env` for what that leaves unset or blank.
    pub fn load() -> Result<Self> {
        let file = env_file::read(env_file::PATH.as_ref(), |name| std::env::var(name).ok())?;
        let is_mistaken = |name: &str| name.starts_with("PARLOR_") && !OWN.contains(&name);
        for name in file.keys().filter(|name| is_mistaken(name)) {
            let own = OWN.join(", ");
            print_complaint(format!(
                "parlor: {name} in .env is ignored, since it is none of {own}."
            ));
        }
        Self::from_lookup(|name| {
            let sources = [std::env::var(name).ok(), file.get(name).cloned()];
            sources.into_iter().flatten().find(|value| !unquoted(value).is_empty())
        })
    }

    fn from_lookup(lookup: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let settings = Lookup(lookup);
        Ok(Self {
            token: settings.get("DISCORD_TOKEN", BotToken::new, BotToken::REMEDY)?,
            api_url: settings.get(
                "DISCORD_API_URL",
                ApiUrl::new,
                "Give an origin such as http://127.0.0.1:3000, or leave it unset for Discord's own.",
            )?,
            idle_timeout: settings
                .get(
                    "PARLOR_IDLE_TIMEOUT",
                    |text| humantime::parse_duration(text).ok().filter(|span| !span.is_zero()),
                    "Give a length of time with its unit, such as 90s or 10m.",
                )?
                .unwrap_or(Duration::from_secs(10 * 60)),
            database: settings
                .try_get("DATABASE_URL", DatabaseUrl::new)?
                .unwrap_or_else(|| DatabaseUrl::sqlite("parlor.db")),
            shards: Shards {
                count: settings.get("PARLOR_SHARD_COUNT", |text| text.parse().ok(), "Give a whole number from 1, or leave it unset for Discord's advice.")?,
                range: settings.get("PARLOR_SHARDS", Shards::parse_range, "Give one shard or a range, such as 2 or 0-3.")?,
            },
            http_address: settings.get("PARLOR_HTTP_ADDR", |text| text.to_socket_addrs().ok()?.next(), "Give an address and a port, such as 127.0.0.1:9090.")?,
            log: settings
                .get("RUST_LOG", log_filter, "Give a level: off, error, warn, info, debug or trace.")?
                .unwrap_or_else(|| Targets::new().with_default(Level::INFO)),
        })
    }
}

/// Any word that is no level parses as the name of a crate, and then hides all of Parlor's lines.
fn log_filter(text: &str) -> Option<Targets> {
    let filter: Targets = text.parse().ok()?;
    let is_ours = |target: &str| target.split("::").next() == Some(env!("CARGO_CRATE_NAME"));
    let names_parlor = filter.iter().any(|(target, _)| is_ours(target));
    (names_parlor || filter.default_level().is_some()).then_some(filter)
}

/// Docker's `--env-file` passes on the quotes that a shell or dotenvy would take off.
fn unquoted(value: &str) -> &str {
    let inside = |quote| value.trim().strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or(inside('\'')).unwrap_or(value).trim()
}

struct Lookup<F>(F);

impl<F: Fn(&str) -> Option<String>> Lookup<F> {
    fn get<T>(&self, name: &str, parse: fn(&str) -> Option<T>, remedy: &str) -> Result<Option<T>> {
        self.try_get(name, |text| parse(text).ok_or_else(|| anyhow!("{remedy}")))
    }

    fn try_get<T>(&self, name: &str, parse: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        let parse = |text: String| {
            parse(unquoted(&text)).map_err(|remedy| anyhow!("{name} is not valid. {remedy}"))
        };
        self.0(name).map(parse).transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(setting: &str, value: &str) -> Result<Config> {
        Config::from_lookup(|name| (name == setting).then(|| value.to_owned()))
    }

    #[test]
    fn the_idle_timeout_is_ten_minutes_unless_set() {
        assert_eq!(with("OTHER", "").unwrap().idle_timeout.as_secs(), 600);
        assert_eq!(with("PARLOR_IDLE_TIMEOUT", " 2s ").unwrap().idle_timeout.as_secs(), 2);
    }

    #[test]
    fn quotes_left_around_a_value_are_dropped() {
        assert_eq!(with("DISCORD_TOKEN", "\"Bot a.b\"").unwrap().token.unwrap().expose(), "a.b");
        assert_eq!(with("PARLOR_IDLE_TIMEOUT", " '2s'").unwrap().idle_timeout.as_secs(), 2);
    }

    #[test]
    fn a_password_that_breaks_its_url_is_told_to_be_encoded() {
        for password in ["wren#9", "wren/9", "wren?9", "12#wren", "12/wren", "12?wren"] {
            let url = format!("postgres://ana:{password}@127.0.0.1/parlor");
            let message = with("DATABASE_URL", &url).err().unwrap().to_string();
            assert!(message.contains("percent-encode") && !message.contains("wren"), "{message}");
        }
        assert!(with("DATABASE_URL", "postgres://ana:wren%239@127.0.0.1/parlor?user=a@b").is_ok());
    }

    #[test]
    fn a_log_filter_gives_a_level_to_all_or_to_parlor() {
        for (filter, shows_warnings) in [
            ("off", false),
            ("WARN", true),
            ("parlor", true),
            ("parlor=debug", true),
            ("parlor::store=debug", true),
            ("warn,serenity=debug", true),
        ] {
            let log = with("RUST_LOG", filter).unwrap().log;
            assert_eq!(log.would_enable("parlor::store", &Level::WARN), shows_warnings, "{filter}");
        }
    }

    #[test]
    fn a_bad_setting_is_named_but_not_quoted() {
        for (setting, value) in [
            ("DISCORD_TOKEN", "two words"),
            ("DISCORD_API_URL", "localhost:3001"),
            ("PARLOR_IDLE_TIMEOUT", "45"),
            ("PARLOR_IDLE_TIMEOUT", "0h"),
            ("DATABASE_URL", "mysql://ana:secret@db/parlor"),
            ("DATABASE_URL", "sqlite::memory:"),
            ("PARLOR_SHARD_COUNT", "0"),
            ("PARLOR_SHARDS", "3-1"),
            ("PARLOR_HTTP_ADDR", "8080"),
            ("RUST_LOG", "parlor=loud"),
            ("RUST_LOG", "warning"),
            ("RUST_LOG", "inof"),
            ("RUST_LOG", "verbose,serenity=debug"),
        ] {
            let message = with(setting, value).err().unwrap().to_string();
            assert!(message.contains(setting) && !message.contains(value), "{message}");
        }
    }
}
