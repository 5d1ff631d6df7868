//! `/stats`, `/leaderboard`, `/forget-me` and `/reset-scores`, over every game's scores.

mod forget;
mod ids;
mod leaderboard;
mod reset;

use anyhow::Result;
use async_trait::async_trait;
use strum::VariantArray;

use super::effective_settings::Settings;
use super::failure::unknown;
use super::scoreboard::{Period, ScoresOf};
use super::{App, Feature};
use crate::discord::commands::{CommandDefinition, OptionKind, optional};
use crate::discord::components::Message;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Command, Interaction};
use crate::discord::markdown::{heading, name};
use ids::Id;

pub struct Scores;

#[async_trait]
impl Feature for Scores {
    fn commands(&self, app: &App) -> Vec<CommandDefinition> {
        let game = optional("game", OptionKind::one_of(app.scoreboards().map(|game| game.name())));
        vec![
            CommandDefinition::for_players("stats", [optional("user", OptionKind::User)]),
            CommandDefinition::for_players(
                "leaderboard",
                [game, optional("period", OptionKind::one_of(Period::VARIANTS))],
            ),
            CommandDefinition::for_players("forget-me", []),
            CommandDefinition::for_managers("reset-scores", [optional("user", OptionKind::User)]),
        ]
    }

    fn handles(&self, _: &Interaction, action: &Action) -> bool {
        matches!(
            action.subject(),
            "stats" | "leaderboard" | "forget-me" | "forget" | "reset-scores" | "reset"
        )
    }

    async fn answer(
        &'static self,
        app: &'static App,
        caller: &Interaction,
        action: Action,
    ) -> Result<Reply> {
        match (action.subject(), &action) {
            ("stats", Action::Command(command)) => stats(app, caller, command).await,
            ("leaderboard", Action::Command(command)) => {
                leaderboard::command(app, caller, command).await
            }
            ("forget-me", Action::Command(_)) => Ok(forget::ask(caller)),

            ("reset-scores", Action::Command(command)) => reset::ask(caller, command),
            (_, Action::Press { id, .. }) => match Id::parse(id) {
                Some(Id::ForgetHere) => forget::confirm(app, caller, Some(caller.place)),
                Some(Id::ForgetEverywhere) => forget::confirm(app, caller, None),
                Some(Id::ResetEveryone) => reset::confirm(app, caller, None).await,
                Some(Id::ResetPlayer(player)) => reset::confirm(app, caller, Some(player)).await,
                None => unknown(caller),
            },
            _ => unknown(caller),
        }
    }

    fn help(&self) -> Option<&'static str> {
        Some("help-scores")
    }
}

async fn stats(app: &App, caller: &Interaction, command: &Command) -> Result<Reply> {
    let player = command.user("user").map_or_else(|| caller.player.clone(), |user| user.player);
    let settings = Settings::load(&app.store, caller).await?;
    let mut parts = Vec::new();
    let of = ScoresOf::this_season(app, caller.place, &settings).await?;
    for game in app.scoreboards() {
        parts.extend(game.stats(of, player.id).await?);
    }
    Ok(Reply::message(Message::text(format!(
        "{}\n{}",
        heading(&name(&player)),
        parts.join("\n\n")
    ))))
}
