use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::markdown::{heading, name, relative_time};
use crate::features::hangman::board::{BoardExtras, board_message};
use crate::features::hangman::ids::{BoardId, DailyBoard, Id};
use crate::games::daily::Attempt;
use crate::games::hangman::Play;
use crate::games::{Language, Player, Rank, Timestamp};
use crate::wording::{lines, say};

/// Wider rows wrap on phones.
const SQUARES_A_ROW: usize = 10;

/// What follows from a finished try.
pub struct Aftermath {
    pub streak: u32,
    /// If not, it was late, or a reset has deleted its result.
    pub counts: bool,
    /// Among the day's solvers, and in its week.
    pub ranks: [Option<Rank>; 2],
    pub is_shared: bool,
    /// `None` if it has come.
    pub next_word: Option<Timestamp>,
    pub public_language: Language,
}

impl Aftermath {
    fn describe(&self, language: Language, attempt: &Attempt) -> String {
        if attempt.is_late {
            return say!(language, "daily-too-late");
        }
        let reset = (!self.counts).then(|| say!(language, "daily-not-counted"));
        lines([reset, Some(streak(language, self.streak))])
    }
}

pub fn attempt_message(
    language: Language,
    attempt: &Attempt,
    board_id: DailyBoard,
    aftermath: Option<&Aftermath>,
) -> Message {
    let ending_note = aftermath.map(|aftermath| {
        let next = match aftermath.next_word {
            Some(time) => say!(language, "daily-next", time = relative_time(time)),
            None => say!(language, "daily-next-is-here"),
        };
        let ranks = ["daily-place-today", "daily-place-week"].into_iter().zip(aftermath.ranks);
        let ranks = ranks
            .map(|(id, rank)| rank.map(|it| say!(language, id, number = it.number, all = it.of)));
        let outcome = Some(aftermath.describe(language, attempt));
        lines([outcome].into_iter().chain(ranks).chain([Some(next)]))
    });
    let share = || Button::new(Id::Share(board_id), say!(language, "button-share"), Style::Blurple);
    let extras = BoardExtras {
        title: say!(language, "daily-title"),
        opening: say!(language, if attempt.is_late { "daily-too-late" } else { "daily-opening" }),
        ending_note,
        buttons: Vec::from_iter((!aftermath.is_some_and(|it| it.is_shared)).then(share)),
    };
    board_message(language, &attempt.board, extras, BoardId::Daily(board_id))
}

/// It has no letter, no clue and no category.
pub fn shared(player: &Player, attempt: &Attempt, aftermath: &Aftermath) -> Message {
    let language = aftermath.public_language;
    let result = if attempt.is_won() {
        say!(language, "daily-solved", name = name(player), lives = attempt.board.lives_left())
    } else {
        say!(language, "daily-missed", name = name(player))
    };
    let square =
        |play: &Play| if matches!(play, Play::Hit(_) | Play::Solved) { "🟩" } else { "❌" };
    let squares: Vec<&str> = attempt.board.plays().map(square).collect();
    // Even rows leave no square alone.
    let row_length = squares.len().div_ceil(squares.len().div_ceil(SQUARES_A_ROW).max(1)).max(1);
    let text = [heading(&format!("{} · {}", say!(language, "daily-title"), attempt.day)), result]
        .into_iter()
        .chain(squares.chunks(row_length).map(<[_]>::concat))
        .chain([aftermath.describe(language, attempt)]);
    with_play_button(language, lines(text.map(Some)))
}

/// It is a Components V2 message, so that the board's end can take its place.
pub fn give_up_question(language: Language, board: DailyBoard, streak: u32) -> Message {
    let yes =
        Button::new(Id::ConfirmGiveUp(board), say!(language, "button-confirm-give-up"), Style::Red);
    let question =
        say!(language, "daily-give-up-question", streak = self::streak(language, streak));
    Message::v2(question, vec![Component::buttons([yes])])
}

pub fn streak(language: Language, days: u32) -> String {
    say!(language, "daily-streak", days = days)
}

pub fn with_play_button(language: Language, text: String) -> Message {
    let play = Button::new(Id::OpenDaily, say!(language, "button-play"), Style::Blurple);
    Message::with_rows(text, vec![Component::buttons([play])])
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;

    use super::*;
    use crate::games::daily::Day;
    use crate::games::hangman::tests::puzzle;
    use crate::games::testing::{ana, at};
    use crate::games::{Game, Keyboard};

    #[test]
    fn each_state_of_the_daily_word() {
        let board_id = DailyBoard { day: Day(20812), message_key: 1 };
        let state = |(guesses, streak, next_word): (&str, u32, Option<Timestamp>)| {
            let puzzle = puzzle("hippopotamus", "River horse");
            let mut attempt = Attempt::new(board_id.day, Keyboard::En, puzzle, ana(), at(0));
            guesses
                .split_whitespace()
                .for_each(|typed| attempt.board.guess(&ana(), typed, at(0)).unwrap());
            let aftermath = attempt.is_over().then_some(Aftermath {
                counts: true,
                ranks: [
                    attempt.is_won().then_some(Rank { number: 2, of: 5 }),
                    Some(Rank { number: 1, of: 6 }),
                ],
                is_shared: false,
                streak,
                next_word,
                public_language: Language::En,
            });
            let share =
                aftermath.as_ref().map(|aftermath| shared(&ana(), &attempt, aftermath).sketch());
            lines([
                Some(
                    attempt_message(Language::En, &attempt, board_id, aftermath.as_ref()).sketch(),
                ),
                share,
            ])
        };
        let states =
            [("", 0, None), ("e a r o t i s p h m u", 1, Some(at(9))), ("b c d e f g j", 0, None)];
        assert_snapshot!(states.map(state).join("\n\n===\n"));
    }
}
