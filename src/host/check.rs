//! `parlor check`: what start-up checks, a line each, with no gateway login.

use anyhow::{Context, Result, ensure};

use crate::config::{Config, Token};
use crate::discord;
use crate::store::Store;

pub fn check() -> Result<()> {
    let mut report = Report { failures: 0 };
    if let Some(config) = report.line("settings", Config::load(), |_| "valid".into()) {
        super::runtime()?.block_on(async {
            let engine = if config.database.is_sqlite() { "SQLite" } else { "PostgreSQL" };
            report.line("storage", Store::open(&config.database).await, |_| {
                format!("{engine}, up to date")
            });
            check_discord(&config, &mut report).await;
        });
    }
    ensure!(report.failures == 0, "{} of the checks failed", report.failures);
    Ok(())
}

async fn check_discord(config: &Config, report: &mut Report) -> Option<()> {
    let sign_in = async {
        let token = config.token.as_ref();
        discord::sign_in(
            config,
            token.with_context(|| format!("DISCORD_TOKEN is not set. {}", Token::REMEDY))?,
        )
        .await
    };
    let account =
        report.line("token", sign_in.await, |account| format!("belongs to {}", account.name()))?;
    report.line("endpoint", account.check_endpoint(), |()| {
        "interactions come over the gateway".into()
    });
    report.line(
        "shards",
        discord::Plan::fetch(&account, &config.shards).await,
        discord::Plan::to_string,
    )?;
    Some(())
}

struct Report {
    failures: usize,
}

impl Report {
    fn line<T>(
        &mut self,
        name: &str,
        result: Result<T>,
        describe: impl Fn(&T) -> String,
    ) -> Option<T> {
        match &result {
            Ok(value) => println!("ok      {name}: {}", describe(value)),
            Err(error) => println!("FAILED  {name}: {error:#}"),
        }
        self.failures += usize::from(result.is_err());
        result.ok()
    }
}
