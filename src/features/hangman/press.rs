//! Presses on a board.

use anyhow::Result;

use super::channel::{Channels, board, slot};
use super::ids::{Control, Id, Posted};
use super::view;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Caller, Permission};
use crate::features::App;
use crate::features::turns::{cause, no_such_game};
use crate::games::Timestamp;
use crate::games::hangman::{Hangman, Standing};
use crate::wording::hangman::refusal;

pub async fn press(
    app: &App,
    games: &Channels,
    caller: &Caller,
    posted: Posted,
    control: Control,
    typed: String,
) -> Result<Reply> {
    let (player, moderator) = (caller.player.clone(), caller.has(Permission::ManageMessages));
    let standing = Standing { moderator, idle_timeout: app.idle_timeout };
    let rule = move |game: &mut Hangman| {
        let now = Timestamp::now();
        match control {
            Control::Key(key) => game.guess(&player, &key.to_string(), now),
            Control::Solve => game.may_guess(player.id),
            Control::Menu(_) | Control::SolveForm { .. } => game.guess(&player, &typed, now),
            Control::Hint => game.hint(&player, now, &mut rand::rng()),
            Control::GiveUp => game.give_up(&player, standing, now),
        }
    };
    let Some(turn) = games.play(slot(caller), posted.game, cause(caller), rule).await? else {
        return no_such_game(app, caller, "hangman-over", view::in_place_of_a_board).await;
    };

    let (pressed, latest) = (board(&turn, posted.copy), turn.record.game.reposts().into());
    Ok(match turn.refusal {
        Some(why) => Reply::notice(refusal(caller.language, why)).over(pressed),
        None if control == Control::Solve => {
            Reply::form(view::solve_form(caller, |control| Id::Board(posted, control)))
                .over(pressed)
        }
        None => {
            Reply::update(pressed).and_edit((posted.copy != latest).then(|| board(&turn, latest)))
        }
    })
}
