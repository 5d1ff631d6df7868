//! `parlor` with no token.

use std::fs;

use playground::fake::{TOKEN, until};

use crate::process::Parlor;

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

async fn with_no_token() -> Parlor {
    Parlor::new().await.with("DISCORD_TOKEN", "")
}

async fn in_a_terminal() -> Parlor {
    let mut parlor = with_no_token().await;
    parlor.spawn_in_a_terminal();
    parlor.logs("press New Application").await;
    parlor
}

async fn answer_the_prompt(parlor: &mut Parlor, keys: &str) {
    parlor.logs("Paste the token").await;
    until(|| !parlor.echoes(), || "the terminal to hide what is typed".into()).await;
    parlor.type_keys(keys);
}

fn saved(parlor: &Parlor) -> Option<String> {
    fs::read_to_string(parlor.home().join(".env")).ok()
}

#[tokio::test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs util-linux's script")]
async fn a_pasted_token_is_checked_saved_and_not_asked_for_again() {
    let mut parlor = in_a_terminal().await;
    for (typed, complaint) in
        [("not a token", "That is not a token"), ("a-client-secret", "Discord refused")]
    {
        answer_the_prompt(&mut parlor, &format!("{typed}\n")).await;
        parlor.logs(complaint).await;
        assert_eq!(saved(&parlor), None);
    }
    answer_the_prompt(&mut parlor, &format!(" Bot {TOKEN} \n")).await;
    parlor.logs("it is saved in .env").await;
    parlor.logs("Invite Parlor to a server").await;
    parlor.logs("connected").await;
    parlor.board_for("banana").await.shows("5 lives left").await;
    assert_eq!(saved(&parlor), Some(format!("DISCORD_TOKEN={TOKEN}\n")));
    assert!(parlor.echoes() && !parlor.log().contains("a-client-secret"));
    parlor.type_keys(CTRL_C);
    assert!(parlor.exit_status().await.success());

    parlor.start().await;
    assert_eq!(parlor.discord.state().logins, 2);
}

#[tokio::test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs util-linux's script")]
async fn enter_offers_the_games_until_the_player_quits() {
    let mut parlor = in_a_terminal().await;
    answer_the_prompt(&mut parlor, "\n").await;
    for (typed, shown) in [
        ("chess\n", "[q]uit?"),
        ("H\n/quit\n", "The word was"),
        ("r\nrock\n/quit\n", "You: ✊ Rock"),
    ] {
        parlor.logs("[q]uit?").await;
        parlor.type_keys(typed);
        parlor.logs(shown).await;
    }
    parlor.type_keys("q\n");
    assert!(parlor.exit_status().await.success());
    assert_eq!((saved(&parlor), parlor.discord.state().logins), (None, 0));
}

#[tokio::test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs util-linux's script")]
async fn the_end_of_input_leaves_nothing_behind() {
    let mut parlor = in_a_terminal().await;
    answer_the_prompt(&mut parlor, CTRL_D).await;
    assert!(parlor.exit_status().await.success());
    assert!(saved(&parlor).is_none() && !parlor.home().join("parlor.db").exists());
}

#[tokio::test]
async fn with_no_terminal_the_steps_are_printed_and_nothing_is_asked() {
    let mut parlor = with_no_token().await;
    parlor.spawn(&[]);
    assert!(!parlor.exit_status().await.success());
    assert!(parlor.log().contains("press Reset Token") && !parlor.log().contains("Paste"));
}
