//! Drawing a word from a built-in list or a server's pack.

use anyhow::{Context, Result};

use super::slot;
use crate::discord::Bot;
use crate::discord::failure::Notice;
use crate::discord::interaction::Caller;
use crate::games::hangman::{Category, Puzzle, Setup};
use crate::wording::hangman::category_named;
use crate::wording::{language_name, say};
use crate::words::{self, Entry, Seen, built_in};

/// The server's pack of that name, or else the built-in category.
pub async fn category(bot: &Bot, caller: &Caller, typed: &str) -> Result<Category> {
    let pack = bot
        .store
        .find_pack(caller.scope, typed)
        .await?
        .map(|pack| Category::Pack(pack.as_str().into()));
    pack.or_else(|| category_named(typed))
        .with_context(|| Notice(say!(caller.language, "unknown-category")))
}

/// Also returns what the channel will have seen once the game starts.
pub async fn draw(bot: &Bot, caller: &Caller, setup: &Setup) -> Result<(Puzzle, Seen)> {
    let pack = match &setup.category {
        Some(Category::Pack(name)) => {
            let name = bot.store.find_pack(caller.scope, name).await?;
            let name = name.with_context(|| Notice(say!(caller.language, "unknown-category")))?;
            Some(bot.store.pack(caller.scope, &name).await?)
        }
        _ => None,
    };
    let if_empty = if pack.is_some() { "pack-does-not-fit" } else { "empty-category" };
    let (seen, owned) = (bot.store.seen(slot(caller)).await?, setup.clone());
    // Ranking ten thousand words would hold up the presses that share this thread.
    let drawn = tokio::task::spawn_blocking(move || draw_from(pack, &owned, seen)).await?;
    drawn.with_context(|| {
        Notice(say!(caller.language, if_empty, language = language_name(setup.language)))
    })
}

fn draw_from(pack: Option<Vec<Entry>>, setup: &Setup, mut seen: Seen) -> Option<(Puzzle, Seen)> {
    let pack: Option<Vec<Puzzle>> = pack.map(|entries| {
        let fitting = entries.into_iter().filter(|entry| entry.fits(setup.language));
        fitting.map(|entry| entry.into_puzzle(setup.category.clone())).collect()
    });
    let list = match &pack {
        Some(pack) => pack.iter().collect(),
        None => built_in::words(setup.language, setup.category.as_ref()),
    };
    Some((words::draw(list, setup, &mut seen, &mut rand::rng())?, seen))
}
