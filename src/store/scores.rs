//! Adding results to ledgers. Where only totals are kept, reading them takes as long after a million
//! results as after one.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use super::Result;
use super::database::{Dialect, Lease, Statement, int};
use super::ratings::{self, Win};
use crate::games::{GameId, Keeping, Ledger, Scope, Score, Timestamp};

/// The scores of one game.
pub struct Results {
    pub game: GameId,
    pub scope: Scope,
    pub at: Timestamp,
    pub scores: Vec<Score>,
}

/// One statement a ledger, however many scores there are. A statement cannot change a row twice,
/// so a player who is in several of these games adds a statement for each.
pub async fn add(transaction: &mut Lease<'_>, games: &[&Results]) -> Result<()> {
    let (mut batches, mut times_seen, mut wins) = (BTreeMap::new(), HashMap::new(), Vec::new());
    for &Results { game, scope, at, scores } in games {
        for score in scores.iter().filter(|score| !score.player.is_forgotten()) {
            let Score { ledger, player, won, counts, beat } = score;
            let seen = times_seen.entry((ledger.table, *scope, player.id)).or_insert(0);
            *seen += 1;
            let (_, rows) = batches.entry((*seen, ledger.table)).or_insert((*ledger, Vec::new()));
            let shared =
                [int(player.id.0), int(scope.0), i64::from(*won), int(at.week()), int(at.0)];
            let numbers = shared.into_iter().chain(counts.iter().copied().map(i64::from));
            rows.push(numbers.map(Value::from).chain([json!(player.name)]).collect());
            wins.extend(beat.map(|loser| Win {
                game: *game,
                scope: *scope,
                at: *at,
                winner: player.id,
                loser,
            }));
        }
    }
    for (ledger, rows) in batches.into_values() {
        transaction.run(&statement(transaction.dialect(), ledger, &rows)).await?;
    }
    ratings::rate(transaction, &wins).await
}

fn statement(dialect: Dialect, ledger: &Ledger, rows: &Vec<Value>) -> Statement {
    let (table, counts) = (ledger.table, ledger.counts.join(", "));
    let body = match ledger.keeping {
        Keeping::Totals => totals(ledger, [""; 3]),
        Keeping::WeeklyTotals => totals(ledger, WEEKLY),
        Keeping::EachGame => format!(
            "INSERT INTO {table} (player, scope, name, won, ended_at, {counts})
            SELECT player, scope, name, won, ended_at, {counts} FROM given WHERE TRUE ON CONFLICT DO NOTHING"
        ),
    };
    dialect.given(&format!("player, scope, won, week, ended_at, {counts}, name TEXT"), rows, &body)
}

/// Further columns, their first values, and how they are added to.
const WEEKLY: [&str; 3] = [
    ", week, week_points",
    ", week, points",
    ", week = excluded.week, week_points = excluded.week_points
        + CASE WHEN old.week = excluded.week THEN old.week_points ELSE 0 END",
];

fn totals(ledger: &Ledger, [more_columns, more_values, more_sums]: [&str; 3]) -> String {
    let (table, counts) = (ledger.table, ledger.counts.join(", "));
    let sum = |count| format!(", {count} = old.{count} + excluded.{count}");
    let sums: String = ledger.counts.iter().map(sum).collect();
    format!(
        "INSERT INTO {table} AS old
            (player, scope, name, played, won, streak, best_streak, {counts}{more_columns})
        SELECT player, scope, name, 1, won, won, won, {counts}{more_values} FROM given WHERE TRUE
        ON CONFLICT (player, scope) DO UPDATE SET
            name = excluded.name, played = old.played + 1, won = old.won + excluded.won,
            streak = (old.streak + 1) * excluded.won,
            best_streak = old.best_streak
                + CASE WHEN old.streak = old.best_streak THEN excluded.won ELSE 0 END
            {sums}{more_sums}"
    )
}
