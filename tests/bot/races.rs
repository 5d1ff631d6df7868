use playground::fake::{Message, Person};
use serde_json::json;

use crate::moves::{BIRDS, Plays, all_at_once, as_a_crowd};
use crate::process::Parlor;

async fn race(parlor: &Parlor, host: &Person, rounds: u8) -> Message {
    let options = json!({"mode": "race", "rounds": rounds});
    host.command(parlor.server_with(BIRDS).await, "hangman", options).await.public()
}

#[tokio::test]
async fn a_race_runs_through_a_crash_to_its_podium_and_counts_once() {
    let mut parlor = Parlor::running().await;
    let [host, ana, ben] = ["Host", "Ana", "Ben"].map(|name| parlor.person(name));
    let race = race(&parlor, &host, 2).await;
    let anas = ana.join(&race).await;
    let bens = ben.join(&race).await;
    ben.press(&bens, "Q").await;
    let first = [ana.solve_bird(&anas).await, ben.solve_bird(&bens).await];
    anas.shows("Points: +10 · Your total: 10").await;
    race.shows("🥇 Ana · 10 points · 1/2\n🥈 Ben · 9 points · 1/2").await;
    all_at_once(&anas, vec![(ana.clone(), "Next word".into()); 2]).await;

    parlor.crash().await;
    let joined = ana.press(&race, "Join").await;
    assert_eq!(joined.callback().0, 7);
    let second = ana.solve_bird(&joined.private().await).await;
    race.shows("🥇 Ana · 20 points · 🏁\n🥈 Ben · 9 points · 1/2").await;
    assert!(ana.press(&race, "End race").await.notice().await.contains("Only the host"));
    assert!(first[0] == first[1] && first[0] != second);
    assert!(!parlor.discord.state().public.to_lowercase().contains(second));

    all_at_once(&race, vec![(host.clone(), "End race".into()); 3]).await;
    race.shows("Ana wins!\n🥇 Ana · 20 points\n🥈 Ben · 9 points").await;
    assert!(race.is_over() && race.text().contains(&second.to_uppercase()));
    assert!(ben.press(&bens, "Next word").await.notice().await.contains("race is over"));
    for (player, record) in
        [(&ana, "1 played · 1 won"), (&ben, "1 played · 0 won"), (&host, "0 played")]
    {
        assert!(player.stats(race.channel()).await.contains(&format!("Hangman: {record}")));
    }
    ben.press(&race, "Play again").await.public().shows("Ben hosts 2 words").await;
    assert!(ana.press(&race, "Play again").await.notice().await.contains("already been started"));
}

#[tokio::test]
async fn a_press_that_another_process_answered_gets_no_second_board_and_lends_no_token() {
    let mut parlor = Parlor::running().await;
    let (ana, ben) = (parlor.person("Ana"), parlor.person("Ben"));
    let race = race(&parlor, &ben, 1).await;
    parlor.crash().await;
    parlor.discord.state().has_a_rival = true;
    let preempted = ana.press(&race, "Join").await;
    parlor.discord.state().has_a_rival = false;
    parlor.catch_up().await;
    ben.solve_bird(&ben.join(&race).await).await;
    race.shows("🥇 Ben").await;
    parlor.stop().await;
    assert!(preempted.replies().is_empty());
}

#[tokio::test]
async fn a_race_closes_by_itself_or_with_no_token_on_the_next_press() {
    let mut parlor = Parlor::new().await.with("PARLOR_IDLE_TIMEOUT", "4s").started().await;
    let ana = parlor.person("Ana");
    let orphaned = race(&parlor, &ana, 1).await;
    ana.solve_bird(&ana.join(&orphaned).await).await;
    parlor.crash().await;
    let attended = race(&parlor, &ana, 1).await;
    let form = ana.press(&ana.join(&attended).await, "Solve").await;
    attended.shows("Nobody solved a word").await;
    assert!(
        form.submit(&["heron"]).await.notice().await.contains("race is over")
            && !orphaned.is_over()
    );
    parlor.someone().press(&orphaned, "Join").await;
    orphaned.shows("Ana wins").await;
}

#[tokio::test]
async fn racers_who_finish_one_by_one_share_the_edits_to_the_standings() {
    let parlor = Parlor::running().await;
    let race = race(&parlor, &parlor.someone(), 1).await;
    for _ in 0..12 {
        let racer = parlor.someone();
        racer.solve_bird(&racer.join(&race).await).await;
    }
    race.shows("…and 2 more").await;
    assert!(race.edits() < 12, "{} edits", race.edits());
}

#[tokio::test]
async fn a_crowds_standings_end_on_the_last_change() {
    let parlor = Parlor::running().await;
    let race = race(&parlor, &parlor.someone(), 1).await;
    let run = async |number| {
        let racer = parlor.person(&format!("Racer {number}"));
        let board = racer.join(&race).await;
        if number != 77 {
            racer.press(&board, "Q").await;
        }
        racer.solve_bird(&board).await;
    };
    as_a_crowd((0..120).map(run)).await;
    race.shows("🥇 Racer 77 · 10 points · 🏁").await;
    race.shows("…and 110 more").await;
    parlor.someone().press(&race, "End race").await;
    race.shows("Racer 77 wins").await;
}

#[tokio::test]
async fn a_racer_who_asks_to_be_forgotten_leaves_the_standings() {
    let parlor = Parlor::running().await;
    let (ana, ben) = (parlor.person("Ana"), parlor.person("Ben"));
    let race = race(&parlor, &ben, 1).await;
    ana.solve_bird(&ana.join(&race).await).await;
    ana.forget(race.channel(), "Delete").await;
    ben.solve_bird(&ben.join(&race).await).await;
    ben.press(&race, "End race").await;
    race.shows("Ben wins").await;
    assert!(
        !race.text().contains("Ana")
            && ana.stats(race.channel()).await.contains("Hangman: 0 played")
    );
}

#[tokio::test]
async fn homework_stays_open_for_a_day_and_its_host_gets_a_spreadsheet() {
    let mut parlor = Parlor::running().await;
    let [teacher, ana] = ["Teacher", "=Ana"].map(|name| parlor.person(name));
    let channel = parlor.server_with(BIRDS).await;
    assert!(
        teacher
            .command(channel, "hangman", json!({"minutes": 5}))
            .await
            .notice()
            .await
            .contains("`minutes` is for races")
    );
    parlor.restart_at("2031-01-06T15:00Z").await;
    let options = json!({"mode": "race", "rounds": 1, "minutes": 1440});
    let race = teacher.command(channel, "hangman", options).await.public();

    parlor.restart_at("2031-01-07T14:50Z").await;
    let word = ana.solve_bird(&ana.join(&race).await).await.to_uppercase();
    parlor.restart_at("2031-01-07T15:10Z").await;
    teacher.press(&race, "Join").await;
    race.shows("Ana wins").await;

    parlor.restart_at("2031-02-05T12:00Z").await;
    let results = teacher.press(&race, "Results").await.private().await;
    assert!(results.text().contains(&format!("{word} · 1 of 1 solved")), "{}", results.text());
    assert_eq!(
        results.text_file(".csv"),
        format!("\u{feff}name,place,points,{word},username\r\n'=Ana,1,10,10,user{}\r\n", ana.id)
    );
    assert!(ana.press(&race, "Results").await.private().await.file(".csv").is_none());
    let again = teacher.press(&race, "Play again").await.public();
    parlor.restart_at("2031-02-06T11:00Z").await;
    assert!(!ana.join(&again).await.is_over());
}

#[tokio::test]
async fn results_are_right_on_a_process_that_did_not_end_the_race() {
    let first = Parlor::running().await;
    let host = first.person("Host");
    let race = race(&first, &host, 1).await;
    host.solve_bird(&host.join(&race).await).await;
    race.shows("🥇 Host").await;
    let database = format!("sqlite://{}/parlor.db", first.home().display());
    let end_it = async {
        let _second =
            Parlor::beside(&first.discord).with("DATABASE_URL", &database).started().await;
        host.press(&race, "End race").await;
    };
    first.discord.with_another_process(end_it).await;
    assert!(host.press(&race, "Results").await.notice().await.contains("1 of 1 solved"));
}
