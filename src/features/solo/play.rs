use anyhow::{Context, Result};

use super::ids::Id;
use crate::discord::delivery::{Board, Reply, Screen};
use crate::discord::interaction::{Caller, Command};
use crate::features::Settings;
use crate::features::hangman::{Press, Trim, options, view};
use crate::features::turns::{self, cause, no_such_game, record};
use crate::features::{App, lists};
use crate::games::hangman::{Hangman, Setup};
use crate::games::practice::Practice;
use crate::games::{GameId, Record, Timestamp};
use crate::sessions::{Ruling, Sessions, Turn};
use crate::store::{Audience, Slot};
use crate::wording::hangman::refusal;
use crate::wording::say;
use crate::words::Wanted;

pub type Boards = Sessions<Practice, Screen>;

pub async fn command(
    app: &'static App,
    boards: &Boards,
    caller: &Caller,
    command: &Command,
) -> Result<Reply> {
    options::check(caller, command)?;
    let settings = Settings::at(&app.store, caller).await?;
    let setup = options::setup(app, caller, command, &settings).await?;
    let board = begin(app, boards, caller, &settings, setup, None).await?;
    Ok(Reply::post(board.private()).and_tell(settings.language_tip(caller)))
}

pub async fn again(
    app: &'static App,
    boards: &Boards,
    caller: &Caller,
    after: GameId,
    setup: Setup,
) -> Result<Reply> {
    let settings = Settings::at(&app.store, caller).await?;
    Ok(Reply::update(begin(app, boards, caller, &settings, setup, Some(after)).await?))
}

pub async fn press(
    app: &App,
    boards: &Boards,
    caller: &Caller,
    game: GameId,
    press: Press,
) -> Result<Reply> {
    let rule = press.rule(app, caller);
    let rule = move |practice: &mut Practice| rule(&mut practice.board);
    let Some(turn) = boards.play(slot(caller), game, cause(caller), rule).await? else {
        return no_such_game(app, caller, "hangman-over", view::in_place_of_a_board).await;
    };
    let refusal = turn.refusal.map(|why| refusal(caller.language, why));
    Ok(press.reply(caller, refusal, board(caller, &turn), |control| Id::Board(game, control)))
}

async fn begin(
    app: &'static App,
    boards: &Boards,
    caller: &Caller,
    settings: &Settings,
    setup: Setup,
    follows: Option<GameId>,
) -> Result<Board> {
    let player = Audience::Player(caller.player.id, slot(caller));
    let seen = app.store.seen(player).await?;
    let mut drawn = lists::draw(app, caller, settings, &setup, Wanted::ONE, seen).await?;
    let game =
        Hangman::new(setup, drawn.puzzles.remove(0), caller.player.clone(), Timestamp::now());
    let new = record(caller, caller.language, Practice { board: game, follows });
    let change = move |current: Option<&Record<Practice>>| {
        let first_click = current.filter(|old| follows.is_some() && old.game.follows == follows);
        Ruling::Next(first_click.unwrap_or(&new).clone())
    };
    let turn =
        boards.change(slot(caller), cause(caller), change).await?.context("a new game vanished")?;
    if turn.record.id == GameId(caller.nonce) {
        lists::note_seen(app, player, caller.scope, drawn.seen);
    }
    Ok(board(caller, &turn))
}

fn slot(caller: &Caller) -> Slot {
    Slot::of(&[caller.scope.0, caller.player.id.0])
}

fn board(caller: &Caller, turn: &Turn<Practice, Screen>) -> Board {
    let (language, id, game) = (caller.language, turn.record.id, &turn.record.game.board);
    let trim = Trim {
        title: say!(language, "solo-title"),
        opening: say!(language, "solo-opening"),
        aftermath: None,
        buttons: vec![view::play_again(language, Id::Again(id, game.setup().clone()))],
    };
    turns::board(turn, 0, view::board(language, game, trim, |control| Id::Board(id, control)))
}
