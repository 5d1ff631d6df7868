//! Where matches are kept, and the presses on them.

use anyhow::{Context, Result, bail};

use super::challenges::Challenges;
use super::view;
use crate::app::{App, CROWD_PACE, Refused, Request, read_if_possible, rendered};
use crate::discord::components::Message;
use crate::discord::delivery::{EditQueues, RenderedGame, Reply};
use crate::games::rps::{BotMatch, Ending, Match, Move, Rules};
use crate::games::{Game, GameId, Saved};
use crate::live::{Change, LiveRecords, Snapshot};
use crate::time_limit::TimeLimit;
use crate::wording::{rps as wording, say};

pub struct Rps {
    pub(super) matches: &'static LiveRecords<Match, EditQueues>,
    pub(super) challenges: &'static Challenges,
}

impl Rps {
    pub fn new(app: &'static App) -> Self {
        let matches = app.registry.games();
        app.registry.on_deadline(matches, move |closed| async move {
            app.edit_in_background(render(app, &closed, TimeLimit::full()).await);
            Ok(())
        });
        let challenges = &*Box::leak(Box::new(Challenges::new(app.live.wait_for_players())));
        app.registry.on_sweep(|| challenges.sweep(app.clock.now()));
        Self { matches, challenges }
    }

    /// The next match against the bot, on the same message. A second tap finds it begun.
    pub async fn replay(&self, request: &Request, id: GameId, rules: Rules) -> Result<Reply> {
        let player = request.player.clone();
        let first = Match::Bot(BotMatch::new(player.clone(), rules, request.now()));
        let first = Saved { id, ..request.new_game(request.settings().await?.language, first) };
        let next = self.matches.change(id.into(), request.trigger(), move |current, now| {
            let mut next = first.clone();
            if let Some(Saved { state: Match::Bot(last), .. }) = current
                && last.player.id == player.id
            {
                next.state = Match::Bot(last.or_the_next(player.clone(), now));
            }
            Change::To(next)
        });
        let next = next.await?.context("a match vanished")?;
        Ok(Reply::update_game(render(request.app, &next, request.time_limit).await))
    }

    pub(super) async fn play(&self, request: &Request, id: GameId, made: Move) -> Result<Reply> {
        let language = request.language;
        let player = request.player.clone();
        let played = self.matches.play(id.into(), id, request.trigger(), move |game, now| {
            game.play(&player, made, now, &mut rand::rng())
        });
        let played = request.require_game(played.await?, "rps-over", Message::text).await?;
        let game = played.state();
        if let Match::Duel(duel) = game {
            if duel.is_accepted() {
                self.challenges.release(duel.challenger.id, id);
            } else if let Some(Ending::Declined | Ending::Withdrawn) = duel.ending() {
                self.challenges.declined(duel.challenger.id, id);
            }
        }

        let message = render(request.app, &played, request.time_limit).await;
        let paced = |message: RenderedGame| match game {
            Match::Knockout(_) if !game.is_over() => message.paced(CROWD_PACE),
            _ => message,
        };
        if let Some(why) = played.refusal {
            let refused = Refused::new(wording::refusal(language, why));
            bail!(refused.and_refresh_pressed(paced(message)));
        }
        match made {
            Move::Pick { round, hand } if round == game.round() && !game.is_over() => {
                let confirmation = say!(language, "picked", hand = wording::hand(language, hand));
                Ok(Reply::private_text(confirmation).and_refresh_pressed(paced(message)))
            }
            _ => Ok(Reply::update_game(message)),
        }
    }
}

async fn render(app: &App, game: &Snapshot<Match, EditQueues>, limit: TimeLimit) -> RenderedGame {
    let rated = match game.state() {
        Match::Duel(duel) if duel.ending().is_some() => {
            read_if_possible(limit, app.store.duel_result(game.saved.id)).await.flatten()
        }
        _ => None,
    };
    let message = rendered(game, 0, view::message(&game.saved, rated));
    let is_awaited = game.state().closes_when_idle();
    if is_awaited { message.editable_for(app.live.wait_for_players()) } else { message }
}
