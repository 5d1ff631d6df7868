//! Between a game's turns and Discord's messages.

use std::time::Duration;

use anyhow::Result;

use super::App;
use super::Settings;
use crate::discord::components::Message;
use crate::discord::delivery::{Board, Reply, Screen};
use crate::discord::interaction::{Caller, Origin};
use crate::games::{Game, GameId, Language, Record};
use crate::sessions::{Cause, Turn};
use crate::wording::say;

/// A crowd's presses reach a message this often at most, however many there are.
pub const CROWD_PACE: Duration = Duration::from_secs(1);

pub fn cause(caller: &Caller) -> Cause {
    Cause::Interaction(caller.nonce)
}

/// For a game that this interaction starts.
pub fn record<G: Game>(caller: &Caller, language: Language, game: G) -> Record<G> {
    Record::new(GameId(caller.nonce), caller.scope, language, game)
}

pub fn board<G: Game>(turn: &Turn<G, Screen>, copy: u64, message: Message) -> Board {
    Board::new(&turn.beside, copy, turn.edition, message)
}

/// For a press on a game that is no longer kept. `over` is the id of the message that says so. If
/// the pressed message still looks playable, it becomes those words, as `plain` writes them.
pub async fn no_such_game(
    app: &App,
    caller: &Caller,
    over: &str,
    plain: fn(String) -> Message,
) -> Result<Reply> {
    let notice = say!(caller.language, over);
    if !matches!(caller.origin, Origin::Button(_)) {
        return Ok(Reply::notice(notice));
    }
    let text = say!(Settings::at(&app.store, caller).await?.language, over);
    Ok(Reply::replace(plain(text)).and_tell([notice]))
}
