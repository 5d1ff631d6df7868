//! Presses on a board.

use anyhow::{Result, bail};
use serenity::all::Permissions;

use super::{board, slot, view};
use crate::discord::Bot;
use crate::discord::custom_id::Control;
use crate::discord::delivery::Reply;
use crate::discord::failure::Notice;
use crate::discord::interaction::Caller;
use crate::games::hangman::{Hangman, Refusal, Standing};
use crate::games::{GameId, Timestamp};
use crate::wording::hangman::refusal;

pub async fn press(
    bot: &Bot,
    caller: &Caller,
    id: GameId,
    copy: u32,
    control: Control,
    values: Vec<String>,
) -> Result<Reply> {
    let (player, typed) = (caller.player.clone(), values.concat());
    let moderator = caller.has(Permissions::MANAGE_MESSAGES);
    let standing = Standing { moderator, idle_timeout: bot.idle_timeout };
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
    let Some(turn) = bot.hangman.play(slot(caller), id, caller.cause(), rule).await? else {
        bail!(Notice(refusal(caller.language, Refusal::Over)));
    };

    let latest = turn.record.game.reposts();
    Ok(match turn.refusal {
        Some(why) => {
            let mut board = board(&turn, copy);
            board.resets_a_menu = matches!(control, Control::Menu(_));
            Reply::Tell { notice: refusal(caller.language, why), board }
        }
        None if control == Control::Solve => Reply::Form(view::solve_form(caller, id, copy)),
        None => Reply::Update {
            board: board(&turn, copy),
            latest: (copy != latest).then(|| board(&turn, latest)),
        },
    })
}
