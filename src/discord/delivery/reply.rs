use futures_util::future::{BoxFuture, OptionFuture, join_all};

use super::board::{Board, Posting};
use crate::discord::Account;
use crate::discord::components::{Choice, Form, Message};
use crate::discord::interaction::{Caller, Origin};
use crate::discord::token::{Callback, InteractionToken, Undelivered};
use crate::wording::say;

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
    undo: Option<Box<Undo>>,
}

type Undo = dyn FnOnce(Undelivered) -> BoxFuture<'static, ()> + Send;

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

    /// `undo` takes back what was saved, if Discord will not show it to the channel.
    pub fn or_undo(
        self,
        undo: impl FnOnce(Undelivered) -> BoxFuture<'static, ()> + Send + 'static,
    ) -> Self {
        Self { undo: Some(Box::new(undo)), ..self }
    }

    pub fn and_post(mut self, messages: impl IntoIterator<Item = Message>) -> Self {
        self.follow_ups.extend(messages);
        self
    }

    pub fn and_tell(self, notices: impl IntoIterator<Item = String>) -> Self {
        self.and_post(notices.into_iter().map(|text| Message::text(text).private()))
    }

    /// Failures are logged where they happen. None needs more: the next press mends a message.
    pub async fn deliver(mut self, account: &Account, token: &InteractionToken, caller: &Caller) {
        self.settle_the_pressed_message(&caller.origin);
        let Self { answer, edits, later_edits, follow_ups, undo, .. } = self;
        let outlet = match &answer {
            Answer::Post(board) | Answer::Update(board) => Some(board.outlet()),
            _ => None,
        };
        let posting: Posting =
            if undo.is_some() { |it| Callback::PostInPublic(it) } else { |it| Callback::Post(it) };
        let sequel = async move |answered: Result<(), Undelivered>| {
            let Err(why) = answered else {
                for message in &follow_ups {
                    token.follow_up(account, message).await.ok();
                }
                return drop(join_all(later_edits.into_iter().map(|it| it.edit(account))).await);
            };
            let may_be_shown = matches!(why, Undelivered::Abandoned | Undelivered::Preempted);
            OptionFuture::from(undo.filter(|_| !may_be_shown).map(|undo| undo(why))).await;
            explain(why, account, token, caller).await;
        };
        let answer = async {
            let answered = answer.send(account, token, &caller.origin, posting).await;
            tokio::join!(OptionFuture::from(outlet.map(|it| it.drain(account))), sequel(answered));
        };
        tokio::join!(answer, join_all(edits.into_iter().map(|board| board.edit(account))));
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

/// Tells the caller why the channel saw nothing, where the interaction still allows that.
async fn explain(why: Undelivered, account: &Account, token: &InteractionToken, caller: &Caller) {
    let notice = |id| Message::text(say!(caller.language, id)).private();
    match why {
        Undelivered::Blocked => {
            token.call_back(account, Callback::Post(&notice("notice-blocked"))).await.ok()
        }
        Undelivered::Hidden => token.follow_up(account, &notice("notice-hidden")).await.ok(),
        _ => None,
    };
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
        posting: Posting,
    ) -> Result<(), Undelivered> {
        match self {
            Self::Message(message) => token.call_back(account, posting(&message)).await,
            Self::Replace(message) => token.call_back(account, Callback::Update(&message)).await,
            Self::Form(form) => token.call_back(account, Callback::Form(&form)).await,
            Self::Suggestions(choices) => {
                token.call_back(account, Callback::Suggest(&choices)).await
            }
            Self::Post(board) => board.post(account, token, posting).await,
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
