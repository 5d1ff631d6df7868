//! `/words import` and `/words add`.

use anyhow::{Context, Result, bail, ensure};
use tracing::warn;

use super::view::{self, Report};
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Caller, Command};
use crate::features::App;
use crate::features::Settings;
use crate::features::failure::{Notice, later};
use crate::games::Language;
use crate::store::Added;
use crate::wording::packs::{Unit, rejection};
use crate::wording::say;
use crate::words::import::{self, Import, Rejection};
use crate::words::{LARGEST_FILE, MOST_PACKS, PackName};

pub fn from_file(app: &'static App, caller: &Caller, command: &Command) -> Result<Reply> {
    let (file, language) =
        (command.upload("file").context("an import came with no file")?, caller.language);
    ensure!(file.size <= LARGEST_FILE as u64, rejected(language, Rejection::TooLarge));
    add(app, caller, command, Unit::Line, async move {
        let download = app.account.download(&file.url, LARGEST_FILE).await;
        let download =
            download.inspect_err(|error| warn!("an attachment could not be fetched: {error}"));
        let bytes = download.with_context(|| Notice(say!(language, "file-not-fetched")))?;
        // A megabyte of short lines would hold up the presses that share this thread.
        let read = tokio::task::spawn_blocking(move || import::file(&bytes)).await?;
        Ok(read.map_err(|why| rejected(language, why))?)
    })
}

pub fn from_list(app: &'static App, caller: &Caller, command: &Command) -> Result<Reply> {
    let import = import::list(command.text("words").unwrap_or_default())
        .map_err(|why| rejected(caller.language, why))?;
    add(app, caller, command, Unit::Item, async { Ok(import) })
}

fn add(
    app: &'static App,
    caller: &Caller,
    command: &Command,
    unit: Unit,
    read: impl Future<Output = Result<Import>> + Send + 'static,
) -> Result<Reply> {
    let (owned, language) = (caller.clone(), caller.language);
    let pack = command.text("pack").and_then(PackName::new);
    let pack =
        pack.with_context(|| Notice(say!(language, "pack-name-length", max = PackName::LONGEST)))?;
    Ok(later(caller, async move {
        let (import, keys) = (read.await?, Settings::at(&app.store, &owned).await?.language);
        let added = match &import.entries[..] {
            [] => Added::New(0),
            entries => app.store.add_words(owned.scope, &pack, entries).await?,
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
