//! `/words`: a server's own packs. They belong to the server and name nobody.

mod add;
mod ids;
mod import_queue;
mod manage;
mod view;

use anyhow::Result;
use async_trait::async_trait;

use super::failure::{require_manager, unknown};
use super::{App, Feature, word_lists};
use crate::discord::commands::{Argument, CommandDefinition, OptionKind, optional, required};
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Interaction};
use ids::Id;

pub struct Packs;

#[async_trait]
impl Feature for Packs {
    fn commands(&self, _: &App) -> Vec<CommandDefinition> {
        let on_a_pack = |name, mut options: Vec<Argument>| {
            options.insert(0, required("pack", OptionKind::Suggested));
            optional(name, OptionKind::Subcommand(options))
        };
        let language = || optional("language", OptionKind::Keyboard);
        let subcommands = [
            on_a_pack(
                "import",
                vec![
                    required("file", OptionKind::File),
                    language(),
                    optional("replace", OptionKind::Flag),
                ],
            ),
            on_a_pack("add", vec![required("words", OptionKind::Text), language()]),
            on_a_pack("remove", vec![optional("word", OptionKind::Text)]),
            on_a_pack("export", Vec::new()),
            optional("list", OptionKind::Subcommand(Vec::new())),
        ];
        vec![CommandDefinition::for_managers("words", subcommands)]
    }

    fn handles(&self, _: &Interaction, action: &Action) -> bool {
        matches!(action.subject(), "words" | "pack")
    }

    async fn answer(
        &'static self,
        app: &'static App,
        caller: &Interaction,
        action: Action,
    ) -> Result<Reply> {
        require_manager(caller)?;
        match action {
            Action::Command(command) => match command.subcommand() {
                "import" => add::from_file(app, caller, &command),
                "add" => add::from_list(app, caller, &command),
                "remove" => manage::remove(app, caller, &command).await,
                "export" => manage::export(app, caller, &command).await,
                _ => Ok(manage::list(app, caller)),
            },
            Action::Suggest(command) => {
                let (_, typed) = command.being_typed();
                word_lists::suggest(app, caller, typed, None).await.map(Reply::suggestions)
            }
            Action::Press { id, .. } => match Id::parse(&id) {
                Some(Id::Delete(pack)) => Ok(manage::delete(app, caller, pack)),
                None => unknown(caller),
            },
            Action::Unknown => unknown(caller),
        }
    }
}
