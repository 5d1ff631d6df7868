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
/// However many packs a server has, they leave room for the built-in categories, and the reverse.
const PACKS_AT_LEAST: usize = 10;

/// The server's packs come first, since their names are harder to guess.
pub async fn suggest(bot: &Bot, caller: &Caller, command: &Command) -> Result<Vec<Choice>> {
    let typed = command.being_typed().trim().to_lowercase();
    let matches = |choice: &Choice| {
        choice.name.to_lowercase().contains(&typed) || choice.value.contains(&typed)
    };
    let packs = bot.store.pack_names(caller.scope).await?;

    let mut categories = Vec::new();
    if command.name() == "hangman" {
        let language = match command.parsed("language") {
            Some(language) => language,
            None => Settings::at(bot, caller).await?.language,
        };
        // A pack of the same name would be played instead.
        let reachable =
            built_in::categories(language).filter(|id| packs.iter().all(|pack| pack.key() != *id));
        let choice = |id: &str| Choice {
            name: category(caller.language, &Category::BuiltIn(id.into())),
            value: id.into(),
        };
        categories.extend(reachable.map(choice).filter(matches));
    }
    let room = MOST_CHOICES.saturating_sub(categories.len()).max(PACKS_AT_LEAST);
    let packs =
        packs.iter().map(|pack| Choice { name: pack.as_str().into(), value: pack.as_str().into() });
    Ok(packs.filter(matches).take(room).chain(categories).take(MOST_CHOICES).collect())
}
