//! `/settings`. They belong to the server and name nobody.

mod view;

use anyhow::{Context, Result};
use async_trait::async_trait;

use super::effective_settings::Settings;
use super::failure::{refused, require_manager, unknown};
use super::hangman_options::Mode;
use super::{App, Feature, word_lists};
use crate::discord::commands::{CommandDefinition, OptionKind, optional};
use crate::discord::components::{Choice, MOST_CHOICES};
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Command, Interaction};
use crate::games::daily::Zone;
use crate::games::hangman::LIVES;
use crate::store::Setting;
use crate::wording::{lines, say};

/// The value of `category` that clears it.
const ALL: &str = "all";

pub struct ServerSettings;

#[async_trait]
impl Feature for ServerSettings {
    fn commands(&self, _: &App) -> Vec<CommandDefinition> {
        let options = [
            optional("language", OptionKind::LanguageOr("auto")),
            optional("lives", OptionKind::number(LIVES)),
            optional("own-words", OptionKind::Flag),
            optional("category", OptionKind::Suggested),
            optional("timezone", OptionKind::Suggested),
            optional("mode", OptionKind::one_of([Mode::Together, Mode::Vote])),
            optional("recap", OptionKind::Flag),
        ];
        vec![CommandDefinition::for_managers("settings", options)]
    }

    fn handles(&self, _: &Interaction, action: &Action) -> bool {
        action.subject() == "settings"
    }

    async fn answer(
        &'static self,
        app: &'static App,
        caller: &Interaction,
        action: Action,
    ) -> Result<Reply> {
        require_manager(caller)?;
        match action {
            Action::Command(command) => change(app, caller, &command).await,
            Action::Suggest(command) => {
                suggest(app, caller, &command).await.map(Reply::suggestions)
            }
            _ => unknown(caller),
        }
    }

    fn help(&self) -> Option<&'static str> {
        Some("help-server")
    }
}

async fn change(app: &'static App, caller: &Interaction, command: &Command) -> Result<Reply> {
    let language = |code: &str| code.parse().map_or(Setting::DiscordsLanguage, Setting::Language);
    let category = match command.text("category") {
        Some(typed) if is_all(caller, typed) => Some(Setting::AllCategories),
        Some(typed) => Some(Setting::Category(word_lists::category(app, caller, typed).await?)),
        None => None,
    };
    let zone = command.text("timezone").map(|typed| {
        let name = typed.split(view::BEFORE_LOCAL_TIME).next().unwrap_or(typed);
        Zone::named(name).with_context(|| refused!(caller.language, "unknown-timezone"))
    });
    let zone = zone.transpose()?;
    if let Some(new) = &zone {
        let old = Settings::load(&app.store, caller).await?.zone;
        for feature in app.features() {
            feature.change_zone(app, caller.place, &old, new).await?;
        }
    }
    let changes = [
        category,
        command.parsed("mode").map(|mode: Mode| Setting::Voting(mode == Mode::Vote)),
        zone.map(Setting::Zone),
        command.flag("recap").map(Setting::Recap),
        command.text("language").map(language),
        command.number("lives").filter(|lives| LIVES.contains(lives)).map(Setting::Lives),
        command.flag("own-words").map(Setting::OwnWords),
    ];
    let changes: Vec<Setting> = changes.into_iter().flatten().collect();
    if !changes.is_empty() {
        app.store.save_settings(caller.place, changes).await?;
    }
    let settings = Settings::load(&app.store, caller).await?;
    let mut parts = vec![Some(view::settings(caller.language, &settings, app.clock.now()))];
    for feature in app.features() {
        parts.push(feature.describe_settings(caller).await?);
    }
    Ok(Reply::private_text(lines(parts)))
}

/// A client may send a suggestion's name in place of its value.
fn is_all(caller: &Interaction, typed: &str) -> bool {
    typed.trim().eq_ignore_ascii_case(ALL) || typed == say!(caller.language, "all-categories")
}

async fn suggest(app: &App, caller: &Interaction, command: &Command) -> Result<Vec<Choice>> {
    let (option, typed) = command.being_typed();
    if option == "timezone" {
        let now = app.clock.now();
        let choice = |zone: Zone| Choice {
            name: format!("{}{}{}", zone.name(), view::BEFORE_LOCAL_TIME, zone.time_at(now)),
            value: zone.name(),
        };
        return Ok(Zone::like(typed, now).into_iter().take(MOST_CHOICES).map(choice).collect());
    }
    let all = Choice { name: say!(caller.language, "all-categories"), value: ALL.into() };
    let language = Settings::load(&app.store, caller).await?.language;
    let word_lists = word_lists::suggest(app, caller, typed, Some(language)).await?;
    Ok(Some(all)
        .filter(|all| all.matches(typed))
        .into_iter()
        .chain(word_lists)
        .take(MOST_CHOICES)
        .collect())
}
