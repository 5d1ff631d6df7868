//! Autocomplete for categories and pack names.

use anyhow::Result;

use super::Bot;
use super::components::Choice;
use super::interaction::{Caller, Command};
use super::settings::Settings;
use crate::games::hangman::Category;
use crate::wording::hangman::category;
use crate::words::built_in;

const MOST_CHOICES: usize = 25;

/// The server's packs come first: they are fewer, and harder to guess the names of.
pub async fn suggest(bot: &Bot, caller: &Caller, command: &Command) -> Result<Vec<Choice>> {
    let packs = bot.store.pack_names(caller.scope).await?;
    let mut choices: Vec<Choice> = packs
        .iter()
        .map(|pack| Choice { name: pack.as_str().into(), value: pack.as_str().into() })
        .collect();
    if command.name() == "hangman" {
        let language =
            command.parsed("language").unwrap_or(Settings::at(bot, caller).await?.language);
        // A pack of the same name would be played instead.
        let reachable =
            built_in::categories(language).filter(|id| packs.iter().all(|pack| pack.key() != *id));
        let choice = |id: &str| Choice {
            name: category(caller.language, &Category::BuiltIn(id.into())),
            value: id.into(),
        };
        choices.extend(reachable.map(choice));
    }
    let typed = command.being_typed().trim().to_lowercase();
    choices.retain(|choice| {
        choice.name.to_lowercase().contains(&typed) || choice.value.contains(&typed)
    });
    choices.truncate(MOST_CHOICES);
    Ok(choices)
}
