//! Writing games: a row a slot, replaced only by someone who has seen its latest revision.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::Result;
use super::database::{Dialect, Output, Statement, int};
use super::scores::Results;
use crate::games::{Game, GameId, Record, Saved, Score, Timestamp};

/// The form of the JSON in `games.state` that this release writes. It reads every earlier one.
pub const JSON_FORMAT: u64 = 4;

/// An expiry is rounded up to this many milliseconds, so that most saves leave its index alone.
const EXPIRY_STEP: u64 = 60 * 60 * 1000;

/// Where a game of some kind is kept. A slot holds one game at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot(pub u64);

impl Slot {
    /// For a game that it takes several numbers to name. This is SplitMix64's mixing step, and
    /// must never change, or saved games would no longer be found.
    pub fn of(parts: &[u64]) -> Self {
        let mix = |bits: u64, (shift, by): (u32, u64)| (bits ^ bits >> shift).wrapping_mul(by);
        let steps = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)];
        Self(parts.iter().fold(0, |slot, part| steps.into_iter().fold(slot ^ part, mix)))
    }
}

/// For a game that has a slot to itself.
impl From<GameId> for Slot {
    fn from(game: GameId) -> Self {
        Self(game.0)
    }
}

/// Counts the saves to a slot. An empty slot is at 0.
pub type SaveCount = u64;

/// A record and the scores that it has just earned, to be committed together.
pub struct Save {
    /// The slot, the kind and the count of saves, as [`statement`] returns them.
    identity: (i64, String, i64),
    row: Value,
    pub(super) results: Option<Results>,
}

impl Save {
    /// `from` is the count of saves that `record` was made from. This one is the next.
    pub fn new<R: Record>(
        slot: Slot,
        from: SaveCount,
        record: &Saved<R>,
        scores: Vec<Score>,
        deadline: Option<Timestamp>,
        now: Timestamp,
    ) -> Self {
        let Saved { id, place, ref state, .. } = *record;
        let server = if record.in_a_dm { 0 } else { int(place.0) };
        let open_game = state.as_game().filter(|game| !game.is_over());
        let host = open_game.and_then(Game::hosted_by).map(|host| int(host.0));
        let expires = (now + state.keep_for()).0.next_multiple_of(EXPIRY_STEP);
        let json = serde_json::to_string(record).expect("no map has keys that JSON lacks");
        let slot = int(slot.0);
        let scope = int(place.0);
        let count = from + 1;
        let row = json!([
            slot,
            R::KIND,
            scope,
            server,
            deadline,
            host,
            count,
            expires,
            JSON_FORMAT,
            json
        ]);
        let results = (!scores.is_empty()).then_some(Results { game: id, place, at: now, scores });
        Self { identity: (slot, R::KIND.into(), int(count)), row, results }
    }
}

/// Writes each of `saves` whose slot has had no other since it was made.
pub fn statement(dialect: Dialect, saves: &[&Save]) -> Statement {
    dialect.rows_as_table(
        "slot, kind TEXT, scope, server, due_at, host, revision, expires_at, format, state TEXT",
        &Vec::from_iter(saves.iter().map(|save| &save.row)),
        "INSERT INTO games AS old
            (slot, kind, scope, server, due_at, host, revision, expires_at, format, state)
        SELECT * FROM given
        WHERE revision = 1 OR (SELECT 1 FROM games WHERE slot = given.slot AND kind = given.kind) = 1
        ON CONFLICT (slot, kind) DO UPDATE SET revision = excluded.revision,
            due_at = excluded.due_at, host = excluded.host,
            expires_at = excluded.expires_at, format = excluded.format, state = excluded.state
        WHERE old.revision = excluded.revision - 1
        RETURNING slot, kind, revision",
    )
}

/// Which of `saves` the [`statement`] wrote. Of two alike, that is the first.
pub fn written(saves: &[&Save], output: &Output) -> Result<Vec<bool>> {
    let mut rows: HashSet<(i64, String, i64)> = output.all()?.into_iter().collect();
    Ok(saves.iter().map(|save| rows.remove(&save.identity)).collect())
}
