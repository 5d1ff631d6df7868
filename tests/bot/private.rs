//! Solo boards and the daily word.

use std::collections::HashSet;

use futures_util::future::join_all;
use playground::fake::{Channel, Message, Person};
use serde_json::json;

use crate::moves::{BIRDS, NO_OPTIONS, Plays, all_at_once};
use crate::process::Parlor;

#[tokio::test]
async fn a_pupil_drills_a_pack_by_meaning_and_leaves_the_channel_alone() {
    let mut parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let channel = parlor.server_with(BIRDS).await;
    let shared = parlor.someone().set_word(channel, "banana").await.public();
    let board = ana
        .command(channel, "hangman", json!({"mode": "solo", "clue": true}))
        .await
        .private()
        .await;
    assert!(board.text().contains("Practice · birds") && board.text().contains("Clue: "));
    board.shows("7 lives left").await;
    let mut words = HashSet::new();
    for _ in BIRDS {
        ana.press(&board, "Q").await;
        ana.press(&board, "X").await;
        words.insert(ana.solve_bird(&board).await);
        board.shows("You won with 5 lives left").await;
        all_at_once(&board, vec![(ana.clone(), "Play again".into()); 2]).await;
        board.shows("7 lives left").await;
    }
    parlor.crash().await;
    ana.press(&board, "Q").await;
    assert!(words.len() == BIRDS.len() && board.text().contains("6 lives left"));
    assert!(ana.stats(channel).await.contains("Hangman: 0 played") && !shared.is_over());

    ana.command(channel, "hangman", json!({"mode": "solo", "lives": 2}))
        .await
        .private()
        .await
        .shows("2 lives")
        .await;
    assert!(ana.press(&board, "X").await.notice().await.contains("over"));
}

#[tokio::test]
async fn options_that_do_not_go_with_the_mode_are_explained() {
    let parlor = Parlor::running().await;
    for (options, explanation) in [
        (json!({"mode": "solo", "own-word": true}), "does not go with"),
        (json!({"mode": "race", "own-word": true, "rounds": 2}), "do not go with"),
        (json!({"mode": "solo", "rounds": 2}), "is for races"),
        (json!({"days": 2}), "is for races"),
    ] {
        let answer = parlor.someone().command(Channel::new(), "hangman", options).await;
        assert!(answer.notice().await.contains(explanation));
    }
}

#[tokio::test]
async fn an_ending_teaches_its_clue_and_shows_the_points() {
    let parlor = Parlor::running().await;
    let (ana, ben) = (parlor.person("Ana"), parlor.person("Ben"));
    let board = ana
        .command(parlor.server_with(&[("heron", "Wades")]).await, "hangman", NO_OPTIONS)
        .await
        .public();
    ana.press(&board, "E").await;
    assert!(!board.text().contains("Wades"));
    ben.solve(&board, "heron").await;
    board.shows("HERON\nClue: Wades\nAna found E · 1 point\nBen solved it · 7 points").await;
}

#[tokio::test]
async fn the_daily_word_is_one_try_that_comes_back_and_is_shared_once() {
    let mut parlor = Parlor::running().await;
    let channel = parlor.server_with(&[("emu", "Too short"), ("kestrel", "Hovers")]).await;
    let (ana, ben) = (parlor.person("Ana"), parlor.person("Ben"));
    let first = ana.daily(channel).await;
    ana.press(&first, "Q").await;
    parlor.choose(channel, json!({"category": "all", "language": "ru"})).await;
    parlor.crash().await;
    parlor.choose(channel, json!({"language": "auto"})).await;
    let board = ana.daily(channel).await;
    ana.press(&board, "Hint").await;
    assert!(board.text().contains("5 lives left") && !board.text().contains("Hovers"));
    ana.solve(&board, "kestrel").await;
    board.shows("Clue: Hovers\nStreak: 1 day\nToday: place 1 of 1\nThis week: place 1 of 1\nThe next word comes <t:").await;
    assert!(ana.press(&first, "A").await.notice().await.contains("had your try"));
    first.shows("Clue: Hovers").await;

    parlor.discord.state().failures.push_back(403);
    assert!(ana.try_press(&board, "Share").await.is_none());
    let answers = all_at_once(&board, vec![(ana.clone(), "Share".into()); 3]).await;
    let shares: Vec<_> =
        answers.iter().flat_map(|it| it.replies()).filter(|it| !it.is_private()).collect();
    let [share] = &shares[..] else { panic!("{} shares", shares.len()) };
    share.shows("Ana solved it with 5 lives left\n❌❌🟩\nStreak: 1 day").await;
    assert!(!parlor.discord.state().public.to_lowercase().contains("kestrel"));

    ben.solve(&ben.press(share, "Play").await.private().await, "kestrel").await;
    let leaders = ana.command(channel, "leaderboard", json!({"game": "daily"})).await.public();
    leaders.shows("🥇 Ben · ❤️ 7 · Streak: 1 day\n🥈 Ana · ❤️ 5").await;
    let stats = ana.stats(channel).await;
    assert!(stats.contains("Daily word: 1 played · 1 won") && stats.contains("Hangman: 0 played"));
}

#[tokio::test]
async fn a_change_of_zone_moves_the_day_but_never_gives_a_second_try() {
    let parlor = Parlor::running().await;
    let ana = parlor.person("Ana");
    let channel = parlor.server_with(BIRDS).await;
    // These two are exactly a day apart.
    parlor.choose(channel, json!({"timezone": "Pacific/Honolulu"})).await;
    let yesterday = ana.daily(channel).await;
    assert!(
        parlor
            .choose(channel, json!({"timezone": "pacific/kiritimati"}))
            .await
            .contains("Pacific/Kiritimati")
    );
    let word = ana.solve_bird(&ana.daily(channel).await).await;
    assert_ne!(ana.solve_bird(&yesterday).await, word);
    yesterday.shows("Streak: 2 days").await;
    yesterday.shows("A new word is waiting").await;

    assert!(
        parlor
            .choose(channel, json!({"timezone": "Mars", "lives": 1}))
            .await
            .contains("nothing was changed")
    );
    assert!(
        parlor.choose(channel, json!({"timezone": "Pacific/Honolulu"})).await.contains("Lives: 5")
    );
    assert_eq!(ana.daily(channel).await.live(), ["Share"]);
    let zones = parlor
        .discord
        .moderator()
        .suggestions(channel, "settings", json!({"timezone": "honol"}))
        .await;
    assert!(matches!(&zones[..], [zone] if zone.starts_with("Pacific/Honolulu · ")), "{zones:?}");
}

#[tokio::test]
async fn a_hundred_people_on_two_processes_get_one_word() {
    let first = Parlor::new().await.with("PARLOR_SHARD_COUNT", "1").started().await;
    let database = format!("sqlite://{}/parlor.db", first.home().display());
    let channel = first.server_with(BIRDS).await;
    let second = Parlor::on(&database).await;
    let crowd: Vec<Person> =
        [&first, &second].into_iter().cycle().take(100).map(Parlor::someone).collect();
    let boards = join_all(crowd.iter().map(|player| player.daily(channel))).await;
    assert_eq!(boards.iter().map(Message::blanks).collect::<HashSet<_>>().len(), 1);
}

#[tokio::test]
async fn a_servers_category_with_nothing_to_give_leaves_nobody_stuck() {
    let parlor = Parlor::running().await;
    let manager = parlor.discord.moderator();
    let unfit = parlor.server_with(&[("ёжик", "")]).await;
    let deleted = parlor.server_with(&[("heron", "")]).await;
    manager
        .command(deleted, "words remove", json!({"pack": "birds", "word": "heron"}))
        .await
        .notice()
        .await;
    for channel in [unfit, deleted] {
        assert!(manager.daily(channel).await.blanks() >= 5);
        assert!(manager.command(channel, "hangman", NO_OPTIONS).await.public().blanks() >= 3);
    }
}
