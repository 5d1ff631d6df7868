use anyhow::Result;

use super::ids::Id;
use crate::discord::components::Message;
use crate::discord::delivery::{EditQueues, RenderedGame, Reply};
use crate::discord::interaction::{Command, Interaction};
use crate::features::board::{BoardExtras, BoardPress, board_message, play_again_button};
use crate::features::effective_settings::Settings;
use crate::features::game_messages::{no_such_game, rendered, started_by, trigger};
use crate::features::{App, hangman_options, word_lists};
use crate::games::hangman::{Hangman, Setup};
use crate::games::{GameId, Saved, SoloBoard};
use crate::live::{LiveRecords, Snapshot};
use crate::store::{SeenBy, Slot};
use crate::wording::{hangman as wording, say};
use crate::words::Wanted;

pub type Boards = LiveRecords<SoloBoard, EditQueues>;

pub async fn command(
    app: &'static App,
    boards: &Boards,
    caller: &Interaction,
    command: &Command,
) -> Result<Reply> {
    hangman_options::check(caller, command)?;
    let settings = Settings::load(&app.store, caller).await?;
    let setup = hangman_options::setup(app, caller, command, &settings).await?;
    let board = start(app, boards, caller, &settings, setup, None).await?;
    Ok(Reply::post_game(board.private()).and_tell_privately(settings.language_tip(caller)))
}

pub async fn again(
    app: &'static App,
    boards: &Boards,
    caller: &Interaction,
    after: GameId,
    setup: Setup,
) -> Result<Reply> {
    let settings = Settings::load(&app.store, caller).await?;
    Ok(Reply::update_game(start(app, boards, caller, &settings, setup, Some(after.0)).await?))
}

pub async fn press(
    app: &App,
    boards: &Boards,
    caller: &Interaction,
    id: GameId,
    press: BoardPress,
) -> Result<Reply> {
    let make_move = press.as_move(app, caller);
    let played = boards.play(player_slot(caller), id, trigger(caller), move |practice, now| {
        make_move(&mut practice.board, now)
    });
    let Some(snapshot) = played.await? else {
        return no_such_game(app, caller, "hangman-over", Message::v2_text).await;
    };
    let refusal = snapshot.refusal.map(|why| wording::refusal(caller.language, why));
    press.reply(caller, refusal, render_practice(caller, &snapshot), |control| {
        Id::Board(id, control)
    })
}

async fn start(
    app: &'static App,
    boards: &Boards,
    caller: &Interaction,
    settings: &Settings,
    setup: Setup,
    played_again_from: Option<u64>,
) -> Result<RenderedGame> {
    let slot = player_slot(caller);
    let player = SeenBy::Player(caller.player.id, slot);
    let seen = app.store.seen(player).await?;
    let mut drawn = word_lists::draw(app, caller, settings, &setup, Wanted::ONE, seen).await?;
    let board =
        Hangman::new(setup, drawn.puzzles.remove(0), caller.player.clone(), app.clock.now());
    let new =
        Saved { played_again_from, ..started_by(caller, caller.language, SoloBoard { board }) };
    let id = new.id;
    let is_a_double_click = move |old: &Saved<SoloBoard>, _| {
        played_again_from.is_some() && old.played_again_from == played_again_from
    };
    let snapshot = boards.start_unless(slot, trigger(caller), new, is_a_double_click).await?;
    if snapshot.saved.id == id {
        word_lists::note_seen(app, player, caller.place, drawn.seen);
    }
    Ok(render_practice(caller, &snapshot))
}

fn player_slot(caller: &Interaction) -> Slot {
    Slot::of(&[caller.place.0, caller.player.id.0])
}

fn render_practice(
    caller: &Interaction,
    snapshot: &Snapshot<SoloBoard, EditQueues>,
) -> RenderedGame {
    let language = caller.language;
    let Saved { id, game: SoloBoard { ref board }, .. } = *snapshot.saved;
    let extras = BoardExtras {
        title: say!(language, "solo-title"),
        opening: say!(language, "solo-opening"),
        ending_note: None,
        buttons: vec![play_again_button(language, Id::Again(id, board.setup().clone()))],
    };
    rendered(snapshot, 0, board_message(language, board, extras, |control| Id::Board(id, control)))
}
