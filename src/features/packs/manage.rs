//! `/words list`, `remove` and `export`.

use anyhow::{Context, Result, ensure};
use tokio::task::spawn_blocking;

use super::view;
use crate::discord::components::Message;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Command, Interaction};
use crate::discord::markdown::escape;
use crate::features::App;
use crate::features::effective_settings::Settings;
use crate::features::failure::{defer, refused};
use crate::wording::say;
use crate::words::{Entry, PackName, export, pack};

pub fn list(app: &'static App, caller: &Interaction) -> Reply {
    let place = caller.place;
    let language = caller.language;
    defer(caller, async move { Ok(view::list(language, &app.store.pack_sizes(place).await?)) })
}

/// The press that confirms `/words remove` of a whole pack.
pub fn delete(app: &'static App, caller: &Interaction, pack: PackName) -> Reply {
    let place = caller.place;
    let language = caller.language;
    defer(caller, async move {
        let deleted = app.store.remove_words(place, &pack, None).await?;
        Ok(vec![Message::text(say!(
            language,
            if deleted { "pack-deleted" } else { "unknown-pack" }
        ))])
    })
}

pub async fn remove(app: &'static App, caller: &Interaction, command: &Command) -> Result<Reply> {
    let pack = existing(app, caller, command).await?;
    let place = caller.place;
    let language = caller.language;
    let Some(word) = command.text("word").map(|typed| Entry::new(typed, "")) else {
        let size = app.store.pack_size(place, &pack).await?;
        return Ok(Reply::message(view::delete_question(language, &pack, size).private()));
    };
    let settings = Settings::load(&app.store, caller).await?;
    Ok(defer(caller, async move {
        let name = escape(pack.as_str());
        let absent = || refused!(language, "word-not-in-pack", pack = &name);
        let word = word.map_err(|_| absent())?;
        let keyboard =
            app.store.pack_keyboard(place, &pack).await?.unwrap_or(settings.language.keyboard());
        let saved = app.store.pack(place, &pack).await?;
        let found = spawn_blocking(move || pack::find(saved, &word, keyboard))
            .await?
            .with_context(absent)?;
        app.store.remove_words(place, &pack, Some(&found)).await?;
        let removed =
            say!(language, "word-removed", word = escape(&found.entry.text), pack = &name);
        Ok(vec![Message::text(removed)])
    }))
}

pub async fn export(app: &'static App, caller: &Interaction, command: &Command) -> Result<Reply> {
    let pack = existing(app, caller, command).await?;
    let place = caller.place;
    let language = caller.language;
    Ok(defer(caller, async move {
        let saved = app.store.pack(place, &pack).await?;
        let entries: Vec<Entry> = saved.into_iter().map(|it| it.entry).collect();
        ensure!(!entries.is_empty(), refused!(language, "unknown-pack"));
        let size = entries.len();
        let files = spawn_blocking(move || export::files(&entries)).await?;
        Ok(view::export(language, &pack, size, files))
    }))
}

async fn existing(app: &App, caller: &Interaction, command: &Command) -> Result<PackName> {
    let found = app.store.find_pack(caller.place, command.text("pack").unwrap_or_default()).await?;
    found.with_context(|| refused!(caller.language, "unknown-pack"))
}
