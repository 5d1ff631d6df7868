//! `/play`: a menu of every game, fit to pin. It keeps nothing, so its buttons never expire.

mod item;
mod view;

use anyhow::Result;
use async_trait::async_trait;
use strum::VariantArray;

use crate::app::{Feature, Request, Routes};
use crate::discord::commands::CommandDefinition;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Action, Command, Press};
use item::MenuItem;

/// With the routes to the commands that its buttons run.
pub struct Menu(pub Routes);

#[async_trait]
impl Feature for Menu {
    fn commands(&self) -> Vec<CommandDefinition> {
        vec![CommandDefinition::for_players("play", [])]
    }

    fn prefixes(&self) -> &[&'static str] {
        &["play"]
    }

    async fn command(&self, request: &Request, _: &Command) -> Result<Reply> {
        let settings = request.settings().await?;
        let items = MenuItem::VARIANTS.iter().filter(|item| item.is_playable(request, settings));
        Ok(Reply::message(view::menu(settings.language, &Vec::from_iter(items.copied()))))
    }

    async fn press(&self, request: &Request, press: &Press) -> Result<Reply> {
        let item = MenuItem::with_id(&press.id).ok_or_else(|| request.unknown())?;
        self.0.answer(request, &Action::Command(item.command())).await
    }
}
