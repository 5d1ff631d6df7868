//! Adding results to score tables. Where only totals are kept, reading them takes as long after a
//! million results as after one.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use serde_json::Value;

use super::database::{Dialect, PooledConnection, Statement, fields, int};
use super::ratings::{self, Win};
use super::{Result, daily, seasons};
use crate::games::daily::SCORES as DAILY_RESULTS;
use crate::games::{Aggregation, GameId, Place, Score, Timestamp};

/// The scores of one game.
pub struct Results {
    pub game: GameId,
    pub place: Place,
    pub at: Timestamp,
    pub scores: Vec<Score>,
}

#[derive(Serialize)]
struct ScoreRow<'a> {
    player: i64,
    place: i64,
    name: &'a str,
    played: u8,
    won: u8,
    week: i64,
    ended_at: i64,
    #[serde(flatten)]
    counts: &'a Value,
}

/// Rows for one table, with no player twice.
struct Batch<'a> {
    table: &'static str,
    aggregation: Aggregation,
    rows: Vec<ScoreRow<'a>>,
}

/// One statement a table, however many scores there are. A statement cannot change a row twice,
/// so a player who is in several of these games adds a statement for each.
pub async fn add(transaction: &mut PooledConnection<'_>, games: &[&Results]) -> Result<()> {
    let mut batches = BTreeMap::new();
    let mut times_seen = HashMap::new();
    let mut wins = Vec::new();
    for &&Results { game, place, at, ref scores } in games {
        for score in scores.iter().filter(|score| !score.player.is_forgotten()) {
            let &Score { table, aggregation, ref player, played, won, ref counts, beat } = score;
            let seen = times_seen.entry((table, place, player.id)).or_insert(0);
            *seen += 1;
            let empty = Batch { table, aggregation, rows: Vec::new() };
            batches.entry((*seen, table)).or_insert(empty).rows.push(ScoreRow {
                player: int(player.id.0),
                place: int(place.0),
                name: &player.name,
                played: played.into(),
                won: won.into(),
                week: int(at.week()),
                ended_at: int(at.0),
                counts,
            });
            wins.extend(beat.map(|loser| Win { game, place, at, winner: player.id, loser }));
        }
    }
    for batch in batches.into_values() {
        transaction.run(&statement(transaction.dialect(), &batch)).await?;
        if batch.table == DAILY_RESULTS.table {
            let players: Vec<_> = batch.rows.iter().map(|row| (row.player, row.place)).collect();
            transaction.run(&daily::update_scores(transaction.dialect(), &players)).await?;
        }
    }
    ratings::rate(transaction, &wins).await
}

/// A column of a score table, and the SQL that fills it.
struct Column<'a> {
    name: &'a str,
    /// Its value in a new row, from a [`ScoreRow`].
    first: &'a str,
    /// Its value when that row, `excluded`, meets the `old` one.
    merged: String,
}

impl<'a> Column<'a> {
    fn sum(name: &'a str, first: &'a str) -> Self {
        Self { name, first, merged: format!("old.{name} + excluded.{name}") }
    }

    fn latest(name: &'a str) -> Self {
        Self { name, first: name, merged: format!("excluded.{name}") }
    }
}

fn totals() -> Vec<Column<'static>> {
    let streak =
        "CASE WHEN excluded.played = 0 THEN old.streak ELSE (old.streak + 1) * excluded.won END";
    let best =
        "old.best_streak + CASE WHEN old.streak = old.best_streak THEN excluded.won ELSE 0 END";
    vec![
        Column::sum("played", "played"),
        Column { name: "streak", first: "won", merged: streak.into() },
        Column { name: "best_streak", first: "won", merged: best.into() },
    ]
}

fn weekly() -> Vec<Column<'static>> {
    let points =
        "excluded.week_points + CASE WHEN old.week = excluded.week THEN old.week_points ELSE 0 END";
    let previous = "CASE excluded.week - old.week
        WHEN 0 THEN old.previous_week_points WHEN 1 THEN old.week_points ELSE 0 END";
    vec![
        Column::latest("week"),
        Column { name: "previous_week_points", first: "0", merged: previous.into() },
        Column { name: "week_points", first: "points", merged: points.into() },
    ]
}

fn statement(dialect: Dialect, Batch { table, aggregation, rows }: &Batch) -> Statement {
    let counts = fields(rows[0].counts);
    let mut columns = vec![Column::latest("name"), Column::sum("won", "won")];
    columns.extend(counts.keys().map(|count| Column::sum(count, count)));
    match aggregation {
        Aggregation::Totals => columns.extend(totals()),
        Aggregation::WeeklyTotals => columns.extend(totals().into_iter().chain(weekly())),
        Aggregation::EachGame => columns.push(Column::latest("ended_at")),
    }
    let list =
        |part: fn(&Column) -> String| columns.iter().map(part).collect::<Vec<_>>().join(", ");
    let names = list(|column| column.name.into());
    let values = list(|column| column.first.into());
    let on_conflict = match aggregation {
        Aggregation::EachGame => "DO NOTHING".into(),
        Aggregation::Totals | Aggregation::WeeklyTotals => {
            let merges = list(|column| format!("{} = {}", column.name, column.merged));
            format!("(player, scope) DO UPDATE SET {merges}")
        }
    };
    let season = seasons::current("given.scope");
    let insert = format!(
        "INSERT INTO {table} AS old (player, scope, {names})
        SELECT player, {season}, {values} FROM given WHERE TRUE ON CONFLICT {on_conflict}"
    );
    dialect.records_as_table(rows, &insert)
}
