//! Databases that released versions wrote. Each must open, whole, for ever: add to
//! `tests/samples` when the schema or the saved form of a game changes, and never edit one.

use std::path::Path;

use tempfile::TempDir;

use super::testing::sqlite;
use super::{Ranking, Slot, Store};
use crate::games::hangman::{Hangman, Outcome};
use crate::games::rps::Match;
use crate::games::{Game, PlayerId, Scope};

const SERVER: Scope = Scope(100);
const ANA: PlayerId = PlayerId(1001);

/// Migrates a copy.
async fn open(sample: &str) -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(sample);
    std::fs::copy(sample, folder.path().join("parlor.db")).unwrap();
    (sqlite(folder.path()).await, folder)
}

async fn games<G: Game>(store: &Store) -> Vec<G> {
    let slots =
        sqlx::query_scalar("SELECT slot FROM games WHERE kind = $1 ORDER BY slot").bind(G::KIND);
    let (slots, mut games): (Vec<i64>, _) =
        (slots.fetch_all(&store.pool).await.unwrap(), Vec::new());
    for slot in slots {
        games.push(store.load(Slot(slot as u64)).await.unwrap().unwrap().1.game);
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

    assert_eq!(store.hangman_stats(SERVER, ANA).await.unwrap().tally.played, 3);
    assert_eq!(store.rps_stats(SERVER, ANA).await.unwrap().tally.played, 1);
    assert_eq!(store.leaders(SERVER, Ranking::Hangman).await.unwrap()[0].0, "Ana");
}
