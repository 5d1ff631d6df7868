//! Rating duels.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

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

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Duellist {
    player: i64,
    place: i64,
}

/// Two players who duelled on a day, in the order of their ids.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Pair {
    low_player: i64,
    high_player: i64,
    place: i64,
    day: i64,
}

#[derive(Serialize)]
struct RatingChange {
    #[serde(flatten)]
    of: Duellist,
    change: i64,
}

/// A row of `duel_results`. `winner` and `loser` are their new ratings.
#[derive(Default, Serialize)]
struct DuelResult {
    game: i64,
    place: i64,
    day: i64,
    rated: u8,
    winner: i64,
    loser: i64,
    stake: i64,
}

impl Win {
    fn pair(&self) -> Pair {
        Pair {
            low_player: int(self.winner.0).min(int(self.loser.0)),
            high_player: int(self.winner.0).max(int(self.loser.0)),
            place: int(self.place.0),
            day: int(self.at.day()),
        }
    }

    fn duellist(&self, player: PlayerId) -> Duellist {
        Duellist { player: int(player.0), place: int(self.place.0) }
    }

    fn unrated(&self) -> DuelResult {
        DuelResult {
            game: int(self.game.0),
            place: int(self.place.0),
            day: int(self.at.day()),
            ..DuelResult::default()
        }
    }
}

/// Rates each duel, unless its pair has played too many today. The players' scores must have been
/// added in this transaction, which also locks their rows.
pub async fn rate(transaction: &mut PooledConnection<'_>, wins: &[Win]) -> Result<()> {
    if wins.is_empty() {
        return Ok(());
    }
    let mut duels_today = count_duels(transaction, wins).await?;
    let mut ratings = read_ratings(transaction, wins).await?;
    let mut changes = Vec::new();
    let mut results = Vec::new();
    for win in wins {
        let today = duels_today.entry(win.pair()).or_default();
        *today += 1;
        let winner = win.duellist(win.winner);
        let loser = win.duellist(win.loser);
        // They have no ratings if another process has just begun a season.
        let before = ratings.get(&winner).zip(ratings.get(&loser));
        let Some((&winners, &losers)) = before.filter(|_| *today <= elo::RATED_A_DAY) else {
            results.push(win.unrated());
            continue;
        };
        let stake = elo::stake(winners, losers);
        let result = DuelResult {
            rated: 1,
            winner: winners + stake,
            loser: losers - stake,
            stake,
            ..win.unrated()
        };
        ratings.insert(winner, result.winner);
        ratings.insert(loser, result.loser);
        changes.push(RatingChange { of: winner, change: stake });
        changes.push(RatingChange { of: loser, change: -stake });
        results.push(result);
    }
    if !changes.is_empty() {
        let update = format!(
            "UPDATE rps_scores SET duels = duels + sums.rated, rating = rating + sums.change FROM (
                SELECT player, {} AS season, COUNT(*) AS rated, SUM(change) AS change
                FROM given GROUP BY player, scope
            ) AS sums WHERE rps_scores.player = sums.player AND rps_scores.scope = sums.season",
            seasons::current("given.scope")
        );
        transaction.run(&transaction.dialect().records_as_table(&changes, &update)).await?;
    }
    let keep = "INSERT INTO duel_results (game, scope, day, rated, winner, loser, stake)
        SELECT game, scope, day, rated, winner, loser, stake FROM given WHERE TRUE ON CONFLICT DO NOTHING";
    transaction.run(&transaction.dialect().records_as_table(&results, keep)).await.map(drop)
}

/// Counts `wins` against their pairs, and returns how many each pair had before them.
async fn count_duels(
    transaction: &mut PooledConnection<'_>,
    wins: &[Win],
) -> Result<HashMap<Pair, i64>> {
    #[derive(Deserialize)]
    struct Counted {
        #[serde(flatten)]
        pair: Pair,
        duels: i64,
    }
    let pairs: Vec<Pair> = wins.iter().map(Win::pair).collect();
    let count = format!(
        "INSERT INTO duel_pairs (low_player, high_player, scope, day, duels)
        SELECT low_player, high_player, {}, day, COUNT(*) FROM given WHERE TRUE
        GROUP BY low_player, high_player, scope, day
        ON CONFLICT (low_player, high_player, scope, day) DO UPDATE SET duels = duel_pairs.duels + excluded.duels
        RETURNING low_player, high_player, day, duels, COALESCE(
            (SELECT seasons.scope FROM seasons WHERE id = duel_pairs.scope), scope
        ) AS scope",
        seasons::current("given.scope")
    );
    let counted = transaction.run(&transaction.dialect().records_as_table(&pairs, &count)).await?;
    let mut counts: HashMap<Pair, i64> =
        counted.records()?.into_iter().map(|Counted { pair, duels }| (pair, duels)).collect();
    for pair in pairs {
        *counts.entry(pair).or_default() -= 1;
    }
    Ok(counts)
}

async fn read_ratings(
    transaction: &mut PooledConnection<'_>,
    wins: &[Win],
) -> Result<HashMap<Duellist, i64>> {
    #[derive(Deserialize)]
    struct Rated {
        #[serde(flatten)]
        duellist: Duellist,
        rating: i64,
    }
    let duellists: Vec<_> =
        wins.iter().flat_map(|win| [win.duellist(win.winner), win.duellist(win.loser)]).collect();
    let read = format!(
        "SELECT given.player AS player, given.scope AS scope, rating FROM given CROSS JOIN rps_scores
        WHERE rps_scores.player = given.player AND rps_scores.scope = {}",
        seasons::current("given.scope")
    );
    let rated = transaction.run(&transaction.dialect().records_as_table(&duellists, &read)).await?;
    Ok(rated.records()?.into_iter().map(|Rated { duellist, rating }| (duellist, rating)).collect())
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use crate::games::rps::Hand::{Paper, Rock};
    use crate::games::rps::tests::{duel, picked};
    use crate::games::rps::{Rules, SCORES};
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
        let bens = store.totals(&SCORES, PLACE, ben().id).await.unwrap();
        assert_eq!((bens.won, bens.counts.paper), (5, 5));
    }

    async fn duels_that_end_together_are_rated_as_if_in_turn(store: Store) {
        let ben_wins = picked(duel(Rules::default()), [(ana(), Rock), (ben(), Paper)]);
        join_all((0..5).map(|slot| save(&store, Slot(slot), 0, &ben_wins, day(0)))).await;
        assert_eq!(store.rating(PLACE, ben().id).await.unwrap(), Some(1044));
        assert_eq!(store.totals(&SCORES, PLACE, ben().id).await.unwrap().best_streak, 5);
    }
}
