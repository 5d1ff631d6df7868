//! The options of `/hangman`, which every way of playing it shares.

use anyhow::{Result, ensure};
use futures_util::future::OptionFuture;
use strum::{Display, EnumString, VariantArray};

use super::dealer;
use crate::app::{Request, categories, refused};
use crate::discord::commands::{CommandDefinition, OptionKind, optional};
use crate::discord::interaction::{Command, Location};
use crate::games::Keyboard;
use crate::games::hangman::{Clues, Difficulty, LIVES, LeftToServer, PRIVATE_LIVES, Setup};
use crate::games::race::{DAYS, MINUTES, ROUNDS};

#[derive(Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Together,
    Vote,
    Solo,
    Race,
}

impl Mode {
    /// A board that only its starter would see never takes the channel.
    fn of(request: &Request, command: &Command) -> Self {
        let asked = command.parsed("mode").unwrap_or(Self::Together);
        if asked.is_shared() && !request.is_seen_by_others() { Self::Solo } else { asked }
    }

    fn is_shared(self) -> bool {
        matches!(self, Self::Together | Self::Vote)
    }
}

pub fn definition() -> CommandDefinition {
    let options = [
        optional("mode", OptionKind::one_of(Mode::VARIANTS)),
        optional("own-word", OptionKind::Flag),
        optional("lives", OptionKind::number(LIVES)),
        optional("category", OptionKind::Suggested),
        optional("difficulty", OptionKind::one_of(Difficulty::VARIANTS)),
        optional("language", OptionKind::Keyboard),
        optional("clue", OptionKind::Flag),
        optional("rounds", OptionKind::number(ROUNDS)),
        optional("minutes", OptionKind::number(MINUTES)),
        optional("days", OptionKind::number(DAYS)),
    ];
    CommandDefinition::for_players("hangman", options)
}

/// Refuses options that do not go with the mode.
pub fn checked_mode(request: &Request, command: &Command) -> Result<Mode> {
    let mode = Mode::of(request, command);
    for option in ["rounds", "minutes", "days"].into_iter().filter(|option| command.has(option)) {
        let refusal = || refused!(request.language, "option-without-race", option = option);
        ensure!(mode == Mode::Race, refusal());
    }
    if command.flag("own-word") == Some(true) {
        request.require_public_replies()?;
        ensure!(mode != Mode::Solo, refused!(request.language, "own-word-alone"));
    }
    Ok(mode)
}

pub async fn setup(request: &Request, command: &Command) -> Result<Setup> {
    let mode = Mode::of(request, command);
    let category = command.text("category").map(|typed| categories::named(request, typed));
    let lives = command.number("lives").filter(|lives| LIVES.contains(lives));
    let keyboard = command.parsed("language");
    let setup = Setup {
        lives: lives.unwrap_or(PRIVATE_LIVES),
        keyboard: keyboard.unwrap_or(Keyboard::En),
        own_word: command.flag("own-word").unwrap_or(false),
        category: OptionFuture::from(category).await.transpose()?,
        difficulty: command.parsed("difficulty"),
        voting: mode == Mode::Vote,
        clues: if command.flag("clue") == Some(true) {
            Clues::FromTheStart
        } else {
            Clues::ForAHint
        },
        left_to_server: LeftToServer {
            lives: mode.is_shared() && lives.is_none(),
            keyboard: keyboard.is_none(),
            voting: mode.is_shared() && !command.has("mode"),
        },
    };
    let chooses_a_word =
        setup.category.is_some() || setup.difficulty.is_some() || command.has("rounds");
    ensure!(!(setup.own_word && chooses_a_word), refused!(request.language, "own-word-and-list"));
    with_settings(request, setup).await
}

/// Fills in what was left to the server.
pub async fn with_settings(request: &Request, setup: Setup) -> Result<Setup> {
    let (settings, left) = (request.settings().await?, setup.left_to_server);
    let keyboard = match left.keyboard {
        false => setup.keyboard,
        true if setup.own_word => settings.language.keyboard(),
        true => dealer::keyboard(request, setup.category.as_ref()).await?,
    };
    let lives = if left.lives { settings.lives } else { setup.lives };
    let voting = if left.voting { settings.voting } else { setup.voting };
    Ok(Setup { keyboard, lives, voting, ..setup })
}

pub async fn allow_own_word(request: &Request) -> Result<()> {
    ensure!(request.settings().await?.own_words, refused!(request.language, "own-words-off"));
    ensure!(request.location != Location::BotDm, refused!(request.language, "own-word-in-a-dm"));
    Ok(())
}
