//! `/words`: a server's own packs.

mod add;
mod view;

use std::sync::Arc;

use anyhow::{Context, Result};

use super::Bot;
use super::components::Message;
use super::delivery::Reply;
use super::failure::Notice;
use super::interaction::{Caller, Command};
use super::markdown::escape;
use crate::wording::say;
use crate::words::{Entry, PackName, export};

pub async fn command(bot: &Arc<Bot>, caller: &Caller, command: &Command) -> Result<Reply> {
    match command.subcommand() {
        "import" => add::from_file(bot, caller, command),
        "add" => add::from_list(bot, caller, command),
        "remove" => remove(bot, caller, command).await,
        "export" => export(bot, caller, command).await,
        _ => {
            let (bot, scope, language) = (bot.clone(), caller.scope, caller.language);
            Ok(Reply::later(caller, async move {
                Ok(view::list(language, &bot.store.pack_sizes(scope).await?))
            }))
        }
    }
}

/// The press that confirms `/words remove` of a whole pack.
pub fn delete(bot: &Arc<Bot>, caller: &Caller, pack: PackName) -> Reply {
    let (bot, scope, language) = (bot.clone(), caller.scope, caller.language);
    Reply::later(caller, async move {
        let deleted = bot.store.remove_words(scope, &pack, None).await?;
        Ok(vec![Message::text(say!(
            language,
            if deleted { "pack-deleted" } else { "unknown-pack" }
        ))])
    })
}

async fn remove(bot: &Bot, caller: &Caller, command: &Command) -> Result<Reply> {
    let (pack, language) = (existing(bot, caller, command).await?, caller.language);
    let Some(typed) = command.text("word") else {
        let size = bot.store.pack_size(caller.scope, &pack).await?;
        return Ok(Reply::Message(view::delete_question(language, pack, size).private()));
    };
    let name = escape(pack.as_str());
    Ok(Reply::notice(match Entry::new(typed, "") {
        Ok(word) if bot.store.remove_words(caller.scope, &pack, Some(&word)).await? => {
            say!(language, "word-removed", word = escape(&word.text), pack = name)
        }
        _ => say!(language, "word-not-in-pack", pack = name),
    }))
}

async fn export(bot: &Arc<Bot>, caller: &Caller, command: &Command) -> Result<Reply> {
    let pack = existing(bot, caller, command).await?;
    let (bot, scope, language) = (bot.clone(), caller.scope, caller.language);
    Ok(Reply::later(caller, async move {
        let entries = bot.store.pack(scope, &pack).await?;
        anyhow::ensure!(!entries.is_empty(), Notice(say!(language, "unknown-pack")));
        let size = entries.len();
        let files = tokio::task::spawn_blocking(move || export::files(&entries)).await?;
        Ok(view::export(language, &pack, size, files))
    }))
}

async fn existing(bot: &Bot, caller: &Caller, command: &Command) -> Result<PackName> {
    let found = bot.store.find_pack(caller.scope, command.text("pack").unwrap_or_default()).await?;
    found.with_context(|| Notice(say!(caller.language, "unknown-pack")))
}
