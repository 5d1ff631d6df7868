//! `/stats`, `/leaderboard`, `/forget-me` and `/reset-scores`, over every game's scores.

mod forget;
mod ids;
mod leaderboard;
mod reset;

use anyhow::Result;
use async_trait::async_trait;

use crate::app::{Feature, Period, Request, ScoresOf};
use crate::discord::commands::{CommandDefinition, OptionKind, optional};
use crate::discord::components::Message;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Command, Press};
use crate::discord::markdown::{heading, name};
use crate::games::PlayerId;
use ids::Id;
use leaderboard::Scoreboards;

/// With every game's scoreboards. The first is the default.
pub struct Scores(pub Scoreboards);

#[async_trait]
impl Feature for Scores {
    fn commands(&self) -> Vec<CommandDefinition> {
        let game = optional("game", OptionKind::one_of(self.0.iter().map(|game| game.name())));
        vec![
            CommandDefinition::for_players("stats", [optional("user", OptionKind::User)]),
            CommandDefinition::for_players(
                "leaderboard",
                [game, optional("period", OptionKind::one_of(Period::CHOICES))],
            ),
            CommandDefinition::for_players("forget-me", []),
            CommandDefinition::for_managers("reset-scores", [optional("user", OptionKind::User)]),
        ]
    }

    fn prefixes(&self) -> &[&'static str] {
        &["forget", "reset"]
    }

    async fn command(&self, request: &Request, command: &Command) -> Result<Reply> {
        match command.name() {
            "stats" => self.stats(request, command).await,
            "leaderboard" => leaderboard::command(request, self.0, command).await,
            "forget-me" => Ok(forget::ask(request)),
            _ => reset::ask(request, command),
        }
    }

    async fn press(&self, request: &Request, press: &Press) -> Result<Reply> {
        match Id::parse(&press.id).ok_or_else(|| request.unknown())? {
            Id::ForgetHere => Ok(forget::confirm(request, Some(request.place))),
            Id::ForgetEverywhere => Ok(forget::confirm(request, None)),
            Id::ResetEveryone => reset::end_season(request, self.0).await,
            Id::ResetPlayer(player) => reset::clear_player(request, PlayerId(player)).await,
        }
    }
}

impl Scores {
    async fn stats(&self, request: &Request, command: &Command) -> Result<Reply> {
        let player =
            command.user("user").map_or_else(|| request.player.clone(), |user| user.player);
        let of = ScoresOf::this_season(request).await?;
        let mut parts = Vec::new();
        for game in self.0 {
            parts.extend(game.stats(&of, player.id).await?);
        }
        let text = format!("{}\n{}", heading(&name(&player)), parts.join("\n\n"));
        Ok(Reply::message(Message::text(text)))
    }
}
