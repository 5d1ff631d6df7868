//! `/help`: the way to the menu, then each feature's part, in the order that they are listed.

use anyhow::Result;
use async_trait::async_trait;

use super::{App, Feature};
use crate::discord::commands::CommandDefinition;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Interaction};
use crate::wording::{lines, say};

pub struct Help;

#[async_trait]
impl Feature for Help {
    fn commands(&self, _: &App) -> Vec<CommandDefinition> {
        vec![CommandDefinition::for_players("help", [])]
    }

    fn handles(&self, _: &Interaction, action: &Action) -> bool {
        action.subject() == "help"
    }

    async fn answer(
        &'static self,
        app: &'static App,
        caller: &Interaction,
        _: Action,
    ) -> Result<Reply> {
        let parts = app.features().map(|feature| Some(say!(caller.language, feature.help()?)));
        let anywhere =
            app.discord.has_user_install().then(|| say!(caller.language, "help-anywhere"));
        let policy = app.discord.privacy_policy();
        let privacy = policy.map(|url| say!(caller.language, "privacy-policy", url = url));
        Ok(Reply::private_text(lines(
            [Some(say!(caller.language, "help-play"))]
                .into_iter()
                .chain(parts)
                .chain([anywhere, privacy]),
        )))
    }
}
