//! Hangman, in each way that it is played: `/hangman`, `/daily`, and the daily word's `/announce`.

mod board;
mod channel;
mod daily;
mod dealer;
mod ids;
mod options;
mod race;
mod scores;
mod solo;

use anyhow::Result;
use async_trait::async_trait;

use crate::app::{App, Feature, Request, categories, zones};
use crate::discord::commands::CommandDefinition;
use crate::discord::components::Choice;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Command, Press};
use crate::games::Keyboard;
use crate::games::daily::Zone;
use board::BoardPress;
use channel::ChannelGames;
use daily::{Announcements, Daily};
use dealer::Dealer;
use ids::{BoardId, Id};
use options::Mode;
use race::Races;
use solo::SoloBoards;

pub use daily::{Solvers, Streaks};
pub use scores::Points;

pub struct HangmanFeature {
    channel: ChannelGames,
    races: Races,
    solo: SoloBoards,
    daily: Daily,
    announcements: Announcements,
}

impl HangmanFeature {
    pub fn new(app: &'static App) -> Self {
        let dealer = Dealer::new(app);
        let announcements = Announcements::new(app, dealer);
        Self {
            channel: ChannelGames::new(app, dealer),
            races: Races::new(app, dealer),
            solo: SoloBoards::new(app, dealer),
            daily: Daily::new(app, dealer, announcements),
            announcements,
        }
    }
}

#[async_trait]
impl Feature for HangmanFeature {
    fn commands(&self) -> Vec<CommandDefinition> {
        let daily = CommandDefinition::for_players("daily", []);
        vec![options::definition(), daily, Announcements::definition()]
    }

    fn prefixes(&self) -> &[&'static str] {
        &["h", "s", "d", "race"]
    }

    async fn command(&self, request: &Request, command: &Command) -> Result<Reply> {
        match command.name() {
            "daily" => self.daily.open(request).await,
            "announce" => self.announcements.command(request, command).await,
            _ => match options::checked_mode(request, command)? {
                Mode::Together | Mode::Vote => self.channel.command(request, command).await,
                Mode::Solo => self.solo.command(request, command).await,
                Mode::Race => self.races.command(request, command).await,
            },
        }
    }

    async fn suggest(&self, request: &Request, command: &Command) -> Result<Vec<Choice>> {
        if command.being_typed().0 == "timezone" {
            return Ok(zones::suggest(request, command));
        }
        let language = match command.parsed::<Keyboard>("language") {
            Some(keyboard) => keyboard.language(),
            None => Some(request.settings().await?.language),
        };
        categories::suggest(request, command.being_typed().1, language).await
    }

    async fn press(&self, request: &Request, press: &Press) -> Result<Reply> {
        let again = |setup| options::with_settings(request, setup);
        match Id::parse(&press.id).ok_or_else(|| request.unknown())? {
            Id::Board(board, control) => {
                let press = BoardPress { request, board, control, typed: press.values.concat() };
                match board {
                    BoardId::Channel(board) => self.channel.press(board, press).await,
                    BoardId::Solo(_) => self.solo.press(press).await,
                    BoardId::Daily(board) => self.daily.press(board, press).await,
                    BoardId::Race(board) => self.races.press(request, board, Some(press)).await,
                }
            }
            Id::ChannelAgain(setup) => self.channel.again(request, again(setup).await?).await,
            Id::SecretForm(_, setup) => self.channel.set_word(request, setup, &press.values).await,
            Id::SoloAgain(after, setup) => {
                self.solo.again(request, after, again(setup).await?).await
            }
            Id::OpenDaily => self.daily.open(request).await,
            Id::Share(board) => self.daily.share(request, board).await,
            Id::ConfirmGiveUp(board) => self.daily.confirm_give_up(request, board).await,
            Id::Join(race) => self.races.join(request, race).await,
            Id::NextWord(board) => self.races.press(request, board, None).await,
            Id::EndRace(race) => self.races.end_early(request, race, false).await,
            Id::ConfirmEndRace(race) => self.races.end_early(request, race, true).await,
            Id::QuizForm(_, size, setup) => {
                self.races.set_quiz(request, size, setup, &press.values.concat()).await
            }
            Id::Results(race) => self.races.results(request, race).await,
            Id::RaceAgain(_, size, setup) => {
                self.races.again(request, size, again(setup).await?).await
            }
        }
    }

    async fn describe_settings(&self, request: &Request) -> Result<Option<String>> {
        self.announcements.describe(request).await.map(Some)
    }

    async fn change_zone(&self, request: &Request, new: &Zone) -> Result<()> {
        self.announcements.change_zone(request, new.clone()).await
    }
}
