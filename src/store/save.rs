//! Writing games: a row a slot, replaced only by someone who has seen its latest revision.

use std::collections::HashSet;

use super::Result;
use super::database::{Dialect, Output, Statement, int};
use super::scores::Results;
use crate::games::{Game, GameId, Place, PlayerId, Record, Saved, Score, Timestamp};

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

/// A game and the scores that it has just earned, to be committed together.
pub struct Save {
    slot: Slot,
    kind: &'static str,
    place: Place,
    server: u64,
    deadline: Option<Timestamp>,
    host: Option<PlayerId>,
    save_count: SaveCount,
    expires: u64,
    state: String,
    pub(super) results: Option<Results>,
}

impl Save {
    /// `from` is the revision that `record` was made from. The save is the next.
    pub fn new<R: Record>(
        slot: Slot,
        from: SaveCount,
        record: &Saved<R>,
        scores: Vec<Score>,
        now: Timestamp,
    ) -> Self {
        Self {
            slot,
            kind: R::KIND,
            place: record.place,
            server: if record.in_a_dm { 0 } else { record.place.0 },
            deadline: None,
            host: record.state.as_game().filter(|game| !game.is_over()).and_then(Game::hosted_by),
            save_count: from + 1,
            expires: (now + record.state.keep_for()).0.next_multiple_of(EXPIRY_STEP),
            state: serde_json::to_string(record).expect("no map has keys that JSON lacks"),
            results: (!scores.is_empty()).then_some(Results {
                game: record.id,
                place: record.place,
                at: now,
                scores,
            }),
        }
    }

    pub fn due_at(self, deadline: Option<Timestamp>) -> Self {
        Self { deadline, ..self }
    }
}

/// Writes each of `saves` whose slot is still at the revision that it was made from.
pub fn statement(dialect: Dialect, saves: &[&Save]) -> Statement {
    let rows = saves.iter().map(|save| {
        let [slot, place, server] = [save.slot.0, save.place.0, save.server].map(int);
        let host = save.host.map(|host| int(host.0));
        let Save { kind, deadline, save_count, expires, state, .. } = save;
        (slot, kind, place, server, deadline, host, save_count, expires, JSON_FORMAT, state)
    });
    dialect.rows_as_table(
        "slot, kind TEXT, scope, server, due_at, host, revision, expires_at, format, state TEXT",
        &rows.collect::<Vec<_>>(),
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
    let slot = |save: &Save| (int(save.slot.0), save.kind.to_owned(), int(save.save_count));
    Ok(saves.iter().map(|save| rows.remove(&slot(save))).collect())
}
