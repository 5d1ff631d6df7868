use super::ids::{BoardId, Id};
use super::recap::Recap;
use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::markdown::{heading, name, relative_time, role_mention};
use crate::features::board::{BoardExtras, board_message};
use crate::games::daily::{Attempt, Day};
use crate::games::hangman::Play;
use crate::games::{Language, Player, Timestamp};
use crate::store::DayTotals;
use crate::wording::daily::streak;
use crate::wording::{lines, say};

/// Wider rows wrap on phones.
const SQUARES_A_ROW: usize = 10;

/// What follows from a finished try.
pub struct StreakInfo {
    pub streak: u32,
    /// A reset has deleted its result.
    pub was_reset: bool,
    /// `None` if it has come.
    pub next_word: Option<Timestamp>,
    pub public_language: Language,
}

impl StreakInfo {
    fn describe(&self, language: Language) -> String {
        let reset = self.was_reset.then(|| say!(language, "daily-not-counted"));
        lines([reset, Some(streak(language, self.streak))])
    }
}

pub fn attempt_message(
    language: Language,
    attempt: &Attempt,
    board_id: BoardId,
    streak_info: Option<&StreakInfo>,
) -> Message {
    let ending_note = streak_info.map(|streak_info| {
        let next = match streak_info.next_word {
            Some(time) => say!(language, "daily-next", time = relative_time(time)),
            None => say!(language, "daily-next-is-here"),
        };
        format!("{}\n{next}", streak_info.describe(language))
    });
    let share = || Button::new(Id::Share(board_id), say!(language, "button-share"), Style::Blurple);
    let extras = BoardExtras {
        title: say!(language, "daily-title"),
        opening: say!(language, "daily-opening"),
        ending_note,
        buttons: Vec::from_iter((!attempt.shared).then(share)),
    };
    board_message(language, &attempt.board, extras, |control| Id::Board(board_id, control))
}

/// It has no letter, no clue and no category.
pub fn shared(player: &Player, attempt: &Attempt, streak_info: &StreakInfo) -> Message {
    let language = streak_info.public_language;
    let result = if attempt.is_won() {
        say!(language, "daily-solved", name = name(player), lives = attempt.board.lives_left())
    } else {
        say!(language, "daily-missed", name = name(player))
    };
    let square =
        |play: &Play| if matches!(play, Play::Hit(_) | Play::Solved) { "🟩" } else { "🟥" };
    let squares: Vec<&str> = attempt.board.plays().map(square).collect();
    // Even rows leave no square alone.
    let row_length = squares.len().div_ceil(squares.len().div_ceil(SQUARES_A_ROW).max(1)).max(1);
    let text = [heading(&format!("{} · {}", say!(language, "daily-title"), attempt.day)), result]
        .into_iter()
        .chain(squares.chunks(row_length).map(<[_]>::concat))
        .chain([streak_info.describe(language)]);
    with_play_button(language, lines(text.map(Some)))
}

/// It never has the word, since yesterday's board can still be finished.
pub fn recap(language: Language, today: Day, recap: &Recap, role: Option<u64>) -> Message {
    let DayTotals { finished, solved, streak } = recap.totals;
    let result = match finished {
        0 => say!(language, "recap-nobody"),
        _ => say!(language, "recap-solved", solved = solved, finished = finished),
    };
    let equals = recap.solvers.top.chunk_by(|(_, one), (_, other)| one == other);
    let solvers = equals.enumerate().map(|(rank, equals)| {
        let names: Vec<String> = equals.iter().map(|(solver, _)| name(solver)).collect();
        let crown = if rank == 0 { "👑 " } else { "" };
        Some(format!("{crown}❤️ {} · {}", equals[0].1, names.join(", ")))
    });
    let unnamed = solved.saturating_sub(recap.solvers.top.len());
    let invitation = say!(language, "recap-invitation");
    let above =
        [Some(heading(&format!("{} · {today}", say!(language, "daily-title")))), Some(result)];
    let below = [
        (unnamed > 0).then(|| say!(language, "more-players", count = unnamed)),
        (finished > 0)
            .then(|| say!(language, "recap-streak", days = say!(language, "days", days = streak))),
        Some(
            role.map_or(invitation.clone(), |role| format!("{} {invitation}", role_mention(role))),
        ),
    ];
    let message = with_play_button(language, lines(above.into_iter().chain(solvers).chain(below)));
    role.into_iter().fold(message, Message::pinging_role)
}

/// It is a Components V2 message, so that the board's end can take its place.
pub fn give_up_question(language: Language, board: BoardId, streak: u32) -> Message {
    let yes =
        Button::new(Id::ConfirmGiveUp(board), say!(language, "button-confirm-give-up"), Style::Red);
    let question =
        say!(language, "daily-give-up-question", streak = self::streak(language, streak));
    Message::v2(question, vec![Component::buttons([yes])])
}

fn with_play_button(language: Language, text: String) -> Message {
    let play = Button::new(Id::Play, say!(language, "button-play"), Style::Blurple);
    Message::with_rows(text, vec![Component::buttons([play])])
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;

    use super::*;
    use crate::games::hangman::tests::puzzle;
    use crate::games::testing::{ana, at};
    use crate::games::{Game, Keyboard};
    use crate::store::Leaderboard;

    #[test]
    fn a_recap_for_nobody_for_three_and_for_three_hundred() {
        let sketch = |(finished, solved, lives, role): (usize, usize, &[i64], Option<u64>)| {
            let top = (1..)
                .zip(lives)
                .map(|(id, lives)| (Player::new(id, &format!("Player {id}")), *lives))
                .collect();
            let solvers = Leaderboard { top, tied_but_cut: 0, own: None };
            let totals = DayTotals { finished, solved, streak: solved.min(12) };
            recap(Language::En, Day(20812), &Recap { totals, solvers }, role).sketch()
        };
        let days = [
            (0, 0, &[][..], Some(7)),
            (3, 2, &[7, 5], None),
            (300, 261, &[7, 7, 7, 7, 7, 7, 6, 6, 6, 6], None),
        ];
        assert_snapshot!(days.map(sketch).join("\n\n===\n"));
    }

    #[test]
    fn each_state_of_the_daily_word() {
        let board_id = BoardId { day: Day(20812), message_key: 1 };
        let state = |(guesses, streak, next_word): (&str, u32, Option<Timestamp>)| {
            let puzzle = puzzle("hippopotamus", "River horse");
            let mut attempt = Attempt::new(board_id.day, Keyboard::En, puzzle, ana(), at(0));
            guesses
                .split_whitespace()
                .for_each(|typed| attempt.board.guess(&ana(), typed, at(0)).unwrap());
            let streak_info = attempt.is_over().then_some(StreakInfo {
                was_reset: false,
                streak,
                next_word,
                public_language: Language::En,
            });
            let share = streak_info
                .as_ref()
                .map(|streak_info| shared(&ana(), &attempt, streak_info).sketch());
            lines([
                Some(
                    attempt_message(Language::En, &attempt, board_id, streak_info.as_ref())
                        .sketch(),
                ),
                share,
            ])
        };
        let states =
            [("", 0, None), ("e a r o t i s p h m u", 1, Some(at(9))), ("b c d e f g j", 0, None)];
        assert_snapshot!(states.map(state).join("\n\n===\n"));
    }
}
