//! Slow networks, crowds, and things that go wrong on the way.

use std::time::Duration;

use futures_util::future::join_all;
use playground::fake::{Channel, until};
use serde_json::json;

use crate::moves::{NO_OPTIONS, all_at_once};
use crate::process::Parlor;

#[tokio::test]
async fn an_uncontended_guess_is_one_request() {
    for letter in ["A", "X"] {
        let mut parlor = Parlor::running().await;
        let board = parlor.board_for("banana").await;
        parlor.guess(&board, "N").await;
        parlor.catch_up().await;
        let before = parlor.discord.state().requests;
        parlor.guess(&board, letter).await;
        parlor.stop().await;
        assert_eq!(parlor.discord.state().requests - before, 1);
    }
}

#[tokio::test]
async fn a_crowd_on_a_network_that_reorders_ends_on_the_newest_board() {
    let mut parlor = Parlor::running().await;
    let board = parlor.board_for("pack my box with five dozen liquor jugs").await;
    parlor.discord.state().delays = [600, 200, 500, 300, 250].map(Duration::from_millis).into();
    all_at_once(&board, ('A'..='T').map(|key| (parlor.someone(), key.to_string()))).await;
    until(|| board.live()[0] == "U", || board.text()).await;
    parlor.stop().await;
    assert_eq!(board.live()[..7], ["U", "V", "W", "X", "Y", "Z", "Solve"]);
    board.shows("5 lives left").await;
}

#[tokio::test]
async fn one_key_pressed_by_many_counts_once() {
    let mut parlor = Parlor::running().await;
    let board = parlor.board_for("banana").await;
    let answers = all_at_once(&board, (0..10).map(|_| (parlor.someone(), "X".into()))).await;
    parlor.stop().await;
    board.shows("4 lives left").await;
    assert_eq!(answers.iter().filter(|answer| !answer.replies().is_empty()).count(), 9);
}

#[tokio::test]
async fn a_move_whose_callback_is_refused_still_reaches_the_board() {
    let parlor = Parlor::running().await;
    let board = parlor.board_for("banana").await;
    parlor.catch_up().await;
    parlor.discord.state().failures.push_back(404);
    assert!(parlor.someone().try_press(&board, "A").await.is_none());
    board.shows("_ A _ A _ A").await;
}

#[tokio::test]
async fn a_deleted_board_does_not_lock_its_channel() {
    let parlor = Parlor::running().await;
    let board = parlor.board_for("banana").await;
    let seen = board.frozen();
    board.delete();
    assert!(parlor.someone().try_press(&seen, "A").await.is_none());
    let again = parlor.someone().command(seen.channel(), "hangman", NO_OPTIONS).await.public();
    parlor.guess(&again, "N").await;
    again.shows("_ A N A N A").await;
}

#[tokio::test]
async fn an_unknown_button_and_an_unreadable_press_are_answered() {
    let parlor = Parlor::running().await;
    let board = parlor.board_for("banana").await;
    for (data, explanation) in [
        (json!({"component_type": 2, "custom_id": "from:another:bot"}), "don't know that button"),
        (json!({"component_type": "a kind from the future"}), "don't know that button"),
    ] {
        let answer = parlor.someone().press_with(&board, data).await.unwrap();
        assert!(answer.notice().await.contains(explanation));
    }
    parlor.guess(&board, "A").await;
    board.shows("_ A _ A _ A").await;
}

#[tokio::test]
async fn a_request_that_may_pass_is_retried_and_its_move_counts_once() {
    let parlor = Parlor::running().await;
    for statuses in [vec![500], vec![502, 503, 504], vec![429]] {
        let board = parlor.board_for("banana").await;
        parlor.discord.state().failures = statuses.into();
        parlor.guess(&board, "X").await;
        board.shows("4 lives left").await;
    }
}

#[tokio::test]
async fn a_refusal_is_never_retried_and_an_outage_not_for_ever() {
    let tries_after = async |status| {
        let mut parlor = Parlor::running().await;
        let board = parlor.board_for("banana").await;
        parlor.discord.state().failures = [status; 20].into();
        assert!(parlor.someone().try_press(&board, "Solve").await.is_none());
        parlor.stop().await;
        20 - parlor.discord.state().failures.len()
    };
    let tries = join_all([401, 403, 404, 500].map(tries_after)).await;
    // How many fit into Discord's three seconds depends on the machine.
    assert!(matches!(tries[..], [1, 1, 1, 2..=5]), "{tries:?}");
}

#[tokio::test]
async fn a_callback_that_landed_but_looked_failed_is_not_sent_as_an_edit_too() {
    let mut parlor = Parlor::running().await;
    let board = parlor.board_for("banana").await;
    parlor.catch_up().await;
    let before = parlor.discord.state().requests;
    parlor.discord.state().answers_to_lose = 1;
    parlor.guess(&board, "X").await;
    parlor.stop().await;
    board.shows("4 lives left").await;
    assert_eq!(parlor.discord.state().requests - before, 2);
}

#[tokio::test]
async fn a_board_that_a_late_edit_overwrote_is_mended_by_the_next_press() {
    let parlor = Parlor::running().await;
    let board = parlor.board_for("banana").await;
    let earlier = board.frozen();
    parlor.guess(&board, "AX").await;
    parlor.catch_up().await;
    board.revert_to(&earlier);
    assert!(parlor.someone().press(&board, "A").await.notice().await.contains("tried already"));
    board.shows("4 lives left").await;
}

#[tokio::test]
async fn slow_presses_stay_within_the_open_files_allowed() {
    let mut parlor = Parlor::new().await;
    parlor.open_files = 100;
    let parlor = parlor.started().await;
    let ana = parlor.person("Ana");
    let channel = Channel::new();
    parlor.discord.state().delays = [Duration::from_millis(500)].into();
    join_all((0..120).map(|_| ana.command(channel, "help", NO_OPTIONS))).await;
    assert!(!parlor.log().contains("failed") && parlor.discord.state().most_in_flight <= 50);
}
