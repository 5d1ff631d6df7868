//! The daily word: opening, playing and sharing a day's board.

mod announce;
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
use crate::games::daily::{Attempt, Day, Zone};
use crate::games::hangman::{Hangman, Refusal};
use crate::games::{Act, Game};
use crate::live::{LiveRecords, Snapshot};
use crate::store::{self, Slot};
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
        let day = request.settings().await?.zone.day_at(now);
        let is_spent =
            request.app.acts.is_spent(request.place, Act::DailyTry(request.player.id, day));
        ensure!(!is_spent.await?, refused!(request.language, "daily-try-spent"));
        let (keys, puzzle) = self.dealer.daily_word(request, day).await?;
        let new = request.new_game(
            request.language,
            Attempt::new(day, keys, puzzle, request.player.clone(), now),
        );
        let attempt = self
            .attempts
            .start_unless(attempt_slot(request, day), request.trigger(), new, |_, _| true)
            .await?;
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
        if press.control == Control::GiveUp {
            let history = request.app.store.daily_history(request.place, request.player.id).await?;
            let streak = history.streak_at_stake(board.day);
            if streak >= STREAK_WORTH_ASKING && !history.results.contains_key(&board.day) {
                let question = view::give_up_question(request.language, board, streak);
                return Ok(Reply::message(question.private()));
            }
        }
        let played = press.play(self.attempts, attempt_slot(request, board.day), board_of).await?;
        press.reply(played.refusal, &played.state().board, render(request, &played, board).await)
    }

    /// The question becomes one more copy of the board, in case no token can still edit the first.
    pub async fn confirm_give_up(self, request: &Request, board: DailyBoard) -> Result<Reply> {
        let press = BoardPress {
            request,
            board: BoardId::Daily(board),
            control: Control::GiveUp,
            typed: String::new(),
        };
        let played = press.play(self.attempts, attempt_slot(request, board.day), board_of).await?;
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
            bail!(
                refused!(request.language, why)
                    .and_refresh_pressed(render(request, &found, board).await)
            );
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

    pub async fn change_zone(self, request: &Request, new: &Zone) -> Result<()> {
        let app = request.app;
        let place = request.place;
        if let Some(days) = request.settings().await?.zone.days_cut_by(new, request.now()) {
            let first = *days.start();
            app.store.excuse_days(place, days).await?;
            app.rejoin_streaks_in_background(vec![(place, first)]);
        }
        self.announcements.follow_zone(place, new.clone()).await
    }
}

fn attempt_slot(request: &Request, day: Day) -> Slot {
    Slot::of(&[request.place.0, request.player.id.0, day.0.into()])
}

fn board_of(attempt: &mut Attempt) -> Result<&mut Hangman, Refusal> {
    Ok(&mut attempt.board)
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
    let next = settings.zone.start_of(attempt.day.next());
    Ok(Aftermath {
        streak: history.streak_around(attempt.day),
        was_reset: !history.results.contains_key(&attempt.day),
        is_shared: is_shared || attempt.shared_before_format_4,
        next_word: Some(next).filter(|next| *next > request.now()),
        public_language: settings.language,
    })
}
