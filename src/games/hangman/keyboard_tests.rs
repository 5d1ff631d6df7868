//! The laws that hold on every keyboard.

use proptest::prelude::*;
use proptest::sample::Index;
use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::tests::{drawn, game, guessed};
use super::*;
use crate::games::testing::{at, ben, seeded};
use crate::games::{Keyboard, Word};

fn on(keyboard: Keyboard, word: &str) -> Hangman {
    game(Setup::new(DEFAULT_LIVES, keyboard), word, "")
}

/// Every small letter that the keyboard reveals, and what stands between words.
fn characters(keyboard: Keyboard) -> Vec<char> {
    let letters = ('a'..='\u{24f}').chain('\u{370}'..='\u{4ff}').chain('\u{1e00}'..='\u{1eff}');
    let is_accepted = |letter: &char| Word::new(&format!("{letter}!"), keyboard).is_ok();
    // A refusal is slow, since it looks for a keyboard that would do.
    let has_keys = |letter: &char| {
        let cells = keyboard.alphabet().cells(&letter.to_string());
        cells.chars().any(|cell| keyboard.alphabet().key_for(cell).is_some())
    };
    let small = letters.filter(|letter| letter.is_lowercase()).filter(has_keys);
    let small = small.filter(is_accepted).collect::<Vec<_>>().into_iter();
    let native = small.clone().filter(|letter| keyboard.alphabet().is_native(*letter));
    small.chain(native.cycle().take(500)).chain(" -ʼª7&()/".chars().cycle().take(150)).collect()
}

/// As someone who writes that language would type it with Caps Lock on.
fn in_capitals(keyboard: Keyboard, text: &str) -> String {
    if keyboard == Keyboard::Tr {
        text.replace('i', "İ").to_uppercase()
    } else {
        text.to_uppercase()
    }
}

#[test]
fn every_accepted_word_is_won_by_its_keys_and_by_solve_in_any_case_and_form() {
    for &keyboard in Keyboard::VARIANTS {
        let characters = characters(keyboard);
        let config = ProptestConfig { cases: 48, ..seeded() };
        proptest!(config, |(picks in prop::collection::vec(any::<Index>(), 2..12))| {
            let text: String = picks.iter().map(|pick| pick.get(&characters)).collect();
            prop_assume!(Word::new(&text, keyboard).is_ok());
            let mut by_keys = on(keyboard, &text);
            for key in by_keys.hidden_keys() {
                prop_assert!(keyboard.alphabet().keys().contains(&key));
                by_keys.guess(&ben(), &key.to_string(), at(1)).unwrap();
            }
            prop_assert!(by_keys.is_valid());
            prop_assert_eq!((by_keys.outcome(), by_keys.lives_left()), (Some(Outcome::Won), DEFAULT_LIVES));

            for cased in [text.clone(), in_capitals(keyboard, &text)] {
                for typed in [cased.nfc().collect::<String>(), cased.nfd().collect()] {
                    let mut by_solve = on(keyboard, &text);
                    by_solve.guess(&ben(), &typed, at(1)).unwrap();
                    prop_assert_eq!(by_solve.outcome(), Some(Outcome::Won), "{} {} {}", keyboard, text, typed);
                }
            }
        });
    }
}

#[test]
fn brackets_show_from_the_start_and_a_letter_that_is_only_there_is_a_miss() {
    assert_eq!(drawn("(der) Hund").mask(), "(DER) ____");
    assert_eq!(drawn("(all of it)").mask(), "(___ __ __)");
    let game = guessed(drawn("(to) whistle"), "o t");
    assert_eq!((game.mask().as_str(), game.lives_left()), ("(TO) ____T__", 4));
}

#[test]
fn a_game_under_way_keeps_its_mask() {
    let saved = serde_json::to_string(&drawn("(to) whistle")).unwrap();
    let old = saved.replace(r#","shows_brackets":true"#, "");
    let game = guessed(serde_json::from_str(&old).unwrap(), "o");
    assert_eq!(game.mask(), "(_O) _______");
}
