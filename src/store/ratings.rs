//! Rating duels.

use std::collections::HashMap;

use super::database::{PooledConnection, int};
use super::{Result, seasons};
use crate::games::rps::elo;
use crate::games::{GameId, Place, PlayerId, Timestamp};

pub struct Win {
    pub game: GameId,
    pub place: Place,
    pub at: Timestamp,
    pub winner: PlayerId,
    pub loser: PlayerId,
}

const DUEL_COLUMNS: &str = "game, scope, day, winner, loser, pair";

impl Win {
    /// As [`DUEL_COLUMNS`].
    fn row(&self) -> [i64; 6] {
        let day = self.at.day();
        // It names neither, so it can outlast `/forget-me`.
        let pair =
            self.winner.min(self.loser).pseudonym(self.winner.max(self.loser).pseudonym(day));
        [self.game.0, self.place.0, day, self.winner.0, self.loser.0, pair].map(int)
    }
}

/// Rates each duel, unless its pair has played too many today. The players' scores must have been
/// added in this transaction, which also locks their rows.
pub async fn rate(transaction: &mut PooledConnection<'_>, wins: &[Win]) -> Result<()> {
    if wins.is_empty() {
        return Ok(());
    }
    let dialect = transaction.dialect();
    let season = seasons::current("given.scope");
    let numbered: Vec<_> =
        (0..).zip(wins).map(|(number, win)| [&win.row()[..], &[number]].concat()).collect();
    // Before schema 14, a pair's row had their two ids.
    let read = format!(
        "SELECT (SELECT rating FROM rps_scores WHERE player = winner AND scope = {season}),
            (SELECT rating FROM rps_scores WHERE player = loser AND scope = {season}),
            (SELECT CAST(SUM(duels) AS BIGINT) FROM duel_pairs
                WHERE low_player IN (pair, winner, loser) AND high_player IN (0, winner, loser)
                AND scope = {season} AND day = given.day)
        FROM given ORDER BY number"
    );
    let read = dialect.rows_as_table(&format!("{DUEL_COLUMNS}, number"), &numbered, &read);
    let rated = work_out(wins, transaction.run(&read).await?.all()?);

    let columns = format!("{DUEL_COLUMNS}, rated, winners_rating, losers_rating, stake");
    let writes = [
        format!(
            "INSERT INTO duel_pairs (low_player, high_player, scope, day, duels)
            SELECT pair, 0, {season}, day, COUNT(*) FROM given WHERE TRUE GROUP BY pair, scope, day
            ON CONFLICT (low_player, high_player, scope, day) DO UPDATE SET duels = duel_pairs.duels + excluded.duels"
        ),
        format!(
            "UPDATE rps_scores SET duels = duels + sums.rated, rating = rating + sums.change FROM (
                SELECT player, season, SUM(rated) AS rated, SUM(change) AS change FROM (
                    SELECT winner AS player, {season} AS season, rated, stake AS change FROM given
                    UNION ALL SELECT loser, {season}, rated, -stake FROM given
                ) AS changes GROUP BY player, season
            ) AS sums WHERE rps_scores.player = sums.player AND rps_scores.scope = sums.season"
        ),
        "INSERT INTO duel_results (game, scope, day, rated, winner, loser, stake)
        SELECT game, scope, day, rated, winners_rating, losers_rating, stake FROM given
        WHERE TRUE ON CONFLICT DO NOTHING".into(),
    ];
    for write in writes {
        transaction.run(&dialect.rows_as_table(&columns, &rated, &write)).await?;
    }
    Ok(())
}

/// The winner's rating, the loser's, and the pair's duels that day, before this transaction.
type Before = (Option<i64>, Option<i64>, Option<i64>);

/// Each win's row, followed by whether it is rated, the new ratings and the stake.
fn work_out(wins: &[Win], before: Vec<Before>) -> Vec<Vec<i64>> {
    let mut ratings = HashMap::new();
    let mut duels_today = HashMap::new();
    let rate = |(win, (winners, losers, duels)): (&Win, Before)| {
        let row @ [_, place, day, winner, loser, pair] = win.row();
        let duels = duels_today.entry((place, day, pair)).or_insert(duels.unwrap_or(0));
        *duels += 1;
        // They have no ratings if another process has just begun a season.
        let Some((winners, losers)) = winners.zip(losers).filter(|_| *duels <= elo::RATED_A_DAY)
        else {
            return [&row[..], &[0; 4]].concat();
        };
        let winners = *ratings.get(&(place, winner)).unwrap_or(&winners);
        let losers = *ratings.get(&(place, loser)).unwrap_or(&losers);
        let stake = elo::stake(winners, losers);
        ratings.extend([((place, winner), winners + stake), ((place, loser), losers - stake)]);
        [&row[..], &[1, winners + stake, losers - stake, stake]].concat()
    };
    wins.iter().zip(before).map(rate).collect()
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use crate::games::rps::Hand::{Paper, Rock};
    use crate::games::rps::Rules;
    use crate::games::rps::tests::{duel, picked};
    use crate::games::testing::{PLACE, ana, ben, day};
    use crate::store::testing::{FIRST_SEASON, leaders, save, test_on_each_database};
    use crate::store::{Ranking, Slot, Store};

    test_on_each_database!(
        only_a_pairs_first_three_duels_a_day_are_rated,
        duels_that_end_together_are_rated_as_if_in_turn,
    );

    async fn only_a_pairs_first_three_duels_a_day_are_rated(store: Store) {
        let ben_wins = picked(duel(Rules::default()), [(ana(), Rock), (ben(), Paper)]);
        for (slot, (today, gain)) in (1..).zip([(0, 16), (0, 31), (0, 44), (0, 44), (1, 56)]) {
            save(&store, Slot(slot), 0, &ben_wins, day(today)).await;
            let leaders = leaders(&store, Ranking::ratings(FIRST_SEASON)).await;
            assert_eq!(leaders, [format!("Ben {}", 1000 + gain), format!("Ana {}", 1000 - gain)]);
        }
        let bens = store.rps_totals(PLACE, ben().id).await.unwrap();
        assert_eq!((bens.won, bens.counts[Paper as usize]), (5, 5));
    }

    async fn duels_that_end_together_are_rated_as_if_in_turn(store: Store) {
        let ben_wins = picked(duel(Rules::default()), [(ana(), Rock), (ben(), Paper)]);
        join_all((0..5).map(|slot| save(&store, Slot(slot), 0, &ben_wins, day(0)))).await;
        assert_eq!(store.rating(PLACE, ben().id).await.unwrap(), Some(1044));
        assert_eq!(store.rps_totals(PLACE, ben().id).await.unwrap().best_streak, 5);
    }
}
