//! Built-in words, languages and settings.

use playground::fake::Channel;
use serde_json::json;

use crate::moves::{NO_OPTIONS, Plays};
use crate::process::Parlor;

#[tokio::test]
async fn a_category_is_suggested_found_however_it_is_typed_and_played_again() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    assert!(ana.suggestions(Channel::new(), "hangman", json!({"category": ""})).await.len() >= 15);
    assert_eq!(
        ana.suggestions(Channel::new(), "hangman", json!({"category": " ANIM"})).await,
        ["Animals"]
    );
    for typed in [" ANIMALS ", "Tiere"] {
        let options = json!({"category": typed, "difficulty": "hard"});
        let board = ana.command(Channel::new(), "hangman", options).await.public();
        ana.press(&board, "Hint").await;
        board.shows("Clue: ").await;
        ana.press(&board, "Give up").await;
        ana.press(&board, "Play again").await.public().shows("Hangman · Animals").await;
    }
    for (options, explanation) in [
        (json!({"category": "dinosaurs"}), "no such category"),
        (json!({"category": "sayings", "language": "de"}), "no words in this language: Deutsch"),
        (json!({"difficulty": "easy", "own-word": true}), "do not go with"),
    ] {
        assert!(
            ana.command(Channel::new(), "hangman", options)
                .await
                .notice()
                .await
                .contains(explanation)
        );
    }
}

#[tokio::test]
async fn the_language_option_changes_the_keys_but_not_the_wording() {
    let parlor = Parlor::running().await;
    for (language, word, keys, mask) in [
        ("es", "mañana", "Ñ", "_ _ Ñ _ _ _"),
        ("de", "Straße", "S", "S _ _ _ ẞ _"),
        ("ru", "ёжик", "ЕЙЖ", "Ё Ж _ _"),
        ("tr", "çiçek", "ÇI", "Ç _ Ç _ _"),
        ("sv", "får", "FA", "F _ _"),
        ("el", "οδός", "ΟΣ", "Ο _ Ό Σ"),
    ] {
        let options = json!({"own-word": true, "language": language});
        let board = parlor
            .someone()
            .command(Channel::new(), "hangman", options)
            .await
            .submit(&[word])
            .await
            .public();
        parlor.guess(&board, keys).await;
        assert!(
            board.text().contains(mask) && board.text().contains("lives left"),
            "{}",
            board.text()
        );
        assert!(board.live().iter().all(|label| !keys.contains(label)));
    }
}

#[tokio::test]
async fn a_refused_choice_resets_its_menu_so_that_it_can_be_made_again() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let options = json!({"own-word": true, "language": "ru"});
    let board =
        ana.command(Channel::new(), "hangman", options).await.submit(&["кот"]).await.public();
    parlor.catch_up().await;
    let refused = ana.press(&board, "Ж").await;
    assert!(refused.callback().0 == 7 && refused.notice().await.contains("You set this word"));
}

#[tokio::test]
async fn every_command_works_in_every_language() {
    let parlor = Parlor::running().await;
    for locale in ["es-419", "fr", "de", "pt-BR", "it", "ru", "pl", "tr", "uk"] {
        let mut manager = parlor.discord.moderator();
        let channel = Channel { server_locale: locale, ..Channel::new() };
        manager.locale = locale;
        for line in
            ["hangman", "daily", "rps", "stats", "leaderboard", "forget-me", "help", "settings"]
        {
            let english = parlor
                .discord
                .moderator()
                .command(Channel::new(), line, NO_OPTIONS)
                .await
                .replies()[0]
                .text();
            let translated = manager.command(channel, line, NO_OPTIONS).await.replies()[0].text();
            assert_ne!(translated.lines().last(), english.lines().last(), "{locale} /{line}");
        }
        let commands = parlor.discord.state().commands.clone();
        assert!(
            commands.iter().all(|command| command["description_localizations"][locale].is_string())
        );
    }
}

#[tokio::test]
async fn the_channel_hears_the_servers_language_and_a_player_their_own() {
    let parlor = Parlor::running().await;
    let (ana, mut boris) = (parlor.person("Ana"), parlor.person("Boris"));
    boris.locale = "ru";
    let board = ana
        .command(Channel { server_locale: "es-ES", ..Channel::new() }, "hangman", NO_OPTIONS)
        .await
        .public();
    assert!(board.text().contains("vidas") && board.live().contains(&"Ñ".into()));
    assert!(
        ana.command(board.channel(), "hangman", json!({"lives": 3}))
            .await
            .notice()
            .await
            .contains("not used")
    );
    boris
        .command(Channel { server_locale: "ja", ..Channel::new() }, "hangman", NO_OPTIONS)
        .await
        .public()
        .shows("lives")
        .await;
    boris.command(Channel::direct(), "hangman", NO_OPTIONS).await.public().shows("5 жизней").await;
}

#[tokio::test]
async fn managers_choose_the_language_the_lives_and_whether_words_may_be_set() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let manager = parlor.discord.moderator();
    let channel = Channel::new();
    assert!(
        ana.command(channel, "settings", json!({"lives": 1}))
            .await
            .notice()
            .await
            .contains("Manage Server")
    );
    let form = ana.command(channel, "hangman", json!({"own-word": true})).await;
    manager
        .command(channel, "settings", json!({"lives": 8, "language": "es", "own-words": false}))
        .await;
    assert!(form.submit(&["banana"]).await.notice().await.contains("own words off"));
    ana.command(channel, "hangman", NO_OPTIONS).await.public().shows("8 vidas").await;

    manager.command(channel, "settings", json!({"language": "auto"})).await;
    let shown = manager.command(channel, "settings", NO_OPTIONS).await.notice().await;
    assert!(
        shown.contains("English (follows") && shown.contains("Lives: 8\nOwn words: not allowed"),
        "{shown}"
    );
}

#[tokio::test]
async fn a_manager_with_another_language_hears_of_the_setting_until_it_is_set() {
    let mut parlor = Parlor::running().await;
    let mut manager = parlor.discord.moderator();
    let mut member = parlor.someone();
    let channel = Channel::new();
    (manager.locale, member.locale) = ("es-ES", "es-ES");
    assert!(
        manager
            .command(channel, "hangman", NO_OPTIONS)
            .await
            .notice()
            .await
            .contains("/settings language")
    );
    let form = manager.command(Channel::new(), "hangman", json!({"own-word": true})).await;
    assert!(form.submit(&["gato"]).await.notice().await.contains("/settings language"));
    let others = member.command(channel, "rps", NO_OPTIONS).await;
    parlor.choose(channel, json!({"language": "auto"})).await;
    let afterwards = manager.command(channel, "rps", NO_OPTIONS).await;
    parlor.stop().await;
    assert_eq!([others.replies().len(), afterwards.replies().len()], [1, 1]);
}

#[tokio::test]
async fn a_keyboard_with_no_words_of_its_own_is_explained_and_plays_a_pack() {
    let parlor = Parlor::running().await;
    let manager = parlor.discord.moderator();
    let channel = Channel::new();
    let notice = async |line, options| manager.command(channel, line, options).await.notice().await;
    assert!(
        notice("hangman", json!({"language": "el"}))
            .await
            .contains("no words of my own in it: Ελληνικά")
    );
    let refusal =
        notice("words add", json!({"pack": "a", "words": "кіт, їжак, мама", "language": "ru"}))
            .await;
    assert!(
        refusal.contains("such as І, so nothing was changed") && refusal.contains("Українська"),
        "{refusal}"
    );

    notice("words add", json!({"pack": "sea", "words": "θάλασσα, sea", "language": "el"})).await;
    parlor.choose(channel, json!({"category": "sea"})).await;
    let daily = manager.daily(channel).await;
    manager.press(&daily, "Solve").await.submit(&["ΘΑΛΑΣΣΑ"]).await;
    daily.shows("The word was ΘΆΛΑΣΣΑ").await;

    notice("words remove", json!({"pack": "sea", "word": "ΘΆΛΑΣΣΑ"})).await;
    assert!(
        manager.command(channel, "hangman", NO_OPTIONS).await.public().live().contains(&"Q".into())
    );
}

#[tokio::test]
async fn a_menu_on_a_board_that_was_posted_with_two_still_plays() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let form = parlor
        .someone()
        .command(Channel::new(), "hangman", json!({"own-word": true, "language": "ru"}))
        .await;
    let board = form.submit(&["кот"]).await.public();
    let mut choice = board.press_data("Ж").unwrap();
    choice["custom_id"] = json!(choice["custom_id"].as_str().unwrap().replace("menu:0", "menu:1"));
    choice["values"] = json!(["Т"]);
    ana.press_with(&board, choice).await;
    board.shows("_ _ Т").await;
}
