use playground::fake::Channel;
use serde_json::json;

use crate::moves::{NO_OPTIONS, Plays};
use crate::process::Parlor;

#[tokio::test]
async fn a_channel_wins_together_and_sees_who_found_what() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let ben = parlor.person("Ben");
    let board = parlor.board_for("banana").await;
    ana.press(&board, "A").await;
    ben.press(&board, "X").await;
    board.shows("_ A _ A _ A").await;
    board.shows("4 lives left · Missed: X").await;
    ana.press(&board, "N").await;
    ben.solve(&board, " Banana ").await;
    board
        .shows("You won with 4 lives left!\nThe word was BANANA\nAna found A, N\nBen solved it")
        .await;
    assert!(board.is_over());
}

#[tokio::test]
async fn a_word_stays_secret_until_the_game_is_lost() {
    let parlor = Parlor::running().await;
    let board = parlor.board_for("coffee").await;
    parlor.guess(&board, "QWX").await;
    parlor.someone().solve(&board, "rudeness").await;
    board.shows("1 life left\nMissed: Q, W, X · 1 wrong word").await;
    let said = (parlor.discord.state().public.clone() + &parlor.log()).to_lowercase();
    assert!(!said.contains("coffee") && !said.contains("rudeness"));
    parlor.guess(&board, "Z").await;
    board.shows("You lost!\nThe word was COFFEE").await;
}

#[tokio::test]
async fn a_drawn_word_is_played_in_a_dm_and_again_with_the_same_options() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let board = ana.command(Channel::direct(), "hangman", json!({"lives": 7})).await.public();
    assert_eq!(board.live().len(), 26 + 3);
    ana.play_out(&board).await;
    board.shows("The word was").await;
    ana.press(&board, "Play again").await.public().shows("7 lives left").await;
    assert!(ana.press(&board, "Play again").await.notice().await.contains("already been started"));
}

#[tokio::test]
async fn a_refused_move_is_explained_privately_and_changes_nothing() {
    let parlor = Parlor::running().await;
    let (setter, ben) = (parlor.person("Ana"), parlor.person("Ben"));
    let board = setter.set_word(Channel::new(), "planet").await.public();
    let stale = board.frozen();
    parlor.guess(&board, "A").await;
    ben.press(&board, "Q").await;
    let before = board.payload();
    for (answer, explanation) in [
        (setter.press(&board, "P").await, "You set this word"),
        (setter.press(&board, "Solve").await, "You set this word"),
        (ben.press(&board, "P").await, "Let someone else go"),
        (ben.press(&stale, "A").await, "tried already"),
        (ben.solve(&board, "7").await, "cost nothing"),
        (parlor.someone().press(&board, "Give up").await, "can give up"),
    ] {
        assert!(answer.notice().await.contains(explanation), "{explanation}");
    }
    assert_eq!(board.payload(), before);
}

#[tokio::test]
async fn an_unplayable_secret_or_clue_starts_nothing() {
    let parlor = Parlor::running().await;
    for (fields, why) in
        [(["1234", ""], "one letter"), (["a`b", ""], "backtick"), (["ab", "see a.com"], "link")]
    {
        let form =
            parlor.someone().command(Channel::new(), "hangman", json!({"own-word": true})).await;
        let answer = form.submit(&fields).await;
        assert!(answer.notice().await.contains(why) && answer.replies().len() == 1);
    }
}

#[tokio::test]
async fn names_and_clues_stay_text() {
    let parlor = Parlor::running().await;
    let form = parlor
        .person("`@here`")
        .command(Channel::new(), "hangman", json!({"own-word": true}))
        .await;
    let text = form.submit(&["airport", "<@1> ||flies||"]).await.public().text();
    assert!(
        text.contains("\\`@\u{200b}here\\`") && text.contains("\\<@\u{200b}1\\> \\|\\|flies"),
        "{text}"
    );
}

#[tokio::test]
async fn each_opening_of_a_form_is_new() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let board = parlor.board_for("planet").await;
    let (first, second) = (ana.press(&board, "Solve").await, ana.press(&board, "Solve").await);
    assert_ne!(first.callback().1["custom_id"], second.callback().1["custom_id"]);
}

#[tokio::test]
async fn a_moderator_stops_an_own_word_without_showing_it() {
    let parlor = Parlor::running().await;
    let board = parlor.board_for("rude").await;
    parlor.guess(&board, "RUD").await;
    parlor.discord.moderator().press(&board, "Give up").await;
    assert!(board.is_over() && !board.text().replace([' ', ','], "").contains("RUD"));
}

#[tokio::test]
async fn the_command_brings_a_board_back_and_both_copies_count() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let old = parlor.board_for("banana").await;
    parlor.guess(&old, "A").await;
    let asked = ana.command(old.channel(), "hangman", json!({"lives": 9})).await;
    let new = asked.public();
    assert!(asked.notice().await.contains("options were not used"));
    assert!(
        ana.command(old.channel(), "hangman", NO_OPTIONS)
            .await
            .notice()
            .await
            .contains("a moment ago")
    );
    parlor.guess(&old, "N").await;
    old.shows("_ A N A N A").await;
    new.shows("_ A N A N A").await;
}

#[tokio::test]
async fn a_secret_that_comes_too_late_is_explained() {
    let parlor = Parlor::running().await;
    let channel = Channel::new();
    let form = parlor.person("Ana").command(channel, "hangman", json!({"own-word": true})).await;
    let board = parlor.person("Ben").set_word(channel, "zoo").await.public();
    assert!(form.submit(&["banana"]).await.notice().await.contains("already under way"));
    parlor.guess(&board, "O").await;
    board.shows("_ O O").await;
}

#[tokio::test]
async fn an_idle_game_plays_on_until_replaced_and_then_never_touches_the_next() {
    let mut parlor = Parlor::new().await;
    parlor.restart_at("2031-01-01T12:00Z").await;
    let old = parlor.board_for("banana").await;
    parlor.restart_at("2031-01-01T13:00Z").await;
    parlor.guess(&old, "A").await;
    old.shows("_ A _ A _ A").await;
    parlor.restart_at("2031-01-01T14:00Z").await;
    let new = parlor.someone().set_word(old.channel(), "zoo").await.public();
    assert!(parlor.someone().press(&old, "Z").await.notice().await.contains("over"));
    parlor.guess(&new, "O").await;
    new.shows("_ O O").await;
}

#[tokio::test]
async fn a_replaced_game_tells_its_word_unless_a_player_set_it() {
    let mut parlor = Parlor::new().await;
    parlor.restart_at("2031-01-01T12:00Z").await;
    let ana = parlor.person("Ana");
    let channel = parlor.server_with(&[("kestrel", "")]).await;
    let mut told = Vec::new();
    ana.set_word(channel, "banana").await;
    for (hour, options) in (13..).zip([NO_OPTIONS, NO_OPTIONS, json!({"category": "food"})]) {
        parlor.restart_at(&format!("2031-01-01T{hour}:00Z")).await;
        let answer = ana.command(channel, "hangman", options).await;
        parlor.stop().await;
        told.push(answer.replies().get(1).map(|reply| reply.text()));
    }
    assert_eq!(told, [None, None, Some("The last game went quiet. Its word was KESTREL.".into())]);
}
