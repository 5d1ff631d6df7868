//! Saved games: a row a slot, replaced only by someone who has seen its latest revision.

use std::time::Duration;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::{Error, Result, Store, int, scores};
use crate::games::{Game, PlayerId, Record, Scope, Score, Timestamp};

/// The version of the JSON in `games.state`. A new field with a default needs no new version.
const FORMAT: i64 = 1;

pub const KEEP_UNTOUCHED: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// A finished game is kept a while so that a press can mend a message that missed its end.
const KEEP_FINISHED: Duration = Duration::from_secs(24 * 60 * 60);

/// Where a game of some kind is kept. A slot holds one game at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot(pub u64);

/// Counts the changes to a slot. An empty slot is at 0.
pub type Revision = u64;

/// A game and the scores that it has just earned, to be committed together.
pub struct Save {
    kind: &'static str,
    slot: Slot,
    scope: Scope,
    from: Revision,
    to: Revision,
    expires: Timestamp,
    state: String,
    scores: Vec<Score>,
    now: Timestamp,
}

impl Save {
    pub fn new<G: Game>(
        slot: Slot,
        (from, to): (Revision, Revision),
        record: &Record<G>,
        scores: Vec<Score>,
        now: Timestamp,
    ) -> Self {
        let expires = now + if record.game.is_over() { KEEP_FINISHED } else { KEEP_UNTOUCHED };
        let state =
            serde_json::to_string(record).expect("games have no map with keys that JSON lacks");
        Self { kind: G::KIND, slot, scope: record.scope, from, to, expires, state, scores, now }
    }

    pub(super) fn is_one_statement(&self) -> bool {
        self.scores.is_empty()
    }

    /// False, with nothing written, if the slot is no longer at the revision this was made from.
    pub(super) async fn write(&self, transaction: &mut AnyConnection) -> sqlx::Result<bool> {
        let (sql, last) = if self.from == 0 {
            let sql = "INSERT INTO games (slot, kind, revision, expires_at, format, state, scope)
                VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
            (sql, self.scope.0)
        } else {
            let sql = "UPDATE games SET revision = $3, expires_at = $4, format = $5, state = $6
                WHERE slot = $1 AND kind = $2 AND revision = $7";
            (sql, self.from)
        };
        let query = sqlx::query(sql).bind(int(self.slot.0)).bind(self.kind).bind(int(self.to));
        let query = query.bind(int(self.expires.0)).bind(FORMAT).bind(&self.state).bind(int(last));
        let written = query.execute(&mut *transaction).await?.rows_affected() == 1;
        if written {
            scores::add(transaction, self.scope, &self.scores, self.now).await?;
        }
        Ok(written)
    }
}

impl Store {
    /// A game that cannot be read is deleted, which frees its slot.
    pub async fn load<G: Game>(&self, slot: Slot) -> Result<Option<(Revision, Record<G>)>> {
        let query = |sql| sqlx::query(sql).bind(int(slot.0)).bind(G::KIND);
        let select =
            query("SELECT revision, format, state FROM games WHERE slot = $1 AND kind = $2");
        let decoded = match select.fetch_optional(&self.pool).await {
            Ok(None) => return Ok(None),
            Ok(Some(row)) => decode(&row),
            Err(sqlx::Error::Decode(_) | sqlx::Error::ColumnDecode { .. }) => None,
            Err(error) => return Err(error.into()),
        };
        if decoded.is_none() {
            query("DELETE FROM games WHERE slot = $1 AND kind = $2").execute(&self.pool).await?;
            return Err(Error::Corrupt);
        }
        Ok(decoded)
    }

    /// The games that may name `player`, in one scope or in all.
    pub async fn slots_naming<G: Game>(
        &self,
        player: PlayerId,
        scope: Option<Scope>,
    ) -> Result<Vec<Slot>> {
        let query = |sql| sqlx::query_scalar(sql).bind(G::KIND).bind(format!("%{}%", player.0));
        let query = match scope {
            Some(scope) => {
                query("SELECT slot FROM games WHERE kind = $1 AND state LIKE $2 AND scope = $3")
                    .bind(int(scope.0))
            }
            None => query("SELECT slot FROM games WHERE kind = $1 AND state LIKE $2"),
        };
        let slots: Vec<i64> = query.fetch_all(&self.pool).await?;
        Ok(slots.into_iter().map(|slot| Slot(slot as u64)).collect())
    }
}

/// The cause of a failure is dropped, because serde's messages can quote a secret.
fn decode<G: Game>(row: &AnyRow) -> Option<(Revision, Record<G>)> {
    let (revision, format): (i64, i64) = (row.try_get(0).ok()?, row.try_get(1).ok()?);
    let record: Record<G> = serde_json::from_str(row.try_get(2).ok()?).ok()?;
    (revision > 0 && format == FORMAT && record.game.is_valid())
        .then_some((revision as u64, record))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hangman::Hangman;
    use crate::games::hangman::tests::{drawn, guessed};
    use crate::games::rps::Match;
    use crate::games::testing::{at, ben, record};
    use crate::store::testing::{on_each_database, save};

    #[tokio::test]
    async fn a_game_loads_as_it_was_saved() {
        on_each_database(async |store| {
            let (slot, game) = (Slot(u64::MAX), guessed(drawn("crème brûlée"), "e x wrong"));
            assert!(save(&store, slot, (0, 3), &game, at(0)).await);
            assert_eq!(store.load(slot).await.unwrap(), Some((3, record(game))));
            assert_eq!(store.load::<Match>(slot).await.unwrap(), None);
        })
        .await;
    }

    #[tokio::test]
    async fn a_save_from_an_old_revision_writes_neither_game_nor_scores() {
        on_each_database(async |store| {
            let (new, won) = (drawn("ox"), guessed(drawn("ox"), "ox"));
            assert!(save(&store, Slot(1), (0, 1), &new, at(0)).await);
            assert!(!save(&store, Slot(1), (0, 1), &won, at(0)).await);
            assert!(save(&store, Slot(1), (1, 2), &won, at(0)).await);
            assert!(!save(&store, Slot(1), (1, 2), &won, at(0)).await);
            assert_eq!(
                store.hangman_stats(record(()).scope, ben().id).await.unwrap().tally.played,
                1
            );
        })
        .await;
    }

    #[tokio::test]
    async fn a_corrupt_game_is_reported_once_and_frees_its_slot() {
        on_each_database(async |store| {
            for damage in [
                "UPDATE games SET state = '{'",
                "UPDATE games SET format = 99",
                r#"UPDATE games SET state = replace(state, '"lives":5', '"lives":200')"#,
                r#"UPDATE games SET state = replace(state, '"hit":"O"', '"hit":"Q"')"#,
            ] {
                assert!(save(&store, Slot(1), (0, 1), &guessed(drawn("ox"), "o"), at(0)).await);
                sqlx::query(damage).execute(&store.pool).await.unwrap();
                assert!(
                    matches!(store.load::<Hangman>(Slot(1)).await, Err(Error::Corrupt)),
                    "{damage}"
                );
                assert_eq!(store.load::<Hangman>(Slot(1)).await.unwrap(), None);
            }
        })
        .await;
    }
}
