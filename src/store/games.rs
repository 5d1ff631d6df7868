//! Saved games.

use super::database::{Priority, Statement, sql};
use super::reader::StoredRow;
use super::save::JSON_FORMAT;
use super::{Error, Result, Save, SaveCount, Slot, Store};
use crate::config::OwnShards;
use crate::games::{KEEP_UNTOUCHED, Place, PlayerId, Record, Saved, Timestamp};
use crate::time_limit::TimeLimit;

/// The rest are found the next time.
const MOST_DEADLINES: usize = 2000;

#[derive(Debug, PartialEq)]
pub struct Loaded<R> {
    pub save_count: SaveCount,
    pub deadline: Option<Timestamp>,
    pub saved: Saved<R>,
}

impl Store {
    /// False if another process has changed the slot. No commit begins late, so a
    /// save that fails has not happened, unless the failure was the commit's own.
    pub async fn save(&self, save: Save, time_limit: TimeLimit) -> Result<bool> {
        self.writer.save(save, time_limit).await
    }

    /// A game that cannot be read is put aside, which frees its slot.
    pub async fn load<R: Record>(&self, slot: Slot, now: Timestamp) -> Result<Option<Loaded<R>>> {
        let Some(row) = self.reader.read(R::KIND, slot).await? else { return Ok(None) };
        if row.format > JSON_FORMAT {
            return Err(Error::Newer);
        }
        let Some(saved) = decode(&row) else {
            self.put_aside::<R>(slot, now + KEEP_UNTOUCHED).await?;
            return Err(Error::Corrupt);
        };
        Ok(Some(Loaded { save_count: row.save_count, deadline: row.deadline, saved }))
    }

    /// The same, for a caller to whom a game that cannot be read is no game.
    pub async fn load_if_readable<R: Record>(
        &self,
        slot: Slot,
        now: Timestamp,
    ) -> Result<Option<Saved<R>>> {
        match self.load(slot, now).await {
            Err(Error::Corrupt) => Ok(None),
            loaded => Ok(loaded?.map(|loaded| loaded.saved)),
        }
    }

    async fn put_aside<R: Record>(&self, slot: Slot, expires: Timestamp) -> Result<()> {
        let copy =
            sql("INSERT INTO unreadable_games (slot, kind, scope, expires_at, format, state)
            SELECT slot, kind, scope, $3, format, state FROM games WHERE slot = $1 AND kind = $2");
        let mut transaction = self.pool.begin(Priority::Interactive).await?;
        transaction.run(&copy.with(slot.0).with(R::KIND).with(expires)).await?;
        transaction.run(&deletion::<R>(slot)).await?;
        transaction.commit().await
    }

    pub async fn delete<R: Record>(&self, slot: Slot) -> Result<()> {
        self.run(deletion::<R>(slot)).await.map(drop)
    }

    /// The games on `shards` whose deadline is at `time` or before, soonest first.
    pub async fn due_by<R: Record>(
        &self,
        time: Timestamp,
        shards: &OwnShards,
    ) -> Result<Vec<(Slot, Timestamp)>> {
        let rows: Vec<(i64, i64)> = self.run(due_by(R::KIND, time, shards)).await?.all()?;
        Ok(rows.into_iter().map(|(slot, due)| (Slot(slot as u64), Timestamp(due as u64))).collect())
    }

    pub async fn open_games_hosted_by(&self, host: PlayerId, place: Place) -> Result<usize> {
        let count = sql("SELECT COUNT(*) FROM games WHERE host = $1 AND scope = $2");
        self.run(count.with(host).with(place)).await?.count()
    }

    /// The games that may name `player`, in one place or in all.
    pub async fn slots_naming<R: Record>(
        &self,
        player: PlayerId,
        place: Option<Place>,
    ) -> Result<Vec<Slot>> {
        let select = naming("SELECT slot FROM games", R::KIND, player, place);
        Ok(self.run_in_background(select).await?.numbers()?.into_iter().map(Slot).collect())
    }

    pub async fn delete_unreadable_naming<R: Record>(
        &self,
        player: PlayerId,
        place: Option<Place>,
    ) -> Result<()> {
        let delete = naming("DELETE FROM unreadable_games", R::KIND, player, place);
        self.run_in_background(delete).await.map(drop)
    }
}

/// SQL for whether the expression `server` gives a server on one of `shards`.
pub(super) fn on_shards(server: &str, OwnShards { range, total }: &OwnShards) -> String {
    format!("({server} >> 22) % {total} BETWEEN {} AND {}", range.start(), range.end())
}

fn deletion<R: Record>(slot: Slot) -> Statement {
    sql("DELETE FROM games WHERE slot = $1 AND kind = $2").with(slot.0).with(R::KIND)
}

fn due_by(kind: &str, time: Timestamp, shards: &OwnShards) -> Statement {
    let is_ours = on_shards("COALESCE(server, scope)", shards);
    let select = sql(format!(
        "SELECT slot, due_at FROM games WHERE kind = $1 AND due_at <= $2 AND format <= {JSON_FORMAT}
        AND {is_ours} ORDER BY due_at LIMIT {MOST_DEADLINES}"
    ));
    select.with(kind).with(time)
}

/// Finishes `statement` so that it applies to the rows whose JSON has the player's id.
fn naming(statement: &str, kind: &str, player: PlayerId, place: Option<Place>) -> Statement {
    let with = |more| {
        let statement = sql(format!("{statement} WHERE kind = $1 AND state LIKE $2{more}"));
        statement.with(kind).with(format!("%{}%", player.0))
    };
    place.map_or_else(|| with(""), |place| with(" AND scope = $3").with(place))
}

/// The cause of a failure is dropped, because serde's messages can quote a secret.
fn decode<R: Record>(stored: &StoredRow) -> Option<Saved<R>> {
    let record: Saved<R> = serde_json::from_slice(&stored.state).ok()?;
    (stored.save_count > 0 && stored.format > 0 && record.state.is_valid()).then_some(record)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use futures_util::future::join_all;

    use super::*;
    use crate::games::Player;
    use crate::games::hangman::Hangman;
    use crate::games::hangman::tests::{drawn, guessed, puzzle, setup};
    use crate::games::rps::Match;
    use crate::games::testing::{at, ben, day, record};
    use crate::store::database::Dialect;
    use crate::store::testing::{plan_of, played, save, test_on_each_database, try_save};

    test_on_each_database!(
        a_game_loads_as_it_was_saved,
        a_save_from_another_revision_writes_neither_game_nor_scores,
        a_save_that_fails_or_is_late_fails_no_other,
        a_corrupt_game_is_reported_once_and_frees_its_slot,
        an_unreadable_game_is_kept_for_thirty_days_or_until_someone_in_it_is_forgotten,
        a_deadline_is_found_by_its_own_shard_and_a_dms_by_the_first,
        a_newer_releases_game_is_neither_read_nor_purged,
    );

    async fn a_game_loads_as_it_was_saved(store: Store) {
        let slot = Slot(u64::MAX);
        let game = guessed(drawn("crème \"brûlée\\"), "e x wrong");
        assert!(save(&store, slot, 0, &game, at(0)).await);
        assert_eq!(
            store.load(slot, day(1)).await.unwrap(),
            Some(Loaded { save_count: 1, deadline: None, saved: record(game) })
        );
        assert_eq!(store.load::<Match>(slot, day(1)).await.unwrap(), None);
    }

    async fn a_save_from_another_revision_writes_neither_game_nor_scores(store: Store) {
        let new = drawn("ox");
        let won = guessed(drawn("ox"), "ox");
        assert!(!save(&store, Slot(1), 1, &won, at(0)).await);
        assert!(save(&store, Slot(1), 0, &new, at(0)).await);
        assert!(!save(&store, Slot(1), 0, &won, at(0)).await);
        assert!(!save(&store, Slot(1), 2, &new, at(0)).await);
        let twice = join_all([1, 1].map(|from| save(&store, Slot(1), from, &won, at(0))));
        assert_eq!(twice.await, [true, false]);
        assert_eq!(played(&store, ben().id).await, 1);
    }

    async fn a_save_that_fails_or_is_late_fails_no_other(store: Store) {
        let refuse = match store.dialect() {
            Dialect::Sqlite => {
                "CREATE TRIGGER no BEFORE INSERT ON games WHEN new.slot = 13
                BEGIN SELECT RAISE (ABORT, 'no'); END"
            }
            Dialect::Postgres => "ALTER TABLE games ADD CHECK (slot <> 13)",
        };
        store.run(sql(refuse)).await.unwrap();
        let won = guessed(drawn("ox"), "ox");
        let late = store.save(
            Save::new(Slot(99), 0, &record(won.clone()), vec![], None, at(0)),
            TimeLimit::of(Duration::ZERO),
        );
        let others = join_all((0..40).map(|slot| try_save(&store, Slot(slot), 0, &won, at(0))));
        let (late, others) = tokio::join!(late, others);
        let failed: Vec<_> = (0..40).filter(|slot| others[*slot].is_err()).collect();
        assert!(late.is_err() && store.load::<Hangman>(Slot(99), day(1)).await.unwrap().is_none());
        assert_eq!((failed, played(&store, ben().id).await), (vec![13], 39));
    }

    async fn a_corrupt_game_is_reported_once_and_frees_its_slot(store: Store) {
        for damage in [
            "UPDATE games SET state = '{'",
            "UPDATE games SET format = -1",
            r#"UPDATE games SET state = replace(state, '"lives":5', '"lives":200')"#,
            r#"UPDATE games SET state = replace(state, '"hit":"O"', '"hit":"Q"')"#,
        ] {
            assert!(save(&store, Slot(1), 0, &guessed(drawn("ox"), "o"), at(0)).await);
            store.run(sql(damage)).await.unwrap();
            assert!(
                matches!(store.load::<Hangman>(Slot(1), day(1)).await, Err(Error::Corrupt)),
                "{damage}"
            );
            assert_eq!(store.load::<Hangman>(Slot(1), day(1)).await.unwrap(), None);
        }
    }

    async fn an_unreadable_game_is_kept_for_thirty_days_or_until_someone_in_it_is_forgotten(
        store: Store,
    ) {
        for (slot, starter) in [(1, 7001), (2, 7002)] {
            let game = Hangman::new(setup(), puzzle("ox", ""), Player::new(starter, ""), at(0));
            save(&store, Slot(slot), 0, &game, at(0)).await;
            store.run(sql("UPDATE games SET state = 'mangled ' || state")).await.unwrap();
            store.load::<Hangman>(Slot(slot), day(1)).await.unwrap_err();
        }
        let kept = async || {
            store.run(sql("SELECT slot FROM unreadable_games")).await.unwrap().numbers().unwrap()
        };
        store.delete_unreadable_naming::<Hangman>(PlayerId(7001), None).await.unwrap();
        store.purge(day(30)).await.unwrap();
        assert_eq!(kept().await, [2]);
        store.purge(day(32)).await.unwrap();
        assert!(kept().await.is_empty());
    }

    async fn a_deadline_is_found_by_its_own_shard_and_a_dms_by_the_first(store: Store) {
        for (slot, in_a_dm) in [(1, false), (2, true)] {
            let saved = Saved { place: Place(1 << 22), in_a_dm, ..record(drawn("ox")) };
            let save = Save::new(Slot(slot), 0, &saved, vec![], Some(at(9)), at(0));
            store.save(save, TimeLimit::of(Duration::from_secs(30))).await.unwrap();
        }
        for (second, shard, due) in [(8, 0, None), (9, 0, Some(2)), (9, 1, Some(1))] {
            let shards = OwnShards { range: shard..=shard, total: 2 };
            let found = store.due_by::<Hangman>(at(second), &shards).await.unwrap();
            assert_eq!(found, Vec::from_iter(due.map(|slot| (Slot(slot), at(9)))));
        }
    }

    #[tokio::test]
    async fn deadlines_are_found_through_their_index() {
        let plan = plan_of(due_by("race", at(0), &OwnShards { range: 0..=0, total: 1 })).await;
        assert!(plan.len() == 1 && plan[0].contains("games_by_deadline"), "{plan:?}");
    }

    async fn a_newer_releases_game_is_neither_read_nor_purged(store: Store) {
        save(&store, Slot(1), 0, &drawn("ox"), at(0)).await;
        store.run(sql("UPDATE games SET format = format + 1000")).await.unwrap();
        assert!(matches!(store.load::<Hangman>(Slot(1), day(1)).await, Err(Error::Newer)));
        store.purge(day(99)).await.unwrap();
        store.run(sql("UPDATE games SET format = format - 1000")).await.unwrap();
        assert_eq!(store.load(Slot(1), day(1)).await.unwrap().unwrap().saved, record(drawn("ox")));
    }
}
