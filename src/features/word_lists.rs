//! Finding and drawing from a built-in list or a server's pack.

use anyhow::{Context, Result};
use tracing::warn;

use super::App;
use super::effective_settings::Settings;
use super::failure::{Refused, refused};
use crate::discord::components::{Choice, MOST_CHOICES};
use crate::discord::interaction::Interaction;
use crate::games::daily::Calendar;
use crate::games::hangman::{Category, Puzzle, Setup};
use crate::games::{Keyboard, Language, Place};
use crate::live::Snapshot;
use crate::store::{self, SeenBy, Slot};
use crate::wording::hangman::{self as wording, category_named};
use crate::words::{self, NoWords, PackEntry, PackName, Seen, Wanted, built_in};

/// However many packs a server has, they leave room for the built-in categories, and the reverse.
const PACKS_AT_LEAST: usize = 10;

/// The server's pack of that name, or else the built-in category.
pub async fn category(app: &App, caller: &Interaction, typed: &str) -> Result<Category> {
    let pack = app.store.find_pack(caller.place, typed).await?;
    let pack = pack.map(|pack| Category::Pack(pack.as_str().into()));
    pack.or_else(|| category_named(typed))
        .with_context(|| refused!(caller.language, "unknown-category"))
}

/// The keys of a game that names none: those of the pack that it draws from, or else the server's.
pub async fn keyboard(
    app: &App,
    caller: &Interaction,
    settings: &Settings,
    asked: Option<&Category>,
) -> store::Result<Keyboard> {
    let servers = settings.language.keyboard();
    let category = asked.or(settings.saved.category.as_ref());
    let Some(Category::Pack(pack)) = category else { return Ok(servers) };
    let Some(pack) = PackName::new(pack) else { return Ok(servers) };
    let Some(own) = app.store.pack_keyboard(caller.place, &pack).await? else { return Ok(servers) };
    // The built-in words stand in for a server's pack that has none to give.
    let has_no_stand_in = asked.is_none() && own.language().is_none();
    if has_no_stand_in && list(app, caller.place, category, own).await?.is_err() {
        return Ok(servers);
    }
    Ok(own)
}

/// The server's packs, first since their names are harder to guess, and the built-in categories
/// of `words` if that is given.
pub async fn suggest(
    app: &App,
    caller: &Interaction,
    typed: &str,
    words: Option<Language>,
) -> Result<Vec<Choice>> {
    let matches = |choice: &Choice| choice.matches(typed);
    let packs = app.store.pack_names(caller.place).await?;
    // A pack of the same name would be played instead.
    let reachable = |id: &&str| packs.iter().all(|pack| pack.key() != *id);
    let choice = |id: &str| Choice {
        name: wording::category(caller.language, &Category::BuiltIn(id.into())),
        value: id.into(),
    };
    let categories = words.into_iter().flat_map(built_in::categories).filter(reachable);
    let categories: Vec<Choice> = categories.map(choice).filter(matches).collect();
    let room = MOST_CHOICES.saturating_sub(categories.len()).max(PACKS_AT_LEAST);
    let packs = packs.iter().map(|pack| Choice::plain(pack.as_str()));
    Ok(packs.filter(matches).take(room).chain(categories).take(MOST_CHOICES).collect())
}

/// At least one word.
pub struct Drawn {
    pub puzzles: Vec<Puzzle>,
    /// What will have been seen once they are played.
    pub seen: Seen,
}

/// From the game's category. If it names none, from the server's, or from all the built-in words
/// if that has nothing to give. Today's daily word is passed over while the list has another.
pub async fn draw(
    app: &App,
    caller: &Interaction,
    settings: &Settings,
    setup: &Setup,
    wanted: Wanted<'_>,
    mut seen: Seen,
) -> Result<Drawn> {
    let category = setup.category.as_ref().or(settings.saved.category.as_ref());
    let keyboard = setup.keyboard;
    let list = match list(app, caller.place, category, keyboard).await? {
        Err(_) if setup.category.is_none() => built_in_list(None, keyboard),
        found => found,
    };
    let list =
        list.map_err(|why| Refused::new(wording::no_words(caller.language, why, keyboard)))?;
    let mut list: Vec<&Puzzle> = match &list {
        List::BuiltIn(puzzles) => puzzles.clone(),
        List::Pack(puzzles) => puzzles.iter().collect(),
    };
    let today = settings.zone.day_at(app.clock.now());
    if let Some(calendar) = calendar(app, caller.place).await?
        && let Some((_, daily)) = calendar.game().word(today)
        && list.iter().any(|puzzle| puzzle.word != daily.word)
    {
        list.retain(|puzzle| puzzle.word != daily.word);
    }
    Ok(Drawn { puzzles: words::draw(list, setup, wanted, &mut seen, &mut rand::rng()), seen })
}

/// A place's daily words. A damaged calendar has been put aside, and a new one will do.
pub async fn calendar(app: &App, place: Place) -> store::Result<Option<Snapshot<Calendar, ()>>> {
    match app.calendars.get_cached(Slot(place.0)).await {
        Err(store::Error::Corrupt) => Ok(None),
        known => known,
    }
}

/// Nobody waits for this: at worst, a word comes again early.
pub fn note_seen(app: &'static App, by: SeenBy, place: Place, seen: Seen) {
    app.tasks.spawn(async move {
        if let Err(error) = app.store.set_seen(by, place, &seen, app.clock.now()).await {
            warn!("a word was not noted as seen: {error}");
        }
    });
}

/// At least one word, each of which fits the keys.
enum List {
    BuiltIn(Vec<&'static Puzzle>),
    Pack(Vec<Puzzle>),
}

fn built_in_list(category: Option<&Category>, keyboard: Keyboard) -> Result<List, NoWords> {
    keyboard.language().ok_or(NoWords::NoneBuiltIn)?;
    let words = built_in::words(keyboard, category);
    if words.is_empty() { Err(NoWords::NotInThisLanguage) } else { Ok(List::BuiltIn(words)) }
}

async fn list(
    app: &App,
    place: Place,
    category: Option<&Category>,
    keyboard: Keyboard,
) -> store::Result<Result<List, NoWords>> {
    let Some(Category::Pack(pack)) = category else { return Ok(built_in_list(category, keyboard)) };
    let Some(name) = PackName::new(pack) else { return Ok(Err(NoWords::NoSuchPack)) };
    let entries = app.store.sample(place, &name, keyboard).await?.into_iter();
    let puzzle = |saved: PackEntry| saved.entry.into_puzzle(keyboard, category.cloned());
    let puzzles: Vec<Puzzle> = entries.filter_map(puzzle).collect();
    if !puzzles.is_empty() {
        return Ok(Ok(List::Pack(puzzles)));
    }
    Ok(Err(app
        .store
        .find_pack(place, pack)
        .await?
        .map_or(NoWords::NoSuchPack, |_| NoWords::PackDoesNotFit)))
}
