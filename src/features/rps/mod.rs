//! `/rps`: any number of matches a channel.

mod challenges;
mod ids;
mod matches;
mod scores;
mod start;
mod view;

use anyhow::Result;
use async_trait::async_trait;
use strum::VariantArray;

use crate::app::{Feature, Request};
use crate::discord::commands::{CommandDefinition, OptionKind, optional};
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Command, Press};
use crate::games::rps::{Rules, Variant};
use ids::{Against, Id};

pub use matches::Rps;
pub use scores::Ratings;

#[async_trait]
impl Feature for Rps {
    fn commands(&self) -> Vec<CommandDefinition> {
        let options = [
            optional("opponent", OptionKind::User),
            optional("against", OptionKind::one_of(Against::VARIANTS)),
            optional("best-of", OptionKind::OneOfNumbers(&Rules::BEST_OF)),
            optional("variant", OptionKind::one_of(Variant::VARIANTS)),
        ];
        vec![CommandDefinition::for_players("rps", options)]
    }

    fn prefixes(&self) -> &[&'static str] {
        &["r"]
    }

    async fn command(&self, request: &Request, command: &Command) -> Result<Reply> {
        self.start(request, start::asked_for(request, command)?).await
    }

    async fn press(&self, request: &Request, press: &Press) -> Result<Reply> {
        match Id::parse(&press.id).ok_or_else(|| request.unknown())? {
            Id::Move { game, made } => self.play(request, game, made).await,
            Id::Again { rules, against } => self.again(request, against, rules).await,
            Id::Replay { rules, game, player } if player == request.player.id => {
                self.replay(request, game, rules).await
            }
            Id::Replay { rules, .. } => self.again(request, Against::Bot, rules).await,
            Id::Rematch { rules, game, players } => {
                self.rematch(request, game, players, rules).await
            }
        }
    }
}
