//! A race with own words: setting them, and taking them down.

use anyhow::Result;
use futures_util::future::join_all;

use super::Races;
use super::standings::{RaceSnapshot, racer_slot};
use crate::app::Request;
use crate::discord::components::Message;
use crate::discord::delivery::{RenderedGame, Reply};
use crate::features::hangman::options;
use crate::games::hangman::{Clues, Setup};
use crate::games::race::RaceSize;
use crate::games::race::quiz::{self, BadLine, MOST_WORDS};
use crate::wording::hangman::unplayable;
use crate::wording::say;

impl Races {
    pub async fn set_quiz(
        self,
        request: &Request,
        size: RaceSize,
        setup: Setup,
        typed: &str,
    ) -> Result<Reply> {
        options::allow_own_word(request).await?;
        let setup = Setup { clues: Clues::FromTheStart, ..setup };
        let (number, why) = match quiz::read(typed, setup.keyboard) {
            Ok(words) => return self.save_and_post(request, size, setup, words).await,
            Err(bad_line) => bad_line,
        };
        let language = request.language;
        let why = match why {
            BadLine::Unplayable(why) => unplayable(language, why),
            BadLine::Repeat => say!(language, "skip-repeat"),
            BadLine::OneTooMany => say!(language, "quiz-too-long", max = MOST_WORDS),
        };
        let refusal = say!(language, "quiz-refused", number = number, why = why);
        // A backtick could end the block.
        let text = format!("{refusal}\n```\n{}\n```", typed.replace('`', "'"));
        Ok(Reply::message(Message::v2_text(text).private()))
    }

    /// If a moderator has stopped the race, an edit of each racer's board that a token can still reach.
    pub(super) async fn cleared_boards(self, race: &RaceSnapshot) -> Vec<RenderedGame> {
        let racers = race.state().racers().iter().filter(|_| race.state().is_stopped());
        let slots: Vec<_> = racers.map(|racer| racer_slot(race.saved.id, racer.id)).collect();
        let mut edits = Vec::new();
        for racer in join_all(slots.into_iter().map(|slot| self.racers.get_cached(slot)))
            .await
            .into_iter()
            .flatten()
            .flatten()
        {
            let notice = Message::v2_text(say!(racer.saved.language, "quiz-stopped"));
            let last_edit = |key| RenderedGame::new(&racer.beside, key, u64::MAX, notice.clone());
            edits.extend(racer.beside.editable().into_iter().map(last_edit));
        }
        edits
    }
}
