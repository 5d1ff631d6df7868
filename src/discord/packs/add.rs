//! `/words import` and `/words add`.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use tracing::warn;

use super::view::{self, Report};
use crate::discord::Bot;
use crate::discord::delivery::Reply;
use crate::discord::failure::Notice;
use crate::discord::interaction::{Caller, Command};
use crate::discord::settings::Settings;
use crate::games::Language;
use crate::store::Added;
use crate::wording::packs::{Unit, rejection};
use crate::wording::say;
use crate::words::import::{self, Import, LARGEST_FILE, Rejection};
use crate::words::{MOST_PACKS, PackName};

pub fn from_file(bot: &Arc<Bot>, caller: &Caller, command: &Command) -> Result<Reply> {
    let (file, language) =
        (command.attachment("file").context("an import came with no file")?, caller.language);
    ensure!(file.size as usize <= LARGEST_FILE, rejected(language, Rejection::TooLarge));
    let (fetcher, url) = (bot.clone(), file.url.clone());
    add(bot, caller, command, Unit::Line, async move {
        let download = fetcher.account.rest.download(&url, LARGEST_FILE).await;
        let download =
            download.inspect_err(|error| warn!("an attachment could not be fetched: {error}"));
        let bytes = download.with_context(|| Notice(say!(language, "file-not-fetched")))?;
        // A megabyte of short lines would hold up the presses that share this thread.
        let read = tokio::task::spawn_blocking(move || import::file(&bytes)).await?;
        Ok(read.map_err(|why| rejected(language, why))?)
    })
}

pub fn from_list(bot: &Arc<Bot>, caller: &Caller, command: &Command) -> Result<Reply> {
    let import = import::list(command.text("words").unwrap_or_default())
        .map_err(|why| rejected(caller.language, why))?;
    add(bot, caller, command, Unit::Item, async { Ok(import) })
}

fn add(
    bot: &Arc<Bot>,
    caller: &Caller,
    command: &Command,
    unit: Unit,
    read: impl Future<Output = Result<Import>> + Send + 'static,
) -> Result<Reply> {
    let (bot, owned, language) = (bot.clone(), caller.clone(), caller.language);
    let pack = command.text("pack").and_then(PackName::new);
    let pack =
        pack.with_context(|| Notice(say!(language, "pack-name-length", max = PackName::LONGEST)))?;
    Ok(Reply::later(caller, async move {
        let (import, keys) = (read.await?, Settings::at(&bot, &owned).await?.language);
        let added = match &import.entries[..] {
            [] => Added::New(0),
            entries => bot.store.add_words(owned.scope, &pack, entries).await?,
        };
        match added {
            Added::New(added) => {
                Ok(vec![view::report(language, &Report { pack, import, unit, added, keys })])
            }
            Added::TooManyPacks => {
                bail!(Notice(say!(language, "too-many-packs", max = MOST_PACKS)))
            }
            Added::TooManyWords => bail!(rejected(language, Rejection::TooManyWords)),
        }
    }))
}

fn rejected(language: Language, why: Rejection) -> Notice {
    Notice(rejection(language, why))
}
