//! Between saved games and Discord's interactions and messages.

use std::time::Duration;

use anyhow::Result;
use tokio::time::timeout_at;

use super::App;
use super::effective_settings::Settings;
use super::failure::Refused;
use crate::discord::components::Message;
use crate::discord::delivery::{EditQueues, RenderedGame, Reply};
use crate::discord::interaction::{Interaction, Origin};
use crate::discord::markdown::small_print;
use crate::games::{Game, GameId, Language, Saved};
use crate::live::{Snapshot, Trigger};
use crate::store;
use crate::time_limit::TimeLimit;
use crate::wording::say;

/// A crowd's presses reach a message this often at most, however many there are.
pub const CROWD_PACE: Duration = Duration::from_secs(1);

pub fn trigger(caller: &Interaction) -> Trigger {
    Trigger::Interaction { id: caller.interaction_id, time_limit: caller.time_limit }
}

/// A game that this interaction starts, and that takes its id.
pub fn started_by<G: Game>(caller: &Interaction, language: Language, game: G) -> Saved<G> {
    let saved = Saved::new(GameId(caller.interaction_id), caller.place, language, game);
    Saved { in_a_dm: !caller.in_a_server(), ..saved }
}

/// `message_key` tells this message from any others that show the same game.
pub fn rendered<G: Game>(
    snapshot: &Snapshot<G, EditQueues>,
    message_key: u64,
    message: Message,
) -> RenderedGame {
    RenderedGame::new(&snapshot.messages, message_key, snapshot.change_count, message)
}

/// The last line of every public ending.
pub fn more_games(language: Language) -> String {
    small_print(&say!(language, "more-games"))
}

/// For what a message can do without. A move that is saved is shown, whatever fails afterwards.
pub async fn read_if_possible<T>(
    time_limit: TimeLimit,
    read: impl Future<Output = store::Result<T>>,
) -> Option<T> {
    timeout_at(time_limit.read_by(), read).await.ok()?.ok()
}

/// For a press on a game that is no longer kept. `over` is the id of the message that says so. If
/// the pressed message still looks playable, it becomes those words, as `plain` writes them.
pub async fn no_such_game(
    app: &App,
    caller: &Interaction,
    over: &str,
    plain: fn(String) -> Message,
) -> Result<Reply> {
    let notice = say!(caller.language, over);
    if !matches!(caller.origin, Origin::Button(_)) {
        return Err(Refused::new(notice).into());
    }
    let text = say!(Settings::load(&app.store, caller).await?.language, over);
    Ok(Reply::replace_pressed(plain(text)).and_tell_privately([notice]))
}
