//! The daily word: opening, playing and sharing a day's board.

mod announce;
mod announce_command;
mod recap;
mod scores;
mod view;

pub use announce::Announcements;
pub use scores::{Solvers, Streaks};

use anyhow::{Result, bail, ensure};
use tracing::warn;

use super::board::BoardPress;
use super::dealer::Dealer;
use super::ids::{BoardId, Control, DailyBoard};
use crate::app::{App, Request, read_if_possible, refused, rendered};
use crate::discord::components::Message;
use crate::discord::delivery::{EditQueues, RenderedGame, Reply};
use crate::games::daily::{Attempt, Day};
use crate::games::{Act, Game};
use crate::live::{LiveRecords, Snapshot};
use crate::store::{self, Ranking, Slot};
use view::Aftermath;

/// In days. "Give up" asks before it ends one.
const STREAK_WORTH_ASKING: u32 = 2;

type AttemptSnapshot = Snapshot<Attempt, EditQueues>;

#[derive(Clone, Copy)]
pub struct Daily {
    attempts: &'static LiveRecords<Attempt, EditQueues>,
    dealer: Dealer,
    announcements: Announcements,
}

impl Daily {
    pub fn new(app: &App, dealer: Dealer, announcements: Announcements) -> Self {
        Self { attempts: app.registry.games(), dealer, announcements }
    }

    pub async fn open(self, request: &Request) -> Result<Reply> {
        let now = request.now();
        let zone = &request.settings().await?.zone;
        let day = zone.day_at(now);
        let is_spent =
            request.app.acts.is_spent(request.place, Act::DailyTry(request.player.id, day));
        ensure!(!is_spent.await?, refused!(request.language, "daily-try-spent"));
        let (keys, puzzle) = self.dealer.daily_word(request, day).await?;
        let is_late = self.is_too_late(request, day).await?;
        let mut attempt = Attempt::new(day, keys, puzzle, request.player.clone(), now);
        (attempt.is_late, attempt.counts_until) = (is_late, zone.closing_time(day));
        let (slot, new) = (attempt_slot(request, day), request.new_game(request.language, attempt));
        let attempt = self.attempts.start_unless(slot, request.trigger(), new, |_, _| true).await?;
        let board = render(request, &attempt, DailyBoard { day, message_key: request.id }).await;
        let reply = Reply::post_game(board.private()).and_tell_privately(request.language_tip());
        let request = request.clone();
        Ok(reply.then(async move |answered| {
            if answered.result.is_ok()
                && let Err(error) = self.announcements.after_opening(&request, &answered).await
            {
                warn!("the recap was left to the next player: {error}");
            }
        }))
    }

    pub async fn press(self, board: DailyBoard, press: BoardPress<'_>) -> Result<Reply> {
        let request = press.request;
        if press.control == Control::GiveUp && !self.is_too_late(request, board.day).await? {
            let history = request.app.store.daily_history(request.place, request.player.id).await?;
            let streak = history.streak_at_stake(board.day);
            if streak >= STREAK_WORTH_ASKING && !history.results.contains_key(&board.day) {
                let question = view::give_up_question(request.language, board, streak);
                return Ok(Reply::message(question.private()));
            }
        }
        let played = self.play(&press, board.day).await?;
        press.reply(played.refusal, &played.state().board, render(request, &played, board).await)
    }

    /// The question becomes one more copy of the board, in case no token can still edit the first.
    pub async fn confirm_give_up(self, request: &Request, board: DailyBoard) -> Result<Reply> {
        let (id, control) = (BoardId::Daily(board), Control::GiveUp);
        let press = BoardPress { request, board: id, control, typed: String::new() };
        let played = self.play(&press, board.day).await?;
        let question = DailyBoard { message_key: request.id, ..board };
        let (question, board) =
            tokio::join!(render(request, &played, question), render(request, &played, board));
        Ok(Reply::update_game(question).and_edit([board]))
    }

    pub async fn share(self, request: &Request, board: DailyBoard) -> Result<Reply> {
        request.require_public_replies()?;
        let turn = request.take_turn(Act::Share(request.player.id, board.day)).await?;
        let found = self.attempts.catch_up(attempt_slot(request, board.day)).await?;
        let found = request.require_game(found, "daily-gone", Message::v2_text).await?;
        let attempt = found.state();
        let aftermath = aftermath(request, attempt).await?;
        if !attempt.is_over() || aftermath.is_shared {
            let why = if attempt.is_over() { "daily-already-shared" } else { "daily-unfinished" };
            let pressed = render(request, &found, board).await;
            bail!(refused!(request.language, why).and_refresh_pressed(pressed));
        }
        let post =
            Reply::message(view::shared(&request.player, attempt, &aftermath)).must_be_public();
        let once_shared = Aftermath { is_shared: true, ..aftermath };
        let without_share =
            view::attempt_message(request.language, attempt, board, Some(&once_shared));
        Ok(turn.spend_after_posting(post).then(async move |answered| {
            if answered.result.is_ok() {
                answered.edit_pressed_message(&without_share).await;
            }
        }))
    }

    async fn is_too_late(self, request: &Request, day: Day) -> store::Result<bool> {
        let (attempt, calendar) = tokio::try_join!(
            self.attempts.get_cached(attempt_slot(request, day)),
            self.dealer.calendar(request.place)
        )?;
        let is_in_time = attempt.is_some_and(|it| request.now() < it.state().counts_until)
            || request.now() < request.settings().await?.zone.closing_time(day);
        Ok(!is_in_time || Some(day) <= calendar.state.told)
    }

    async fn play(self, press: &BoardPress<'_>, day: Day) -> Result<AttemptSnapshot> {
        let is_late = self.is_too_late(press.request, day).await?;
        let slot = attempt_slot(press.request, day);
        press.play(self.attempts, slot, move |it| Ok(it.board_for_a_move(is_late))).await
    }
}

fn attempt_slot(request: &Request, day: Day) -> Slot {
    Slot::of(&[request.place.0, request.player.id.0, day.0.into()])
}

async fn render(request: &Request, found: &AttemptSnapshot, board: DailyBoard) -> RenderedGame {
    let attempt = found.state();
    let aftermath = match attempt.is_over() {
        true => read_if_possible(request.time_limit, aftermath(request, attempt)).await,
        false => None,
    };
    let message = view::attempt_message(request.language, attempt, board, aftermath.as_ref());
    rendered(found, board.message_key, message)
}

async fn aftermath(request: &Request, attempt: &Attempt) -> store::Result<Aftermath> {
    let player = request.player.id;
    let (settings, history, is_shared) = tokio::try_join!(
        request.settings(),
        request.app.store.daily_history(request.place, player),
        request.app.acts.is_spent(request.place, Act::Share(player, attempt.day)),
    )?;
    let (store, counts) = (&request.app.store, history.results.contains_key(&attempt.day));
    let season = store.current_season(request.place).await?;
    let tables = Ranking::daily_day_and_week(season, attempt.day);
    let (today, this_week) =
        tokio::try_join!(store.rank(&tables[0], player), store.rank(&tables[1], player))?;
    let next = settings.zone.start_of(attempt.day.next());
    Ok(Aftermath {
        streak: history.streak_around(attempt.day),
        counts,
        ranks: [today, this_week].map(|own| Some(own?.0)),
        is_shared: is_shared || attempt.shared_before_format_4,
        next_word: Some(next).filter(|next| *next > request.now()),
        public_language: settings.language,
    })
}
