//! What every game's view needs.

use std::fmt::Display;
use std::time::Duration;

use tokio::time::timeout_at;

use crate::discord::components::{Button, Message, Style};
use crate::discord::delivery::{EditQueues, RenderedGame};
use crate::discord::markdown::small_print;
use crate::games::{Language, Record};
use crate::live::Snapshot;
use crate::store;
use crate::time_limit::TimeLimit;
use crate::wording::say;

/// A crowd's presses reach a message this often at most, however many there are.
pub const CROWD_PACE: Duration = Duration::from_secs(1);

/// `message_key` tells this message from any others that show the same game.
pub fn rendered<G: Record>(
    game: &Snapshot<G, EditQueues>,
    message_key: u64,
    message: Message,
) -> RenderedGame {
    RenderedGame::new(&game.beside, message_key, game.change_count, message)
}

pub fn play_again_button(language: Language, id: impl Display) -> Button {
    Button::new(id, say!(language, "button-play-again"), Style::Blurple)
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
