//! Adding results to score tables. Where only totals are kept, reading them takes as long after a
//! million results as after one.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use super::database::{Dialect, PooledConnection, Statement, int};
use super::ratings::{self, Win};
use super::{Result, daily, seasons};
use crate::games::{Counts, GameId, Place, Player, Score, Tally, Timestamp};

/// The scores of one game.
pub struct Results {
    pub game: GameId,
    pub place: Place,
    pub at: Timestamp,
    pub scores: Vec<Score>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Table {
    Hangman,
    Rps,
    Daily,
}

/// One statement a table, however many scores there are. A statement cannot change a row twice,
/// so a player who is in several of these games adds a statement for each.
pub async fn add(transaction: &mut PooledConnection<'_>, games: &[&Results]) -> Result<()> {
    let mut batches: BTreeMap<_, Vec<Value>> = BTreeMap::new();
    let mut times_seen = HashMap::new();
    let mut wins = Vec::new();
    for &&Results { game, place, at, ref scores } in games {
        for score in scores.iter().filter(|score| !score.player.is_forgotten()) {
            let Player { id, ref name } = score.player;
            let (table, counts) = match score.counts {
                Counts::Hangman(Tally { hits, misses, points }) => {
                    (Table::Hangman, vec![at.week(), hits.into(), misses.into(), points.into()])
                }
                Counts::Rps { hands, beat } => {
                    wins.extend(beat.map(|loser| Win { game, place, at, winner: id, loser }));
                    (Table::Rps, hands.map(u64::from).into())
                }
                Counts::Daily { day, lives } => {
                    (Table::Daily, vec![day.into(), lives.into(), at.0])
                }
            };
            let mut row = vec![json!(int(id.0)), json!(int(place.0)), json!(name)];
            row.extend([score.played, score.won].map(|flag| json!(u8::from(flag))));
            row.extend(counts.into_iter().map(Value::from));
            let seen = times_seen.entry((table, place, id)).or_insert(0);
            *seen += 1;
            batches.entry((*seen, table)).or_default().push(row.into());
        }
    }
    let dialect = transaction.dialect();
    for ((_, table), rows) in batches {
        transaction.run(&insert(dialect, table, &rows)).await?;
        if table == Table::Daily {
            transaction.run(&daily::update_scores(dialect, &rows)).await?;
        }
    }
    ratings::rate(transaction, &wins).await
}

/// How a new result, `excluded`, changes a player's `old` totals.
const ADD_TO_TOTALS: &str = "name = excluded.name, played = old.played + excluded.played,
    won = old.won + excluded.won,
    streak = CASE WHEN excluded.played = 0 THEN old.streak ELSE (old.streak + 1) * excluded.won END,
    best_streak = old.best_streak + CASE WHEN old.streak = old.best_streak THEN excluded.won ELSE 0 END";

fn insert(dialect: Dialect, table: Table, rows: &[Value]) -> Statement {
    let season = seasons::current("given.scope");
    let (counts, insert) = match table {
        Table::Hangman => ("week, hits, misses, points", format!(
            "INSERT INTO hangman_scores AS old
                (player, scope, name, played, won, streak, best_streak, hits, misses, points, week, week_points)
            SELECT player, {season}, name, played, won, won, won, hits, misses, points, week, points FROM given
            WHERE TRUE ON CONFLICT (player, scope) DO UPDATE SET {ADD_TO_TOTALS},
                hits = old.hits + excluded.hits, misses = old.misses + excluded.misses,
                points = old.points + excluded.points, week = excluded.week,
                week_points = excluded.points + CASE WHEN old.week = excluded.week THEN old.week_points ELSE 0 END,
                previous_week_points = CASE excluded.week - old.week
                    WHEN 0 THEN old.previous_week_points WHEN 1 THEN old.week_points ELSE 0 END"
        )),
        Table::Rps => ("rock, paper, scissors, spock, lizard", format!(
            "INSERT INTO rps_scores AS old
                (player, scope, name, played, won, streak, best_streak, rock, paper, scissors, spock, lizard)
            SELECT player, {season}, name, played, won, won, won, rock, paper, scissors, spock, lizard FROM given
            WHERE TRUE ON CONFLICT (player, scope) DO UPDATE SET {ADD_TO_TOTALS},
                rock = old.rock + excluded.rock, paper = old.paper + excluded.paper,
                scissors = old.scissors + excluded.scissors, spock = old.spock + excluded.spock,
                lizard = old.lizard + excluded.lizard"
        )),
        // Of two results for one day, the first stands.
        Table::Daily => ("day, lives, ended_at", format!(
            "INSERT INTO daily_results (player, scope, name, won, day, lives, ended_at)
            SELECT player, {season}, name, won, day, lives, ended_at FROM given WHERE TRUE ON CONFLICT DO NOTHING"
        )),
    };
    dialect.rows_as_table(
        &format!("player, scope, name TEXT, played, won, {counts}"),
        &rows,
        &insert,
    )
}
