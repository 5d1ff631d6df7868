//! Drawing a word from a built-in list or a server's pack.

use anyhow::{Context, Result};

use super::slot;
use crate::discord::Bot;
use crate::discord::failure::Notice;
use crate::discord::interaction::Caller;
use crate::games::hangman::{Category, Puzzle, Setup};
use crate::wording::hangman::category_named;
use crate::wording::{language_name, say};
use crate::words::{self, Seen, built_in};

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
    let pack: Vec<Puzzle>;
    let (list, if_empty) = match &setup.category {
        Some(category @ Category::Pack(name)) => {
            let name = bot.store.find_pack(caller.scope, name).await?;
            let name = name.with_context(|| Notice(say!(caller.language, "unknown-category")))?;
            let fitting = bot
                .store
                .pack(caller.scope, &name)
                .await?
                .into_iter()
                .filter(|entry| entry.fits(setup.language));
            pack = fitting.map(|entry| entry.into_puzzle(category.clone())).collect();
            (pack.iter().collect(), "pack-does-not-fit")
        }
        category => (built_in::words(setup.language, category.as_ref()), "empty-category"),
    };
    let mut seen = bot.store.seen(slot(caller)).await?;
    let puzzle = words::draw(list, setup, &mut seen, &mut rand::rng());
    let puzzle = puzzle.with_context(|| {
        Notice(say!(caller.language, if_empty, language = language_name(setup.language)))
    })?;
    Ok((puzzle, seen))
}
