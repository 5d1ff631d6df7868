//! The three ways to start a game: the command, "Play again", and a secret word's form.

use anyhow::{Context, Result, ensure};
use tracing::warn;

use super::channel::{ChannelHangman, board, slot};
use super::ids::Id;
use super::{options, polls};
use crate::discord::components::{Field, Form, Message};
use crate::discord::delivery::{Reply, Screen, Undelivered};
use crate::discord::interaction::{Caller, Command, Place};
use crate::discord::markdown::{bold, escape};
use crate::features::failure::{Notice, seen_by_others};
use crate::features::turns::{cause, record};
use crate::features::{App, Settings, lists};
use crate::games::hangman::{Hangman, Puzzle, Refusal, Setup};
use crate::games::{Alphabet, Clue, Record, Timestamp, Word};
use crate::sessions::{Ruling, Turn};
use crate::store::{self, Audience};
use crate::wording::hangman::{refusal, unplayable};
use crate::wording::say;
use crate::words::Wanted;

/// Someone who wants a game in their channel.
#[derive(Clone, Copy)]
pub struct Starter<'a> {
    pub app: &'static App,
    pub hangman: &'static ChannelHangman,
    pub caller: &'a Caller,
}

impl Starter<'_> {
    pub async fn command(self, command: &Command) -> Result<Reply> {
        let Self { app, hangman, caller } = self;
        options::check(caller, command)?;
        let (running, notice) = match self.if_under_way(|game| game.repost(Timestamp::now())).await
        {
            Err(store::Error::Corrupt) => (None, Some(say!(caller.language, "notice-corrupt"))),
            running => (running?, None),
        };
        if let Some(turn) = running {
            polls::watch(app, hangman, slot(caller), &turn.record);
            let unused = command.has_options().then(|| say!(caller.language, "options-unused"));
            return Ok(match turn.refusal {
                Some(why) => Reply::notice(unused.unwrap_or_else(|| refusal(caller.language, why))),
                None => {
                    Reply::post(board(&turn, turn.record.game.reposts().into())).and_tell(unused)
                }
            });
        }
        let settings = Settings::at(&app.store, caller).await?;
        let setup = options::setup(app, caller, command, &settings).await?;
        Ok(self.find_word(&settings, setup).await?.and_tell(notice))
    }

    pub async fn again(self, setup: Setup) -> Result<Reply> {
        seen_by_others(self.caller)?;
        ensure!(self.if_under_way(|_| Ok(())).await?.is_none(), self.under_way());
        self.find_word(&Settings::at(&self.app.store, self.caller).await?, setup).await
    }

    pub async fn secret(self, setup: Setup, values: &[String]) -> Result<Reply> {
        let settings = Settings::at(&self.app.store, self.caller).await?;
        self.allow_own_word(&settings)?;
        let field = |index: usize| values.get(index).map_or("", String::as_str);
        let puzzle = Word::new(field(0), Alphabet::of(setup.language))
            .and_then(|word| Ok(Puzzle { word, clue: Clue::new(field(1))?, category: None }))
            .map_err(|why| Notice(unplayable(self.caller.language, why)))?;
        self.begin(&settings, setup, puzzle).await
    }

    /// Applies `rule` to the channel's game, if it has one that a new game may not replace.
    async fn if_under_way(
        self,
        rule: fn(&mut Hangman) -> Result<(), Refusal>,
    ) -> store::Result<Option<Turn<Hangman, Screen>>> {
        let app = self.app;
        let change = move |current: Option<&Record<Hangman>>| {
            Ruling::on(current.filter(|old| holds_the_channel(app, old)), rule)
        };
        self.hangman.games.change(slot(self.caller), cause(self.caller), change).await
    }

    fn under_way(self) -> Notice {
        Notice(refusal(self.caller.language, Refusal::UnderWay))
    }

    fn allow_own_word(self, settings: &Settings) -> Result<()> {
        let refusal = |id| Notice(say!(self.caller.language, id));
        ensure!(settings.own_words, refusal("own-words-off"));
        ensure!(self.caller.place != Place::BotDm, refusal("own-word-in-a-dm"));
        Ok(())
    }

    async fn find_word(self, settings: &Settings, setup: Setup) -> Result<Reply> {
        let Self { app, hangman, caller } = self;
        if setup.own_word {
            self.allow_own_word(settings)?;
            return Ok(Reply::form(secret_form(caller, setup)));
        }
        let _my_turn = hangman.games.turn_to_start(slot(caller)).await;
        let old = hangman.games.peek(slot(caller)).await?;
        ensure!(old.is_none_or(|old| !holds_the_channel(app, &old.record)), self.under_way());

        let channel = Audience::Channel(caller.channel);
        let seen = app.store.seen(channel).await?;
        let mut drawn = lists::draw(app, caller, settings, &setup, Wanted::ONE, seen).await?;
        let reply = self.begin(settings, setup, drawn.puzzles.remove(0)).await?;
        lists::note_seen(app, channel, caller.scope, drawn.seen);
        Ok(reply)
    }

    async fn begin(self, settings: &Settings, setup: Setup, puzzle: Puzzle) -> Result<Reply> {
        let Self { app, hangman, caller } = self;
        let (slot, games) = (slot(caller), &hangman.games);
        let old = games.peek(slot).await?;
        // Another process may just have started this very game, and a list may have one word.
        let left = old
            .as_ref()
            .filter(|old| !holds_the_channel(app, &old.record))
            .and_then(|old| old.record.game.word_if_left())
            .filter(|word| **word != puzzle.word);
        let told = left.map(|word| {
            say!(settings.language, "hangman-replaced", word = bold(&escape(word.as_str())))
        });

        let game = Hangman::new(setup, puzzle, caller.player.clone(), Timestamp::now());
        let new = record(caller, settings.language, game);
        let change = move |current: Option<&Record<Hangman>>| match current {
            Some(old) if holds_the_channel(app, old) => Ruling::Refused(Refusal::UnderWay),
            _ => Ruling::Next(new.clone()),
        };
        let turn =
            games.change(slot, cause(caller), change).await?.context("a new game vanished")?;
        ensure!(turn.refusal.is_none(), self.under_way());

        let id = turn.record.id;
        let withdraw = move |why| async move {
            // After any other failure, the next `/hangman` can post it.
            if matches!(why, Undelivered::Blocked | Undelivered::Hidden)
                && let Err(error) = games.delete_if(slot, |record| record.id == id).await
            {
                warn!("a game that its channel cannot see was not withdrawn: {error}");
            }
        };
        let reply = Reply::post(board(&turn, 0)).and_post(told.map(Message::text));
        Ok(reply
            .and_tell(settings.language_tip(caller))
            .or_undo(move |why| Box::pin(withdraw(why))))
    }
}

fn holds_the_channel(app: &App, record: &Record<Hangman>) -> bool {
    record.game.holds_the_channel(Timestamp::now(), app.idle_timeout)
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
