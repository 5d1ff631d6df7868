//! `/settings`. They belong to the server and name nobody.

mod view;

use anyhow::Result;
use async_trait::async_trait;
use futures_util::future::OptionFuture;

use crate::app::{Feature, Request, Settings, categories, zones};
use crate::discord::commands::{CommandDefinition, OptionKind, optional};
use crate::discord::components::{Choice, MOST_CHOICES};
use crate::discord::delivery::Reply;
use crate::discord::interaction::Command;
use crate::games::hangman::LIVES;
use crate::store::{LanguageChoice, SavedSettings};
use crate::wording::{lines, say};

/// The value of `category` that clears it.
const ALL: &str = "all";

/// With the features that keep settings of their own.
pub struct ServerSettings(pub Vec<&'static dyn Feature>);

#[async_trait]
impl Feature for ServerSettings {
    fn commands(&self) -> Vec<CommandDefinition> {
        let options = [
            optional("language", OptionKind::LanguageOr("auto")),
            optional("lives", OptionKind::number(LIVES)),
            optional("own-words", OptionKind::Flag),
            optional("category", OptionKind::Suggested),
            optional("timezone", OptionKind::Suggested),
            optional("mode", OptionKind::one_of(["together", "vote"])),
            optional("recap", OptionKind::Flag),
        ];
        vec![CommandDefinition::for_managers("settings", options)]
    }

    async fn command(&self, request: &Request, command: &Command) -> Result<Reply> {
        request.require_manager()?;
        let clears_category = command.text("category").is_some_and(|typed| is_all(request, typed));
        let category = command.text("category").filter(|_| !clears_category);
        let category = category.map(|typed| categories::named(request, typed));
        let category = OptionFuture::from(category).await.transpose()?;
        let zone = zones::asked_for(request, command)?;
        if let Some(new) = &zone {
            for feature in &self.0 {
                feature.change_zone(request, new).await?;
            }
        }
        let changes = SavedSettings {
            language: LanguageChoice::of_code(command.text("language")),
            lives: command.number("lives").filter(|lives| LIVES.contains(lives)),
            own_words: command.flag("own-words"),
            category,
            zone,
            voting: command.text("mode").map(|mode| mode == "vote"),
            recap: command.flag("recap"),
        };
        if command.has_options() {
            request.app.store.save_settings(request.place, &changes, clears_category).await?;
        }
        let settings = Settings::load(&request.app.store, request).await?;
        let mut parts = vec![Some(view::settings(request.language, &settings, request.now()))];
        for feature in &self.0 {
            parts.push(feature.describe_settings(request).await?);
        }
        Ok(Reply::private_text(lines(parts)))
    }

    async fn suggest(&self, request: &Request, command: &Command) -> Result<Vec<Choice>> {
        request.require_manager()?;
        let (option, typed) = command.being_typed();
        if option == "timezone" {
            return Ok(zones::suggest(request, command));
        }
        let all = Choice { name: say!(request.language, "all-categories"), value: ALL.into() };
        let language = request.settings().await?.language;
        let lists = categories::suggest(request, typed, Some(language)).await?;
        let all = all.matches(typed).then_some(all);
        Ok(all.into_iter().chain(lists).take(MOST_CHOICES).collect())
    }
}

/// A client may send a suggestion's name in place of its value.
fn is_all(request: &Request, typed: &str) -> bool {
    typed.trim().eq_ignore_ascii_case(ALL) || typed == say!(request.language, "all-categories")
}
