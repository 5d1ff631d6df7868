//! `/words list`, `remove` and `export`.

use anyhow::{Context, Result, ensure};
use tokio::task::spawn_blocking;

use super::view;
use crate::app::{Request, refused};
use crate::discord::components::Message;
use crate::discord::delivery::Reply;
use crate::discord::interaction::Command;
use crate::discord::markdown::escape;
use crate::games::Language;
use crate::wording::say;
use crate::words::spreadsheet::Spreadsheet;
use crate::words::{Entry, PackName, export, pack};

pub fn list(request: &Request) -> Reply {
    let language = request.language;
    request.defer(async move |request| {
        Ok(view::list(language, &request.app.store.pack_sizes(request.place).await?))
    })
}

/// The press that confirms `/words remove` of a whole pack.
pub fn delete(request: &Request, pack: PackName) -> Reply {
    let language = request.language;
    request.defer(async move |request| {
        let deleted = request.app.store.remove_words(request.place, &pack, None).await?;
        let outcome = if deleted { "pack-deleted" } else { "unknown-pack" };
        Ok(vec![Message::text(say!(language, outcome))])
    })
}

pub async fn remove(request: &Request, command: &Command) -> Result<Reply> {
    let pack = existing(request, command).await?;
    let language = request.language;
    let Some(word) = command.text("word").map(|typed| Entry::new(typed, "")) else {
        let size = request.app.store.pack_size(request.place, &pack).await?;
        return Ok(Reply::message(view::delete_question(language, &pack, size).private()));
    };
    Ok(request.defer(async move |request| {
        let name = escape(pack.as_str());
        let absent = || refused!(language, "word-not-in-pack", pack = &name);
        let word = word.map_err(|_| absent())?;
        let own_keys = request.app.store.pack_keyboard(request.place, &pack).await?;
        let keyboard = own_keys.unwrap_or(request.settings().await?.language.keyboard());
        let saved = request.app.store.pack(request.place, &pack).await?;
        let found = spawn_blocking(move || pack::find(saved, &word, keyboard))
            .await?
            .with_context(absent)?;
        request.app.store.remove_words(request.place, &pack, Some(&found)).await?;
        let removed =
            say!(language, "word-removed", word = escape(&found.entry.text), pack = &name);
        Ok(vec![Message::text(removed)])
    }))
}

pub async fn export(request: &Request, command: &Command) -> Result<Reply> {
    let pack = existing(request, command).await?;
    let language = request.language;
    Ok(request.defer(async move |request| {
        let saved = request.app.store.pack(request.place, &pack).await?;
        let entries: Vec<Entry> = saved.into_iter().map(|it| it.entry).collect();
        ensure!(!entries.is_empty(), refused!(language, "unknown-pack"));
        let size = entries.len();
        let files = spawn_blocking(move || export::parts(&entries)).await??;
        Ok(export_messages(language, &pack, size, files))
    }))
}

fn export_messages(
    language: Language,
    pack: &PackName,
    size: usize,
    parts: Vec<Spreadsheet>,
) -> Vec<Message> {
    let stem = pack.key().replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let stem = Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("words");
    let message = |(number, part): (u32, Spreadsheet)| {
        let name = if number == 1 { stem.to_owned() } else { format!("{stem}-{number}") };
        Message::text(view::line(language, pack.as_str(), size))
            .attaching(part.named(&name))
            .private()
    };
    (1..).zip(parts).map(message).collect()
}

async fn existing(request: &Request, command: &Command) -> Result<PackName> {
    let typed = command.text("pack").unwrap_or_default();
    let found = request.app.store.find_pack(request.place, typed).await?;
    found.with_context(|| refused!(request.language, "unknown-pack"))
}
