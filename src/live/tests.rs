use std::future::ready;
use std::time::Duration;

use anyhow::anyhow;
use futures_util::FutureExt;
use futures_util::future::join_all;
use tokio::sync::mpsc;

use super::registry::LiveGames;
use super::*;
use crate::clock::Clock;
use crate::config::OwnShards;
use crate::games::hangman::tests::drawn;
use crate::games::hangman::voting_tests::{by_vote, cast};
use crate::games::hangman::{Hangman, Refusal};
use crate::games::rps::tests::picked;
use crate::games::rps::{Duel, Ending, Hand, Match, Rules};
use crate::games::testing::{ana, at, ben, record, rng};
use crate::games::{Game, GameId, Record};
use crate::store::testing::{played, save, test_on_each_database};
use crate::store::{Save, Slot, Store};
use crate::time_limit::TimeLimit;

type Games = &'static LiveRecords<Hangman>;

const SLOT: Slot = Slot(7);
const IDLE: Duration = Duration::from_secs(600);
const ID: GameId = GameId(1);

/// A process that starts at `second`.
fn process_at<R: Record>(store: &Store, second: u64) -> &'static LiveRecords<R> {
    let clock = Clock::starting_at(at(86_400 + second));
    let shards = OwnShards { range: 0..=0, total: 1 };
    LiveRecords::new(LiveContext::new(store.clone(), clock, IDLE, shards))
}

fn pressed(id: u64) -> Trigger {
    Trigger::Interaction { id, time_limit: TimeLimit::of(IDLE) }
}

/// The first game that a process wakes, with no request for it.
async fn first_woken<R: Record>(games: &'static LiveRecords<R>) -> Snapshot<R, ()> {
    let (shown, mut on_shown) = mpsc::unbounded_channel();
    let show = |snapshot| ready(shown.send(snapshot).map_err(|_| anyhow!("unheard")));
    tokio::select! {
        () = games.run_deadlines(show) => unreachable!(),
        snapshot = on_shown.recv() => snapshot.unwrap(),
    }
}

async fn started(store: &Store, word: &'static str) -> Games {
    let games = process_at(store, 0);
    games
        .change(SLOT, Trigger::Internal, move |_, _| Change::To(record(drawn(word))))
        .await
        .unwrap();
    games
}

async fn guess(games: Games, typed: &'static str) -> Snapshot<Hangman, ()> {
    games
        .play(SLOT, ID, Trigger::Internal, move |game, _| game.guess(&ana(), typed, at(1)))
        .await
        .unwrap()
        .unwrap()
}

test_on_each_database!(
    a_move_loads_its_game_which_leaves_memory_once_it_is_over,
    two_processes_never_overwrite_each_other_and_score_once,
    a_request_that_reaches_two_processes_counts_once,
    it_counts_once_however_many_moves_came_between,
    a_rule_that_panics_changes_nothing_and_locks_nothing,
    a_handler_that_is_given_up_on_takes_no_other_move_with_it,
    a_forgotten_player_leaves_a_live_game_and_gets_no_score_from_it,
    a_later_process_finds_a_deadline_and_two_pass_it_once,
    a_move_that_comes_after_a_deadline_passes_it_and_is_still_refused,
    after_a_start_an_accepted_duel_has_its_whole_time_and_a_challenge_lapses,
);

async fn a_move_loads_its_game_which_leaves_memory_once_it_is_over(store: Store) {
    let games = started(&store, "ox").await;
    guess(games, "o").await;
    games.sweep();
    assert_eq!(games.count(), 1);
    let games = process_at(&store, 0);
    assert!(guess(games, "x").await.saved.state.is_over());
    games.sweep();
    assert_eq!(games.count(), 0);
}

async fn two_processes_never_overwrite_each_other_and_score_once(store: Store) {
    let both = [started(&store, "abcdef").await, process_at(&store, 0)];
    let letters = ["a", "b", "c", "d", "e", "f", "f", "a"].into_iter();
    let snapshots =
        join_all(letters.zip(both.iter().cycle()).map(|(letter, games)| guess(games, letter)))
            .await;
    assert_eq!(snapshots.iter().filter(|snapshot| snapshot.refusal.is_none()).count(), 6);
    for games in &both {
        assert_eq!(guess(games, "z").await.refusal, Some(Refusal::Over));
    }
    assert_eq!(played(&store, ana().id).await, 1);
}

async fn a_request_that_reaches_two_processes_counts_once(store: Store) {
    for games in [started(&store, "planet").await, process_at(&store, 0)] {
        let snapshot = games
            .play(SLOT, ID, pressed(42), |game, _| game.hint(&ana(), at(1), &mut rng(0)))
            .await;
        assert_eq!(snapshot.unwrap().unwrap().saved.state.lives_left(), 4);
    }
}

async fn it_counts_once_however_many_moves_came_between(store: Store) {
    let first = started(&store, "abcdefghijklmnop").await;
    let second = process_at(&store, 0);
    let hint = |game: &mut Hangman, _| game.hint(&ana(), at(1), &mut rng(0));
    first.play(SLOT, ID, pressed(1), hint).await.unwrap();
    for (id, slot) in (2..).zip('a'..='l') {
        let guess = move |game: &mut Hangman, _| game.guess(&ana(), &slot.to_string(), at(1));
        first.play(SLOT, ID, pressed(id), guess).await.unwrap();
    }
    let late = second.play(SLOT, ID, pressed(1), hint).await.unwrap().unwrap();
    assert_eq!(late.saved.state.lives_left(), 4);
}

async fn a_rule_that_panics_changes_nothing_and_locks_nothing(store: Store) {
    let games = started(&store, "ox").await;
    let broken = games.play(SLOT, ID, Trigger::Internal, |game, _| {
        game.guess(&ben(), "z", at(1)).map(|()| panic!("a bug"))
    });
    assert!(std::panic::AssertUnwindSafe(broken).catch_unwind().await.is_err());
    assert_eq!(guess(games, "o").await.saved.state.lives_left(), 5);
}

async fn a_handler_that_is_given_up_on_takes_no_other_move_with_it(store: Store) {
    let games = started(&store, "heron").await;
    let mut given_up = Box::pin(guess(games, "h"));
    let mut other = Box::pin(guess(games, "e"));
    let until_both_are_being_saved = async {
        assert!((&mut given_up).now_or_never().is_none() && (&mut other).now_or_never().is_none());
        tokio::task::yield_now().await;
    };
    store.before_later_saves(until_both_are_being_saved).await;
    drop(given_up);
    assert_eq!(other.await.state().mask().chars().nth(1), Some('E'));
}

async fn a_forgotten_player_leaves_a_live_game_and_gets_no_score_from_it(store: Store) {
    let games = started(&store, "ox").await;
    guess(games, "o").await;
    process_at::<Hangman>(&store, 0).forget(ana().id, None, &|_, _| unreachable!()).await.unwrap();
    let snapshot = games
        .play(SLOT, ID, Trigger::Internal, |game, _| game.guess(&ben(), "x", at(2)))
        .await
        .unwrap()
        .unwrap();
    assert!(snapshot.saved.state.is_over() && !format!("{:?}", snapshot.saved).contains("Ana"));
    assert_eq!(played(&store, ana().id).await, 0);
}

async fn a_later_process_finds_a_deadline_and_two_pass_it_once(store: Store) {
    let mut game = by_vote("heron");
    cast(&mut game, "q");
    let save = Save::new(SLOT, 0, &record(game), vec![], Some(at(6)), at(0));
    store.save(save, TimeLimit::of(IDLE)).await.unwrap();
    let both: [Games; 2] = [process_at(&store, 0), process_at(&store, 0)];
    tokio::select! {
        _ = first_woken(both[0]) => {}
        _ = first_woken(both[1]) => {}
    }
    for games in &both {
        assert_eq!(games.catch_up(SLOT).await.unwrap().unwrap().state().lives_left(), 4);
    }
}

async fn a_move_that_comes_after_a_deadline_passes_it_and_is_still_refused(store: Store) {
    let mut game = by_vote("heron");
    cast(&mut game, "q");
    save(&store, SLOT, 0, &game, at(0)).await;
    let late = guess(process_at(&store, 0), "q").await;
    assert_eq!((late.refusal, late.state().lives_left()), (Some(Refusal::LetterTried('Q')), 4));
}

async fn after_a_start_an_accepted_duel_has_its_whole_time_and_a_challenge_lapses(store: Store) {
    let challenge = Match::Duel(Duel::new(ana(), Some(ben()), Rules::default(), at(0)));
    save(&store, Slot(1), 0, &challenge, at(0)).await;
    save(&store, Slot(2), 0, &picked(challenge, [(ben(), Hand::Rock)]), at(0)).await;
    let matches = process_at::<Match>(&store, 0);
    for (slot, ending) in [(1, Some(Ending::Lapsed)), (2, None)] {
        let snapshot = matches.catch_up(Slot(slot)).await.unwrap().unwrap();
        assert!(matches!(snapshot.state(), Match::Duel(duel) if duel.ending() == ending));
    }
    let deadline = store.load::<Match>(Slot(2), at(0)).await.unwrap().unwrap().deadline;
    assert_eq!(deadline.unwrap().0 / 1000, 86_400 + IDLE.as_secs());
}
