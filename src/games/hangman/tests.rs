use std::time::Duration;

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::games::testing::{ana, at, ben, cleo, rng, seeded};
use crate::games::{Clue, Counts, Keyboard, Score, Tally, Word};

pub const MEMBER: GiveUpRights =
    GiveUpRights { moderator: false, idle_timeout: Duration::from_secs(600) };
pub const MODERATOR: GiveUpRights = GiveUpRights { moderator: true, ..MEMBER };

pub fn setup() -> Setup {
    Setup::new(DEFAULT_LIVES, Keyboard::En)
}

pub fn puzzle(word: &str, clue: &str) -> Puzzle {
    game(setup(), word, clue).puzzle
}

/// Started by Ana at second 0.
pub fn game(setup: Setup, word: &str, clue: &str) -> Hangman {
    let puzzle = Puzzle::new(
        Word::new(word, setup.keyboard).unwrap(),
        Clue::new(clue).unwrap(),
        (!setup.own_word).then(|| Category::BuiltIn("animals".into())),
    );
    Hangman::new(setup, puzzle, ana(), at(0))
}

pub fn drawn(word: &str) -> Hangman {
    game(setup(), word, "")
}

pub fn set_by_ana(word: &str) -> Hangman {
    game(Setup { own_word: true, ..setup() }, word, "")
}

/// Ben and Cleo take turns.
pub fn guessed(mut game: Hangman, guesses: &str) -> Hangman {
    for (typed, player) in guesses.split_whitespace().zip([ben(), cleo()].iter().cycle()) {
        game.guess(player, typed, at(1)).unwrap();
    }
    game
}

#[test]
fn a_hit_reveals_every_cell_of_its_letter_and_a_miss_costs_a_life() {
    let game = guessed(drawn("banana"), "a X");
    assert_eq!((game.mask().as_str(), game.lives_left()), ("_A_A_A", 4));
    assert_eq!(
        ['A', 'X', 'B'].map(|key| game.key_state(key)),
        [KeyState::Hit, KeyState::Miss, KeyState::Untried]
    );
}

#[test]
fn digits_spaces_and_punctuation_show_from_the_start() {
    assert_eq!(drawn("R2-D2's café").mask(), "_2-_2'_ ____");
    assert_eq!(guessed(drawn("crème brûlée"), "e").mask(), "__È_E ____ÉE");
}

#[test]
fn the_last_letter_wins_and_the_last_life_loses() {
    assert_eq!(guessed(drawn("ox"), "o x").outcome(), Some(Outcome::Won));
    let nearly = guessed(drawn("ox"), "a b c d");
    assert_eq!((nearly.outcome(), nearly.revealed_word()), (None, None));
    let lost = guessed(nearly, "e");
    assert_eq!((lost.outcome(), lost.mask().as_str()), (Some(Outcome::Lost), "OX"));
}

#[test]
fn solving_ignores_case_accents_spacing_and_punctuation() {
    for (word, typed) in
        [("crème brûlée", "CREME-brulee!"), ("Straße", "strasse"), ("cœur", "coeur")]
    {
        assert_eq!(guessed(drawn(word), typed).outcome(), Some(Outcome::Won), "{word}");
    }
}

#[test]
fn a_solver_may_leave_digits_out_but_not_get_them_wrong() {
    let won = |typed| guessed(drawn("area 51"), typed).is_over();
    assert_eq!(["area51", "area", "area52"].map(won), [true, true, false]);
}

#[test]
fn repeats_and_non_letters_are_refused() {
    let mut game = guessed(drawn("planet"), "e plants");
    assert_eq!(game.guess(&ben(), "É", at(2)), Err(Refusal::LetterTried('E')));
    assert_eq!(game.guess(&ben(), "PLANTS!", at(2)), Err(Refusal::WordTried));
    for typed in ["", "7", "?!", "🙂", "я", "привет"] {
        assert_eq!(game.guess(&ben(), typed, at(2)), Err(Refusal::NotALetter), "{typed}");
    }
    assert_eq!(game.lives_left(), 4);
}

#[test]
fn the_setter_neither_guesses_nor_takes_hints() {
    let mut game = set_by_ana("planet");
    assert_eq!(game.guess(&ana(), "p", at(1)), Err(Refusal::Setter));
    assert_eq!(game.hint(&ana(), at(1), &mut rng(0)), Err(Refusal::Setter));
}

#[test]
fn hints_give_the_clue_then_letters_but_never_the_last() {
    let mut game = game(setup(), "ox", "Pulls a cart");
    assert_eq!(game.shown_clue(), None);
    game.hint(&ana(), at(1), &mut rng(0)).unwrap();
    assert_eq!((game.shown_clue().unwrap().as_str(), game.mask().as_str()), ("Pulls a cart", "__"));
    game.hint(&ana(), at(1), &mut rng(0)).unwrap();
    assert_eq!((game.mask().matches('_').count(), game.lives_left()), (1, 3));
    assert_eq!(game.hint(&ana(), at(1), &mut rng(0)), Err(Refusal::LastLetter));
}

#[test]
fn a_clue_that_is_asked_for_is_free() {
    let mut game = game(Setup { clues: Clues::FromTheStart, ..setup() }, "emu", "Runs");
    assert_eq!((game.shown_clue().unwrap().as_str(), game.lives_left()), ("Runs", 5));
    game.hint(&ana(), at(1), &mut rng(0)).unwrap();
    assert_eq!(game.mask().matches('_').count(), 2);
}

#[test]
fn a_hint_never_takes_the_last_life() {
    let mut game = guessed(drawn("planet"), "b c d f");
    assert_eq!(game.hint(&ben(), at(2), &mut rng(0)), Err(Refusal::LastLife));
}

#[test]
fn in_company_a_miss_means_sitting_out_for_ten_seconds_or_one_move() {
    let mut game = drawn("banana");
    game.guess(&ben(), "q", at(1)).unwrap();
    assert_eq!(game.guess(&ben(), "w", at(10)), Err(Refusal::SittingOut(Duration::from_secs(1))));
    game.guess(&ben(), "w", at(11)).unwrap();
    game.guess(&cleo(), "a", at(12)).unwrap();
    assert_eq!(game.guess(&ben(), "x", at(12)), Ok(()));
}

#[test]
fn a_lone_player_is_never_slowed() {
    for (mut game, player, second) in [
        (drawn("banana"), ana(), 1),
        (set_by_ana("banana"), ben(), 1),
        (drawn("banana"), ben(), 60),
    ] {
        game.guess(&player, "q", at(second)).unwrap();
        assert_eq!(game.guess(&player, "w", at(second)), Ok(()));
    }
}

#[test]
fn who_may_give_up() {
    let fresh = drawn("banana");
    let shared = guessed(drawn("banana"), "a");
    let own = guessed(set_by_ana("banana"), "a");
    let lost = Ok(Some(Outcome::Lost));
    let refused = Err(Refusal::MayNotGiveUp);
    for (game, player, rights, second, expected) in [
        (&fresh, ana(), MEMBER, 2, lost),
        (&fresh, ben(), MEMBER, 2, refused),
        (&shared, ana(), MEMBER, 2, Ok(None)),
        (&shared, cleo(), MODERATOR, 2, lost),
        (&shared, cleo(), MEMBER, 600, refused),
        (&shared, ben(), MEMBER, 601, lost),
        (&shared, Player::new(9, "Stranger"), MEMBER, 601, Ok(Some(Outcome::Abandoned))),
        (&own, ana(), MEMBER, 2, lost),
        (&own, ana(), MODERATOR, 2, lost),
        (&own, cleo(), MODERATOR, 2, Ok(Some(Outcome::Stopped))),
    ] {
        let mut game = game.clone();
        assert_eq!(game.give_up(&player, rights, at(second)).map(|()| game.outcome()), expected);
        assert!(expected == lost || game.scores().is_empty());
    }
}

#[test]
fn a_board_is_reposted_at_most_once_in_ten_seconds() {
    let mut game = drawn("banana");
    let verdicts = [1, 10, 11].map(|second| game.repost(at(second)));
    assert_eq!(verdicts, [Ok(()), Err(Refusal::JustReposted), Ok(())]);
    assert_eq!((game.reposts(), game.last_moved()), (2, at(0)));
}

#[test]
fn points_go_to_each_letter_found_and_to_the_solve_but_not_for_a_set_word() {
    let score = |player, hits, misses, points| {
        Score::new(&player, true, Counts::Hangman(Tally { hits, misses, points }))
    };
    let guesses = "a z n planet";
    assert_eq!(
        guessed(drawn("planet"), guesses).scores(),
        [score(cleo(), 1, 1, 4 + 3), score(ben(), 2, 0, 2)]
    );
    assert_eq!(
        guessed(set_by_ana("planet"), guesses).scores(),
        [score(cleo(), 1, 1, 0), score(ben(), 2, 0, 0)]
    );
    assert_eq!(guessed(drawn("planet"), "a z").scores(), []);
}

#[test]
fn among_friends_an_own_word_earns_points_and_its_setter_three_if_it_is_lost() {
    let game = || Hangman { among_friends: true, ..set_by_ana("ox") };
    let points = |game: Hangman| {
        Vec::from_iter(game.scores().into_iter().map(|it| match it.counts {
            Counts::Hangman(tally) => (it.player, it.played, tally.points),
            _ => unreachable!(),
        }))
    };
    assert_eq!(points(guessed(game(), "ox")), [(ben(), true, 5)]);
    assert_eq!(
        points(guessed(game(), "a b c d e")),
        [(ben(), true, 0), (cleo(), true, 0), (ana(), false, 3)]
    );
    let mut withdrawn = game();
    withdrawn.give_up(&ana(), MEMBER, at(1)).unwrap();
    assert_eq!(points(withdrawn), []);
}

#[test]
fn giving_up_is_a_loss_for_those_who_guessed() {
    let mut game = guessed(drawn("planet"), "a");
    game.give_up(&cleo(), MODERATOR, at(2)).unwrap();
    let scores: Vec<_> = game.scores().into_iter().map(|score| (score.player, score.won)).collect();
    assert_eq!(scores, [(ben(), false)]);
}

/// Most of Unicode is refused, so this leans to what has keys, composes, or grows in capitals.
fn any_character() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<char>().prop_map(String::from),
        r"[\p{Latin}\p{Cyrillic}]",
        r"[\p{M}\p{Cf}\p{Z}\p{P}\p{S}\p{N}]",
        "[a-zа-яё]",
        "[ﬀ-ﬆßẞæœĳǰẖ-ẚİı]",
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_move_is_refused_whole_or_keeps_the_laws(
        word in "[a-fé][a-fé 1-]{0,10}[a-f]",
        lives in LIVES,
        moves in prop::collection::vec((1..4u64, prop::option::weighted(0.8, "[a-hÉ?]{1,2}")), 0..40),
    ) {
        let mut game = game(Setup { lives, ..setup() }, &word, "a clue");
        for (second, (player, typed)) in (0..).step_by(3).zip(moves) {
let before = game.clone();
let player = Player::new(player, "someone");
            let verdict = match &typed {
                Some(typed) => game.guess(&player, typed, at(second)),
                None => game.hint(&player, at(second), &mut rng(second)),
            };
            if verdict.is_err() {
                prop_assert_eq!(&game, &before);
                continue;
            }
            let spent = before.lives_left() - game.lives_left();
            let found = game.mask() != before.mask();
            prop_assert!(!before.is_over() && game.is_valid());
            prop_assert!(spent == 1 || (spent == 0 && found));
            prop_assert!(typed.is_some() || !game.is_over(), "a hint ended the game");
            prop_assert_eq!(game.mask().contains('_'), !game.is_over());
        }
    }

    #[test]
    fn every_accepted_word_makes_a_valid_game_that_can_be_won(
        runs in prop::collection::vec((any_character(), prop_oneof![1..3usize, 1..41usize]), 1..5),
    ) {
        let text: String = runs.into_iter().map(|(character, times)| character.repeat(times)).collect();
        for &keyboard in Keyboard::VARIANTS {
            if Word::new(&text, keyboard).is_err() {
                continue;
            }
            let mut game = game(Setup::new(DEFAULT_LIVES, keyboard), &text, "");
            prop_assert!(game.is_valid() && !game.is_over());
            while let Some(key) = game.hidden_keys().pop() {
                game.guess(&ben(), &key.to_string(), at(1)).unwrap();
                prop_assert!(game.is_valid());
            }
            prop_assert_eq!(game.outcome(), Some(Outcome::Won));
        }
    }

    #[test]
    fn a_word_is_won_by_its_own_letters(word in "[a-zßéñøœ]{2,20}") {
        let mut game = drawn(&word);
        while let Some(key) = game.hidden_keys().pop() {
            game.guess(&ben(), &key.to_string(), at(1)).unwrap();
        }
        prop_assert_eq!((game.outcome(), game.lives_left()), (Some(Outcome::Won), DEFAULT_LIVES));
    }
}

#[test]
fn being_forgotten_lets_no_setter_guess_and_gives_no_voter_another_solve() {
    let mut game = game(Setup { own_word: true, voting: true, ..setup() }, "banana", "");
    game.guess(&ben(), "bandana", at(1)).unwrap();
    for player in [ana(), ben()] {
        game.withdraw(player.id);
        game.players_mut().filter(|it| it.id == player.id).for_each(Player::forget);
    }
    assert_eq!(game.guess(&ana(), "a", at(2)), Err(Refusal::Setter));
    assert_eq!(game.guess(&ben(), "banana", at(2)), Err(Refusal::SolveSpent));
    assert_eq!((game.guess(&ben(), "a", at(2)), game.may_solve(cleo().id)), (Ok(()), Ok(())));
}

#[test]
fn a_wrong_solve_with_a_gloss_in_another_script_costs_a_life() {
    assert_eq!(guessed(drawn("heron (цапля)"), "melonцапля").lives_left(), 4);
    assert_eq!(drawn("heron (цапля)").judge("melon жук"), Err(Refusal::NotALetter));
}

#[test]
fn a_word_has_the_same_base_letters_on_every_keyboard() {
    for text in ["wing", "Straße", "cœur", "ĳs", "Ærø"] {
        let words =
            Keyboard::VARIANTS.iter().filter_map(|keyboard| Word::new(text, *keyboard).ok());
        let forms: Vec<String> = words.map(|word| word.base_letters()).collect();
        assert!(forms.len() > 1 && forms.iter().all(|form| *form == forms[0]), "{forms:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    /// Two boards look the same, and what wins on one is typed on the other.
    #[test]
    fn whatever_could_have_won_costs_a_life_when_it_is_wrong(
        keyboard in proptest::sample::select(Keyboard::VARIANTS),
        keys in proptest::array::uniform8(0..20_usize),
        joint in "| |-| & |2",
        gloss in "[a-cцапля猫γάβßœü& ]{1,6}",
        types_the_gloss: bool,
    ) {
        let keys = keys.map(|key| keyboard.alphabet().keys()[key]);
        let [winning, other] = [&keys[..4], &keys[4..]].map(|it| format!("{}{}{joint}{}{}", it[0], it[1], it[2], it[3]));
        let board = |word| game(Setup::new(5, keyboard), &format!("{word} ({gloss})"), "");
        prop_assume!(Word::new(&format!("{winning} ({gloss})"), keyboard).is_ok());
        let typed = if types_the_gloss { format!("{winning} {gloss}") } else { winning.clone() };
        prop_assert_eq!(board(&winning).judge(&typed), Ok(Play::Solved));
        prop_assert!(matches!(board(&other).judge(&typed), Ok(Play::WrongWord(_) | Play::Solved)));
    }
}

#[test]
fn some_of_the_answers_words_in_order_are_nearly_right_and_free() {
    for (word, typed, is_nearly) in [
        ("el perro", "perro", true),
        ("rojo/a", "Rojo", true),
        ("once in a blue moon", "once moon", true),
        ("(to) look up", "look", true),
        ("el perro", "el", false),
        ("el perro", "perr", false),
        ("once in a blue moon", "moon blue", false),
        ("jack-o-lantern", "lantern", false),
        ("apollo 13", "apollo 12", false),
    ] {
        assert_eq!(drawn(word).judge(typed) == Err(Refusal::Nearly), is_nearly, "{typed}");
    }
    let mut game = guessed(drawn("el perro"), "x");
    assert!(matches!(game.guess(&ben(), "perro", at(2)), Err(Refusal::SittingOut(_))));
}

#[test]
fn the_last_life_brings_no_clue_in_a_contest_or_when_it_is_the_only_one() {
    assert!(guessed(game(setup(), "ox", "Pulls"), "a b c d").shown_clue().is_some());
    assert!(
        guessed(game(setup().for_a_contest(), "ox", "Pulls"), "a b c d").shown_clue().is_none()
    );
    assert!(game(Setup { lives: 1, ..setup() }, "ox", "Pulls").shown_clue().is_none());
}
