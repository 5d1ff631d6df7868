//! A channel's board, on each of the messages that show it.

use crate::app::{CROWD_PACE, more_games, play_again_button, rendered};
use crate::discord::components::{Button, Message, Style};
use crate::discord::delivery::{EditQueues, RenderedGame};
use crate::features::hangman::board::{BoardExtras, board_message, player_lines};
use crate::features::hangman::ids::{BoardId, ChannelBoard, Id};
use crate::games::hangman::Hangman;
use crate::games::{Game, Saved};
use crate::live::Snapshot;
use crate::wording::{lines, say};

pub fn render_board(snapshot: &Snapshot<Hangman, EditQueues>, message_key: u64) -> RenderedGame {
    let board = rendered(snapshot, message_key, message(&snapshot.saved, message_key));
    let is_voting = snapshot.state().crowd().is_some() && !snapshot.state().is_over();
    if is_voting { board.paced(CROWD_PACE) } else { board }
}

/// For each message that a token can still edit, to be written at once.
pub fn render_every_board(
    snapshot: &Snapshot<Hangman, EditQueues>,
) -> impl Iterator<Item = RenderedGame> {
    let copies = snapshot.beside.editable().into_iter();
    copies.map(|message_key| rendered(snapshot, message_key, message(&snapshot.saved, message_key)))
}

fn message(saved: &Saved<Hangman>, message_key: u64) -> Message {
    let Saved { id, language, state: ref game, .. } = *saved;
    let by_vote = game.was_lost_by_a_crowd().then(|| {
        let mut setup = game.setup().clone();
        (setup.voting, setup.left_to_server.voting) = (true, false);
        Button::new(Id::ChannelAgain(setup), say!(language, "button-play-by-vote"), Style::Green)
    });
    let again =
        game.is_over().then(|| play_again_button(language, Id::ChannelAgain(game.setup().clone())));
    let extras = BoardExtras {
        title: say!(language, "hangman-title"),
        opening: say!(language, "hangman-opening"),
        ending_note: game.is_over().then(|| {
            let credits =
                player_lines::credits(language, game).filter(|_| game.revealed_word().is_some());
            lines([credits, Some(more_games(language))])
        }),
        buttons: by_vote.into_iter().chain(again).collect(),
    };
    board_message(language, game, extras, BoardId::Channel(ChannelBoard { game: id, message_key }))
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;

    use super::*;
    use crate::games::hangman::Setup;
    use crate::games::hangman::tests::{MODERATOR, drawn, game, guessed, setup};
    use crate::games::hangman::voting_tests::{by_vote, cast, polled};
    use crate::games::testing::{ana, at, ben, cleo, record, rng};
    use crate::games::{Keyboard, Player};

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
        let mut swamped = drawn("badger");
        (1..).zip("cfhij".chars()).for_each(|(id, key)| {
            swamped.guess(&Player::new(id, ""), &key.to_string(), at(id)).unwrap()
        });
        let mut poll_open = polled(by_vote("heron"), &["q"]);
        cast(&mut poll_open, "aeee??bcdf");
        let mut waiting = polled(by_vote("heron"), &["q"]);
        cast(&mut waiting, "x");
        let mut all_voted = waiting.clone();
        all_voted.guess(&ana(), "e", at(7)).unwrap();
        let mut among_friends = game(Setup { own_word: true, ..setup() }, "ox", "");
        among_friends.among_friends = true;
        let states = [
            ("new", drawn("badger")),
            ("under way", guessed(drawn("badger"), "a t o beaver e")),
            ("last life", guessed(drawn("hippopotamus"), "b c d e")),
            ("hinted", hinted),
            ("own phrase", guessed(own.clone(), "o")),
            ("longer than a line", drawn("antidisestablishmentarianism")),
            (
                "Russian keys",
                guessed(game(Setup { keyboard: Keyboard::Ru, ..setup() }, "ёжик", ""), "е а"),
            ),
            ("won", guessed(drawn("badger"), "a e t d badger")),
            ("lost", guessed(game(setup(), "badger", "Striped digger"), "a c f h i j")),
            ("given up", given_up(guessed(drawn("badger"), "a"))),
            ("swamped", swamped),
            ("no votes yet", by_vote("heron")),
            ("poll open", poll_open),
            ("waiting for another vote", waiting),
            ("everyone has voted", all_voted),
            ("lost among friends", guessed(among_friends, "a b d e f")),
            ("won by vote", polled(by_vote("heron"), &["hhq", "?", "eee", ".r", "o", "n"])),
            ("stopped", given_up(guessed(own, "o"))),
        ];
        assert_snapshot!(
            states.map(|(state, game)| format!("=== {state}\n{}\n", sketch(game))).join("\n")
        );
    }
}
