//! Finding the games, and seeing where one stands.

use playground::fake::{Channel, until};
use serde_json::json;

use crate::moves::{BIRDS, NO_OPTIONS, Plays};
use crate::process::Parlor;

#[tokio::test]
async fn a_pinned_menu_starts_each_game_after_a_restart_and_stays_as_it_is() {
    let mut parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let games = [
        ("Hangman", "Anyone can tap"),
        ("Vote", "Tap a letter to vote"),
        ("Race", "Ana hosts"),
        ("Daily word", "one try each"),
        ("Practice", "not scored"),
        ("Rock paper scissors", "plays the bot"),
        ("Duel", "challenges anyone"),
        ("Knock-out", "Knock-out hosted"),
        ("Mind-reader", "against the mind-reader"),
    ];
    let mut menus = Vec::new();
    for _ in games {
        menus.push(parlor.someone().start(Channel::new(), "play", NO_OPTIONS).await);
    }
    parlor.restart_at("2040-01-01T00:00Z").await;
    for (menu, (label, text)) in menus.iter().zip(games) {
        ana.press(menu, label).await.replies()[0].shows(text).await;
        assert_eq!(menu.edits(), 0);
    }
    let board = ana.press(&menus[2], "Set a word").await.submit(&["wren"]).await.public();
    assert_eq!(board.blanks(), 4);
}

#[tokio::test]
async fn a_menu_leaves_out_what_cannot_be_played_and_an_old_one_explains() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let alone = ana.start(Channel::direct(), "play", NO_OPTIONS).await;
    assert_eq!(
        alone.live(),
        [
            "Hangman",
            "Vote",
            "Race",
            "Daily word",
            "Practice",
            "Rock paper scissors",
            "Mind-reader",
            "Scores",
            "Help"
        ]
    );
    let menu = ana.start(Channel::new(), "play", NO_OPTIONS).await;
    parlor.choose(menu.channel(), json!({"own-words": false})).await;
    assert!(ana.press(&menu, "Set a word").await.notice().await.contains("switched own words off"));
    assert_eq!(ana.start(menu.channel(), "play", NO_OPTIONS).await.live().len(), 11);
    ana.press(&menu, "Hangman").await;
    assert!(ana.press(&menu, "Vote").await.notice().await.contains("Press again when it ends"));
}

#[tokio::test]
async fn commands_can_be_tapped_and_choices_are_named_as_the_picker_has_them() {
    let parlor = Parlor::running().await;
    let mut ana = parlor.person("Ana");
    let help = ana.command(Channel::new(), "help", NO_OPTIONS).await.notice().await;
    assert!(help.starts_with("</play:") && help.contains("</words import:"), "{help}");
    ana.locale = "es-ES";
    let notice = ana.command(Channel::new(), "hangman", json!({"rounds": 2})).await.notice().await;
    assert!(notice.contains("`mode: Carrera`"), "{notice}");
}

#[tokio::test]
async fn three_who_lose_together_are_one_tap_from_voting() {
    let parlor = Parlor::running().await;
    let channel = parlor.server_with(BIRDS).await;
    let board = parlor.someone().start(channel, "hangman", json!({"lives": 3})).await;
    parlor.guess(&board, "QXZ").await;
    assert_eq!(board.live(), ["Play by vote", "Play again"]);
    assert!(board.text().contains("-# More games: </play:"));
    let by_vote = parlor.someone().press(&board, "Play by vote").await.public();
    parlor.someone().press(&by_vote, "E").await;
    by_vote.shows("3 lives left\nVotes: E 1").await;
}

#[tokio::test]
async fn the_last_of_twelve_racers_learns_their_place_everywhere() {
    let mut parlor = Parlor::running().await;
    let host = parlor.discord.moderator();
    let channel = parlor.server_with(&BIRDS[..1]).await;
    let race = host.start(channel, "hangman", json!({"mode": "race"})).await;
    for _ in 0..11 {
        let racer = parlor.someone();
        racer.solve_bird(&racer.join(&race).await).await;
    }
    let last = parlor.person("Last");
    let board = last.join(&race).await;
    last.press(&board, "Q").await;
    last.solve_bird(&board).await;
    board.shows("Place 12 of 12 so far").await;
    race.shows("Everyone has finished").await;
    last.press(&race, "End race").await;
    race.shows("whoever got there first").await;

    parlor.crash().await;
    assert_eq!(
        last.press(&race, "Results").await.notice().await,
        "### Place 12 of 12 · 9 points\n🟩 HERON · 9 points"
    );
    assert!(
        parlor.someone().press(&race, "Results").await.notice().await.contains("not in this race")
    );
    let table = last.start(channel, "leaderboard", NO_OPTIONS).await.text();
    assert!(
        table.ends_with("…and 1 more tied for that place\n> Last · Place 12 of 12 · 9 points"),
        "{table}"
    );
}

#[tokio::test]
async fn last_week_has_its_table_and_a_season_ends_with_its_champions() {
    let mut parlor = Parlor::new().await;
    parlor.restart_at("2031-01-05T12:00Z").await;
    let ana = parlor.person("Ana");
    let channel = parlor.server_with(&BIRDS[..1]).await;
    ana.solve_bird(&ana.start(channel, "hangman", NO_OPTIONS).await).await;
    parlor.restart_at("2031-01-06T12:00Z").await;
    for (period, text) in [("week", "Nobody has points"), ("last-week", "🥇 Ana · 8 points")] {
        ana.start(channel, "leaderboard", json!({"period": period})).await.shows(text).await;
    }
    let manager = parlor.discord.moderator();
    let question = manager.command(channel, "reset-scores", NO_OPTIONS).await.private().await;
    let reset = manager.press(&question, "Reset").await;
    until(|| !reset.replies().is_empty(), || "the champions".into()).await;
    assert_eq!(
        reset.public().text(),
        "## 🏆 The season's champions\n### Hangman leaders\n🥇 Ana · 8 points"
    );
}

#[tokio::test]
async fn friends_who_trade_words_in_a_dm_keep_a_tally() {
    let parlor = Parlor::running().await;
    let [ana, ben] = ["Ana", "Ben"].map(|name| parlor.person(name));
    let chat = Channel { has_bot: false, ..Channel::direct() };
    ben.solve(&ana.set_word(chat, "wren").await.public(), "wren").await;
    let lost = ana.set_word(chat, "wren").await.public();
    parlor.guess(&lost, "ABCDF").await;
    lost.shows("Nobody got the word that Ana set · 3 points").await;
    ana.start(chat, "leaderboard", NO_OPTIONS)
        .await
        .shows("Ben · 7 points\n🥈 Ana · 3 points")
        .await;
    assert!(ana.stats(chat).await.contains("Hangman: 0 played · 0 won\n3 points"));
}
