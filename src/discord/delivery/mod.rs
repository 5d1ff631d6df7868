//! A handler returns a [`Reply`]; this module gets it to Discord, in time and in order.

mod board;
mod screen;
mod token;

use super::account::Account;
use super::components::{Form, Message, Tag};
pub use board::Board;
pub use screen::Screen;
use token::Callback;
pub use token::Token;

pub enum Reply {
    /// A new message that is never edited.
    Message(Message),
    Form(Form),
    /// A new message for a game, and perhaps a private word to the person who asked for it.
    Post {
        board: Board,
        notice: Option<String>,
    },
    /// The pressed message shows the move, and so does `latest` if that is another copy.
    Update {
        board: Board,
        latest: Option<Board>,
    },
    /// A private notice about a press on `board`.
    Tell {
        notice: String,
        board: Board,
    },
}

impl Reply {
    /// Words that only the person who asked will see.
    pub fn notice(text: String) -> Self {
        Self::Message(private(text))
    }

    /// Failures are logged where they happen. None needs more: the next press mends a message.
    pub async fn deliver(self, account: &Account, token: Token) {
        match self {
            Self::Message(message) => {
                token.call_back(account, Callback::Post { r#type: Tag, data: &message }).await.ok();
            }
            Self::Form(form) => {
                token.call_back(account, Callback::Form { r#type: Tag, data: &form }).await.ok();
            }
            Self::Post { board, notice } => {
                if let (true, Some(notice)) = (board.post(account, &token).await, notice) {
                    token.follow_up(account, &private(notice)).await.ok();
                }
            }
            Self::Update { board, latest } => {
                board.update(account, &token, None).await;
                if let Some(latest) = latest {
                    latest.edit(account).await;
                }
            }
            Self::Tell { notice, board } => board.tell(account, &token, private(notice)).await,
        }
    }
}

fn private(text: String) -> Message {
    Message::text(text).private()
}
