//! A handler returns a [`Reply`]; this module gets it to Discord, in time and in order.

mod board;
mod screen;
mod token;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::account::Account;
use super::components::{Choice, Form, Message, Suggestions, Tag, Visibility};
use super::failure::contain;
use super::interaction::Caller;
pub use board::Board;
pub use screen::Screen;
use token::Callback;
pub use token::Token;

pub enum Reply {
    /// A new message that is never edited.
    Message(Message),
    Form(Form),
    Suggestions(Vec<Choice>),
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
    /// Private messages that may take longer than Discord waits. The first replaces any pressed one.
    Later {
        pressed: bool,
        messages: BoxFuture<'static, Vec<Message>>,
    },
}

impl Reply {
    /// Words that only the person who asked will see.
    pub fn notice(text: String) -> Self {
        Self::Message(private(text))
    }

    pub fn later(
        caller: &Caller,
        work: impl Future<Output = anyhow::Result<Vec<Message>>> + Send + 'static,
    ) -> Self {
        let messages = contain(caller.language, work)
            .map(|done| done.unwrap_or_else(|notice| vec![Message::text(notice)]));
        Self::Later { pressed: caller.pressed, messages: messages.boxed() }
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
            Self::Suggestions(choices) => {
                token
                    .call_back(
                        account,
                        Callback::Suggest { r#type: Tag, data: Suggestions { choices } },
                    )
                    .await
                    .ok();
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
            Self::Later { pressed, messages } => {
                let promise = if pressed {
                    Callback::Acknowledge { r#type: Tag }
                } else {
                    Callback::Thinking { r#type: Tag, data: Visibility::PRIVATE }
                };
                if token.call_back(account, promise).await.is_ok() {
                    let mut messages = messages.await.into_iter();
                    token.edit(account, &messages.next().unwrap_or_default()).await.ok();
                    for message in messages {
                        token.follow_up(account, &message.private()).await.ok();
                    }
                }
            }
        }
    }
}

fn private(text: String) -> Message {
    Message::text(text).private()
}
