//! One game a channel, started by the command, by "Play again" or by a secret word's form.

mod view;

use anyhow::{Result, bail, ensure};

use super::board::BoardPress;
use super::dealer::Dealer;
use super::ids::{ChannelBoard, Control, Id};
use super::options;
use crate::app::{App, LockName, Refused, Request, posting, refused};
use crate::discord::components::{Field, Form, Message};
use crate::discord::delivery::{EditQueues, Reply};
use crate::discord::interaction::Command;
use crate::discord::markdown::{bold, escape};
use crate::games::hangman::{Hangman, Outcome, Puzzle, Setup};
use crate::games::{Clue, Game, Timestamp, Word};
use crate::live::{Change, LiveRecords};
use crate::store::{self, SeenBy, Slot};
use crate::wording::hangman::{refusal, unplayable};
use crate::wording::say;
use view::{render_board, render_every_board};

#[derive(Clone, Copy)]
pub struct ChannelGames {
    games: &'static LiveRecords<Hangman, EditQueues>,
    dealer: Dealer,
}

impl ChannelGames {
    pub fn new(app: &'static App, dealer: Dealer) -> Self {
        let games = app.registry.games();
        app.registry.on_deadline(games, move |game| async move {
            render_every_board(&game).for_each(|copy| app.edit_in_background(copy));
            Ok(())
        });
        Self { games, dealer }
    }

    /// Posts the board again if the channel has a game, and otherwise starts one.
    pub async fn command(self, request: &Request, command: &Command) -> Result<Reply> {
        let language = request.language;
        let holds_the_channel = holds_the_channel(request);
        let repost =
            self.games.change(channel_slot(request), request.trigger(), move |current, now| {
                let running = current.filter(|old| holds_the_channel(&old.state, now));
                Change::try_move(running, |game| game.repost(now))
            });
        let (running, damage_notice) = match repost.await {
            Err(store::Error::Corrupt) => (None, Some(say!(language, "notice-corrupt"))),
            running => (running?, None),
        };
        let Some(running) = running else {
            let setup = options::setup(request, command).await?;
            return Ok(self.find_word(request, setup).await?.and_tell_privately(damage_notice));
        };
        let is_from_the_menu = request.pressed_message.is_some();
        let why_unused = if is_from_the_menu { "game-under-way" } else { "options-unused" };
        let unused = command.has_options().then(|| say!(language, why_unused));
        if let Some(why) = running.refusal {
            bail!(Refused::new(unused.unwrap_or_else(|| refusal(language, why))));
        }
        let board = render_board(&running, running.state().reposts().into());
        Ok(Reply::post_game(board).must_be_public().and_tell_privately(unused))
    }

    pub async fn again(self, request: &Request, setup: Setup) -> Result<Reply> {
        let start = async {
            // Another process may have ended or replaced the game that this one remembers.
            self.games.catch_up(channel_slot(request)).await?;
            self.find_word(request, setup).await
        };
        posting::play_again(request, self.games, |_| channel_slot(request), start).await
    }

    pub async fn set_word(
        self,
        request: &Request,
        setup: Setup,
        fields: &[String],
    ) -> Result<Reply> {
        options::allow_own_word(request).await?;
        let field = |index: usize| fields.get(index).map_or("", String::as_str);
        let puzzle = Word::new(field(0), setup.keyboard)
            .and_then(|word| Ok(Puzzle::new(word, Clue::new(field(1))?, None)))
            .map_err(|why| Refused::new(unplayable(request.language, why)))?;
        self.save_and_post(request, setup, puzzle).await
    }

    pub async fn press(self, board: ChannelBoard, press: BoardPress<'_>) -> Result<Reply> {
        let played = press.play(self.games, channel_slot(press.request), |game| Ok(game)).await?;
        let game = played.state();
        let pressed = render_board(&played, board.message_key);
        // A voter's wrong word is no move, so the board cannot tell them of it.
        let tried_a_word = matches!(press.control, Control::SolveForm { .. })
            && game.has_several_letters(&press.typed);
        let is_a_vote = game.crowd().is_some() && !game.is_over();
        let reply = if tried_a_word && is_a_vote && played.refusal.is_none() {
            Reply::private_text(say!(press.request.language, "poll-wrong-word"))
                .and_refresh_pressed(pressed)
        } else {
            press.reply(played.refusal, game, pressed)?
        };
        let latest =
            played.beside.editable().into_iter().max().filter(|key| *key > board.message_key);
        Ok(match game.outcome() {
            Some(Outcome::Stopped) => reply.and_edit(render_every_board(&played)),
            _ => reply.and_edit(latest.map(|key| render_board(&played, key))),
        })
    }

    async fn find_word(self, request: &Request, setup: Setup) -> Result<Reply> {
        let _my_turn = request.app.locks.acquire(LockName::ChannelWord(request.channel)).await;
        let old = self.games.get_cached(channel_slot(request)).await?;
        let is_taken =
            old.is_some_and(|old| holds_the_channel(request)(old.state(), request.now()));
        ensure!(!is_taken, refused!(request.language, "hangman-under-way"));
        if setup.own_word {
            options::allow_own_word(request).await?;
            return Ok(Reply::form(secret_form(request, setup)));
        }
        let dealt = self.dealer.deal(request, &setup, 1, SeenBy::Channel(request.channel)).await?;
        let reply = self.save_and_post(request, setup, dealt.puzzles[0].clone()).await?;
        dealt.note_as_seen(request);
        Ok(reply)
    }

    async fn save_and_post(self, request: &Request, setup: Setup, puzzle: Puzzle) -> Result<Reply> {
        let language = request.settings().await?.language;
        let slot = channel_slot(request);
        let old = self.games.get_cached(slot).await?;
        let old_keyboard = old.as_ref().map_or(setup.keyboard, |old| old.state().setup().keyboard);
        let is_todays = self.dealer.is_todays(request, old_keyboard).await?;
        // Another process may just have started this very game, and a list may have one word.
        let abandoned_word = old
            .as_ref()
            .filter(|old| old.state().is_idle(request.now(), request.app.live.idle_timeout))
            .and_then(|old| old.state().word_if_left())
            .filter(|word| **word != puzzle.word && !is_todays(word));
        let farewell = abandoned_word
            .map(|word| say!(language, "hangman-replaced", word = bold(&escape(word.as_str()))));

        let mut game = Hangman::new(setup, puzzle, request.player.clone(), request.now());
        game.among_friends = game.setter().is_some() && !request.in_a_server();
        let new = request.new_game(language, game);
        let stays = holds_the_channel(request);
        let started = self.games.start_unless(slot, request.trigger(), new, stays).await?;
        ensure!(started.saved.id.0 == request.id, refused!(request.language, "hangman-under-way"));
        let reply = posting::post_or_withdraw(request, self.games, slot, render_board(&started, 0));
        Ok(reply.and_post(farewell.map(Message::text)).and_tell_privately(request.language_tip()))
    }
}

fn channel_slot(request: &Request) -> Slot {
    Slot(request.channel)
}

/// Whether a game keeps a new one from starting.
fn holds_the_channel(request: &Request) -> impl Fn(&Hangman, Timestamp) -> bool + use<> {
    let idle_timeout = request.app.live.idle_timeout;
    move |old, now| old.is_under_way(now, idle_timeout)
}

fn secret_form(request: &Request, setup: Setup) -> Form {
    let word = Field::new("word", say!(request.language, "form-secret-word"), Word::LONGEST);
    let mut clue = Field::new("clue", say!(request.language, "form-secret-clue"), Clue::LONGEST);
    clue.required = false;
    let title = say!(request.language, "form-secret-title");
    Form::new(Id::SecretForm(request.id, setup), title, [word, clue])
}
