//! A board's letters, as buttons and, where those would not fit, a menu of the rarest.

use crate::discord::components::{Button, Component, Style};
use crate::features::hangman::ids::{BoardId, Control};
use crate::games::hangman::{Hangman, KeyState};
use crate::games::{Alphabet, Language};
use crate::wording::say;

/// Wider rows wrap on phones.
const KEYS_A_ROW: usize = 4;
/// With their rows, the text and the actions, this many make the 40 components that Discord allows.
const MOST_BUTTONS: usize = 28;
/// The menu takes the place of one row.
const BUTTONS_BESIDE_A_MENU: usize = MOST_BUTTONS - KEYS_A_ROW;

fn has_a_button(alphabet: &Alphabet, key: char) -> bool {
    alphabet.keys().len() <= MOST_BUTTONS || alphabet.rarity(key) < BUTTONS_BESIDE_A_MENU
}

pub fn rows(language: Language, game: &Hangman, board: BoardId) -> Vec<Component> {
    // Writing out its numbers for every key would be half the work of a board.
    let board = board.to_string();
    let id = |control: Control| [&board, ":", &control.to_string()].concat();
    let alphabet = game.alphabet();
    let (buttons, mut rare): (Vec<char>, Vec<char>) =
        alphabet.keys().iter().partition(|key| has_a_button(alphabet, **key));
    let button = |&key: &char| {
        let button = |style| Button::new(id(Control::Key(key)), key.to_string(), style);
        match game.key_state(key) {
            KeyState::Untried => button(Style::Grey),
            KeyState::Hit => button(Style::Green).disabled(),
            KeyState::Miss => button(Style::Red).disabled(),
        }
    };
    let rows = buttons.chunks(KEYS_A_ROW).map(|row| Component::buttons(row.iter().map(button)));

    // A menu's entries cannot be disabled, so a tried letter leaves it.
    rare.retain(|key| game.key_state(*key) == KeyState::Untried);
    let menu = (!rare.is_empty()).then(|| {
        let letters = rare.iter().map(char::to_string).collect::<Vec<_>>().join(" ");
        Component::menu(id(Control::Menu(0)), say!(language, "key-menu", letters = letters), &rare)
    });
    rows.chain(menu).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::VariantArray;

    use super::*;
    use crate::discord::components::MOST_CHOICES;
    use crate::features::hangman::board::{BoardExtras, board_message};
    use crate::games::hangman::Setup;
    use crate::games::hangman::tests::game;
    use crate::games::{GameId, Keyboard};
    use crate::words::built_in;

    #[test]
    fn every_keyboards_board_has_each_key_once_in_forty_components() {
        for &keyboard in Keyboard::VARIANTS {
            let keys = keyboard.alphabet().keys();
            let game = game(Setup::new(5, keyboard), &String::from_iter(&keys[..3]), "");
            let extras = BoardExtras {
                title: "?".into(),
                opening: "?".into(),
                ending_note: None,
                buttons: Vec::new(),
            };
            let json = serde_json::to_string(&board_message(
                Language::En,
                &game,
                extras,
                BoardId::Solo(GameId(1)),
            ))
            .unwrap();
            assert!(json.matches(r#""type":"#).count() <= 40, "{keyboard}");
            assert!(json.matches(r#""value":"#).count() <= MOST_CHOICES, "{keyboard}");
            for key in keys {
                assert_eq!(
                    json.matches(&format!(r#""label":"{key}""#)).count(),
                    1,
                    "{keyboard} {key}"
                );
            }
        }
    }

    /// With `--nocapture`, this prints the figures in `docs/words.md`.
    #[test]
    fn nine_in_ten_of_the_keys_that_words_need_are_one_tap() {
        for keyboard in Language::VARIANTS.iter().map(|language| language.keyboard()) {
            let alphabet = keyboard.alphabet();
            let words = built_in::words(keyboard, None).into_iter();
            let needed: Vec<char> = words
                .flat_map(|it| BTreeSet::from_iter(alphabet.keys_in(it.word.as_str())))
                .collect();
            let one_tap = needed.iter().filter(|key| has_a_button(alphabet, **key)).count();
            println!("{keyboard}: {:.0}%", 100.0 * one_tap as f64 / needed.len() as f64);
            assert!(10 * one_tap >= 9 * needed.len(), "{keyboard}");
        }
    }
}
