//! What a press on a board does, whoever sees the board.

use std::fmt::Display;

use super::ids::Control;
use crate::discord::components::{Field, Form};
use crate::discord::delivery::{RenderedGame, Reply};
use crate::discord::interaction::{Interaction, Permission};
use crate::features::App;
use crate::features::failure::Refused;
use crate::games::hangman::{GiveUpRights, Hangman, Refusal};
use crate::games::{Timestamp, Word};
use crate::wording::say;

pub struct BoardPress {
    pub control: Control,
    /// The entry chosen from a menu, or the text of the form.
    pub typed: String,
}

impl BoardPress {
    pub fn new(control: Control, values: &[String]) -> Self {
        Self { control, typed: values.concat() }
    }

    pub fn as_move(
        &self,
        app: &App,
        caller: &Interaction,
    ) -> impl Fn(&mut Hangman, Timestamp) -> Result<(), Refusal> + use<> {
        let control = self.control;
        let typed = self.typed.clone();
        let player = caller.player.clone();
        let moderator = caller.has(Permission::ManageMessages);
        let rights = GiveUpRights { moderator, idle_timeout: app.sessions.idle_timeout };
        move |game, now| match control {
            Control::Key(key) => game.guess(&player, &key.to_string(), now),
            Control::Solve => game.may_solve(player.id),
            Control::Menu(_) | Control::SolveForm { .. } => game.guess(&player, &typed, now),
            Control::Hint => game.hint(&player, now, &mut rand::rng()),
            Control::GiveUp => game.give_up(&player, rights, now),
        }
    }

    /// `rendered` is as the press left it, and `id` writes the ids of its controls.
    pub fn reply<I: Display>(
        &self,
        caller: &Interaction,
        refusal: Option<String>,
        rendered: RenderedGame,
        id: impl Fn(Control) -> I,
    ) -> anyhow::Result<Reply> {
        match refusal {
            Some(why) => Err(Refused::new(why).and_refresh_pressed(rendered).into()),
            None if self.control == Control::Solve => {
                let form =
                    solve_form(caller, id(Control::SolveForm { nonce: caller.interaction_id }));
                Ok(Reply::form(form).and_refresh_pressed(rendered))
            }
            None => Ok(Reply::update_game(rendered)),
        }
    }
}

fn solve_form(caller: &Interaction, id: impl Display) -> Form {
    let label = say!(caller.language, "form-solve-guess");
    let guess = Field { custom_id: "guess", label, required: true, max_length: Word::MOST_CELLS };
    Form::new(id, say!(caller.language, "form-solve-title"), [guess])
}
