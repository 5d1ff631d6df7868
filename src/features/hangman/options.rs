//! The options of `/hangman`, which every way of playing it shares.

use anyhow::{Result, ensure};
use futures_util::future::OptionFuture;
use strum::{Display, EnumString, VariantArray};

use super::dealer;
use crate::app::{Request, categories, refused};
use crate::discord::commands::{CommandDefinition, OptionKind, optional};
use crate::discord::interaction::Command;
use crate::games::hangman::{Clues, Difficulty, LIVES, PRIVATE_LIVES, Setup};
use crate::games::race::{MINUTES, ROUNDS};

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
    ];
    CommandDefinition::for_players("hangman", options)
}

/// Refuses options that do not go with the mode.
pub fn checked_mode(request: &Request, command: &Command) -> Result<Mode> {
    let mode = Mode::of(request, command);
    for option in ["rounds", "minutes"].into_iter().filter(|option| command.has(option)) {
        ensure!(
            mode == Mode::Race,
            refused!(request.language, "option-without-race", option = option)
        );
    }
    if command.flag("own-word") == Some(true) {
        request.require_public_replies()?;
        ensure!(mode.is_shared(), refused!(request.language, "own-word-alone"));
    }
    Ok(mode)
}

pub async fn setup(request: &Request, command: &Command) -> Result<Setup> {
    let settings = request.settings().await?;
    let mode = Mode::of(request, command);
    let usual_lives = if mode.is_shared() { settings.lives } else { PRIVATE_LIVES };
    let category = command.text("category").map(|typed| categories::named(request, typed));
    let category = OptionFuture::from(category).await.transpose()?;
    let own_word = command.flag("own-word").unwrap_or(false);
    let keyboard = match command.parsed("language") {
        Some(asked) => asked,
        None if own_word => settings.language.keyboard(),
        None => dealer::keyboard(request, category.as_ref()).await?,
    };
    let setup = Setup {
        lives: command.number("lives").filter(|lives| LIVES.contains(lives)).unwrap_or(usual_lives),
        keyboard,
        own_word,
        category,
        difficulty: command.parsed("difficulty"),
        voting: mode.is_shared()
            && command.parsed("mode").map_or(settings.voting, |asked: Mode| asked == Mode::Vote),
        clues: if command.flag("clue") == Some(true) {
            Clues::FromTheStart
        } else {
            Clues::ForAHint
        },
    };
    let chooses_a_word = setup.category.is_some() || setup.difficulty.is_some();
    ensure!(!(setup.own_word && chooses_a_word), refused!(request.language, "own-word-and-list"));
    Ok(setup)
}
