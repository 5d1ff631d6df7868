use futures_util::future::{BoxFuture, OptionFuture, join_all};

use super::answered::Answered;
use super::rendered_game::RenderedGame;
use crate::discord::DiscordClient;
use crate::discord::components::{Choice, Form, Message};
use crate::discord::interaction::{Interaction, Origin};
use crate::discord::not_landed::SendResult;
use crate::discord::token::{Callback, Delivered, InteractionToken};

/// All that one interaction leads to.
#[derive(Default)]
pub struct Reply {
    answer: Answer,
    /// Whether a new message that Discord makes private counts as undelivered.
    must_be_public: bool,
    /// What the pressed message should show, if the answer is something else.
    pressed: Option<RenderedGame>,
    /// Other messages, each edited through its own token.
    edits: Vec<RenderedGame>,
    /// Sent once Discord has taken the answer.
    follow_ups: Vec<Message>,
    /// Run in turn once the answer has been sent, whatever became of it.
    next_steps: Vec<Box<NextStep>>,
}

type NextStep = dyn FnOnce(Answered) -> BoxFuture<'static, ()> + Send;

/// The one callback.
#[derive(Default)]
enum Answer {
    /// A new message that is never edited.
    Message(Message),
    /// The pressed message becomes one that is never edited.
    Replace(Message),
    Form(Form),
    Suggestions(Vec<Choice>),
    Post(RenderedGame),
    Update(RenderedGame),
    #[default]
    Defer,
}

impl Reply {
    fn new(answer: Answer) -> Self {
        Self { answer, ..Self::default() }
    }

    pub fn message(message: Message) -> Self {
        Self::new(Answer::Message(message))
    }

    /// Words that only the person who asked will see.
    pub fn private_text(text: String) -> Self {
        Self::message(Message::text(text).private())
    }

    pub fn replace_pressed(message: Message) -> Self {
        Self::new(Answer::Replace(message))
    }

    pub fn form(form: Form) -> Self {
        Self::new(Answer::Form(form))
    }

    pub fn suggestions(choices: Vec<Choice>) -> Self {
        Self::new(Answer::Suggestions(choices))
    }

    /// A new message for a game.
    pub fn post_game(game: RenderedGame) -> Self {
        Self::new(Answer::Post(game))
    }

    /// The pressed message shows the move.
    pub fn update_game(game: RenderedGame) -> Self {
        Self::new(Answer::Update(game))
    }

    /// For a press whose [next step](Self::then) does the rest.
    pub fn acknowledge() -> Self {
        Self::new(Answer::Defer)
    }

    /// For work that may take longer than Discord waits. Its first message is private, and replaces
    /// any pressed one. The rest follow as they are.
    pub fn deferred(work: impl Future<Output = Vec<Message>> + Send + 'static) -> Self {
        Self::acknowledge().then(async |answered| {
            if answered.result.is_ok() {
                let mut messages = work.await.into_iter();
                let first = messages.next().unwrap_or_default();
                answered.edit_answer(&first.without_visibility()).await;
                for message in messages {
                    answered.follow_up(&message).await.ok();
                }
            }
        })
    }

    /// If Discord makes the new message private, it becomes a notice that says so.
    pub fn must_be_public(self) -> Self {
        Self { must_be_public: true, ..self }
    }

    pub fn and_refresh_pressed(self, game: RenderedGame) -> Self {
        Self { pressed: Some(game), ..self }
    }

    pub fn and_edit(mut self, games: impl IntoIterator<Item = RenderedGame>) -> Self {
        self.edits.extend(games);
        self
    }

    pub fn and_post(mut self, messages: impl IntoIterator<Item = Message>) -> Self {
        self.follow_ups.extend(messages);
        self
    }

    pub fn and_tell_privately(self, texts: impl IntoIterator<Item = String>) -> Self {
        self.and_post(texts.into_iter().map(|text| Message::text(text).private()))
    }

    pub fn then<F>(mut self, step: impl FnOnce(Answered) -> F + Send + 'static) -> Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        self.next_steps.push(Box::new(|answered| Box::pin(step(answered))));
        self
    }

    /// Failures are logged where they happen. None needs more: the next press mends a message.
    pub async fn deliver(
        mut self,
        discord: &'static DiscordClient,
        token: InteractionToken,
        interaction: &Interaction,
    ) {
        self.plan_pressed_message(&interaction.origin);
        let edits = join_all(self.edits.into_iter().map(|game| game.edit(discord)));
        let new_message = self.answer.new_message();
        let in_its_place = new_message.map_or(Message::text as _, Message::replacement);
        let game_message = match &self.answer {
            Answer::Post(game) | Answer::Update(game) => Some(game.handle.clone()),
            _ => None,
        };
        let Interaction { ref origin, pressed_message, language, .. } = *interaction;
        let answer_and_follow = async {
            let result = self.answer.send(discord, &token, origin, self.must_be_public).await;
            let answered = Answered { result, discord, token, pressed_message };
            let waiting_edits = game_message.map(|it| it.send_waiting_edits(discord));
            let follow_ups = async {
                for message in self.follow_ups.iter().filter(|_| result.is_ok()) {
                    answered.follow_up(message).await.ok();
                }
            };
            let next_steps = async {
                for step in self.next_steps {
                    step(answered.clone()).await;
                }
                answered.explain_failure(language, in_its_place).await;
            };
            tokio::join!(OptionFuture::from(waiting_edits), follow_ups, next_steps);
        };
        tokio::join!(answer_and_follow, edits);
    }

    /// Makes the pressed message one of the edits or, if it needs the callback, the answer.
    fn plan_pressed_message(&mut self, origin: &Origin) {
        let Some(pressed) = self.pressed.take() else { return };
        pressed.redraw_if_stale(origin);
        match self.answer.new_message().filter(|_| pressed.needs_the_callback(origin)) {
            Some(message) => {
                self.follow_ups.insert(0, message.clone());
                self.answer = Answer::Update(pressed);
            }
            None => self.edits.push(pressed),
        }
    }
}

impl Answer {
    fn new_message(&self) -> Option<&Message> {
        match self {
            Self::Message(message) => Some(message),
            Self::Post(game) => Some(&game.content.message),
            _ => None,
        }
    }

    async fn send(
        self,
        discord: &DiscordClient,
        token: &InteractionToken,
        origin: &Origin,
        must_be_public: bool,
    ) -> SendResult<Delivered> {
        let callback = match self {
            Self::Post(game) => return game.post(discord, token, must_be_public).await,
            Self::Update(game) => return game.update(discord, token).await,
            Self::Message(ref message) => Callback::Post { message, must_be_public },
            Self::Replace(ref message) => Callback::Update(message),
            Self::Form(ref form) => Callback::Form(form),
            Self::Suggestions(ref choices) => Callback::Suggest(choices),
            Self::Defer if *origin == Origin::CommandOrForm => Callback::Thinking,
            Self::Defer => Callback::Acknowledge,
        };
        token.call_back(discord, callback).await
    }
}
