//! The three ways to start a game: the command, "Play again", and a secret word's form.

use anyhow::{Context, Result};

use super::{board, slot, view};
use crate::discord::Bot;
use crate::discord::delivery::{Reply, Screen};
use crate::discord::interaction::{Caller, Command};
use crate::games::hangman::{DEFAULT_LIVES, Hangman, LIVES, Puzzle, Refusal, Setup};
use crate::games::{Alphabet, Clue, Language, Record, Timestamp, Word};
use crate::sessions::Turn;
use crate::wording::hangman::{refusal, unplayable};
use crate::wording::say;
use crate::{store, words};

pub async fn command(bot: &Bot, caller: &Caller, command: &Command) -> Result<Reply> {
    let (running, notice) =
        match if_under_way(bot, caller, |game| game.repost(Timestamp::now())).await {
            Err(store::Error::Corrupt) => (None, Some(say!(caller.language, "notice-corrupt"))),
            running => (running?, None),
        };
    if let Some(turn) = running {
        let unused = command.has_options().then(|| say!(caller.language, "options-unused"));
        return Ok(match turn.refusal {
            Some(why) => Reply::notice(unused.unwrap_or_else(|| refusal(caller.language, why))),
            None => Reply::Post { board: board(&turn, turn.record.game.reposts()), notice: unused },
        });
    }
    let setup = Setup {
        lives: command
            .number("lives")
            .filter(|lives| LIVES.contains(lives))
            .unwrap_or(DEFAULT_LIVES),
        language: Language::En,
        own_word: command.flag("own-word").unwrap_or(false),
    };
    Ok(match find_word(bot, caller, setup).await? {
        Reply::Post { board, .. } => Reply::Post { board, notice },
        other => other,
    })
}

pub async fn again(bot: &Bot, caller: &Caller, setup: Setup) -> Result<Reply> {
    if if_under_way(bot, caller, |_| Ok(())).await?.is_some() {
        return Ok(Reply::notice(refusal(caller.language, Refusal::UnderWay)));
    }
    find_word(bot, caller, setup).await
}

pub async fn secret(bot: &Bot, caller: &Caller, setup: Setup, values: &[String]) -> Result<Reply> {
    let field = |index: usize| values.get(index).map_or("", String::as_str);
    let puzzle = Word::new(field(0), Alphabet::of(setup.language))
        .and_then(|word| Ok(Puzzle { word, clue: Clue::new(field(1))?, category: None }));
    match puzzle {
        Ok(puzzle) => begin(bot, caller, setup, puzzle).await,
        Err(why) => Ok(Reply::notice(unplayable(caller.language, why))),
    }
}

/// Applies `rule` to the channel's game, if it has one that a new game may not replace.
async fn if_under_way(
    bot: &Bot,
    caller: &Caller,
    rule: fn(&mut Hangman) -> Result<(), Refusal>,
) -> store::Result<Option<Turn<Hangman, Screen>>> {
    let idle_timeout = bot.idle_timeout;
    let change = move |current: Option<&Record<Hangman>>| {
        let under_way =
            current.filter(|old| old.game.holds_the_channel(Timestamp::now(), idle_timeout));
        Some(under_way?.after(rule))
    };
    bot.hangman.change(slot(caller), caller.cause(), change).await
}

async fn find_word(bot: &Bot, caller: &Caller, setup: Setup) -> Result<Reply> {
    if setup.own_word {
        return Ok(Reply::Form(view::secret_form(caller, setup)));
    }
    let puzzle = words::draw(setup.language, &mut rand::rng()).context("no word to draw")?;
    begin(bot, caller, setup, puzzle).await
}

async fn begin(bot: &Bot, caller: &Caller, setup: Setup, puzzle: Puzzle) -> Result<Reply> {
    let (now, idle_timeout) = (Timestamp::now(), bot.idle_timeout);
    let game = Hangman::new(setup, puzzle, caller.player.clone(), now);
    let record = caller.record(Language::En, game);
    let change = move |current: Option<&Record<Hangman>>| {
        let taken = current.is_some_and(|old| old.game.holds_the_channel(now, idle_timeout));
        Some(if taken { Err(Refusal::UnderWay) } else { Ok(record.clone()) })
    };
    let turn = bot
        .hangman
        .change(slot(caller), caller.cause(), change)
        .await?
        .context("a new game vanished")?;
    Ok(match turn.refusal {
        Some(why) => Reply::notice(refusal(caller.language, why)),
        None => Reply::Post { board: board(&turn, 0), notice: None },
    })
}
