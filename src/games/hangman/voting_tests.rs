use proptest::prelude::*;

use super::tests::{MEMBER, game, setup};
use super::*;
use crate::games::testing::{ana, at, ben, cleo, rng, seeded};
use crate::games::{Counts, Score, Tally};

/// Started by Ana at second 0.
pub fn by_vote(word: &str) -> Hangman {
    game(Setup { voting: true, ..setup() }, word, "Wades")
}

fn voter(number: u64) -> Player {
    Player::new(100 + number, &format!("Voter {number}"))
}

/// The nth letter is the nth voter's, with `?` for a hint and `.` for no vote.
pub fn cast(game: &mut Hangman, votes: &str) {
    for (number, vote) in (0..).zip(votes.chars()).filter(|(_, vote)| *vote != '.') {
        let verdict = match vote {
            '?' => game.hint(&voter(number), at(1), &mut rng(0)),
            key => game.guess(&voter(number), &key.to_string(), at(1)),
        };
        verdict.unwrap();
    }
}

/// Lets the open poll run out, and says when it was played.
fn close(game: &mut Hangman) -> Timestamp {
    while let Some(due) = game.poll_deadline() {
        game.advance_poll(due, &mut rng(0)).unwrap();
    }
    game.moves().last().unwrap().at
}

/// The time from these votes, all at `second`, until the leader is played.
fn wait_after(game: &mut Hangman, second: u64, votes: &[(Player, &str)]) -> u128 {
    votes.iter().for_each(|(player, key)| game.guess(player, key, at(second)).unwrap());
    close(game).since(at(second)).as_millis()
}

/// Each poll is closed.
pub fn polled(mut game: Hangman, polls: &[&str]) -> Hangman {
    for votes in polls {
        cast(&mut game, votes);
        close(&mut game);
    }
    game
}

#[test]
fn a_poll_closes_once_five_seconds_after_its_first_vote() {
    let mut game = by_vote("heron");
    game.guess(&ben(), "q", at(10)).unwrap();
    game.guess(&cleo(), "e", at(14)).unwrap();
    game.guess(&ben(), "e", at(14)).unwrap();
    assert_eq!(
        (game.crowd().unwrap().tally(game.alphabet()), game.mask()),
        (vec![(Ballot::Key('E'), 2)], "_____".into())
    );
    assert_eq!(
        [14, 15, 15, 99].map(|second| game.advance_poll(at(second), &mut rng(0)).is_some()),
        [false, true, false, false]
    );
    assert_eq!((game.mask().as_str(), game.lives_left()), ("_E___", 5));
}

#[test]
fn twelve_hasty_taps_cost_one_life() {
    let game = polled(by_vote("heron"), &["abcdfgijklmp"]);
    assert_eq!((game.lives_left(), game.key_state('A')), (4, KeyState::Miss));
}

#[test]
fn of_equals_the_commoner_letter_is_played_and_a_hint_comes_last() {
    let game = polled(by_vote("heron"), &["?bqe", "xr", "?z"]);
    assert_eq!((game.mask().as_str(), game.key_state('Z')), ("_ER__", KeyState::Miss));
}

#[test]
fn whoever_lost_a_life_alone_waits_for_a_vote_or_until_the_others_have_left() {
    let mut game = by_vote("heron");
    assert_eq!(wait_after(&mut game, 1, &[(ben(), "z")]), 5000);
    game.guess(&ben(), "q", at(7)).unwrap();
    assert_eq!(game.poll(), Some(Poll::Waiting { awaited: vec![&ana()] }));
    assert_eq!(close(&mut game.clone()), at(35));
    assert_eq!(wait_after(&mut game, 20, &[(ana(), "r")]), 750);
    assert_eq!((game.mask().as_str(), game.lives_left()), ("__R__", 4));
}

#[test]
fn a_miss_that_two_voted_for_counts_against_neither() {
    let mut game = by_vote("heron");
    wait_after(&mut game, 1, &[(ben(), "z"), (cleo(), "z")]);
    assert_eq!(wait_after(&mut game, 7, &[(ben(), "q")]), 5000);
}

#[test]
fn from_the_second_poll_on_friends_who_have_all_voted_do_not_wait() {
    let mut game = by_vote("heron");
    assert_eq!(wait_after(&mut game, 1, &[(ana(), "e"), (ben(), "e")]), 5000);
    assert_eq!(wait_after(&mut game, 7, &[(ana(), "r"), (ben(), "r")]), 750);
    assert_eq!(wait_after(&mut game, 9, &[(ana(), "o")]), 5000);
    // Ben stops playing two seconds into this one.
    assert_eq!(wait_after(&mut game, 35, &[(ana(), "n")]), 2750);
}

#[test]
fn a_lone_player_waits_at_first_and_after_a_miss() {
    let mut game = by_vote("heron");
    let waits = [(1, "e"), (7, "q"), (9, "r")]
        .map(|(second, key)| wait_after(&mut game, second, &[(ana(), key)]));
    assert_eq!(waits, [5000, 750, 5000]);
}

#[test]
fn a_hint_is_voted_for_and_keeps_its_limits() {
    let mut game = polled(by_vote("ox"), &["??a", "?"]);
    assert_eq!((game.shown_clue().is_some(), game.lives_left()), (true, 3));
    assert_eq!(game.hint(&ben(), at(7), &mut rng(0)), Err(Refusal::LastLetter));
}

#[test]
fn each_player_has_one_free_try_at_the_word() {
    let mut game = by_vote("heron");
    game.guess(&ben(), "melon", at(1)).unwrap();
    assert_eq!(game.guess(&ben(), "heron", at(1)), Err(Refusal::SolveSpent));
    assert_eq!(game.guess(&ben(), "e", at(1)), Ok(()));
    assert_eq!((game.lives_left(), game.wrong_words()), (5, 1));
    game.guess(&cleo(), "heron", at(2)).unwrap();
    assert!(game.outcome() == Some(Outcome::Won) && game.poll().is_none());
}

#[test]
fn all_who_voted_have_played_and_a_hit_is_a_point_for_each_of_its_voters() {
    let mut game = polled(by_vote("heron"), &["eeq", "q", ".h"]);
    game.guess(&ben(), "heron", at(7)).unwrap();
    let score = |player, tally| Score::new(&player, true, Counts::Hangman(tally));
    assert_eq!(
        game.scores(),
        [
            score(voter(0), Tally { hits: 1, misses: 1, points: 1 }),
            score(voter(1), Tally { hits: 2, misses: 0, points: 2 }),
            score(voter(2), Tally::default()),
            score(ben(), Tally { hits: 1, misses: 0, points: 6 })
        ]
    );
}

#[test]
fn a_vote_keeps_the_game_from_its_starter_and_from_going_idle() {
    let mut game = by_vote("heron");
    game.guess(&ben(), "e", at(500)).unwrap();
    game.give_up(&ana(), MEMBER, at(700)).unwrap();
    assert_eq!((game.outcome(), game.wishes_to_stop()), (None, Some((1, 2))));
}

#[test]
fn a_thousand_may_vote() {
    let mut game = by_vote("heron");
    cast(&mut game, &"e".repeat(MOST_VOTERS));
    assert_eq!(game.guess(&ben(), "e", at(1)), Err(Refusal::Full));
    assert_eq!(game.guess(&voter(0), "h", at(1)), Ok(()));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn only_a_poll_costs_a_life_and_never_more_than_one(
        moves in prop::collection::vec((0..5u64, prop::option::weighted(0.9, "[a-h]{1,2}")), 0..80),
    ) {
        let mut game = by_vote("fade");
        for (second, (number, typed)) in (0..).zip(moves) {
            let lives = game.lives_left();
            let closed = game.advance_poll(at(second), &mut rng(0)).is_some();
            let before = game.clone();
            let verdict = match typed {
                Some(typed) => game.guess(&voter(number), &typed, at(second)),
                None => game.hint(&voter(number), at(second), &mut rng(0)),
            };
            prop_assert!(lives - game.lives_left() <= u8::from(closed) && game.is_valid());
            prop_assert!(verdict.is_ok() || game == before);
        }
    }
}
