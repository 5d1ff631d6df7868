//! Seasons. Scores are filed under one, so a reset only has to begin another, however many players
//! there are. The scores of those that have ended are deleted at leisure.

use std::time::Duration;

use super::database::{Parameter, Priority, Statement, int, sql};
use super::{Result, Store};
use crate::games::{Place, Timestamp};

/// Another process may still add a score to a season that has just ended, so it is cleared again
/// for this long.
const REMEMBER_ENDED: Duration = Duration::from_hours(24);
/// For so long, a season that has ended is left to the button that ended it, which posts its champions.
const KEEP_FOR_CHAMPIONS: Duration = Duration::from_hours(23);

/// What the `scope` column of a score table holds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Season(pub u64);

impl From<Season> for Parameter {
    fn from(season: Season) -> Self {
        season.0.into()
    }
}

/// SQL for the current season of the place that the expression `place` gives.
pub fn current(place: &str) -> String {
    format!(
        "COALESCE((SELECT id FROM seasons WHERE seasons.scope = {place} AND seasons.ended_at IS NULL), {place})"
    )
}

/// SQL for each season that may hold scores of the place that the expression `place` gives.
pub fn all(place: &str) -> String {
    format!("SELECT id FROM seasons WHERE seasons.scope = {place} UNION ALL SELECT {place}")
}

impl Store {
    /// Does `work`, which must be brief, before any save that is asked for from now on.
    pub async fn before_later_saves<T>(&self, work: impl Future<Output = T>) -> T {
        let _paused = self.pool.pause_saves().await;
        work.await
    }

    /// Begins the season that is named after `reset`, unless it has begun already. Returns the one before it.
    pub async fn end_season(&self, place: Place, reset: u64, now: Timestamp) -> Result<Season> {
        let next = -int(reset);
        let find = sql(format!(
            "SELECT COALESCE((SELECT previous FROM seasons WHERE id = $2), {})",
            current("$1")
        ));
        let end = sql("INSERT INTO seasons AS old (id, scope, ended_at) VALUES ($1, $2, $3)
            ON CONFLICT (id) DO UPDATE SET ended_at = COALESCE(old.ended_at, excluded.ended_at)");
        let begin = sql(
            "INSERT INTO seasons (id, scope, previous) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        let mut transaction = self.pool.begin(Priority::Interactive).await?;
        let season = Season(transaction.run(&find.with(place).with(next)).await?.numbers()?[0]);
        transaction.run(&end.with(season).with(place).with(now)).await?;
        transaction.run(&begin.with(next).with(place).with(season)).await?;
        transaction.commit().await?;
        Ok(season)
    }

    pub async fn current_season(&self, place: Place) -> Result<Season> {
        let found =
            self.run(sql(format!("SELECT {}", current("$1"))).with(place)).await?.numbers()?;
        Ok(Season(found.first().copied().unwrap_or(place.0)))
    }

    pub async fn seasons_of(&self, place: Place) -> Result<Vec<Season>> {
        self.seasons(sql(all("$1")).with(place)).await
    }

    pub async fn seasons_to_clear(&self, now: Timestamp) -> Result<Vec<Season>> {
        let cutoff = int(now.0) - KEEP_FOR_CHAMPIONS.as_millis() as i64;
        self.seasons(sql("SELECT id FROM seasons WHERE ended_at <= $1").with(cutoff)).await
    }

    /// For an ended season whose scores have just been deleted.
    pub async fn season_cleared(&self, season: Season, now: Timestamp) -> Result<()> {
        let cutoff = int(now.0) - REMEMBER_ENDED.as_millis() as i64;
        let delete = sql("DELETE FROM seasons WHERE id = $1 AND ended_at <= $2");
        self.run_in_background(delete.with(season).with(cutoff)).await.map(drop)
    }

    async fn seasons(&self, select: Statement) -> Result<Vec<Season>> {
        Ok(self.run_in_background(select).await?.numbers()?.into_iter().map(Season).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Keyboard;
    use crate::games::daily::{Attempt, Day};
    use crate::games::hangman::tests::{drawn, guessed, puzzle};
    use crate::games::rps::Hand::{Paper, Rock};
    use crate::games::rps::Rules;
    use crate::games::rps::tests::{duel, picked};
    use crate::games::testing::{PLACE, ana, at, ben, day};
    use crate::store::testing::{leaders, played, save, test_on_each_database};
    use crate::store::{Ranking, ScoreOwner, Slot};

    async fn ben_wins_each_game(store: &Store, slot: u64) {
        let mut attempt = Attempt::new(Day(0), Keyboard::En, puzzle("emu", ""), ben(), at(0));
        attempt.board.guess(&ben(), "emu", at(0)).unwrap();
        let duel = picked(duel(Rules::default()), [(ana(), Rock), (ben(), Paper)]);
        save(store, Slot(slot), 0, &guessed(drawn("ox"), "ox"), day(0)).await;
        save(store, Slot(slot), 0, &duel, day(0)).await;
        save(store, Slot(slot), 0, &attempt, day(0)).await;
    }

    async fn reset(store: &Store) {
        store.end_season(PLACE, rand::random_range(2..1 << 62), day(0)).await.unwrap();
    }

    async fn hangman_rows(store: &Store) -> usize {
        store.run(sql("SELECT COUNT(*) FROM hangman_scores")).await.unwrap().count().unwrap()
    }

    test_on_each_database!(
        a_new_season_is_empty_at_once_and_keeps_what_is_earned_while_the_old_is_deleted,
        a_result_that_races_the_reset_belongs_to_the_new_season,
        a_season_ends_once_however_often_it_is_asked_to,
        a_player_is_cleared_from_ended_seasons_too,
        a_season_that_has_just_ended_is_kept_for_its_champions,
        an_ended_season_is_cleared_again_for_a_day,
    );

    async fn a_new_season_is_empty_at_once_and_keeps_what_is_earned_while_the_old_is_deleted(
        store: Store,
    ) {
        for slot in 1..=3 {
            ben_wins_each_game(&store, slot).await;
        }
        reset(&store).await;
        assert_eq!(played(&store, ben().id).await, 0);
        assert!(
            leaders(&store, Ranking::ratings(store.current_season(PLACE).await.unwrap()))
                .await
                .is_empty()
        );
        assert!(
            leaders(
                &store,
                Ranking::daily_lives(store.current_season(PLACE).await.unwrap(), Day(0))
            )
            .await
            .is_empty()
        );

        ben_wins_each_game(&store, 4).await;
        for season in store.seasons_to_clear(day(1)).await.unwrap() {
            store.clear_scores(ScoreOwner::Everyone(season)).await.unwrap();
        }
        for ranking in [
            Ranking::points(store.current_season(PLACE).await.unwrap()),
            Ranking::points_in_week(store.current_season(PLACE).await.unwrap(), 0),
        ] {
            assert_eq!(leaders(&store, ranking).await, ["Ben 5"]);
        }
        assert_eq!(store.rating(PLACE, ben().id).await.unwrap(), Some(1016));
        assert_eq!(
            leaders(
                &store,
                Ranking::daily_lives(store.current_season(PLACE).await.unwrap(), Day(0))
            )
            .await
            .len(),
            1
        );
        assert_eq!(store.daily_history(PLACE, ben().id).await.unwrap().won(), 1);
        assert_eq!(hangman_rows(&store).await, 1);
    }

    async fn a_result_that_races_the_reset_belongs_to_the_new_season(store: Store) {
        let slow_reset = store.before_later_saves(async {
            // The result is handed in while this waits.
            tokio::task::yield_now().await;
            assert_eq!(played(&store, ben().id).await, 0);
            reset(&store).await;
        });
        tokio::join!(slow_reset, ben_wins_each_game(&store, 1));
        assert_eq!(played(&store, ben().id).await, 1);
    }

    async fn a_season_ends_once_however_often_it_is_asked_to(store: Store) {
        store.end_season(PLACE, 7, day(0)).await.unwrap();
        ben_wins_each_game(&store, 1).await;
        let second = store.current_season(PLACE).await.unwrap();
        for (reset, ended, games) in
            [(7, Season(PLACE.0), 1), (8, second, 0), (7, Season(PLACE.0), 0)]
        {
            assert_eq!(store.end_season(PLACE, reset, day(1)).await.unwrap(), ended);
            assert_eq!(played(&store, ben().id).await, games);
        }
    }

    async fn a_player_is_cleared_from_ended_seasons_too(store: Store) {
        for slot in 1..=3 {
            reset(&store).await;
            ben_wins_each_game(&store, slot).await;
        }
        assert_eq!(hangman_rows(&store).await, 3);
        store.clear_scores(ScoreOwner::Player(ben().id, Some(PLACE))).await.unwrap();
        assert_eq!(hangman_rows(&store).await, 0);
    }

    async fn a_season_that_has_just_ended_is_kept_for_its_champions(store: Store) {
        reset(&store).await;
        let to_clear = async |seconds| {
            store.seasons_to_clear(day(0) + Duration::from_secs(seconds)).await.unwrap()
        };
        assert_eq!(to_clear(22 * 60 * 60).await, []);
        assert_eq!(to_clear(23 * 60 * 60).await, [Season(PLACE.0)]);
    }

    async fn an_ended_season_is_cleared_again_for_a_day(store: Store) {
        reset(&store).await;
        for (today, left) in [(0, 1), (1, 0)] {
            store.season_cleared(Season(PLACE.0), day(today)).await.unwrap();
            assert_eq!(store.seasons_to_clear(day(1)).await.unwrap().len(), left);
        }
    }
}
