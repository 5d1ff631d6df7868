use std::time::Duration;

use playground::fake::{Channel, Message, Person, bot_user, until};
use serde_json::{Value, json};

use crate::moves::{NO_OPTIONS, Plays, all_at_once};
use crate::process::Parlor;

const HANDS: [&str; 3] = ["Rock", "Paper", "Scissors"];

async fn duel(parlor: &Parlor, mut options: Value) -> (Person, Person, Message) {
    let (ana, ben) = (parlor.person("Ana"), parlor.person("Ben"));
    options["opponent"] = ben.user();
    let game = ana.command(Channel::new(), "rps", options).await.public();
    (ana, ben, game)
}

async fn ratings(player: &Person, game: &Message) -> String {
    player.command(game.channel(), "leaderboard", json!({"game": "rps"})).await.public().text()
}

fn pinged(game: &Message) -> Value {
    game.payload()["allowed_mentions"]["users"].clone()
}

#[tokio::test]
async fn a_duel_pings_once_keeps_picks_secret_and_offers_its_players_a_rematch() {
    let parlor = Parlor::running().await;
    let (ana, ben, game) = duel(&parlor, json!({"variant": "lizard-spock"})).await;
    assert_eq!(pinged(&game), json!([ben.id.to_string()]));
    let buttons = game.payload()["components"].clone();

    let picked = ana.press(&game, "Spock").await;
    assert!(picked.callback().0 == 4 && picked.notice().await.contains("Spock"));
    game.shows("Ana is ready").await;
    assert!(
        !game.text().contains("Spock")
            && game.payload()["components"] == buttons
            && pinged(&game).is_null()
    );
    assert!(ana.press(&game, "Paper").await.notice().await.contains("final"));

    ben.press(&game, "Lizard").await;
    game.shows("Lizard poisons Spock.\nBen wins!\nNew ratings:\nBen 1016 (+16) · Ana 984 (−16)")
        .await;
    assert!(ratings(&ana, &game).await.contains("🥇 Ben · 1016\n🥈 Ana · 984"));
    assert!(
        parlor.someone().press(&game, "Play again").await.notice().await.contains("someone else's")
    );
    let rematch = ben.press(&game, "Play again").await.public();
    assert!(
        pinged(&rematch) == json!([ana.id.to_string()]) && rematch.live().contains(&"Spock".into())
    );
    ben.press(&rematch, "Rock").await;
    rematch.shows("Ben challenges Ana").await;
}

#[tokio::test]
async fn a_secret_pick_survives_a_crash_and_a_late_click_does_not_carry_over() {
    let mut parlor = Parlor::running().await;
    let (ana, ben, game) = duel(&parlor, json!({"best-of": 3})).await;
    let first_round = game.frozen();
    ana.press(&game, "Rock").await;
    parlor.crash().await;
    ben.press(&game, "Scissors").await;
    game.shows("Ana 1–0 Ben").await;
    assert!(ben.press(&first_round, "Scissors").await.notice().await.contains("did not count"));

    parlor.crash().await;
    assert!(ben.press(&game, "Rock").await.notice().await.contains("You picked"));
    game.shows("Ben is ready").await;
    ana.press(&game, "Paper").await;
    game.shows("Ana wins").await;
}

#[tokio::test]
async fn picks_that_arrive_together_count_once() {
    let mut parlor = Parlor::running().await;
    let (ana, ben, game) = duel(&parlor, NO_OPTIONS).await;
    parlor.discord.state().delays = [300, 50, 150].map(Duration::from_millis).into();
    let both = [(ana.clone(), "Rock".to_owned()), (ben, "Paper".to_owned())];
    all_at_once(&game, both.iter().cycle().take(6).cloned()).await;
    until(|| game.is_over(), || game.text()).await;
    parlor.finish_and_restart().await;
    assert!(game.is_over() && ratings(&ana, &game).await.contains("Ben · 1016"));
    assert!(ana.stats(game.channel()).await.contains("scissors: 1 played · 0 won"));
}

#[tokio::test]
async fn of_many_who_take_an_open_seat_one_gets_it() {
    let parlor = Parlor::running().await;
    let game = parlor
        .person("Ana")
        .command(Channel::new(), "rps", json!({"against": "anyone"}))
        .await
        .public();
    let mut seated = 0;
    for answer in all_at_once(&game, (0..8).map(|_| (parlor.someone(), "Rock".into()))).await {
        seated += usize::from(answer.notice().await.contains("You picked"));
    }
    assert_eq!(seated, 1);
}

#[tokio::test]
async fn when_idle_a_challenge_lapses_and_a_loser_who_walked_away_forfeits() {
    let parlor = Parlor::new().await.with("PARLOR_IDLE_TIMEOUT", "2s").started().await;
    let challenger = parlor.person("Cleo");
    let ignored = challenger.start(Channel::new(), "rps", json!({"against": "anyone"})).await;
    challenger.press(&ignored, "Rock").await;
    let deserted =
        challenger.command(Channel::new(), "rps", json!({"against": "everyone"})).await.public();
    let (ana, ben, game) = duel(&parlor, json!({"best-of": 3})).await;
    for (player, hand) in [(&ana, "Rock"), (&ben, "Scissors"), (&ana, "Rock")] {
        player.press(&game, hand).await;
    }
    game.shows("Ben walked away.\nAna wins").await;
    assert!(ratings(&ana, &game).await.contains("Ben · 984"));
    ignored.shows("lapsed").await;
    deserted.shows("no result").await;
    assert!(challenger.stats(ignored.channel()).await.contains("scissors: 0 played"));
}

#[tokio::test]
async fn with_no_token_the_next_press_closes_an_idle_duel_and_does_not_count() {
    let mut parlor = Parlor::running().await;
    let (ana, ben, game) = duel(&parlor, NO_OPTIONS).await;
    ben.press(&game, "Rock").await;
    parlor = parlor.with("PARLOR_IDLE_TIMEOUT", "1ms");
    parlor.crash().await;
    ana.press(&game, "Paper").await;
    game.shows("Ana walked away.\nBen wins").await;
}

#[tokio::test]
async fn one_person_cannot_keep_pinging_another_who_stays_free_to_play() {
    let parlor = Parlor::running().await;
    let (ana, ben, game) = duel(&parlor, NO_OPTIONS).await;
    ben.press(&game, "Decline").await;
    game.shows("Ben declined").await;
    let second = ana.press(&game, "Play again").await.public();
    ben.press(&second, "Decline").await;
    assert!(ana.press(&game, "Play again").await.notice().await.contains("2 times in 10 minutes"));
    assert!(!ben.press(&game, "Play again").await.public().is_over());
}

#[tokio::test]
async fn options_that_make_no_sense_are_explained() {
    let parlor = Parlor::running().await;
    let (ana, ben) = (parlor.person("Ana"), parlor.person("Ben"));
    let mut robot = parlor.someone().user();
    robot["bot"] = json!(true);
    for (channel, options, explanation) in [
        (Channel::new(), json!({"opponent": ana.user()}), "yourself"),
        (Channel::new(), json!({"opponent": robot}), "Other bots"),
        (Channel::new(), json!({"opponent": ben.user(), "against": "anyone"}), "not both"),
        (Channel::new(), json!({"against": "everyone", "best-of": 3}), "knock-out"),
        (Channel::direct(), json!({"against": "anyone"}), "DM"),
    ] {
        assert!(ana.command(channel, "rps", options).await.notice().await.contains(explanation));
    }
    ana.command(Channel::new(), "rps", json!({"opponent": bot_user()}))
        .await
        .public()
        .shows("plays the bot")
        .await;
}

#[tokio::test]
async fn a_knockout_of_three_hundred_shares_its_edits_and_outlives_a_crash() {
    let mut parlor = Parlor::running().await;
    let host = parlor.person("Host");
    let game = host.command(Channel::new(), "rps", json!({"against": "everyone"})).await.public();
    let mut standing: Vec<Person> =
        (0..300).map(|n| parlor.person(&format!("Player {n}"))).collect();
    for round in 1..60 {
        let picks: Vec<_> =
            standing.iter().cloned().zip(HANDS.map(String::from).into_iter().cycle()).collect();
        let before = parlor.discord.state().requests;
        all_at_once(&game, picks.clone()).await;
        if round == 1 {
            game.shows("300 playing").await;
            assert!(parlor.discord.state().requests - before <= 300 + 10);
            parlor.crash().await;
            host.press(&game, "Reveal").await;
        }
        game.shows(&format!("Round {round} · Bot: ")).await;
        let bots = HANDS.iter().position(|hand| {
            game.text().lines().any(|line| line.contains("Bot: ") && line.ends_with(hand))
        });
        let beaten = HANDS[(bots.unwrap() + 2) % 3];
        standing = picks
            .into_iter()
            .filter(|(_, hand)| hand != beaten)
            .map(|(player, _)| player)
            .collect();
        if let [winner] = &standing[..] {
            game.shows(&format!("{} wins", winner.name)).await;
            return assert!(
                winner.stats(game.channel()).await.contains("scissors: 1 played · 1 won")
            );
        }
    }
    panic!("no winner in 60 rounds");
}

#[tokio::test]
async fn a_pick_that_storage_refused_does_not_forfeit_the_duel() {
    let parlor = Parlor::new().await.with("PARLOR_IDLE_TIMEOUT", "4s").started().await;
    let (ana, ben, game) = duel(&parlor, NO_OPTIONS).await;
    ben.press(&game, "Rock").await;
    let mut lock = parlor.sqlite().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut lock).await.unwrap();
    // Each refusal takes a second and a half.
    for _ in 0..3 {
        assert!(ana.press(&game, "Paper").await.notice().await.contains("did not go through"));
    }
    sqlx::query("ROLLBACK").execute(&mut lock).await.unwrap();
    ana.press(&game, "Paper").await;
    game.shows("Paper covers Rock.\nAna wins").await;
}
