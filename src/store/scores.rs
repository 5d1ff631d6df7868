//! Adding results to players' totals. Only totals are kept, so reading them takes as long after a
//! million results as after one.

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection};

use super::{int, ratings, retention};
use crate::games::{Detail, Scope, Score, Timestamp};

const ADD_HANGMAN: &str = "
    INSERT INTO hangman_scores AS old
        (player, scope, name, played, won, streak, best_streak, hits, misses, points, week, week_points)
    VALUES ($1, $2, $3, 1, $4, $4, $4, $5, $6, $7, $8, $7)
    ON CONFLICT (player, scope) DO UPDATE SET
        name = $3, played = old.played + 1, won = old.won + $4, streak = (old.streak + 1) * $4,
        best_streak = old.best_streak + CASE WHEN old.streak = old.best_streak THEN $4 ELSE 0 END,
        hits = old.hits + $5, misses = old.misses + $6, points = old.points + $7,
        week = $8, week_points = $7 + CASE WHEN old.week = $8 THEN old.week_points ELSE 0 END";

const ADD_RPS: &str = "
    INSERT INTO rps_scores AS old
        (player, scope, name, played, won, streak, best_streak, rock, paper, scissors, spock, lizard)
    VALUES ($1, $2, $3, 1, $4, $4, $4, $5, $6, $7, $8, $9)
    ON CONFLICT (player, scope) DO UPDATE SET
        name = $3, played = old.played + 1, won = old.won + $4, streak = (old.streak + 1) * $4,
        best_streak = old.best_streak + CASE WHEN old.streak = old.best_streak THEN $4 ELSE 0 END,
        rock = old.rock + $5, paper = old.paper + $6, scissors = old.scissors + $7,
        spock = old.spock + $8, lizard = old.lizard + $9";

pub async fn add(
    transaction: &mut AnyConnection,
    scope: Scope,
    scores: &[Score],
    now: Timestamp,
) -> sqlx::Result<()> {
    if scores.is_empty() {
        return Ok(());
    }
    // Play shows that the server still has the bot, should the news of its return have been missed.
    retention::cancel_departure(scope).execute(&mut *transaction).await?;
    let scores = scores.iter().filter(|score| !score.player.is_forgotten());
    for score in scores.clone() {
        let query = match score.detail {
            Detail::Hangman { hits, misses, points } => {
                upsert(ADD_HANGMAN, scope, score, &[hits, misses, points]).bind(int(now.week()))
            }
            Detail::Rps { hands, .. } => upsert(ADD_RPS, scope, score, &hands),
        };
        query.execute(&mut *transaction).await?;
    }
    for score in scores {
        if let Detail::Rps { beat: Some(loser), .. } = score.detail {
            ratings::rate(transaction, scope, [score.player.id, loser], now).await?;
        }
    }
    Ok(())
}

fn upsert<'q>(
    sql: &'static str,
    scope: Scope,
    score: &Score,
    counts: &[u32],
) -> Query<'q, Any, AnyArguments> {
    let query = sqlx::query(sql).bind(int(score.player.id.0)).bind(int(scope.0));
    let query = query.bind(&*score.player.name).bind(i64::from(score.won));
    counts.iter().fold(query, |query, count| query.bind(i64::from(*count)))
}
