use futures_util::future::{BoxFuture, OptionFuture, join_all};

use super::Board;
use crate::discord::Account;
use crate::discord::components::{Choice, Form, Message};
use crate::discord::interaction::Origin;
use crate::discord::token::{Callback, InteractionToken, Undelivered};

/// All that one interaction leads to.
pub struct Reply {
    answer: Answer,
    /// The pressed message, if the answer is something else. It is brought up to date.
    pressed: Option<Board>,
    /// Other messages, each edited through its own token.
    edits: Vec<Board>,
    /// These and `follow_ups` wait until Discord has taken the answer.
    later_edits: Vec<Board>,
    follow_ups: Vec<Message>,
    /// For when Discord refuses the answer.
    undo: Option<BoxFuture<'static, ()>>,
}

/// The one callback.
enum Answer {
    /// A new message that is never edited.
    Message(Message),
    /// The pressed message becomes one that is never edited.
    Replace(Message),
    Form(Form),
    Suggestions(Vec<Choice>),
    Post(Board),
    Update(Board),
    Later(BoxFuture<'static, Vec<Message>>),
}

impl Reply {
    pub fn message(message: Message) -> Self {
        Answer::Message(message).into()
    }

    /// Words that only the person who asked will see.
    pub fn notice(text: String) -> Self {
        Self::message(Message::text(text).private())
    }

    pub fn replace(message: Message) -> Self {
        Answer::Replace(message).into()
    }

    pub fn form(form: Form) -> Self {
        Answer::Form(form).into()
    }

    pub fn suggestions(choices: Vec<Choice>) -> Self {
        Answer::Suggestions(choices).into()
    }

    /// A new message for a game.
    pub fn post(board: Board) -> Self {
        Answer::Post(board).into()
    }

    /// The pressed message shows the move.
    pub fn update(board: Board) -> Self {
        Answer::Update(board).into()
    }

    /// Private messages that may take longer than Discord waits. The first replaces any pressed one.
    pub fn later(messages: impl Future<Output = Vec<Message>> + Send + 'static) -> Self {
        Answer::Later(Box::pin(messages)).into()
    }

    /// `board` is what the pressed message should show.
    pub fn over(self, board: Board) -> Self {
        Self { pressed: Some(board), ..self }
    }

    pub fn and_edit(mut self, boards: impl IntoIterator<Item = Board>) -> Self {
        self.edits.extend(boards);
        self
    }

    pub fn then_edit(mut self, board: Board) -> Self {
        self.later_edits.push(board);
        self
    }

    /// `undo` takes back what was saved, if Discord refuses to show it.
    pub fn or_undo(self, undo: impl Future<Output = ()> + Send + 'static) -> Self {
        Self { undo: Some(Box::pin(undo)), ..self }
    }

    pub fn and_tell(mut self, notices: impl IntoIterator<Item = String>) -> Self {
        self.follow_ups.extend(notices.into_iter().map(|text| Message::text(text).private()));
        self
    }

    /// Failures are logged where they happen. None needs more: the next press mends a message.
    pub async fn deliver(mut self, account: &Account, token: &InteractionToken, origin: &Origin) {
        self.settle_the_pressed_message(origin);
        let outlet = match &self.answer {
            Answer::Post(board) | Answer::Update(board) => Some(board.outlet()),
            _ => None,
        };
        let answer = async {
            let answered = self.answer.send(account, token, origin).await;
            let sequel = async {
                match (answered, self.undo) {
                    (Ok(()), _) => {
                        for message in &self.follow_ups {
                            token.follow_up(account, message).await.ok();
                        }
                        join_all(self.later_edits.into_iter().map(|it| it.edit(account))).await;
                    }
                    (Err(Undelivered::Gone | Undelivered::Refused), Some(undo)) => undo.await,
                    (Err(_), _) => {}
                }
            };
            tokio::join!(OptionFuture::from(outlet.map(|it| it.drain(account))), sequel);
        };
        tokio::join!(answer, join_all(self.edits.into_iter().map(|board| board.edit(account))));
    }

    /// Makes the pressed message one of the edits or, if it must, the answer.
    fn settle_the_pressed_message(&mut self, origin: &Origin) {
        let Some(board) = self.pressed.take() else { return };
        board.mend(origin);
        let could_follow = match &self.answer {
            Answer::Message(message) => Some(message),
            Answer::Post(board) => Some(board.message()),
            _ => None,
        };
        match could_follow.filter(|_| board.needs_the_callback(origin)) {
            Some(message) => {
                self.follow_ups.insert(0, message.clone());
                self.answer = Answer::Update(board);
            }
            None => self.edits.push(board),
        }
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self {
            answer,
            pressed: None,
            edits: Vec::new(),
            later_edits: Vec::new(),
            follow_ups: Vec::new(),
            undo: None,
        }
    }
}

impl Answer {
    async fn send(
        self,
        account: &Account,
        token: &InteractionToken,
        origin: &Origin,
    ) -> Result<(), Undelivered> {
        match self {
            Self::Message(message) => token.call_back(account, Callback::Post(&message)).await,
            Self::Replace(message) => token.call_back(account, Callback::Update(&message)).await,
            Self::Form(form) => token.call_back(account, Callback::Form(&form)).await,
            Self::Suggestions(choices) => {
                token.call_back(account, Callback::Suggest(&choices)).await
            }
            Self::Post(board) => board.post(account, token).await,
            Self::Update(board) => board.update(account, token).await,
            Self::Later(messages) => {
                let promise = if *origin == Origin::Typed {
                    Callback::Thinking
                } else {
                    Callback::Acknowledge
                };
                token.call_back(account, promise).await?;
                let mut messages = messages.await.into_iter();
                token.edit(account, &messages.next().unwrap_or_default()).await.ok();
                for message in messages {
                    token.follow_up(account, &message.private()).await.ok();
                }
                Ok(())
            }
        }
    }
}
