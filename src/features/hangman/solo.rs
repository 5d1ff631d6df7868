//! `/hangman mode: solo`: practice on a private board.

use anyhow::Result;

use super::board::{BoardExtras, BoardPress, board_message};
use super::dealer::Dealer;
use super::ids::{BoardId, Id};
use super::options;
use crate::app::{App, Request, play_again_button, rendered};
use crate::discord::delivery::{EditQueues, RenderedGame, Reply};
use crate::discord::interaction::Command;
use crate::games::hangman::{Hangman, Setup};
use crate::games::{Act, GameId, SoloBoard};
use crate::live::{LiveRecords, Snapshot};
use crate::store::{SeenBy, Slot};
use crate::wording::say;

#[derive(Clone, Copy)]
pub struct SoloBoards {
    boards: &'static LiveRecords<SoloBoard, EditQueues>,
    dealer: Dealer,
}

impl SoloBoards {
    pub fn new(app: &App, dealer: Dealer) -> Self {
        Self { boards: app.registry.games(), dealer }
    }

    pub async fn command(self, request: &Request, command: &Command) -> Result<Reply> {
        let board = self.start(request, options::setup(request, command).await?).await?;
        Ok(Reply::post_game(board.private()).and_tell_privately(request.language_tip()))
    }

    /// The new board takes the old one's place.
    pub async fn again(self, request: &Request, after: GameId, setup: Setup) -> Result<Reply> {
        let turn = request.take_turn(Act::PlayAgain(after.0)).await?;
        let mark = turn.mark().await?;
        let current = self.boards.get_cached(player_slot(request)).await?;
        if let Some(double_clicked) = current.filter(|board| board.saved.id.0 == mark.subject) {
            return Ok(Reply::update_game(render(request, &double_clicked)));
        }
        turn.begin(&mark, request.id).await?;
        Ok(Reply::update_game(self.start(request, setup).await?))
    }

    pub async fn press(self, press: BoardPress<'_>) -> Result<Reply> {
        let played =
            press.play(self.boards, player_slot(press.request), |solo| Ok(&mut solo.board)).await?;
        press.reply(played.refusal, &played.state().board, render(press.request, &played))
    }

    async fn start(self, request: &Request, setup: Setup) -> Result<RenderedGame> {
        let slot = player_slot(request);
        let dealt =
            self.dealer.deal(request, &setup, 1, SeenBy::Player(request.player.id, slot)).await?;
        let board =
            Hangman::new(setup, dealt.puzzles[0].clone(), request.player.clone(), request.now());
        let new = request.new_game(request.language, SoloBoard { board });
        let started = self.boards.start_unless(slot, request.trigger(), new, |_, _| false).await?;
        dealt.note_as_seen(request);
        Ok(render(request, &started))
    }
}

fn player_slot(request: &Request) -> Slot {
    Slot::of(&[request.place.0, request.player.id.0])
}

fn render(request: &Request, solo: &Snapshot<SoloBoard, EditQueues>) -> RenderedGame {
    let language = request.language;
    let id = solo.saved.id;
    let board = &solo.state().board;
    let extras = BoardExtras {
        title: say!(language, "solo-title"),
        opening: say!(language, "solo-opening"),
        ending_note: None,
        buttons: vec![play_again_button(language, Id::SoloAgain(id, board.setup().clone()))],
    };
    rendered(solo, 0, board_message(language, board, extras, BoardId::Solo(id)))
}
