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
        let challenges: &Challenges =
            Box::leak(Box::new(Challenges::new(app.live.wait_for_players())));
        app.registry.on_sweep(|| challenges.sweep(app.clock.now()));
        Self { matches, challenges }
    }

    /// The next match against the bot, on the same message. A second tap finds it begun.
    pub(super) async fn replay(
        &self,
        request: &Request,
        id: GameId,
        rules: Rules,
    ) -> Result<Reply> {
        let player = request.player.clone();
        let first = Match::Bot(BotMatch::new(player.clone(), rules, request.now()));
        let first = Saved { id, ..request.new_game(request.settings().await?.language, first) };
        let next = self.matches.change(id.into(), request.trigger(), move |current, now| {
            Change::To(match current.map(|saved| &saved.state) {
                Some(Match::Bot(last)) if last.player().id == player.id => Saved {
                    state: Match::Bot(last.or_the_next(player.clone(), now)),
                    ..first.clone()
                },
                _ => first.clone(),
            })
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
        match game {
            Match::Duel(duel) if duel.is_accepted() => {
                self.challenges.release(duel.challenger().id, id)
            }
            Match::Duel(duel)
                if matches!(duel.ending(), Some(Ending::Declined | Ending::Withdrawn)) =>
            {
                self.challenges.declined(duel.challenger().id, id)
            }
            _ => {}
        }

        let message = render(request.app, &played, request.time_limit).await;
        let paced = |message: RenderedGame| match game {
            Match::Knockout(_) if !game.is_over() => message.paced(CROWD_PACE),
            _ => message,
        };
        match (played.refusal, made) {
            (Some(why), _) => {
                bail!(
                    Refused::new(wording::refusal(language, why))
                        .and_refresh_pressed(paced(message))
                )
            }
            (None, Move::Pick { round, hand }) if round == game.round() && !game.is_over() => {
                let confirmation = say!(language, "picked", hand = wording::hand(language, hand));
                Ok(Reply::private_text(confirmation).and_refresh_pressed(paced(message)))
            }
            (None, _) => Ok(Reply::update_game(message)),
        }
    }
}

async fn render(
    app: &App,
    game: &Snapshot<Match, EditQueues>,
    time_limit: TimeLimit,
) -> RenderedGame {
    let rated = match game.state() {
        Match::Duel(duel) if duel.ending().is_some() => {
            read_if_possible(time_limit, app.store.duel_result(game.saved.id)).await.flatten()
        }
        _ => None,
    };
    let message = rendered(game, 0, view::message(&game.saved, rated));
    if game.state().closes_when_idle() {
        message.editable_for(app.live.wait_for_players())
    } else {
        message
    }
}
