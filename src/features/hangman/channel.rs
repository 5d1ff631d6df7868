//! Where a channel's game is kept, and shown.

use super::ids::{Id, Posted};
use super::view::{self, Trim};
use crate::discord::components::Message;
use crate::discord::delivery::{Board, Screen};
use crate::discord::interaction::Caller;
use crate::features::turns;
use crate::games::hangman::Hangman;
use crate::games::{Game, Record};
use crate::sessions::{Sessions, Turn};
use crate::store::Slot;
use crate::wording::say;

pub type Channels = Sessions<Hangman, Screen>;

pub fn slot(caller: &Caller) -> Slot {
    Slot(caller.channel)
}

pub fn board(turn: &Turn<Hangman, Screen>, copy: u64) -> Board {
    turns::board(turn, copy, message(&turn.record, copy))
}

fn message(record: &Record<Hangman>, copy: u64) -> Message {
    let Record { id, language, ref game, .. } = *record;
    let again = || view::play_again(language, Id::Again(game.setup().clone()));
    let trim = Trim {
        title: say!(language, "hangman-title"),
        opening: say!(language, "hangman-opening"),
        aftermath: view::credits(language, game),
        buttons: Vec::from_iter(game.is_over().then(again)),
    };
    view::board(language, game, trim, |control| Id::Board(Posted { game: id, copy }, control))
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;

    use super::*;
    use crate::games::Language;
    use crate::games::hangman::Setup;
    use crate::games::hangman::tests::{MODERATOR, drawn, game, guessed, setup};
    use crate::games::testing::{at, ben, cleo, record, rng};

    fn sketch(game: Hangman) -> String {
        message(&record(game), 0).sketch()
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
            ("lost", guessed(game(setup(), "badger", "Striped digger"), "a c f h i j")),
            ("given up", given_up(guessed(drawn("badger"), "a"))),
            ("stopped", given_up(guessed(own, "o"))),
        ];
        assert_snapshot!(
            states.map(|(state, game)| format!("=== {state}\n{}\n", sketch(game))).join("\n")
        );
    }
}
