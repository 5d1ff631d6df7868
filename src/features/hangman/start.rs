//! The three ways to start a game: the command, "Play again", and a secret word's form.

use anyhow::{Result, bail, ensure};

use super::channel::{ChannelHangman, channel_slot, render_copy};
use super::ids::Id;
use crate::discord::components::{Field, Form, Message};
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Command, Interaction, Location};
use crate::discord::markdown::{bold, escape};
use crate::features::effective_settings::Settings;
use crate::features::failure::{Refused, refused};
use crate::features::game_messages::{started_by, trigger};
use crate::features::locks::LockName;
use crate::features::{App, hangman_options, posting, word_lists};
use crate::games::hangman::{Hangman, Puzzle, Setup};
use crate::games::{Clue, Game, Saved, Timestamp, Word};
use crate::live::Change;
use crate::store::{self, SeenBy};
use crate::wording::hangman::{refusal, unplayable};
use crate::wording::say;
use crate::words::Wanted;

pub async fn command(
    app: &'static App,
    hangman: &'static ChannelHangman,
    caller: &Interaction,
    command: &Command,
) -> Result<Reply> {
    hangman_options::check(caller, command)?;
    let holds_the_channel = holds_the_channel(app, None);
    let repost =
        hangman.games.change(channel_slot(caller), trigger(caller), move |current, now| {
            Change::try_move(current.filter(|old| holds_the_channel(old, now)), |game| {
                game.repost(now)
            })
        });
    let (running, damage_notice) = match repost.await {
        Err(store::Error::Corrupt) => (None, Some(say!(caller.language, "notice-corrupt"))),
        running => (running?, None),
    };
    if let Some(snapshot) = running {
        let is_from_the_menu = caller.pressed_message.is_some();
        let why_unused = if is_from_the_menu { "game-under-way" } else { "options-unused" };
        let unused = command.has_options().then(|| say!(caller.language, why_unused));
        if let Some(why) = snapshot.refusal {
            bail!(Refused::new(unused.unwrap_or_else(|| refusal(caller.language, why))));
        }
        let board = render_copy(&snapshot, snapshot.game().reposts().into());
        return Ok(Reply::post_game(board).must_be_public().and_tell_privately(unused));
    }
    let settings = Settings::load(&app.store, caller).await?;
    let setup = hangman_options::setup(app, caller, command, &settings).await?;
    let new_game = NewGame { app, hangman, caller, settings, played_again_from: None };
    Ok(new_game.find_word(setup).await?.and_tell_privately(damage_notice))
}

pub async fn again(
    app: &'static App,
    hangman: &'static ChannelHangman,
    caller: &Interaction,
    setup: Setup,
) -> Result<Reply> {
    let start = async {
        let settings = Settings::load(&app.store, caller).await?;
        // Another process may have ended or replaced the game that this one remembers.
        hangman.games.catch_up(channel_slot(caller)).await?;
        NewGame { app, hangman, caller, settings, played_again_from: caller.pressed_message }
            .find_word(setup)
            .await
    };
    posting::play_again(app, caller, &hangman.games, |_| channel_slot(caller), start).await
}

pub async fn secret(
    app: &'static App,
    hangman: &'static ChannelHangman,
    caller: &Interaction,
    setup: Setup,
    values: &[String],
) -> Result<Reply> {
    let settings = Settings::load(&app.store, caller).await?;
    let new_game = NewGame { app, hangman, caller, settings, played_again_from: None };
    new_game.allow_own_word()?;
    let field = |index: usize| values.get(index).map_or("", String::as_str);
    let puzzle = Word::new(field(0), setup.keyboard)
        .and_then(|word| Ok(Puzzle::new(word, Clue::new(field(1))?, None)))
        .map_err(|why| Refused::new(unplayable(caller.language, why)))?;
    new_game.save_and_post(setup, puzzle).await
}

/// Whether a game keeps a new one from starting. If the same "Play again" started it, and that button is
/// not spent, it was never posted.
fn holds_the_channel(
    app: &App,
    played_again_from: Option<u64>,
) -> impl Fn(&Saved<Hangman>, Timestamp) -> bool + use<> {
    let idle_timeout = app.sessions.idle_timeout;
    move |old, now| {
        let was_never_posted = played_again_from.is_some()
            && old.played_again_from == played_again_from
            && old.game.is_untouched();
        old.game.is_under_way(now, idle_timeout) && !was_never_posted
    }
}

struct NewGame<'a> {
    app: &'static App,
    hangman: &'static ChannelHangman,
    caller: &'a Interaction,
    settings: Settings,
    played_again_from: Option<u64>,
}

impl NewGame<'_> {
    fn under_way(&self) -> Refused {
        refused!(self.caller.language, "hangman-under-way")
    }

    fn allow_own_word(&self) -> Result<()> {
        let language = self.caller.language;
        ensure!(self.settings.own_words, refused!(language, "own-words-off"));
        ensure!(self.caller.location != Location::BotDm, refused!(language, "own-word-in-a-dm"));
        Ok(())
    }

    async fn find_word(&self, setup: Setup) -> Result<Reply> {
        let Self { app, hangman, caller, ref settings, played_again_from } = *self;
        let _my_turn = app.locks.acquire(LockName::ChannelWord(caller.channel)).await;
        let old = hangman.games.get_cached(channel_slot(caller)).await?;
        let is_taken = old.is_some_and(|old| {
            holds_the_channel(app, played_again_from)(&old.saved, app.clock.now())
        });
        ensure!(!is_taken, self.under_way());
        if setup.own_word {
            self.allow_own_word()?;
            return Ok(Reply::form(secret_form(caller, setup)));
        }
        let channel = SeenBy::Channel(caller.channel);
        let seen = app.store.seen(channel).await?;
        let mut drawn = word_lists::draw(app, caller, settings, &setup, Wanted::ONE, seen).await?;
        let reply = self.save_and_post(setup, drawn.puzzles.remove(0)).await?;
        word_lists::note_seen(app, channel, caller.place, drawn.seen);
        Ok(reply)
    }

    async fn save_and_post(&self, setup: Setup, puzzle: Puzzle) -> Result<Reply> {
        let Self { app, hangman, caller, ref settings, played_again_from } = *self;
        let slot = channel_slot(caller);
        let now = app.clock.now();
        let old = hangman.games.get_cached(slot).await?;
        // Another process may just have started this very game, and a list may have one word.
        let abandoned_word = old
            .as_ref()
            .filter(|old| old.game().is_idle(now, app.sessions.idle_timeout))
            .and_then(|old| old.game().word_if_left())
            .filter(|word| **word != puzzle.word);
        let farewell = abandoned_word.map(|word| {
            Message::text(say!(
                settings.language,
                "hangman-replaced",
                word = bold(&escape(word.as_str()))
            ))
        });

        let mut game = Hangman::new(setup, puzzle, caller.player.clone(), now);
        game.among_friends = game.setter().is_some() && !caller.in_a_server();
        let new = Saved { played_again_from, ..started_by(caller, settings.language, game) };
        let id = new.id;
        let snapshot = hangman
            .games
            .start_unless(slot, trigger(caller), new, holds_the_channel(app, played_again_from))
            .await?;
        ensure!(snapshot.saved.id == id, self.under_way());
        let reply =
            posting::post_or_withdraw(&hangman.games, slot, caller, render_copy(&snapshot, 0));
        Ok(reply.and_post(farewell).and_tell_privately(settings.language_tip(caller)))
    }
}

fn secret_form(caller: &Interaction, setup: Setup) -> Form {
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
    Form::new(
        Id::SecretForm { nonce: caller.interaction_id, setup },
        label("form-secret-title"),
        fields,
    )
}
