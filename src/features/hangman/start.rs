//! The three ways to start a game: the command, "Play again", and a secret word's form.

use anyhow::{Context, Result, bail, ensure};

use super::channel::{Channels, board, slot};
use super::ids::Id;
use super::options;
use crate::discord::components::{Field, Form};
use crate::discord::delivery::{Reply, Screen};
use crate::discord::interaction::{Caller, Command};
use crate::features::Settings;
use crate::features::failure::Notice;
use crate::features::turns::{cause, record};
use crate::features::{App, lists};
use crate::games::hangman::{Hangman, Puzzle, Refusal, Setup};
use crate::games::{Alphabet, Clue, Record, Timestamp, Word};
use crate::sessions::{Ruling, Turn};
use crate::store::{self, Audience};
use crate::wording::hangman::{refusal, unplayable};
use crate::wording::say;
use crate::words::Wanted;

pub async fn command(
    app: &'static App,
    games: &Channels,
    caller: &Caller,
    command: &Command,
) -> Result<Reply> {
    options::check(caller, command)?;
    let repost = if_under_way(app, games, caller, |game| game.repost(Timestamp::now()));
    let (running, notice) = match repost.await {
        Err(store::Error::Corrupt) => (None, Some(say!(caller.language, "notice-corrupt"))),
        running => (running?, None),
    };
    if let Some(turn) = running {
        let unused = command.has_options().then(|| say!(caller.language, "options-unused"));
        return Ok(match turn.refusal {
            Some(why) => Reply::notice(unused.unwrap_or_else(|| refusal(caller.language, why))),
            None => Reply::post(board(&turn, turn.record.game.reposts().into())).and_tell(unused),
        });
    }

    let settings = Settings::at(&app.store, caller).await?;
    let setup = options::setup(app, caller, command, &settings).await?;
    Ok(find_word(app, games, caller, &settings, setup).await?.and_tell(notice))
}

pub async fn again(
    app: &'static App,
    games: &Channels,
    caller: &Caller,
    setup: Setup,
) -> Result<Reply> {
    let running = if_under_way(app, games, caller, |_| Ok(())).await?;
    ensure!(running.is_none(), under_way(caller));
    find_word(app, games, caller, &Settings::at(&app.store, caller).await?, setup).await
}

pub async fn secret(
    app: &App,
    games: &Channels,
    caller: &Caller,
    setup: Setup,
    values: &[String],
) -> Result<Reply> {
    let settings = Settings::at(&app.store, caller).await?;
    allow_own_word(caller, &settings)?;
    let field = |index: usize| values.get(index).map_or("", String::as_str);
    let puzzle = Word::new(field(0), Alphabet::of(setup.language))
        .and_then(|word| Ok(Puzzle { word, clue: Clue::new(field(1))?, category: None }))
        .map_err(|why| Notice(unplayable(caller.language, why)))?;
    begin(app, games, caller, &settings, setup, puzzle).await
}

/// Applies `rule` to the channel's game, if it has one that a new game may not replace.
async fn if_under_way(
    app: &App,
    games: &Channels,
    caller: &Caller,
    rule: fn(&mut Hangman) -> Result<(), Refusal>,
) -> store::Result<Option<Turn<Hangman, Screen>>> {
    let idle_timeout = app.idle_timeout;
    let change = move |current: Option<&Record<Hangman>>| {
        Ruling::on(
            current.filter(|old| old.game.holds_the_channel(Timestamp::now(), idle_timeout)),
            rule,
        )
    };
    games.change(slot(caller), cause(caller), change).await
}

fn under_way(caller: &Caller) -> Notice {
    Notice(refusal(caller.language, Refusal::UnderWay))
}

fn allow_own_word(caller: &Caller, settings: &Settings) -> Result<()> {
    ensure!(settings.own_words, Notice(say!(caller.language, "own-words-off")));
    Ok(())
}

async fn find_word(
    app: &'static App,
    games: &Channels,
    caller: &Caller,
    settings: &Settings,
    setup: Setup,
) -> Result<Reply> {
    if setup.own_word {
        allow_own_word(caller, settings)?;
        return Ok(Reply::form(secret_form(caller, setup)));
    }
    let _my_turn = games.turn_to_start(slot(caller)).await;
    let taken = |old: Turn<Hangman, _>| {
        old.record.game.holds_the_channel(Timestamp::now(), app.idle_timeout)
    };
    ensure!(!games.peek(slot(caller)).await?.is_some_and(taken), under_way(caller));

    let channel = Audience::Channel(caller.channel);
    let seen = app.store.seen(channel).await?;
    let mut drawn = lists::draw(app, caller, settings, &setup, Wanted::ONE, seen).await?;
    let reply = begin(app, games, caller, settings, setup, drawn.puzzles.remove(0)).await?;
    lists::note_seen(app, channel, caller.scope, drawn.seen);
    Ok(reply)
}

async fn begin(
    app: &App,
    games: &Channels,
    caller: &Caller,
    settings: &Settings,
    setup: Setup,
    puzzle: Puzzle,
) -> Result<Reply> {
    let (now, idle_timeout) = (Timestamp::now(), app.idle_timeout);
    let new =
        record(caller, settings.language, Hangman::new(setup, puzzle, caller.player.clone(), now));
    let change = move |current: Option<&Record<Hangman>>| match current {
        Some(old) if old.game.holds_the_channel(now, idle_timeout) => {
            Ruling::Refused(Refusal::UnderWay)
        }
        _ => Ruling::Next(new.clone()),
    };
    let turn =
        games.change(slot(caller), cause(caller), change).await?.context("a new game vanished")?;
    match turn.refusal {
        Some(_) => bail!(under_way(caller)),
        None => Ok(Reply::post(board(&turn, 0))),
    }
}

fn secret_form(caller: &Caller, setup: Setup) -> Form {
    let label = |id| say!(caller.language, id);
    let fields = [
        Field {
            custom_id: "word",
            label: label("form-secret-word"),
            required: true,
            max_length: Word::LONGEST,
        },
        Field {
            custom_id: "clue",
            label: label("form-secret-clue"),
            required: false,
            max_length: Clue::LONGEST,
        },
    ];
    Form::new(Id::SecretForm { nonce: caller.nonce, setup }, label("form-secret-title"), fields)
}
