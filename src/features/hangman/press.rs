//! Presses on the channel's board.

use anyhow::Result;

use super::channel::{Channels, board, slot};
use super::controls::Press;
use super::ids::{Id, Posted};
use super::view;
use crate::discord::delivery::Reply;
use crate::discord::interaction::Caller;
use crate::features::App;
use crate::features::turns::{cause, no_such_game};
use crate::wording::hangman::refusal;

pub async fn press(
    app: &App,
    games: &Channels,
    caller: &Caller,
    posted: Posted,
    press: Press,
) -> Result<Reply> {
    let rule = press.rule(app, caller);
    let Some(turn) = games.play(slot(caller), posted.game, cause(caller), rule).await? else {
        return no_such_game(app, caller, "hangman-over", view::in_place_of_a_board).await;
    };
    let refusal = turn.refusal.map(|why| refusal(caller.language, why));
    let reply = press.reply(caller, refusal, board(&turn, posted.copy), |it| Id::Board(posted, it));
    let latest = turn.record.game.reposts().into();
    Ok(reply.and_edit((posted.copy != latest).then(|| board(&turn, latest))))
}
