//! `parlor check`: what start-up checks, a line each, with no gateway login.

use anyhow::{Context, Result, anyhow, ensure};

use super::runtime::runtime;
use crate::config::{BotToken, Config};
use crate::discord::gateway::ShardPlan;
use crate::discord::{self, DiscordClient, PortalFault};
use crate::output::print_line;
use crate::store::{self, Readiness};

pub fn check() -> Result<()> {
    let mut report = Findings { failures: 0 };
    if let Some(config) = report.line("settings", Config::load(), |_| "valid".into()) {
        runtime()?.block_on(async {
            check_storage(&config, &mut report).await;
            check_discord(&config, &mut report).await;
        });
    }
    ensure!(report.failures == 0, "{} of the checks failed", report.failures);
    Ok(())
}

async fn check_storage(config: &Config, report: &mut Findings) {
    let database = store::location(&config.database);
    let checked = store::check_thoroughly(&config.database).await.context(database.clone());
    report.line("storage", checked, |readiness| match readiness {
        Readiness::Unused => format!("{database}, which the first start will set up"),
        Readiness::Outdated => format!("{database}, which the next start will upgrade"),
        Readiness::UpToDate => format!("{database}, up to date"),
    });
}

async fn check_discord(config: &Config, report: &mut Findings) {
    let signed_in = match &config.token {
        Some(token) => discord::sign_in(config, token).await,
        None => Err(anyhow!("DISCORD_TOKEN is not set. {}", BotToken::REMEDY)),
    };
    let owner = |discord: &DiscordClient| format!("belongs to {}", discord.application.name);
    let Some(discord) = report.line("token", signed_in, owner) else { return };
    match discord.fetch_portal_faults().await {
        Ok(faults) => {
            let (endpoint, others): (Vec<_>, Vec<_>) =
                faults.into_iter().partition(|fault| *fault == PortalFault::InteractionsEndpoint);
            report.faults("endpoint", &endpoint, "interactions come over the gateway");
            report.faults("portal", &others, "no switch stops the invite or the commands");
        }
        Err(error) => report.fail("portal", &error),
    }
    match discord.application.privacy_policy() {
        Some(url) => report.pass("privacy", &format!("/help links {url}")),
        None => print_line(
            "note    privacy: the application has no privacy policy, which Discord's terms ask for. \
             Give its URL under General Information in the Developer Portal, and /help will link it.",
        ),
    }
    report.line("shards", ShardPlan::fetch(&discord, &config.shards).await, ShardPlan::to_string);
}

struct Findings {
    failures: usize,
}

impl Findings {
    fn line<T>(&mut self, name: &str, result: Result<T>, tell: impl Fn(&T) -> String) -> Option<T> {
        match &result {
            Ok(value) => self.pass(name, &tell(value)),
            Err(error) => self.fail(name, error),
        }
        result.ok()
    }

    fn faults(&mut self, name: &str, faults: &[PortalFault], if_none: &str) {
        if faults.is_empty() {
            self.pass(name, if_none);
        }
        faults.iter().for_each(|fault| self.fail(name, &(*fault).into()));
    }

    fn pass(&self, name: &str, finding: &str) {
        print_line(format!("ok      {name}: {finding}"));
    }

    fn fail(&mut self, name: &str, error: &anyhow::Error) {
        print_line(format!("FAILED  {name}: {error:#}"));
        self.failures += 1;
    }
}
