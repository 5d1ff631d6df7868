//! Adding results to score tables. Where only totals are kept, reading them takes as long after a
//! million results as after one.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use super::database::{Dialect, PooledConnection, Statement, int};
use super::ratings::{self, Win};
use super::{Result, daily, seasons};
use crate::games::daily::Zone;
use crate::games::{Counts, GameId, Place, Player, Score, Tally, Timestamp};

const NAMED_TABLES: [&str; 4] = ["hangman_scores", "rps_scores", "daily_scores", "daily_results"];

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
    let known = look_up_and_rename(transaction, games).await?;
    let mut batches: BTreeMap<_, Vec<Value>> = BTreeMap::new();
    let mut times_seen = HashMap::new();
    let mut wins = Vec::new();
    for &&Results { game, place, at, ref scores } in games {
        for score in scores.iter().filter(|score| !score.player.is_forgotten()) {
            let Player { id, ref name } = score.player;
            let known = &known[&(id.0, place.0)];
            let name = known.name.as_deref().filter(|_| score.name_may_be_old).unwrap_or(name);
            let (table, counts) = match score.counts {
                Counts::Hangman(Tally { hits, misses, points }) => {
                    let week = known.zone.day_at(at).week();
                    (Table::Hangman, vec![week, hits.into(), misses.into(), points.into()])
                }
                Counts::Nothing => continue,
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

/// What is stored of a player in a place.
struct Known {
    /// The one on the place's tables, if they are on any.
    name: Option<String>,
    zone: Zone,
}

/// Then gives each player the name that they have now, on every table of their place.
async fn look_up_and_rename(
    transaction: &mut PooledConnection<'_>,
    games: &[&Results],
) -> Result<HashMap<(u64, u64), Known>> {
    let named = games.iter().flat_map(|game| {
        game.scores.iter().map(|it| {
            let current_name = Some(&it.player.name).filter(|_| !it.name_may_be_old);
            (int(it.player.id.0), int(game.place.0), current_name)
        })
    });
    let (named, dialect) = (Vec::from_iter(named), transaction.dialect());
    let on_players = |text: &str| dialect.rows_as_table("player, scope, name TEXT", &named, text);
    let is_theirs =
        format!("old.player = given.player AND old.scope = {}", seasons::current("given.scope"));
    let stored = NAMED_TABLES
        .map(|table| format!("(SELECT name FROM {table} AS old WHERE {is_theirs} LIMIT 1)"));
    let differs = stored.each_ref().map(|stored| format!("{stored} <> given.name"));
    let select = format!(
        "SELECT player, scope, COALESCE({}), (SELECT timezone FROM settings WHERE scope = given.scope),
        CAST(CASE WHEN {} THEN 1 ELSE 0 END AS BIGINT) FROM given",
        stored.join(", "), differs.join(" OR ")
    );
    let found = transaction.run(&on_players(&select)).await?;
    let (mut known, mut any_is_renamed) = (HashMap::new(), false);
    for (player, place, name, zone, is_renamed) in
        found.all::<(i64, i64, _, Option<String>, i64)>()?
    {
        let zone = zone.and_then(|zone| Zone::named(&zone)).unwrap_or(Zone::UTC);
        known.insert((player as u64, place as u64), Known { name, zone });
        any_is_renamed |= is_renamed == 1;
    }
    for table in NAMED_TABLES.iter().filter(|_| any_is_renamed) {
        let rename = format!(
            "UPDATE {table} AS old SET name = given.name FROM given WHERE {is_theirs} AND old.name <> given.name"
        );
        transaction.run(&on_players(&rename)).await?;
    }
    Ok(known)
}

/// How a new result, `excluded`, changes a player's `old` totals.
const ADD_TO_TOTALS: &str = "played = old.played + excluded.played,
    won = old.won + excluded.won,
    streak = CASE WHEN excluded.played = 0 THEN old.streak ELSE (old.streak + 1) * excluded.won END,
    best_streak = old.best_streak + CASE WHEN old.streak = old.best_streak THEN excluded.won ELSE 0 END";

fn insert(dialect: Dialect, table: Table, rows: &[Value]) -> Statement {
    let season = seasons::current("given.scope");
    let (counts, insert) = match table {
        // A change of zone can put a result in the week before the latest.
        Table::Hangman => ("week, hits, misses, points", format!(
            "INSERT INTO hangman_scores AS old
                (player, scope, name, played, won, streak, best_streak, hits, misses, points, week, week_points)
            SELECT player, {season}, name, played, won, won, won, hits, misses, points, week, points FROM given
            WHERE TRUE ON CONFLICT (player, scope) DO UPDATE SET {ADD_TO_TOTALS},
                hits = old.hits + excluded.hits, misses = old.misses + excluded.misses,
                points = old.points + excluded.points, week = CASE excluded.week - old.week WHEN -1 THEN old.week ELSE excluded.week END,
            week_points = CASE excluded.week - old.week
                WHEN -1 THEN old.week_points WHEN 0 THEN old.week_points + excluded.points ELSE excluded.points END,
            previous_week_points = CASE excluded.week - old.week WHEN -1 THEN old.previous_week_points + excluded.points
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
    let columns = format!("player, scope, name TEXT, played, won, {counts}");
    dialect.rows_as_table(&columns, &rows, &insert)
}
