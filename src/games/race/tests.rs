use super::*;
use crate::games::hangman::tests::puzzle;
use crate::games::hangman::{PRIVATE_LIVES, Setup};
use crate::games::testing::{ana, at, ben, cleo, rng};
use crate::games::{Counts, Game, Keyboard, Player, Score, Tally};

/// Hosted by Ana, and open until second 600.
pub fn race() -> Race {
    let words = vec![puzzle("emu", "Runs"), puzzle("owl", "Hoots")];
    Race::new(
        ana(),
        Setup::new(PRIVATE_LIVES, Keyboard::En),
        RaceSize { rounds: 2, minutes: None },
        words,
        at(600),
    )
}

/// Joins, and makes each guess at `second`. A `>` asks for the next word.
pub fn run(race: &mut Race, player: &Player, second: u64, guesses: &str) -> Racer {
    race.join(player, at(0)).unwrap();
    let mut racer = Racer::new(race, race.seat_of(player.id).unwrap(), player, at(0)).unwrap();
    for typed in guesses.split_whitespace() {
        match typed {
            ">" => racer.next_word(race, at(second)),
            _ => racer.board.guess(player, typed, at(second)).unwrap(),
        }
    }
    racer
}

pub fn field(race: &mut Race, runs: &[(Player, u64, &str)]) -> Vec<Option<Progress>> {
    runs.iter()
        .map(|(player, second, guesses)| Some(run(race, player, *second, guesses).progress()))
        .collect()
}

#[test]
fn a_solved_word_scores_three_and_its_lives_and_a_lost_one_nothing() {
    let points = |guesses| run(&mut race(), &ben(), 1, guesses).progress().points;
    assert_eq!(["e", "emu", "q emu > owl >", "a b c d f g h > owl"].map(points), [0, 10, 19, 10]);
    assert_eq!(run(&mut race(), &ben(), 1, "e >").word(), 0);
}

#[test]
fn a_hint_shows_a_letter_and_the_clue_waits_for_the_end() {
    let mut racer = run(&mut race(), &ben(), 1, "");
    racer.board.hint(&ben(), at(1), &mut rng(0)).unwrap();
    assert_eq!((racer.board.mask().matches('_').count(), racer.board.shown_clue()), (2, None));
    racer.board.guess(&ben(), "emu", at(1)).unwrap();
    assert_eq!(racer.board.shown_clue().unwrap().as_str(), "Runs");
}

#[test]
fn a_tie_goes_to_whoever_got_there_first_and_only_guessers_have_played() {
    let mut race = race();
    let field = field(&mut race, &[(ben(), 9, "emu"), (cleo(), 5, "emu > q"), (ana(), 1, "")]);
    assert!(race.revealed().is_empty() && race.scores().is_empty());
    race.end(EndedBy::Clock, &field).unwrap();
    assert_eq!(
        race.scores(),
        [
            Score::new(&cleo(), true, Counts::Hangman(Tally { hits: 1, misses: 1, points: 10 })),
            Score::new(&ben(), false, Counts::Hangman(Tally { hits: 1, misses: 0, points: 10 }))
        ]
    );
    assert_eq!(race.end(EndedBy::Clock, &field), Err(Refusal::Over));
}

#[test]
fn nobody_wins_on_no_points() {
    let mut race = race();
    let field = field(&mut race, &[(ben(), 1, "e")]);
    race.end(EndedBy::Clock, &field).unwrap();
    assert_eq!(
        (race.leader(&[]), race.scores()),
        (
            None,
            vec![Score::new(
                &ben(),
                false,
                Counts::Hangman(Tally { hits: 1, misses: 0, points: 0 })
            )]
        )
    );
}

#[test]
fn who_may_end_a_race_and_whether_the_first_racer_is_scored() {
    let done = "emu > owl";
    let worse = "q emu > owl";
    let member = EndedBy::Member(ben().id);
    let moderator = EndedBy::Moderator(ben().id);
    for (runs, by, expected) in [
        (vec![(ben(), 1, done)], member, Err(Refusal::MayNotEnd)),
        (vec![(ben(), 1, done), (cleo(), 1, "emu")], member, Err(Refusal::MayNotEnd)),
        (vec![(ben(), 1, done), (cleo(), 1, worse)], member, Ok(true)),
        (vec![(ben(), 1, done), (cleo(), 1, "emu")], moderator, Ok(false)),
        (vec![(ben(), 1, "e"), (cleo(), 1, "emu")], moderator, Ok(true)),
        (vec![(ana(), 1, "emu"), (cleo(), 1, "q")], EndedBy::Member(ana().id), Ok(false)),
        (vec![(ana(), 1, "emu"), (cleo(), 1, "")], EndedBy::Member(ana().id), Ok(true)),
        (vec![(ana(), 1, "emu")], EndedBy::Member(ana().id), Ok(true)),
    ] {
        let mut race = race();
        let field = field(&mut race, &runs);
        let is_scored =
            |race: &Race, racer: &Player| race.scores().iter().any(|it| it.player == *racer);
        assert_eq!(
            race.end(by, &field).map(|()| is_scored(&race, &runs[0].0)),
            expected,
            "{runs:?}"
        );
        if expected == Ok(false) {
            assert!(is_scored(&race, &cleo()));
        }
    }
}

#[test]
fn pupils_who_finish_early_cannot_end_homework() {
    let size = RaceSize { rounds: 1, minutes: Some(1440) };
    let setup = Setup::new(PRIVATE_LIVES, Keyboard::En);
    let mut race = Race::new(ana(), setup, size, vec![puzzle("emu", "Runs")], at(86_400));
    let field = field(&mut race, &[(ben(), 1, "emu"), (cleo(), 1, "emu")]);
    assert_eq!(race.may_end(EndedBy::Member(ben().id), &field), Err(Refusal::StaysOpen));
    assert_eq!(race.may_end(EndedBy::Member(ana().id), &field), Ok(()));
}

#[test]
fn a_race_takes_a_thousand_until_it_closes() {
    let mut race = race();
    assert_eq!(race.join(&ben(), at(600)), Err(Refusal::Over));
    (1..=MOST_RACERS as u64).for_each(|id| race.join(&Player::new(id, ""), at(599)).unwrap());
    assert_eq!(race.join(&Player::new(9999, ""), at(0)), Err(Refusal::Full));
    assert_eq!(race.join(&ben(), at(0)), Ok(()));
}
