//! What holds for every game: deadlines, successors, buttons that act once, and limits.

use std::time::Duration;

use futures_util::future::join_all;
use playground::fake::{Answer, Channel, Message, Person, USE_EXTERNAL_APPS, until};
use serde_json::{Value, json};

use crate::moves::{BIRDS, NO_OPTIONS, Plays, all_at_once, ask_until};
use crate::process::Parlor;

const HERON: &[(&str, &str)] = &[BIRDS[0]];

fn public_posts(answers: &[Answer]) -> Vec<Message> {
    answers.iter().flat_map(Answer::replies).filter(|reply| !reply.is_private()).collect()
}

fn games_for_the_channel() -> [(&'static str, Value); 4] {
    [
        ("hangman", NO_OPTIONS),
        ("hangman", json!({"mode": "race"})),
        ("rps", json!({"against": "anyone"})),
        ("rps", json!({"against": "everyone"})),
    ]
}

async fn duel_that_ben_accepted(ana: &Person, ben: &Person, channel: Channel) -> Message {
    let duel = ana.start(channel, "rps", json!({"opponent": ben.user()})).await;
    ben.press(&duel, "Rock").await;
    duel.shows("Ben is ready").await;
    duel
}

#[tokio::test]
async fn a_race_that_closed_while_the_bot_was_down_is_scored_with_no_press() {
    let mut parlor = Parlor::new().await;
    parlor.restart_at("2031-01-01T12:00Z").await;
    let ana = parlor.person("Ana");
    let channel = parlor.server_with(HERON).await;
    let race = ana.start(channel, "hangman", json!({"mode": "race"})).await;
    ana.solve_bird(&ana.join(&race).await).await;
    parlor.restart_at("2031-01-01T13:00Z").await;
    let is_scored = async || ana.stats(channel).await.contains("Hangman: 1 played · 1 won");
    ask_until("the race's scores", is_scored).await;
    assert!(parlor.someone().press(&race, "Join").await.notice().await.contains("race is over"));
    race.shows("Ana wins").await;
}

#[tokio::test]
async fn the_bots_downtime_forfeits_no_duel() {
    let mut parlor = Parlor::new().await;
    parlor.restart_at("2031-01-01T12:00Z").await;
    let ana = parlor.person("Ana");
    let duel = duel_that_ben_accepted(&ana, &parlor.person("Ben"), Channel::new()).await;
    parlor.restart_at("2031-01-01T13:00Z").await;
    ana.press(&duel, "Paper").await;
    duel.shows("Ana wins").await;
}

#[tokio::test]
async fn a_game_that_cannot_be_saved_keeps_no_other_duel_open() {
    let parlor = Parlor::new().await.with("PARLOR_IDLE_TIMEOUT", "2s").started().await;
    let broken = parlor.board_for("secret").await;
    parlor.tamper("CREATE TRIGGER no BEFORE UPDATE ON games WHEN old.kind = 'hangman' BEGIN SELECT RAISE (ABORT, 'no'); END").await;
    let duel =
        duel_that_ben_accepted(&parlor.person("Ana"), &parlor.person("Ben"), Channel::new()).await;
    parlor.discord.state().delays = [Duration::from_millis(100)].into();
    let failing = async {
        loop {
            assert!(
                parlor
                    .someone()
                    .press(&broken, "A")
                    .await
                    .notice()
                    .await
                    .contains("did not go through")
            );
        }
    };
    tokio::select! {
        () = failing => {}
        () = duel.shows("Ben wins") => {}
    }
}

#[tokio::test]
async fn twenty_presses_on_play_again_start_one_game_and_the_rest_are_pointed_to_it() {
    let parlor = Parlor::new().await.with("PARLOR_IDLE_TIMEOUT", "3s").started().await;
    let host = parlor.discord.moderator();
    let play = async |(command, options)| {
        let game = host.start(Channel::new(), command, options).await;
        if game.live().contains(&"Give up".into()) {
            host.press(&game, "Give up").await;
        }
        until(|| game.is_over(), || game.text()).await;
        let presses = (0..20).map(|_| (parlor.someone(), "Play again".into()));
        let answers = all_at_once(&game, presses).await;
        assert_eq!(public_posts(&answers).len(), 1, "{}", game.text());
        let pointer = host.press(&game, "Play again").await.notice().await;
        assert!(
            pointer.contains("already been started") && pointer.contains("/channels/"),
            "{pointer}"
        );
    };
    join_all(games_for_the_channel().map(play)).await;
}

#[tokio::test]
async fn a_post_that_discord_refused_spends_no_button_and_is_not_blamed_on_automod() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let channel = parlor.server_with(HERON).await;
    let race = ana.start(channel, "hangman", json!({"mode": "race"})).await;
    ana.press(&race, "End race").await;
    let daily = ana.daily(channel).await;
    ana.solve_bird(&daily).await;
    for (message, label) in [(&race, "Play again"), (&daily, "Share")] {
        parlor.discord.state().failures = [400].into();
        let notice = ana.press(message, label).await.notice().await;
        assert!(notice.contains("would not show") && !notice.contains("AutoMod"));
        ana.press(message, label).await.public();
    }
    until(|| daily.live().is_empty(), || "Share to go".into()).await;
}

#[tokio::test]
async fn a_kill_between_saving_and_posting_spends_no_button() {
    let mut parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let channel = parlor.server_with(HERON).await;
    let board = ana.start(channel, "hangman", NO_OPTIONS).await;
    ana.press(&board, "Give up").await;
    let daily = ana.daily(channel).await;
    ana.solve_bird(&daily).await;
    for (message, label) in [(&board, "Play again"), (&daily, "Share")] {
        let discord = parlor.discord.clone();
        let before = discord.state().requests;
        discord.state().delays = [Duration::from_secs(60)].into();
        tokio::select! {
            _ = ana.try_press(message, label) => panic!("the post was not held up"),
            () = until(|| discord.state().requests > before, || "the post".into()) => {}
        }
        discord.state().delays.clear();
        parlor.crash().await;
        ana.press(message, label).await.public();
    }
    until(|| daily.live().is_empty(), || "Share to go".into()).await;
}

#[tokio::test]
async fn a_saved_win_is_shown_although_the_next_read_fails() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let board = ana.daily(parlor.server_with(HERON).await).await;
    parlor.tamper("ALTER TABLE settings DROP COLUMN recap").await;
    assert!(ana.solve(&board, "heron").await.replies().is_empty());
    board.shows("You won with 7 lives left").await;
}

#[tokio::test]
async fn a_game_that_discord_made_private_is_withdrawn_and_loses_its_buttons() {
    let parlor = Parlor::running().await;
    let mut ana = parlor.person("Ana");
    ana.permissions |= USE_EXTERNAL_APPS;
    parlor.discord.state().hides_everything = true;
    for (command, options) in games_for_the_channel() {
        let hidden = ana.command(Channel::new(), command, options).await.private().await;
        hidden.shows("withdrawn").await;
        assert!(hidden.live().is_empty());
    }
    let games = sqlx::query("SELECT slot FROM games").fetch_all(&mut parlor.sqlite().await).await;
    assert_eq!(games.unwrap().len(), 0);
}

#[tokio::test]
async fn being_forgotten_gives_nobody_a_second_vote_or_seat() {
    let parlor = Parlor::running().await;
    let troll = parlor.person("Troll");
    let channel = parlor.server_with(HERON).await;
    let knockout = parlor.someone().start(channel, "rps", json!({"against": "everyone"})).await;
    for hand in ["Rock", "Paper"] {
        troll.press(&knockout, hand).await;
        troll.forget(channel, "Delete").await;
    }
    troll.press(&knockout, "Scissors").await;
    knockout.shows("1 playing: Troll").await;

    let board = parlor.someone().start(channel, "hangman", json!({"mode": "vote"})).await;
    troll.try_press(&board, "Q").await;
    troll.forget(channel, "Delete").await;
    troll.try_press(&board, "X").await;
    board.shows("Votes: X 1\n").await;
}

#[tokio::test]
async fn one_person_hosts_twenty_open_games_however_fast_they_ask() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let channel = parlor.server_with(HERON).await;
    let race = ana.start(channel, "hangman", json!({"mode": "race"})).await;
    let knockout = || ana.command(channel, "rps", json!({"against": "everyone"}));
    assert_eq!(public_posts(&join_all((0..25).map(|_| knockout())).await).len(), 19);
    assert!(knockout().await.notice().await.contains("You host 20"));
    parlor.someone().start(channel, "rps", json!({"against": "everyone"})).await;
    ana.press(&race, "End race").await;
    knockout().await.public();
}
