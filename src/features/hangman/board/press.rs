//! What a press on a board does, whoever sees the board.

use anyhow::bail;

use crate::app::{Refused, Request};
use crate::discord::components::{Field, Form, Message};
use crate::discord::delivery::{EditQueues, RenderedGame, Reply};
use crate::discord::interaction::Permission;
use crate::features::hangman::ids::{BoardId, ChannelBoard, Control, Id};
use crate::games::hangman::{GiveUpRights, Hangman, Refusal};
use crate::games::{Record, Word};
use crate::live::{Change, LiveRecords, Snapshot};
use crate::store::Slot;
use crate::wording::hangman::refusal;
use crate::wording::mask::mask_within;
use crate::wording::say;

pub struct BoardPress<'a> {
    pub request: &'a Request,
    pub board: BoardId,
    pub control: Control,
    /// The entry chosen from a menu, or the text of the form.
    pub typed: String,
}

impl BoardPress<'_> {
    /// Makes the move on the board that `board_of` finds in the slot's game, and saves it.
    pub async fn play<G: Record<Refusal = Refusal>>(
        &self,
        games: &'static LiveRecords<G, EditQueues>,
        slot: Slot,
        board_of: impl Fn(&mut G) -> Result<&mut Hangman, Refusal> + Send + Sync + 'static,
    ) -> anyhow::Result<Snapshot<G, EditQueues>> {
        let Self { request, control, .. } = *self;
        let (game, gone) = match self.board {
            BoardId::Channel(ChannelBoard { game, .. }) | BoardId::Solo(game) => {
                (Some(game), "hangman-over")
            }
            BoardId::Daily(_) => (None, "daily-gone"),
            BoardId::Race(board) => (Some(board.race), "race-not-joined"),
        };
        let typed = self.typed.clone();
        let player = request.player.clone();
        let moderator = request.has(Permission::ManageMessages);
        let rights = GiveUpRights { moderator, idle_timeout: request.app.live.idle_timeout };
        let make_move = move |board: &mut Hangman, now| match control {
            Control::Key(key) => board.guess(&player, &key.to_string(), now),
            Control::Solve => board.may_solve(player.id),
            Control::Menu(_) | Control::SolveForm { .. } => board.guess(&player, &typed, now),
            Control::Hint => board.hint(&player, now, &mut rand::rng()),
            Control::GiveUp => board.give_up(&player, rights, now),
        };
        let played = games.change(slot, request.trigger(), move |current, now| {
            let pressed = current.filter(|saved| game.is_none_or(|game| saved.id == game));
            Change::try_move(pressed, |game| make_move(board_of(game)?, now))
        });
        request.require_game(played.await?, gone, Message::v2_text).await
    }

    /// `game` is as the press left it, and `pressed` shows that.
    pub fn reply(
        &self,
        refused: Option<Refusal>,
        game: &Hangman,
        pressed: RenderedGame,
    ) -> anyhow::Result<Reply> {
        let language = self.request.language;
        let why = match (refused, self.board) {
            (None, _) if self.control == Control::Solve => {
                return Ok(Reply::form(self.solve_form(game)).and_refresh_pressed(pressed));
            }
            (None, _) => return Ok(Reply::update_game(pressed)),
            (Some(Refusal::Over), BoardId::Daily(_)) => say!(language, "daily-over"),
            (Some(Refusal::Over), BoardId::Race(_)) => say!(language, "race-word-over"),
            (Some(why), _) => refusal(language, why),
        };
        bail!(Refused::new(why).and_refresh_pressed(pressed))
    }

    /// On a phone it covers the board, so it has the mask.
    fn solve_form(&self, game: &Hangman) -> Form {
        let language = self.request.language;
        let id = Id::Board(self.board, Control::SolveForm { nonce: self.request.id });
        let advice = say!(language, "form-solve-guess");
        let mask = mask_within(&game.mask(), Field::LONGEST_PLACEHOLDER);
        let fits = mask.encode_utf16().count() <= Field::LONGEST_LABEL;
        let (label, placeholder) = if fits { (mask, advice) } else { (advice, mask) };
        let mut guess = Field::new("guess", label, Word::MOST_CELLS);
        guess.placeholder = Some(placeholder);
        Form::new(id, say!(language, "form-solve-title"), [guess])
    }
}
