//! Reading one player's scores. Each query is one look-up in an index.

use super::database::{Statement, sql};
use super::{Result, Store, seasons};
use crate::games::rps::elo::Rating;
use crate::games::{GameId, HandCounts, Place, PlayerId, Tally};

#[derive(Debug, Default, PartialEq)]
pub struct Totals<C> {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub counts: C,
}

impl Store {
    pub async fn hangman_totals(&self, place: Place, player: PlayerId) -> Result<Totals<Tally>> {
        let select = totals("hangman_scores", "hits, misses, points").with(player).with(place);
        let [played, won, streak, best_streak, hits, misses, points] =
            self.run(select).await?.counts()?;
        Ok(Totals { played, won, streak, best_streak, counts: Tally { hits, misses, points } })
    }

    pub async fn rps_totals(&self, place: Place, player: PlayerId) -> Result<Totals<HandCounts>> {
        let select =
            totals("rps_scores", "rock, paper, scissors, spock, lizard").with(player).with(place);
        let [played, won, streak, best_streak, counts @ ..] =
            self.run(select).await?.counts::<9>()?;
        Ok(Totals { played, won, streak, best_streak, counts })
    }

    /// Only someone who has played a rated duel has one.
    pub async fn rating(&self, place: Place, player: PlayerId) -> Result<Option<i64>> {
        let select = format!(
            "SELECT rating FROM rps_scores WHERE player = $1 AND scope = {} AND duels > 0",
            seasons::current("$2")
        );
        let found = self.run(sql(select).with(player).with(place)).await?;
        Ok(found.first()?.map(|(rating,)| rating))
    }

    /// For a duel that had a winner.
    pub async fn duel_result(&self, game: GameId) -> Result<Option<Rating>> {
        let select = sql("SELECT rated, winner, loser, stake FROM duel_results WHERE game = $1");
        let row: Option<(i64, i64, i64, i64)> = self.run(select.with(game)).await?.first()?;
        Ok(row.map(|(rated, winner, loser, stake)| match rated {
            0 => Rating::Unchanged,
            _ => Rating::Changed { winner, loser, stake },
        }))
    }
}

fn totals(table: &str, counts: &str) -> Statement {
    let season = seasons::current("$2");
    sql(format!(
        "SELECT played, won, streak, best_streak, {counts} FROM {table} WHERE player = $1 AND scope = {season}"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Tally;
    use crate::games::hangman::tests::{drawn, guessed};
    use crate::games::testing::{PLACE, ben, day};
    use crate::store::Slot;
    use crate::store::testing::{save, test_on_each_database};

    test_on_each_database!(totals_and_streaks_add_up_within_their_scope);

    async fn totals_and_streaks_add_up_within_their_scope(store: Store) {
        for (slot, guesses) in (1..).zip(["ox", "o a x", "a b c d e", "ox"]) {
            save(&store, Slot(slot), 0, &guessed(drawn("ox"), guesses), day(0)).await;
        }
        assert_eq!(
            store.hangman_totals(PLACE, ben().id).await.unwrap(),
            Totals {
                played: 4,
                won: 3,
                streak: 1,
                best_streak: 2,
                counts: Tally { hits: 4, misses: 3, points: 15 }
            }
        );
        assert_eq!(store.hangman_totals(Place(2), ben().id).await.unwrap(), Totals::default());
    }
}
