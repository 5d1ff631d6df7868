//! Presses on the channel's board.

use anyhow::Result;

use super::channel::{ChannelHangman, channel_slot, render_copy, render_every_copy};
use super::ids::{BoardId, Id};
use crate::discord::components::Message;
use crate::discord::delivery::Reply;
use crate::discord::interaction::Interaction;
use crate::features::App;
use crate::features::board::{BoardPress, Control};
use crate::features::game_messages::{no_such_game, trigger};
use crate::games::Game;
use crate::games::hangman::Outcome;
use crate::wording::{hangman as wording, say};

pub async fn press(
    app: &App,
    hangman: &ChannelHangman,
    caller: &Interaction,
    board: BoardId,
    press: BoardPress,
) -> Result<Reply> {
    let played = hangman.games.play(
        channel_slot(caller),
        board.game,
        trigger(caller),
        press.as_move(app, caller),
    );
    let Some(snapshot) = played.await? else {
        return no_such_game(app, caller, "hangman-over", Message::v2_text).await;
    };
    let game = snapshot.game();
    let pressed = render_copy(&snapshot, board.message_key);
    let refusal = snapshot.refusal.map(|why| wording::refusal(caller.language, why));

    // A voter's wrong word is no move, so the board cannot tell them of it.
    let tried_a_word = matches!(press.control, Control::SolveForm { .. })
        && game.has_several_letters(&press.typed);
    let reply = if tried_a_word && refusal.is_none() && game.crowd().is_some() && !game.is_over() {
        Ok(Reply::private_text(say!(caller.language, "poll-wrong-word"))
            .and_refresh_pressed(pressed))
    } else {
        press.reply(caller, refusal, pressed, |control| Id::Board(board, control))
    };

    let latest_key =
        snapshot.messages.editable().into_iter().max().filter(|id| *id > board.message_key);
    Ok(match game.outcome() {
        Some(Outcome::Stopped) => reply?.and_edit(render_every_copy(&snapshot)),
        _ => reply?.and_edit(latest_key.map(|id| render_copy(&snapshot, id))),
    })
}
