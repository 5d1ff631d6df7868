use sqlx::AnyConnection;

use super::int;
use crate::games::rps::elo;
use crate::games::{PlayerId, Scope, Timestamp};

/// Rates a duel, unless the pair has played too many today. Both players' scores must have been
/// added in this transaction, which also locks their rows.
pub async fn rate(
    transaction: &mut AnyConnection,
    scope: Scope,
    [winner, loser]: [PlayerId; 2],
    now: Timestamp,
) -> sqlx::Result<()> {
    let (scope, winner, loser) = (int(scope.0), int(winner.0), int(loser.0));
    let count = "INSERT INTO duel_pairs AS old (low_player, high_player, scope, day, duels) VALUES ($1, $2, $3, $4, 1)
        ON CONFLICT (low_player, high_player, scope, day) DO UPDATE SET duels = old.duels + 1
        RETURNING duels";
    let count = sqlx::query_scalar(count)
        .bind(winner.min(loser))
        .bind(winner.max(loser))
        .bind(scope)
        .bind(int(now.day()));
    let today: Vec<i64> = count.fetch_all(&mut *transaction).await?;
    if today.iter().any(|duels| *duels > elo::RATED_A_DAY) {
        return Ok(());
    }

    let read = "SELECT winner.rating, loser.rating FROM rps_scores winner, rps_scores loser
        WHERE winner.player = $1 AND loser.player = $2 AND winner.scope = $3 AND loser.scope = $3";
    let ratings = sqlx::query_as(read).bind(winner).bind(loser).bind(scope);
    let (winners, losers) = ratings.fetch_one(&mut *transaction).await?;
    let write = "UPDATE rps_scores SET duels = duels + 1, rating = rating + CASE WHEN player = $1 THEN $4 ELSE 0 - $4 END
        WHERE player IN ($1, $2) AND scope = $3";
    sqlx::query(write)
        .bind(winner)
        .bind(loser)
        .bind(scope)
        .bind(elo::stake(winners, losers))
        .execute(transaction)
        .await?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::games::rps::Hand::{Paper, Rock};
    use crate::games::rps::Rules;
    use crate::games::rps::tests::{duel, picked};
    use crate::games::testing::{SCOPE, ana, ben, day};
    use crate::store::testing::{on_each_database, save};
    use crate::store::{Ranking, Slot};

    #[tokio::test]
    async fn only_a_pairs_first_three_duels_a_day_are_rated() {
        on_each_database(async |store| {
            let ben_wins = picked(duel(Rules::default()), [(ana(), Rock), (ben(), Paper)]);
            for (slot, (today, gain)) in (1..).zip([(0, 16), (0, 31), (0, 44), (0, 44), (1, 56)]) {
                save(&store, Slot(slot), (0, 1), &ben_wins, day(today)).await;
                let leaders = store.leaders(SCOPE, Ranking::Rps).await.unwrap();
                assert_eq!(leaders, [("Ben".into(), 1000 + gain), ("Ana".into(), 1000 - gain)]);
            }
            let bens = store.rps_stats(SCOPE, ben().id).await.unwrap();
            assert_eq!(
                (bens.tally.won, bens.hands[Paper as usize], bens.rating),
                (5, 5, Some(1056))
            );
        })
        .await;
    }
}
