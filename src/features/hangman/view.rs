//! The board and the two forms.

use std::fmt::Display;

use super::ids::{Control, Id, Posted};
use crate::discord::components::{Button, Component, Field, Form, Message, Style};
use crate::discord::interaction::Caller;
use crate::discord::markdown::{bold, escape, heading, name};
use crate::games::hangman::{Hangman, KeyState, Move, Outcome, Play, Setup};
use crate::games::{Clue, Game, Language, Player, Record, Word};
use crate::wording::{hangman as wording, lines, say};

/// Wider rows wrap on phones.
const KEYS_A_ROW: usize = 4;
/// With their rows, the text and the actions, this many make the 40 components that Discord allows.
const MOST_KEYS: usize = 28;
const KEYS_A_MENU: usize = 16;

pub fn board(record: &Record<Hangman>, copy: u64) -> Message {
    let Record { id, language, ref game, .. } = *record;
    let rows = if game.is_over() {
        let again = Id::Again(game.setup().clone());
        vec![Component::buttons([Button::new(
            again,
            say!(language, "button-play-again"),
            Style::Blurple,
        )])]
    } else {
        controls(language, game, |control| Id::Board(Posted { game: id, copy }, control))
    };
    Message::v2(text(language, game), rows)
}

pub fn in_place_of_a_board(text: String) -> Message {
    Message::v2(text, Vec::new())
}

fn text(language: Language, game: &Hangman) -> String {
    let title = Some(heading(&escape(&wording::title(language, game))));
    let setter = game.setter().map(|setter| say!(language, "hangman-setter", name = name(setter)));
    let ending = wording::ending(language, game, |word| bold(&escape(word)));
    let last_move = game.moves().last().map(|last| told(language, last));
    // What was stopped may be offensive even in part, so its mask and clue go too.
    if game.outcome() == Some(Outcome::Stopped) {
        return lines([title, setter, ending, last_move]);
    }

    let below = if game.is_over() {
        let ended_by_a_word = matches!(game.plays().last(), Some(Play::Solved | Play::GaveUp));
        lines(finds(language, game).map(Some).chain([last_move.filter(|_| ended_by_a_word)]))
    } else {
        last_move.unwrap_or_else(|| say!(language, "hangman-opening"))
    };
    lines([
        title,
        setter,
        Some(format!("```\n{}\n```", wording::picture(game))),
        game.shown_clue().map(|clue| say!(language, "hangman-clue", clue = escape(clue.as_str()))),
        Some(wording::tally(language, game)),
        ending.map(|ending| format!("### {ending}")),
        (!below.is_empty()).then_some(below),
    ])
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

/// A line for each player who found a letter.
fn finds(language: Language, game: &Hangman) -> impl Iterator<Item = String> {
    let mut finders: Vec<(&Player, String)> = Vec::new();
    for made in game.moves() {
        let Play::Hit(key) = made.play else { continue };
        match finders.iter_mut().find(|(finder, _)| finder.id == made.by.id) {
            Some((_, letters)) => letters.extend([',', ' ', key]),
            None => finders.push((&made.by, key.to_string())),
        }
    }
    let line = move |(finder, letters): (_, String)| {
        say!(language, "move-hit", name = name(finder), letters = letters)
    };
    finders.into_iter().map(line)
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

pub fn solve_form<I: Display>(caller: &Caller, id: impl Fn(Control) -> I) -> Form {
    let id = id(Control::SolveForm { nonce: caller.nonce });
    let label = say!(caller.language, "form-solve-guess");
    let guess = Field { custom_id: "guess", label, required: true, max_length: Word::MOST_CELLS };
    Form::new(id, say!(caller.language, "form-solve-title"), [guess])
}

pub fn secret_form(caller: &Caller, setup: Setup) -> Form {
    let label = |id| say!(caller.language, id);
    let fields = [
        Field {
            custom_id: "word",
            label: label("form-secret-word"),
            required: true,
            max_length: Word::LONGEST,
        },
        Field {
            custom_id: "clue",
            label: label("form-secret-clue"),
            required: false,
            max_length: Clue::LONGEST,
        },
    ];
    Form::new(Id::SecretForm { nonce: caller.nonce, setup }, label("form-secret-title"), fields)
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;

    use super::*;
    use crate::games::hangman::tests::{MODERATOR, drawn, game, guessed, setup};
    use crate::games::testing::{at, ben, cleo, record, rng};

    fn sketch(game: Hangman) -> String {
        board(&record(game), 0).sketch()
    }

    #[test]
    fn each_state_of_the_board() {
        let own = game(
            Setup { own_word: true, ..setup() },
            "the quick brown fox, No. 1",
            "*Not* a lazy dog",
        );
        let mut hinted = game(setup(), "badger", "Striped digger");
        hinted.hint(&ben(), at(1), &mut rng(0)).unwrap();
        let given_up = |mut game: Hangman| {
            game.give_up(&cleo(), MODERATOR, at(2)).unwrap();
            game
        };
        let states = [
            ("new", drawn("badger")),
            ("under way", guessed(drawn("badger"), "a t o beaver e")),
            ("last life", guessed(drawn("hippopotamus"), "b c d e")),
            ("hinted", hinted),
            ("own phrase", guessed(own.clone(), "o")),
            ("longer than a line", drawn("antidisestablishmentarianism")),
            (
                "Russian keys",
                guessed(game(Setup { language: Language::Ru, ..setup() }, "ёжик", ""), "е а"),
            ),
            ("won", guessed(drawn("badger"), "a e t d badger")),
            ("lost", guessed(drawn("badger"), "a c f h i j")),
            ("given up", given_up(guessed(drawn("badger"), "a"))),
            ("stopped", given_up(guessed(own, "o"))),
        ];
        assert_snapshot!(
            states.map(|(state, game)| format!("=== {state}\n{}\n", sketch(game))).join("\n")
        );
    }
}
