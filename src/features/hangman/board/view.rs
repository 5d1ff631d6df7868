//! The board, whoever sees it.

use super::{keys, player_lines};
use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::markdown::{bold, escape, heading, name};
use crate::features::hangman::ids::{BoardId, Control, Id};
use crate::games::hangman::{Hangman, Outcome};
use crate::games::{Game, Keyboard, Language};
use crate::wording::{hangman as wording, lines, say};

/// What one way of playing puts around the board.
pub struct BoardExtras {
    /// What the heading has before the category.
    pub title: String,
    /// What a board says before its first move.
    pub opening: String,
    /// What an ending says after the word.
    pub ending_note: Option<String>,
    /// What an ending offers.
    pub buttons: Vec<Button>,
}

pub fn board_message(
    language: Language,
    game: &Hangman,
    extras: BoardExtras,
    id: BoardId,
) -> Message {
    let text = text(language, game, &extras);
    let ending = (!extras.buttons.is_empty()).then(|| Component::buttons(extras.buttons));
    let rows = if game.is_over() { Vec::from_iter(ending) } else { controls(language, game, id) };
    Message::v2(text, rows)
}

fn text(language: Language, game: &Hangman, extras: &BoardExtras) -> String {
    let title = wording::title(language, &extras.title, game.category());
    let foreign =
        Some(game.setup().keyboard).filter(|it| *it != language.keyboard()).map(Keyboard::name);
    let title =
        Some(heading(&escape(&foreign.map_or(title.clone(), |name| format!("{title} · {name}")))));
    let setter = game.setter().map(|setter| say!(language, "hangman-setter", name = name(setter)));
    let ending = wording::ending(language, game, |word| bold(&escape(word)));
    let last_move = || player_lines::last_move(language, game);
    // What was stopped may be offensive even in part, so its mask and clue go too.
    if game.outcome() == Some(Outcome::Stopped) {
        return lines([title, setter, ending, last_move(), extras.ending_note.clone()]);
    }
    let clue =
        game.shown_clue().map(|clue| say!(language, "hangman-clue", clue = escape(clue.as_str())));
    let picture = format!("```\n{}\n```", wording::picture(game));
    let tally = wording::tally(language, game);
    let below = match ending {
        Some(ending) => {
            [Some(tally), Some(format!("### {ending}")), clue, extras.ending_note.clone()]
        }
        None if let Some(crowd) = game.crowd() => {
            [clue, Some(tally), last_move(), Some(player_lines::poll(language, game, crowd))]
        }
        None => [clue, Some(tally), last_move().or_else(|| Some(extras.opening.clone())), None],
    };
    let wishes = game.wishes_to_stop().filter(|_| !game.is_over());
    let wishes = wishes
        .map(|(wishes, movers)| say!(language, "wishes-to-stop", wishes = wishes, movers = movers));
    let above = [title, setter, Some(picture), wording::letter_count(language, game)];
    lines(above.into_iter().chain(below).chain([wishes]))
}

fn controls(language: Language, game: &Hangman, board: BoardId) -> Vec<Component> {
    let button = |control, label, style| {
        Button::new(Id::Board(board, control), say!(language, label), style)
    };
    let mut rows = keys::rows(language, game, board);
    rows.push(Component::buttons([
        button(Control::Solve, "button-solve", Style::Blurple),
        button(Control::Hint, "button-hint", Style::Grey),
        button(Control::GiveUp, "button-give-up", Style::Grey),
    ]));
    rows
}
