//! Finding and drawing from a built-in list or a server's pack.

use anyhow::{Context, Result};
use tracing::warn;

use super::App;
use super::failure::Notice;
use crate::discord::components::{Choice, MOST_CHOICES};
use crate::discord::interaction::Caller;
use crate::games::hangman::{Category, Puzzle, Setup};
use crate::games::{Alphabet, Language, Scope, Timestamp};
use crate::store::Slot;
use crate::wording::hangman::{self as wording, category_named};
use crate::wording::{language_name, say};
use crate::words::{self, Entry, PackName, Seen, built_in};

/// However many packs a server has, they leave room for the built-in categories, and the reverse.
const PACKS_AT_LEAST: usize = 10;

/// The server's pack of that name, or else the built-in category.
pub async fn category(app: &App, caller: &Caller, typed: &str) -> Result<Category> {
    let pack = app.store.find_pack(caller.scope, typed).await?;
    let pack = pack.map(|pack| Category::Pack(pack.as_str().into()));
    pack.or_else(|| category_named(typed))
        .with_context(|| Notice(say!(caller.language, "unknown-category")))
}

/// The server's packs, first since their names are harder to guess, and the built-in categories
/// of `words` if that is given.
pub async fn suggest(
    app: &App,
    caller: &Caller,
    typed: &str,
    words: Option<Language>,
) -> Result<Vec<Choice>> {
    let typed = typed.trim().to_lowercase();
    let matches = |choice: &Choice| {
        choice.name.to_lowercase().contains(&typed) || choice.value.contains(&typed)
    };
    let packs = app.store.pack_names(caller.scope).await?;
    // A pack of the same name would be played instead.
    let reachable = |id: &&str| packs.iter().all(|pack| pack.key() != *id);
    let choice = |id: &str| Choice {
        name: wording::category(caller.language, &Category::BuiltIn(id.into())),
        value: id.into(),
    };
    let categories = words.into_iter().flat_map(built_in::categories).filter(reachable);
    let categories: Vec<Choice> = categories.map(choice).filter(matches).collect();
    let room = MOST_CHOICES.saturating_sub(categories.len()).max(PACKS_AT_LEAST);
    let packs =
        packs.iter().map(|pack| Choice { name: pack.as_str().into(), value: pack.as_str().into() });
    Ok(packs.filter(matches).take(room).chain(categories).take(MOST_CHOICES).collect())
}

/// Also returns what will have been seen once the game starts.
pub async fn draw(app: &App, caller: &Caller, setup: &Setup, seen: Seen) -> Result<(Puzzle, Seen)> {
    let pack = match &setup.category {
        Some(Category::Pack(name)) => Some(sample(app, caller, name, setup.language).await?),
        _ => None,
    };
    let owned = setup.clone();
    // Ranking thousands of words would hold up the presses that share this thread.
    let drawn = tokio::task::spawn_blocking(move || draw_from(pack, &owned, seen)).await?;
    drawn.with_context(|| {
        Notice(say!(caller.language, "empty-category", language = language_name(setup.language)))
    })
}

/// Nobody waits for this: at worst, a word comes again early.
pub fn note_seen(app: &'static App, slot: Slot, scope: Scope, seen: Seen) {
    app.tasks.spawn(async move {
        if let Err(error) = app.store.set_seen(slot, scope, &seen, Timestamp::now()).await {
            warn!("a word was not noted as seen: {error}");
        }
    });
}

/// At least one word, each of which fits the keys.
async fn sample(app: &App, caller: &Caller, pack: &str, keys: Language) -> Result<Vec<Entry>> {
    let unknown = || Notice(say!(caller.language, "unknown-category"));
    let name = PackName::new(pack).with_context(unknown)?;
    let mut entries = app.store.sample(caller.scope, &name, Alphabet::of(keys)).await?;
    entries.retain(|entry| entry.fits(keys));
    if entries.is_empty() {
        app.store.find_pack(caller.scope, pack).await?.with_context(unknown)?;
        anyhow::bail!(Notice(say!(
            caller.language,
            "pack-does-not-fit",
            language = language_name(keys)
        )));
    }
    Ok(entries)
}

fn draw_from(pack: Option<Vec<Entry>>, setup: &Setup, mut seen: Seen) -> Option<(Puzzle, Seen)> {
    let puzzle = |entry: Entry| entry.into_puzzle(setup.category.clone());
    let pack: Option<Vec<Puzzle>> = pack.map(|entries| entries.into_iter().map(puzzle).collect());
    let list = match &pack {
        Some(pack) => pack.iter().collect(),
        None => built_in::words(setup.language, setup.category.as_ref()),
    };
    Some((words::draw(list, setup, &mut seen, &mut rand::rng())?, seen))
}
