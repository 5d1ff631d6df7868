//! Databases that released versions wrote. Each must open, whole, for ever: add to
//! `tests/samples` when the schema or the saved form of a game changes, and never edit one.

use std::time::Duration;

use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

use super::database::sql;
use super::testing::{leaders, sample, sqlite};
use super::{LanguageChoice, Ranking, SavedSettings, Season, SeenBy, Slot, Store};
use crate::games::daily::{Attempt, Calendar, Day, ExcusedDays, Recaps};
use crate::games::hangman::{Ballot, Category, Difficulty, Hangman, Outcome};
use crate::games::race::{Race, Racer};
use crate::games::rps::elo::Rating;
use crate::games::rps::{Hand, Match, Move, Refusal};
use crate::games::testing::{at, day, rng};
use crate::games::{
    Game, GameId, Keyboard, Language, Mark, Place, Player, PlayerId, Record, SoloBoard, Stage,
    Timestamp,
};
use crate::words::{Entry, PackEntry, PackName};

const SERVER: Place = Place(100);
const ANA: PlayerId = PlayerId(1001);

fn copy(name: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::copy(sample(name), folder.path().join("parlor.db")).unwrap();
    folder
}

/// Migrates a copy.
async fn open(sample: &str) -> (Store, TempDir) {
    let folder = copy(sample);
    (sqlite(folder.path()).await, folder)
}

async fn games<R: Record>(store: &Store) -> Vec<R> {
    let slots = sql("SELECT slot FROM games WHERE kind = $1 ORDER BY slot").with(R::KIND);
    let mut games = Vec::new();
    for slot in store.run(slots).await.unwrap().numbers().unwrap() {
        games.push(store.load(Slot(slot), day(1)).await.unwrap().unwrap().saved.state);
    }
    games
}

#[tokio::test]
async fn schema_1_opens_whole() {
    let (store, _folder) = open("schema-1.db").await;
    let boards = games::<Hangman>(&store).await;
    let boards: Vec<_> =
        boards.iter().map(|game| (game.mask(), game.lives_left(), game.outcome())).collect();
    let expected = [
        ("__È_E ____ÉE", 3, None),
        ("CAULDRON", 6, Some(Outcome::Lost)),
        ("OX", 5, Some(Outcome::Won)),
        ("R___", 5, Some(Outcome::Stopped)),
    ];
    assert_eq!(boards, expected.map(|(mask, lives, outcome)| (mask.to_owned(), lives, outcome)));
    let matches = games::<Match>(&store).await;
    assert_eq!(matches.iter().map(Match::is_over).collect::<Vec<_>>(), [true, false]);

    assert_eq!(store.hangman_totals(SERVER, ANA).await.unwrap().played, 3);
    assert_eq!(store.rps_totals(SERVER, ANA).await.unwrap().played, 1);
    assert_eq!(
        &*store
            .leaderboard(&Ranking::points(store.current_season(SERVER).await.unwrap()), 1, None)
            .await
            .unwrap()
            .top[0]
            .0
            .name,
        "Ana"
    );
}

#[tokio::test]
async fn schema_3_opens_whole() {
    let (store, _folder) = open("schema-3.db").await;
    let [board] = &games::<Hangman>(&store).await[..] else { panic!("one board") };
    let setup = board.setup();
    assert_eq!(
        (board.mask().as_str(), setup.keyboard, setup.difficulty),
        ("_______", Keyboard::Es, Some(Difficulty::Hard))
    );
    assert_eq!(setup.category, Some(Category::Pack("Birds".into())));

    let mut matches = games::<Match>(&store).await;
    let states: Vec<_> = matches.iter().map(|game| (game.round(), game.is_over())).collect();
    assert_eq!(states, [(2, true), (2, false), (1, true), (1, false), (2, false)]);
    let repick = Move::Pick { round: 2, hand: Hand::Rock };
    let refusal = matches[1].play(&Player::new(ANA.0, "Ana"), repick, at(0), &mut rng(0));
    assert_eq!(refusal, Err(Refusal::AlreadyPicked(Hand::Scissors)));

    assert_eq!(store.rating(SERVER, ANA).await.unwrap(), Some(1016));
    let choices = SavedSettings {
        language: LanguageChoice::Fixed(Language::Fr),
        lives: Some(8),
        own_words: Some(false),
        ..SavedSettings::default()
    };
    assert_eq!(store.saved_settings(SERVER).await.unwrap(), choices);
    let pack = store.find_pack(SERVER, "birds").await.unwrap().unwrap();
    assert_eq!(
        store.sample(SERVER, &pack, Keyboard::En).await.unwrap(),
        [PackEntry {
            id: "KESTREL".into(),
            script: "latin".into(),
            entry: Entry::new("kestrel", "A small falcon").unwrap()
        }]
    );
    assert_eq!(store.seen(SeenBy::Channel(1)).await.unwrap().0, ["KESTREL"]);
}

#[tokio::test]
async fn schema_7_opens_whole() {
    let (store, _folder) = open("schema-7.db").await;
    let [voting] = &games::<Hangman>(&store).await[..] else { panic!("one board") };
    assert_eq!((voting.mask().as_str(), voting.wrong_words()), ("_E___E_", 1));
    assert_eq!(voting.crowd().unwrap().tally(voting.alphabet()), [(Ballot::Key('T'), 1)]);
    let solo =
        store.load::<SoloBoard>(Slot::of(&[SERVER.0, 1002]), day(1)).await.unwrap().unwrap().saved;
    assert!(solo.state.board.mask() == "K______" && solo.state.board.shown_clue().is_some());

    let mut attempts = games::<Attempt>(&store).await;
    attempts.sort_by_key(|attempt| attempt.shared_before_format_4);
    let states: Vec<_> =
        attempts.iter().map(|it| (it.board.mask(), it.shared_before_format_4)).collect();
    assert_eq!(states, [("_E___E_".into(), false), ("KESTREL".into(), true)]);
    let day = attempts[0].day;
    assert_eq!(games::<Calendar>(&store).await[0].word(day).unwrap().1.word.as_str(), "KESTREL");
    assert_eq!(store.daily_history(SERVER, ANA).await.unwrap().results, [(day, Some(6))].into());
    let season = Season(SERVER.0);
    let streaks = Ranking::daily_streaks(season, day, &ExcusedDays::default());
    assert_eq!(leaders(&store, streaks).await, ["Ana 1"]);
    assert_eq!(
        leaders(&store, Ranking::daily_days_solved_in_week(season, day)).await,
        ["Ana 1000006"]
    );

    let races = games::<Race>(&store).await;
    assert_eq!(
        races.iter().map(|race| race.leader(&[]).map(|it| it.id)).collect::<Vec<_>>(),
        [Some(ANA), None]
    );
    assert_eq!(
        games::<Racer>(&store).await.iter().map(|it| it.progress().points).collect::<Vec<_>>(),
        [10, 10]
    );

    let duel = store.run(sql("SELECT game FROM duel_results")).await.unwrap().numbers().unwrap()[0];
    let rated = Rating::Changed { winner: 1016, loser: 984, stake: 16 };
    assert_eq!(store.duel_result(GameId(duel)).await.unwrap(), Some(rated));
    let choices = store.saved_settings(SERVER).await.unwrap();
    assert_eq!((&*choices.zone.unwrap().name(), choices.voting), ("Asia/Tokyo", Some(true)));
    assert_eq!(choices.category, Some(Category::Pack("Birds".into())));
    let birds = PackName::new("birds").unwrap();
    assert_eq!(store.pack_keyboard(SERVER, &birds).await.unwrap(), Some(Keyboard::Es));
    let is_being_read =
        |game: &Match| matches!(game, Match::MindReader(it) if it.latest().len() == 9);
    assert!(games::<Match>(&store).await.iter().any(is_being_read));
}

#[tokio::test]
async fn schema_12_opens_whole() {
    let (store, _folder) = open("schema-12.db").await;
    let [replayed, greek, voting] = &games::<Hangman>(&store).await[..] else { panic!("three") };
    assert_eq!([replayed, greek].map(Hangman::mask), ["K______", "_Ά_Α (Η)"]);
    assert_eq!(greek.setup().keyboard, Keyboard::El);
    assert_eq!(voting.crowd().unwrap().tally(voting.alphabet()), [(Ballot::Key('E'), 1)]);
    assert!(matches!(
        games(&store).await[..],
        [Mark { stage: Stage::Spent, message: Some(_), .. }]
    ));
    assert_eq!(games::<Attempt>(&store).await[0].board.mask(), "_______");
    assert_eq!(games::<Calendar>(&store).await.len(), 1);
    assert_eq!(games::<Match>(&store).await.len(), 2);
    assert_eq!(games::<Racer>(&store).await[0].progress().words_done, 1);
    let race_closes = games::<Race>(&store).await[0].deadline(Duration::ZERO);
    assert_eq!(race_closes, Some(Timestamp(1_926_108_001_115)));

    let announcement = games::<Recaps>(&store).await.remove(0).announcement.unwrap();
    assert_eq!((announcement.channel, announcement.role, announcement.hour), (555, Some(77), 8));
    let choices = store.saved_settings(SERVER).await.unwrap();
    assert_eq!(
        (choices.language, choices.recap),
        (LanguageChoice::Fixed(Language::Uk), Some(false))
    );
    assert_eq!(
        store.excused_days(SERVER).await.unwrap(),
        ExcusedDays([Day(22292), Day(22293)].into())
    );

    let season = store.current_season(SERVER).await.unwrap();
    assert_ne!(season, Season(SERVER.0));
    assert_eq!(leaders(&store, Ranking::points(season)).await, ["Ana 18"]);
    assert_eq!(
        store.daily_history(SERVER, ANA).await.unwrap().results,
        [(Day(22285), Some(7))].into()
    );
    assert_eq!(leaders(&store, Ranking::daily_days_solved(season)).await, ["Ana 1000007"]);
    assert_eq!(store.servers_on_shard(0, 1).await.unwrap(), [SERVER]);
}

#[tokio::test]
async fn schema_14_opens_whole() {
    let (store, _folder) = open("schema-14.db").await;
    let (server, ben) = (Place(1_588_338_686_968_201_216), PlayerId(1_588_338_686_968_201_221));
    let [board] = &games::<Hangman>(&store).await[..] else { panic!("one board") };
    assert_eq!((board.wishes_to_stop(), board.setup().left_to_server.voting), (Some((1, 2)), true));
    let races = games::<Race>(&store).await;
    let states: Vec<_> =
        races.iter().map(|it| (it.setup.own_word, it.is_over(), it.is_stopped())).collect();
    assert_eq!(
        states,
        [(true, true, false), (true, true, true), (true, false, false), (false, false, false)]
    );
    assert_eq!(
        (races[0].word(1).as_str(), races[3].size.minutes),
        ("GREY HERON", Some(7 * 24 * 60))
    );
    assert!(games::<Racer>(&store).await.iter().any(|it| it.username == format!("user{}", ben.0)));
    assert!(
        matches!(&games(&store).await[..], [Match::Duel(duel)] if duel.long_deadline().is_some())
    );
    assert!(games::<Attempt>(&store).await[0].counts_until > Timestamp(0));
    assert_eq!((games::<Mark>(&store).await.len(), games::<Calendar>(&store).await.len()), (2, 1));
    assert_eq!(games::<Recaps>(&store).await[0].announcement.as_ref().unwrap().hour, 2);
    assert_eq!(store.daily_history(server, ben).await.unwrap().won(), 1);
    assert_eq!(
        store.run(sql("SELECT seen_at FROM uptime")).await.unwrap().numbers().unwrap(),
        [1_798_846_259_000]
    );
}

#[tokio::test]
async fn what_schema_7_took_for_members_and_departures_deletes_nothing() {
    let folder = copy("schema-7.db");
    let url = format!("sqlite://{}/parlor.db", folder.path().display());
    let mut old = SqliteConnection::connect(&url).await.unwrap();
    sqlx::query("INSERT INTO departures VALUES (200, 0)").execute(&mut old).await.unwrap();
    old.close().await.unwrap();

    let store = sqlite(folder.path()).await;
    assert_eq!(store.servers_on_shard(0, 1).await.unwrap(), []);
    assert_eq!(
        store
            .servers_to_delete(day(99), &crate::config::OwnShards { range: 0..=0, total: 1 })
            .await
            .unwrap(),
        []
    );
}
