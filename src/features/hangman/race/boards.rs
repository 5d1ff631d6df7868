//! Joining a race, and playing its words.

use anyhow::{Context, Result, bail};

use super::standings::{Standings, racer_slot};
use super::{Races, view};
use crate::app::{Request, refused, rendered};
use crate::discord::components::Message;
use crate::discord::delivery::{EditQueues, RenderedGame, Reply};
use crate::features::hangman::board::BoardPress;
use crate::features::hangman::ids::RaceBoard;
use crate::games::race::{Race, Racer};
use crate::games::{Game, GameId, Saved};
use crate::live::Snapshot;

impl Races {
    pub async fn join(self, request: &Request, id: GameId) -> Result<Reply> {
        let player = request.player.clone();
        let joined = self
            .races
            .play(id.into(), id, request.trigger(), move |race, now| race.join(&player, now));
        let race = request.require_game(joined.await?, "race-over", Message::v2_text).await?;
        let race = self.end_if_due(race).await?;
        self.ensure_not_refused(request, &race).await?;

        let standings = Standings::of(request.app, &race).await?;
        let seat = race.state().seat_of(request.player.id);
        let racer =
            seat.and_then(|seat| Racer::new(race.state(), seat, &request.player, request.now()));
        let mut racer = racer.context("a racer has no seat")?;
        racer.username = request.username.clone();
        let new = Saved::new(id, request.place, request.language, racer);
        let slot = racer_slot(id, request.player.id);
        let racer = self.racers.start_unless(slot, request.trigger(), new, |_, _| true).await?;
        standings.update(racer.state());
        let board = render_racer(request, race.state(), standings, &racer, request.id);
        Ok(Reply::post_game(board.private())
            .and_refresh_pressed(standings.render(&race, request.now())))
    }

    /// With no `press`, it is for the next word.
    pub async fn press(
        self,
        request: &Request,
        board: RaceBoard,
        press: Option<BoardPress<'_>>,
    ) -> Result<Reply> {
        let before = self.current(request, board.race).await?;
        let standings = Standings::of(request.app, &before).await?;
        let in_flight = before.beside.guesses_in_flight.read().await;
        let latest = self.races.get_cached(board.race.into()).await?;
        let open = latest.filter(|race| race.state().is_open(request.now()));
        let slot = racer_slot(board.race, request.player.id);
        let Some(race) = open else {
            drop(in_flight);
            let race = self.current(request, board.race).await?;
            let racer = request
                .require_game(self.racers.get_cached(slot).await?, "race-over", Message::v2_text)
                .await?;
            let last_words = view::closed_board(request.language, race.state(), racer.state());
            let refusal = refused!(request.language, "race-over");
            bail!(refusal.and_replace_pressed(Message::v2_text(last_words)));
        };
        let racer = if let Some(press) = &press {
            press.play(self.racers, slot, move |racer| racer.board_of(board.word)).await?
        } else {
            let saved_race = race.saved.clone();
            let moved_on =
                self.racers.play(slot, board.race, request.trigger(), move |racer, now| {
                    if racer.word() == board.word {
                        racer.next_word(&saved_race.state, now);
                    }
                    Ok(())
                });
            request.require_game(moved_on.await?, "race-not-joined", Message::v2_text).await?
        };
        let has_news = standings.update(racer.state());
        let pressed = render_racer(request, race.state(), standings, &racer, board.message_key);
        let reply = match press {
            Some(press) => press.reply(racer.refusal, &racer.state().board, pressed)?,
            None => Reply::update_game(pressed),
        };
        Ok(reply.and_edit(has_news.then(|| standings.render(&race, request.now()))))
    }
}

fn render_racer(
    request: &Request,
    race: &Race,
    standings: &Standings,
    racer: &Snapshot<Racer, EditQueues>,
    message_key: u64,
) -> RenderedGame {
    let board = RaceBoard { race: racer.saved.id, word: racer.state().word(), message_key };
    let is_between_words = racer.state().board.is_over();
    let rank =
        is_between_words.then(|| race.rank_of(request.player.id, &standings.field())).flatten();
    let message = view::racer_message(request.language, race, racer.state(), board, rank);
    rendered(racer, message_key, message)
}
