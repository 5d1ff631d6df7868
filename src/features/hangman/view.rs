//! The board, whoever sees it.

use std::fmt::Display;

use super::ids::Control;
use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::markdown::{bold, escape, heading, name};
use crate::games::hangman::{Hangman, KeyState, Move, Outcome, Play};
use crate::games::{Game, Language, Player};
use crate::wording::{hangman as wording, lines, say};

/// Wider rows wrap on phones.
const KEYS_A_ROW: usize = 4;
/// With their rows, the text and the actions, this many make the 40 components that Discord allows.
const MOST_KEYS: usize = 28;
const KEYS_A_MENU: usize = 16;
const FINDERS_SHOWN: usize = 10;

/// What one way of playing puts around the board.
pub struct Trim {
    /// What the heading has before the category.
    pub title: String,
    /// What a board says before its first move.
    pub opening: String,
    /// What an ending says after the word.
    pub aftermath: Option<String>,
    /// What an ending offers.
    pub buttons: Vec<Button>,
}

/// `id` writes the id of each control.
pub fn board<I: Display>(
    language: Language,
    game: &Hangman,
    trim: Trim,
    id: impl Fn(Control) -> I,
) -> Message {
    let text = text(language, game, &trim);
    if !game.is_over() {
        return Message::v2(text, controls(language, game, id));
    }
    Message::v2(
        text,
        Vec::from_iter((!trim.buttons.is_empty()).then(|| Component::buttons(trim.buttons))),
    )
}

pub fn in_place_of_a_board(text: String) -> Message {
    Message::v2(text, Vec::new())
}

pub fn play_again(language: Language, id: impl Display) -> Button {
    Button::new(id, say!(language, "button-play-again"), Style::Blurple)
}

fn text(language: Language, game: &Hangman, trim: &Trim) -> String {
    let title = Some(heading(&escape(&wording::title(language, &trim.title, game.category()))));
    let setter = game.setter().map(|setter| say!(language, "hangman-setter", name = name(setter)));
    let ending = wording::ending(language, game, |word| bold(&escape(word)));
    let last_move = || game.moves().last().map(|last| told(language, last));
    // What was stopped may be offensive even in part, so its mask and clue go too.
    if game.outcome() == Some(Outcome::Stopped) {
        return lines([title, setter, ending, last_move()]);
    }
    let clue =
        game.shown_clue().map(|clue| say!(language, "hangman-clue", clue = escape(clue.as_str())));
    let (picture, tally) =
        (format!("```\n{}\n```", wording::picture(game)), wording::tally(language, game));
    let below = match ending {
        Some(ending) => [Some(tally), Some(format!("### {ending}")), clue, trim.aftermath.clone()],
        None => [clue, Some(tally), last_move().or_else(|| Some(trim.opening.clone())), None],
    };
    lines([title, setter, Some(picture)].into_iter().chain(below))
}

fn told(language: Language, made: &Move) -> String {
    let name = name(&made.by);
    match made.play {
        Play::Hit(key) => say!(language, "move-hit", name = name, letters = key.to_string()),
        Play::Miss(key) => say!(language, "move-miss", name = name, letter = key.to_string()),
        Play::WrongWord(_) => say!(language, "move-wrong-word", name = name),
        Play::Solved => say!(language, "move-solved", name = name),
        Play::ClueHint => say!(language, "move-clue-hint", name = name),
        Play::LetterHint(key) => {
            say!(language, "move-letter-hint", name = name, letter = key.to_string())
        }
        Play::GaveUp => say!(language, "move-gave-up", name = name),
        Play::Stopped => say!(language, "move-stopped", name = name),
    }
}

/// Who found what in a game that is over, and the points that it earned them.
pub fn credits(language: Language, game: &Hangman) -> Option<String> {
    let last = game.moves().last().filter(|_| game.is_over())?;
    let mut finders: Vec<(&Player, String)> = Vec::new();
    for made in game.moves() {
        let Play::Hit(key) = made.play else { continue };
        match finders.iter_mut().find(|(finder, _)| finder.id == made.by.id) {
            Some((_, letters)) => letters.extend([',', ' ', key]),
            None => finders.push((&made.by, key.to_string())),
        }
    }
    // A solver's points stand once, beside the solve.
    let solver = (last.play == Play::Solved).then_some(last.by.id);
    let with_points =
        |line, player: Option<&Player>| match player.map(|player| game.points(player.id)) {
            Some(points @ 1..) => format!("{line} · {}", say!(language, "points", points = points)),
            _ => line,
        };
    let found = finders.iter().take(FINDERS_SHOWN).map(|(finder, letters)| {
        let line = say!(language, "move-hit", name = name(finder), letters = letters);
        Some(with_points(line, Some(*finder).filter(|finder| Some(finder.id) != solver)))
    });
    let more = finders.len().saturating_sub(FINDERS_SHOWN);
    let closing = matches!(last.play, Play::Solved | Play::GaveUp)
        .then(|| with_points(told(language, last), solver.map(|_| &last.by)));
    let credits = lines(
        found.chain([(more > 0).then(|| say!(language, "more-players", count = more)), closing]),
    );
    (!credits.is_empty()).then_some(credits)
}

fn controls<I: Display>(
    language: Language,
    game: &Hangman,
    id: impl Fn(Control) -> I,
) -> Vec<Component> {
    let mut rows = if game.alphabet().keys().len() <= MOST_KEYS {
        keys(game, &id)
    } else {
        menus(language, game, &id)
    };
    rows.push(Component::buttons([
        Button::new(id(Control::Solve), say!(language, "button-solve"), Style::Blurple),
        Button::new(id(Control::Hint), say!(language, "button-hint"), Style::Grey),
        Button::new(id(Control::GiveUp), say!(language, "button-give-up"), Style::Grey),
    ]));
    rows
}

fn keys<I: Display>(game: &Hangman, id: impl Fn(Control) -> I) -> Vec<Component> {
    let key = |&key: &char| {
        let button = |style| Button::new(id(Control::Key(key)), key.to_string(), style);
        match game.key_state(key) {
            KeyState::Untried => button(Style::Grey),
            KeyState::Hit => button(Style::Green).disabled(),
            KeyState::Miss => button(Style::Red).disabled(),
        }
    };
    game.alphabet()
        .keys()
        .chunks(KEYS_A_ROW)
        .map(|row| Component::buttons(row.iter().map(key)))
        .collect()
}

/// A menu's entries cannot be disabled, so a tried letter leaves it.
fn menus<I: Display>(
    language: Language,
    game: &Hangman,
    id: impl Fn(Control) -> I,
) -> Vec<Component> {
    let menu = |(number, keys): (usize, &[char])| {
        let untried: Vec<char> =
            keys.iter().copied().filter(|key| game.key_state(*key) == KeyState::Untried).collect();
        let (first, last) = (untried.first()?.to_string(), untried.last()?.to_string());
        Some(Component::menu(
            id(Control::Menu(number)),
            say!(language, "key-menu", first = first, last = last),
            &untried,
        ))
    };
    game.alphabet().keys().chunks(KEYS_A_MENU).enumerate().filter_map(menu).collect()
}
