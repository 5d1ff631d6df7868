//! The lists that a game's word can come from: the built-in categories, and a server's packs.

use anyhow::{Context, Result};

use super::{Request, refused};
use crate::discord::components::{Choice, MOST_CHOICES};
use crate::games::Language;
use crate::games::hangman::Category;
use crate::wording::hangman::{category, category_named};
use crate::words::built_in;

/// However many packs a server has, they leave room for the built-in categories, and the reverse.
const PACKS_AT_LEAST: usize = 10;

/// The server's pack of that name, or else the built-in category.
pub async fn named(request: &Request, typed: &str) -> Result<Category> {
    let pack = request.app.store.find_pack(request.place, typed).await?;
    let pack = pack.map(|pack| Category::Pack(pack.as_str().into()));
    pack.or_else(|| category_named(typed))
        .with_context(|| refused!(request.language, "unknown-category"))
}

/// The server's packs, first since their names are harder to guess, and the built-in categories
/// of `words` if that is given.
pub async fn suggest(
    request: &Request,
    typed: &str,
    words: Option<Language>,
) -> Result<Vec<Choice>> {
    let matches = |choice: &Choice| choice.matches(typed);
    let packs = request.app.store.pack_names(request.place).await?;
    // A pack of the same name would be played instead.
    let reachable = |id: &&str| packs.iter().all(|pack| pack.key() != *id);
    let choice = |id: &str| Choice {
        name: category(request.language, &Category::BuiltIn(id.into())),
        value: id.into(),
    };
    let categories = words.into_iter().flat_map(built_in::categories).filter(reachable);
    let categories: Vec<Choice> = categories.map(choice).filter(matches).collect();
    let room = MOST_CHOICES.saturating_sub(categories.len()).max(PACKS_AT_LEAST);
    let packs = packs.iter().map(|pack| Choice::plain(pack.as_str()));
    Ok(packs.filter(matches).take(room).chain(categories).take(MOST_CHOICES).collect())
}
