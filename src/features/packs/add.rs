//! `/words import` and `/words add`.

use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use tokio::task::spawn_blocking;
use tracing::warn;

use super::import_queue::ImportQueue;
use super::view::{self, KeyAdvice, Report};
use crate::app::{Refused, Request, refused};
use crate::discord::components::Message;
use crate::discord::delivery::Reply;
use crate::discord::interaction::Command;
use crate::games::{Keyboard, Language};
use crate::store::{Added, Addition};
use crate::wording::packs::rejection;
use crate::words::import::{self, Outcome, Rejection};
use crate::words::{LARGEST_FILE, MOST_PACKS, PackKeys, PackName, pack};

static IMPORTS: LazyLock<ImportQueue> = LazyLock::new(ImportQueue::new);

pub fn from_file(request: &Request, command: &Command) -> Result<Reply> {
    let file = command.upload("file").context("an import came with no file")?;
    let language = request.language;
    ensure!(file.size <= LARGEST_FILE as u64, rejected(language, Rejection::TooLarge));
    let destination = Destination::read(request, command)?;
    Ok(request.defer(async move |request| {
        let permit = IMPORTS.wait_for_a_permit(request.app.locks, request.place).await;
        let _permit = permit.with_context(|| refused!(language, "too-many-imports"))?;
        let download = request.app.discord.download(&file.url, LARGEST_FILE).await;
        let download =
            download.inspect_err(|error| warn!("an attachment could not be fetched: {error}"));
        let bytes = download.with_context(|| refused!(language, "file-not-fetched"))?;
        IMPORTS
            .one_at_a_time(destination.add(&request, move |keys| import::file(&bytes, keys)))
            .await
    }))
}

pub fn from_list(request: &Request, command: &Command) -> Result<Reply> {
    let words = command.text("words").unwrap_or_default().to_owned();
    let destination = Destination::read(request, command)?;
    Ok(request.defer(async |request| {
        destination.add(&request, move |keys| import::list(&words, keys)).await
    }))
}

/// The pack that a command's words go to, and how.
struct Destination {
    pack: PackName,
    keyboard: Option<Keyboard>,
    replace: bool,
}

impl Destination {
    fn read(request: &Request, command: &Command) -> Result<Self> {
        let pack = command.text("pack").and_then(PackName::new).with_context(|| {
            refused!(request.language, "pack-name-length", max = PackName::LONGEST)
        })?;
        let replace = command.flag("replace") == Some(true);
        Ok(Self { pack, keyboard: command.parsed("language"), replace })
    }

    async fn add(
        self,
        request: &Request,
        read: impl FnOnce(PackKeys) -> Outcome + Send + 'static,
    ) -> Result<Vec<Message>> {
        let Self { pack, keyboard: asked, replace } = self;
        let language = request.language;
        let old_keyboard = request.app.store.pack_keyboard(request.place, &pack).await?;
        let own_keyboard = asked.or(old_keyboard);
        let has_new_keys = own_keyboard != old_keyboard;
        let keys = PackKeys::new(own_keyboard, request.settings().await?.language.keyboard());
        let saved = request.app.store.pack(request.place, &pack).await?;

        // A megabyte of short lines would hold up the presses that share this thread.
        let prepared = spawn_blocking(move || {
            let import = read(keys)?;
            if asked.is_some() {
                import.ensure_most_fit(keys.keyboard)?;
            }
            let older = saved.iter().map(|old| old.entry.clone());
            let mut entries = import.entries.clone();
            if replace && !entries.is_empty() {
                entries.extend(import.unread_among(older.clone(), keys));
            }
            let merged = pack::merge(if replace { &[] } else { &saved }, &entries, keys);
            // New keys are for the words that the pack has already, too.
            let affected: Vec<_> =
                entries.into_iter().chain(older.filter(|_| has_new_keys && !replace)).collect();
            let advice = KeyAdvice::on(&affected, keys);
            Ok((import, merged, advice))
        });
        let (import, merged, advice) = prepared.await?.map_err(|why| rejected(language, why))?;
        let added = match &merged[..] {
            [] => Added::Words { new: 0, replaced: 0 },
            entries => {
                let addition = Addition { entries, keyboard: asked, replace };
                request.app.store.add_words(request.place, &pack, addition).await?
            }
        };
        match added {
            Added::Words { new, replaced } => {
                // The store counts a word that was kept as both replaced and new.
                let kept = merged.len() - import.entries.len();
                let added = new - kept;
                let replaced = replaced.saturating_sub(kept);
                let report = Report { pack, import, saved: merged, added, replaced, kept, advice };
                Ok(vec![view::report(language, &report)])
            }
            Added::TooManyPacks => {
                bail!(refused!(language, "too-many-packs", max = MOST_PACKS))
            }
            Added::TooManyWords => bail!(rejected(language, Rejection::TooManyWords)),
        }
    }
}

fn rejected(language: Language, why: Rejection) -> Refused {
    Refused::new(rejection(language, why))
}
