//! Starting and ending a race.

use anyhow::{Context, Result, bail};

use super::standings::{RaceMessage, RaceSnapshot, Standings, read_racers};
use super::view;
use crate::app::{App, Refused, Request, posting};
use crate::discord::components::Message;
use crate::discord::delivery::{EditQueues, RenderedGame, Reply};
use crate::discord::interaction::{Command, Permission};
use crate::features::hangman::dealer::Dealer;
use crate::features::hangman::ids::Id;
use crate::features::hangman::options;
use crate::games::hangman::{Puzzle, Setup};
use crate::games::race::{
    DAYS, DEFAULT_ROUNDS, EndedBy, MINUTES, MINUTES_A_DAY, ROUNDS, Race, RaceSize, Racer, Refusal,
};
use crate::games::{Game, GameId};
use crate::live::{LiveRecords, Snapshot, Trigger};
use crate::store::{self, SeenBy, Slot};
use crate::wording::race::refusal;
use crate::wording::say;

#[derive(Clone, Copy)]
pub struct Races {
    app: &'static App,
    pub(super) races: &'static LiveRecords<Race, RaceMessage>,
    pub(super) racers: &'static LiveRecords<Racer, EditQueues>,
    dealer: Dealer,
}

impl Races {
    pub fn new(app: &'static App, dealer: Dealer) -> Self {
        let races = Self { app, races: app.registry.games(), racers: app.registry.games(), dealer };
        app.registry.on_deadline(races.races, move |race| async move {
            app.edit_in_background(races.render(&races.end_if_due(race).await?).await?);
            Ok(())
        });
        races
    }

    pub async fn command(self, request: &Request, command: &Command) -> Result<Reply> {
        let rounds = command.number("rounds").filter(|rounds| ROUNDS.contains(rounds));
        let minutes = command.number("minutes").filter(|minutes| MINUTES.contains(minutes));
        let days = command.number("days").filter(|days| DAYS.contains(days));
        let setup = options::setup(request, command).await?;
        let days = days.or((setup.own_word && minutes.is_none()).then_some(1));
        let minutes = days.map(|days| days * MINUTES_A_DAY + minutes.unwrap_or(0)).or(minutes);
        self.start(request, RaceSize { rounds: rounds.unwrap_or(DEFAULT_ROUNDS), minutes }, setup)
            .await
    }

    pub async fn again(self, request: &Request, size: RaceSize, setup: Setup) -> Result<Reply> {
        if setup.own_word {
            return self.start(request, size, setup).await;
        }
        posting::play_again(request, self.races, Slot::from, self.start(request, size, setup)).await
    }

    async fn start(self, request: &Request, size: RaceSize, setup: Setup) -> Result<Reply> {
        request.require_public_replies()?;
        if setup.own_word {
            options::allow_own_word(request).await?;
            let id = Id::QuizForm(request.id, size, setup);
            return Ok(Reply::form(view::quiz_form(request.language, id)));
        }
        let channel = SeenBy::Channel(request.channel);
        let dealt = self.dealer.deal(request, &setup, size.rounds.into(), channel).await?;
        let reply = self.save_and_post(request, size, setup, dealt.puzzles.clone()).await?;
        dealt.note_as_seen(request);
        Ok(reply)
    }

    pub(super) async fn save_and_post(
        self,
        request: &Request,
        size: RaceSize,
        setup: Setup,
        words: Vec<Puzzle>,
    ) -> Result<Reply> {
        let _counted = posting::admit_host(request).await?;
        let closes = request.now() + size.open_for(words.len(), self.app.live.idle_timeout);
        let mut race = Race::new(request.player.clone(), setup, size, words, closes);
        race.among_friends = !request.in_a_server();
        let new = request.new_game(request.settings().await?.language, race);
        let slot = new.id.into();
        let race = self.races.start_unless(slot, request.trigger(), new, |_, _| true).await?;
        let reply = posting::post_or_withdraw(request, self.races, slot, self.render(&race).await?);
        Ok(reply.and_tell_privately(request.language_tip()))
    }

    /// A timed race asks first. `is_confirmed` means that the press is on that question.
    pub async fn end_early(
        self,
        request: &Request,
        id: GameId,
        is_confirmed: bool,
    ) -> Result<Reply> {
        let mut race = self.current(request, id).await?;
        let by = match request.has(Permission::ManageMessages) {
            true => EndedBy::Moderator(request.player.id),
            false => EndedBy::Member(request.player.id),
        };
        // Asked of memory first, so that someone who may not end the race cannot hold it up either.
        match race.state().may_end(by, &Standings::of(self.app, &race).await?.field()) {
            Err(why) => race.refusal = Some(why),
            // Answering on the race's message leaves a token with which to show its end.
            Ok(()) if race.state().is_timed() && !is_confirmed => {
                let question = view::end_question(request.language, id, race.state());
                return Ok(
                    Reply::update_game(self.render(&race).await?).and_post([question.private()])
                );
            }
            Ok(()) => race = self.end(&race, by, request.trigger()).await?,
        }
        if !is_confirmed {
            self.ensure_not_refused(request, &race).await?;
            return Ok(Reply::update_game(self.render(&race).await?));
        }
        let outcome = race
            .refusal
            .map_or(say!(request.language, "race-ended"), |why| refusal(request.language, why));
        let edits =
            self.cleared_boards(&race).await.into_iter().chain([self.render(&race).await?]);
        Ok(Reply::replace_pressed(Message::text(outcome)).and_edit(edits))
    }

    /// The race, with its result if its time is up.
    pub(super) async fn current(self, request: &Request, id: GameId) -> Result<RaceSnapshot> {
        let race = self.races.get_cached(id.into()).await?;
        self.end_if_due(request.require_game(race, "race-over", Message::v2_text).await?).await
    }

    pub(super) async fn end_if_due(self, race: RaceSnapshot) -> Result<RaceSnapshot> {
        if race.state().is_over() || race.state().is_open(self.app.clock.now()) {
            return Ok(race);
        }
        let ended = self.end(&race, EndedBy::Clock, Trigger::Internal).await?;
        Ok(Snapshot { refusal: race.refusal, ..ended })
    }

    async fn end(self, race: &RaceSnapshot, by: EndedBy, trigger: Trigger) -> Result<RaceSnapshot> {
        let _no_guesses = race.beside.guesses_in_flight.write().await;
        let id = race.saved.id;
        let latest = self.races.catch_up(id.into()).await?.context("a race vanished")?;
        if latest.state().is_over() {
            return Ok(Snapshot { refusal: Some(Refusal::Over), ..latest });
        }
        let field = read_racers(self.app, &latest.saved, Racer::progress).await?;
        let ended = self.races.play(id.into(), id, trigger, move |race, _| race.end(by, &field));
        ended.await?.context("a race vanished")
    }

    pub(super) async fn ensure_not_refused(
        self,
        request: &Request,
        race: &RaceSnapshot,
    ) -> Result<()> {
        let Some(why) = race.refusal else { return Ok(()) };
        let pressed = self.render(race).await?;
        bail!(Refused::new(refusal(request.language, why)).and_refresh_pressed(pressed))
    }

    async fn render(self, race: &RaceSnapshot) -> store::Result<RenderedGame> {
        Ok(Standings::of(self.app, race).await?.render(race, self.app.clock.now()))
    }
}
