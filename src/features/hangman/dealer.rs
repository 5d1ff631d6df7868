//! Draws words from a built-in list or a server's pack.

use std::sync::Arc;

use anyhow::{Context, Result};
use tracing::warn;

use crate::app::{App, LockName, Refused, Request, Settings};
use crate::games::daily::{Calendar, Day};
use crate::games::hangman::{Category, PRIVATE_LIVES, Puzzle, Setup};
use crate::games::{GameId, Keyboard, Place, Saved, Word};
use crate::live::LiveRecords;
use crate::store::{self, SeenBy, Slot, Store};
use crate::wording::hangman::no_words;
use crate::words::{self, NoWords, PackEntry, PackName, Seen, Wanted, built_in};

#[derive(Clone, Copy)]
pub struct Dealer {
    /// Every game that draws a word looks here, so as not to give today's away.
    calendars: &'static LiveRecords<Calendar>,
}

/// At least one word.
pub struct Dealt {
    pub puzzles: Vec<Puzzle>,
    to: SeenBy,
    /// What will have been seen once they are played.
    seen: Seen,
}

/// A shorter word is not worth a day's wait, and one of the hardest would end nearly every streak.
const FOR_A_DAY: Wanted = Wanted { letters: 5, fair: true, ..Wanted::ONE };

impl Dealer {
    pub fn new(app: &App) -> Self {
        Self { calendars: app.registry.records() }
    }

    /// As many as `count`, of those that `to` has gone longest without.
    pub async fn deal(
        self,
        request: &Request,
        setup: &Setup,
        count: usize,
        to: SeenBy,
    ) -> Result<Dealt> {
        let mut seen = request.app.store.seen(to).await?;
        let is_todays = self.is_todays(request, setup.keyboard).await?;
        let puzzles =
            draw(request, setup, Wanted { count, ..Wanted::ONE }, is_todays, &mut seen).await?;
        Ok(Dealt { puzzles, to, seen })
    }

    /// It is drawn when it is first asked for.
    pub async fn daily_word(self, request: &Request, day: Day) -> Result<(Keyboard, Puzzle)> {
        let place = request.place;
        let _my_turn = request.app.locks.acquire(LockName::DailyWord(place)).await;
        let calendar = &self.calendar(place).await?.state;
        if let Some((keys, puzzle)) = calendar.word(day) {
            return Ok((keys, puzzle.clone()));
        }
        let setup = Setup::new(PRIVATE_LIVES, keyboard(request, None).await?);
        let dealt_lately = &request.app.store.dealt_lately(place, request.now()).await?;
        let wanted = Wanted { dealt_lately, ..FOR_A_DAY };
        let mut known = request.app.store.words_in_open_races(place, request.now()).await?;
        known.extend(calendar.word(day.before(1)).map(|(_, yesterdays)| yesterdays.word.clone()));
        let mut seen = Seen(calendar.seen.clone());
        let drawn = draw(request, &setup, wanted, |word| known.contains(word), &mut seen).await?;
        let added = self.calendars.update(Slot(place.0), place, move |saved, _| {
            saved.state.add(day, setup.keyboard, &drawn[0], &seen.0);
        });
        let calendar = added.await?;
        let (keys, puzzle) = calendar.word(day).context("the day's word vanished")?;
        Ok((keys, puzzle.clone()))
    }

    /// Tells whether a word, as `keyboard` writes it, is today's daily word.
    pub async fn is_todays(
        self,
        request: &Request,
        keyboard: Keyboard,
    ) -> store::Result<impl Fn(&Word) -> bool + use<>> {
        let today = request.settings().await?.zone.day_at(request.now());
        let calendar = &self.calendar(request.place).await?.state;
        let daily = calendar
            .word(today)
            .map(|(keys, daily)| (keys, daily.word.base_letters(), daily.word.clone()));
        Ok(move |word: &Word| {
            daily.as_ref().is_some_and(|(keys, letters, daily)| {
                if *keys == keyboard { word == daily } else { word.base_letters() == *letters }
            })
        })
    }

    /// The word of the day before `today`, unless it is today's too, or is all that today's can be.
    pub async fn yesterdays_word(
        self,
        store: &Store,
        place: Place,
        settings: &Settings,
        today: Day,
    ) -> store::Result<Option<Word>> {
        let calendar = &self.calendar(place).await?.state;
        let Some((keyboard, Puzzle { word, .. })) = calendar.word(today.before(1)) else {
            return Ok(None);
        };
        let is_the_same = |other: &Puzzle| other.word.base_letters() == word.base_letters();
        let is_todays = match calendar.word(today) {
            Some((_, todays)) => is_the_same(todays),
            None => {
                matches!(list(store, place, settings.saved.category.as_ref(), keyboard).await?, Ok(List::Pack(all)) if all.iter().all(is_the_same))
            }
        };
        Ok((!is_todays).then(|| word.clone()))
    }

    pub async fn note_as_told(self, place: Place, day: Day) -> store::Result<()> {
        let noted = self.calendars.update(Slot(place.0), place, move |saved, _| {
            saved.state.told = saved.state.told.max(Some(day))
        });
        noted.await.map(drop)
    }

    /// A damaged calendar has been put aside, and a new one will do.
    pub async fn calendar(self, place: Place) -> store::Result<Arc<Saved<Calendar>>> {
        let known = match self.calendars.get_cached(Slot(place.0)).await {
            Err(store::Error::Corrupt) => None,
            known => known?,
        };
        Ok(known.map_or_else(|| Arc::new(Saved::empty(GameId(place.0), place)), |it| it.saved))
    }
}

impl Dealt {
    /// Nobody waits for this: at worst, a word comes again early.
    pub fn note_as_seen(self, request: &Request) {
        let app = request.app;
        let place = request.place;
        app.tasks.spawn(async move {
            if let Err(error) =
                app.store.set_seen(self.to, place, &self.seen, app.clock.now()).await
            {
                warn!("a word was not noted as seen: {error}");
            }
        });
    }
}

/// From the game's category. If it names none, from the server's, or from all the built-in words
/// if that has nothing to give. An unwanted word is passed over while the list has another.
async fn draw(
    request: &Request,
    setup: &Setup,
    wanted: Wanted<'_>,
    is_unwanted: impl Fn(&Word) -> bool,
    seen: &mut Seen,
) -> Result<Vec<Puzzle>> {
    let settings = request.settings().await?;
    let category = setup.category.as_ref().or(settings.saved.category.as_ref());
    let keyboard = setup.keyboard;
    let list = match list(&request.app.store, request.place, category, keyboard).await? {
        Err(_) if setup.category.is_none() => built_in_list(None, keyboard),
        found => found,
    };
    let list = list.map_err(|why| Refused::new(no_words(request.language, why, keyboard)))?;
    let list: Vec<&Puzzle> = match &list {
        List::BuiltIn(puzzles) => puzzles.clone(),
        List::Pack(puzzles) => puzzles.iter().collect(),
    };
    let others: Vec<&Puzzle> =
        list.iter().copied().filter(|puzzle| !is_unwanted(&puzzle.word)).collect();
    let list = if others.is_empty() { list } else { others };
    Ok(words::draw(list, setup, wanted, seen, &mut rand::rng()))
}

/// The keys of a game that names none: those of the pack that it draws from, or else the server's.
pub async fn keyboard(request: &Request, asked: Option<&Category>) -> store::Result<Keyboard> {
    let settings = request.settings().await?;
    let servers = settings.language.keyboard();
    let category = asked.or(settings.saved.category.as_ref());
    let Some(Category::Pack(pack)) = category else { return Ok(servers) };
    let Some(pack) = PackName::new(pack) else { return Ok(servers) };
    let Some(own) = request.app.store.pack_keyboard(request.place, &pack).await? else {
        return Ok(servers);
    };
    // The built-in words stand in for a server's pack that has none to give.
    let has_no_stand_in = asked.is_none() && own.language().is_none();
    if has_no_stand_in && list(&request.app.store, request.place, category, own).await?.is_err() {
        return Ok(servers);
    }
    Ok(own)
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
    store: &Store,
    place: Place,
    category: Option<&Category>,
    keyboard: Keyboard,
) -> store::Result<Result<List, NoWords>> {
    let Some(Category::Pack(pack)) = category else { return Ok(built_in_list(category, keyboard)) };
    let Some(name) = PackName::new(pack) else { return Ok(Err(NoWords::NoSuchPack)) };
    let entries = store.sample(place, &name, keyboard).await?.into_iter();
    let puzzle = |saved: PackEntry| saved.entry.into_puzzle(keyboard, category.cloned());
    let puzzles: Vec<Puzzle> = entries.filter_map(puzzle).collect();
    if !puzzles.is_empty() {
        return Ok(Ok(List::Pack(puzzles)));
    }
    let exists = store.find_pack(place, pack).await?.is_some();
    Ok(Err(if exists { NoWords::PackDoesNotFit } else { NoWords::NoSuchPack }))
}
