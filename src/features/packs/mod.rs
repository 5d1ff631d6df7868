//! `/words`: a server's own packs. They belong to the server and name nobody.

mod add;
mod import_queue;
mod manage;
mod view;

use anyhow::Result;
use async_trait::async_trait;

use crate::app::{Feature, Request, categories};
use crate::discord::commands::{Argument, CommandDefinition, OptionKind, optional, required};
use crate::discord::components::Choice;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Command, Press};
use crate::words::PackName;

pub struct Packs;

#[async_trait]
impl Feature for Packs {
    fn commands(&self) -> Vec<CommandDefinition> {
        let on_a_pack = |name, mut options: Vec<Argument>| {
            options.insert(0, required("pack", OptionKind::Suggested));
            optional(name, OptionKind::Subcommand(options))
        };
        let language = || optional("language", OptionKind::Keyboard);
        let (file, replace) =
            (required("file", OptionKind::File), optional("replace", OptionKind::Flag));
        let subcommands = [
            on_a_pack("import", vec![file, language(), replace]),
            on_a_pack("add", vec![required("words", OptionKind::Text), language()]),
            on_a_pack("remove", vec![optional("word", OptionKind::Text)]),
            on_a_pack("export", Vec::new()),
            optional("list", OptionKind::Subcommand(Vec::new())),
        ];
        vec![CommandDefinition::for_managers("words", subcommands)]
    }

    fn prefixes(&self) -> &[&'static str] {
        &["pack"]
    }

    async fn command(&self, request: &Request, command: &Command) -> Result<Reply> {
        request.require_manager()?;
        match command.subcommand() {
            "import" => add::from_file(request, command),
            "add" => add::from_list(request, command),
            "remove" => manage::remove(request, command).await,
            "export" => manage::export(request, command).await,
            _ => Ok(manage::list(request)),
        }
    }

    async fn suggest(&self, request: &Request, command: &Command) -> Result<Vec<Choice>> {
        request.require_manager()?;
        categories::suggest(request, command.being_typed().1, None).await
    }

    async fn press(&self, request: &Request, press: &Press) -> Result<Reply> {
        request.require_manager()?;
        let pack = press.id.strip_prefix(view::DELETE_ID).and_then(PackName::new);
        Ok(manage::delete(request, pack.ok_or_else(|| request.unknown())?))
    }
}
