//! The three ways to start a game: the command, "Play again", and a secret word's form.

use anyhow::{Context, Result, bail, ensure};
use futures_util::future::OptionFuture;
use tracing::warn;

use super::{board, slot, view, word};
use crate::discord::Bot;
use crate::discord::delivery::{Board, Reply, Screen};
use crate::discord::failure::Notice;
use crate::discord::interaction::{Caller, Command};
use crate::discord::settings::Settings;
use crate::games::hangman::{Hangman, LIVES, Puzzle, Refusal, Setup};
use crate::games::{Alphabet, Clue, Record, Timestamp, Word};
use crate::sessions::Turn;
use crate::store;
use crate::wording::hangman::{refusal, unplayable};
use crate::wording::say;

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

    let settings = Settings::at(bot, caller).await?;
    let category = OptionFuture::from(
        command.text("category").map(|typed| word::category(bot, caller, typed)),
    );
    let setup = Setup {
        lives: command
            .number("lives")
            .filter(|lives| LIVES.contains(lives))
            .unwrap_or(settings.lives),
        language: command.parsed("language").unwrap_or(settings.language),
        own_word: command.flag("own-word").unwrap_or(false),
        category: category.await.transpose()?,
        difficulty: command.parsed("difficulty"),
    };
    let chooses_a_word = setup.category.is_some() || setup.difficulty.is_some();
    ensure!(
        !(setup.own_word && chooses_a_word),
        Notice(say!(caller.language, "own-word-and-list"))
    );
    find_word(bot, caller, &settings, setup, notice).await
}

pub async fn again(bot: &Bot, caller: &Caller, setup: Setup) -> Result<Reply> {
    let running = if_under_way(bot, caller, |_| Ok(())).await?;
    ensure!(running.is_none(), Notice(refusal(caller.language, Refusal::UnderWay)));
    find_word(bot, caller, &Settings::at(bot, caller).await?, setup, None).await
}

pub async fn secret(bot: &Bot, caller: &Caller, setup: Setup, values: &[String]) -> Result<Reply> {
    let settings = Settings::at(bot, caller).await?;
    allow_own_word(caller, &settings)?;
    let field = |index: usize| values.get(index).map_or("", String::as_str);
    let puzzle = Word::new(field(0), Alphabet::of(setup.language))
        .and_then(|word| Ok(Puzzle { word, clue: Clue::new(field(1))?, category: None }))
        .map_err(|why| Notice(unplayable(caller.language, why)))?;
    Ok(Reply::Post { board: begin(bot, caller, &settings, setup, puzzle).await?, notice: None })
}

/// Applies `rule` to the channel's game, if it has one that a new game may not replace.
async fn if_under_way(
    bot: &Bot,
    caller: &Caller,
    rule: fn(&mut Hangman) -> Result<(), Refusal>,
) -> store::Result<Option<Turn<Hangman, Screen>>> {
    let idle_timeout = bot.idle_timeout;
    let change = move |current: Option<&Record<Hangman>>| {
        Some(
            current
                .filter(|old| old.game.holds_the_channel(Timestamp::now(), idle_timeout))?
                .after(rule),
        )
    };
    bot.hangman.change(slot(caller), caller.cause(), change).await
}

fn allow_own_word(caller: &Caller, settings: &Settings) -> Result<()> {
    ensure!(settings.own_words, Notice(say!(caller.language, "own-words-off")));
    Ok(())
}

async fn find_word(
    bot: &Bot,
    caller: &Caller,
    settings: &Settings,
    setup: Setup,
    notice: Option<String>,
) -> Result<Reply> {
    if setup.own_word {
        allow_own_word(caller, settings)?;
        return Ok(Reply::Form(view::secret_form(caller, setup)));
    }
    let (puzzle, seen) = word::draw(bot, caller, &setup).await?;
    let board = begin(bot, caller, settings, setup, puzzle).await?;
    // The board need not wait for this: at worst, a word comes again early.
    let (store, channel, scope) = (bot.store.clone(), slot(caller), caller.scope);
    bot.tasks.spawn(async move {
        if let Err(error) = store.set_seen(channel, scope, &seen, Timestamp::now()).await {
            warn!("a word was not noted as seen: {error}");
        }
    });
    Ok(Reply::Post { board, notice })
}

async fn begin(
    bot: &Bot,
    caller: &Caller,
    settings: &Settings,
    setup: Setup,
    puzzle: Puzzle,
) -> Result<Board> {
    let (now, idle_timeout) = (Timestamp::now(), bot.idle_timeout);
    let record =
        caller.record(settings.language, Hangman::new(setup, puzzle, caller.player.clone(), now));
    let change = move |current: Option<&Record<Hangman>>| {
        let taken = current.is_some_and(|old| old.game.holds_the_channel(now, idle_timeout));
        Some(if taken { Err(Refusal::UnderWay) } else { Ok(record.clone()) })
    };
    let turn = bot
        .hangman
        .change(slot(caller), caller.cause(), change)
        .await?
        .context("a new game vanished")?;
    match turn.refusal {
        Some(why) => bail!(Notice(refusal(caller.language, why))),
        None => Ok(board(&turn, 0)),
    }
}
