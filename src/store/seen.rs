use std::time::Duration;

use futures_util::future::join_all;

use super::database::{int, sql};
use super::{Result, Slot, Store};
use crate::games::Word;
use crate::games::race::{self, Race};
use crate::games::{KEEP_UNTOUCHED, Place, PlayerId, Record, Timestamp};
use crate::words::Seen;

/// A game that a channel began earlier has gone idle, unless it is a race.
const LATELY: Duration = Duration::from_hours(24);
const WORDS_IN_A_RACE: u8 = *race::ROUNDS.end();

/// Who has seen some words.
#[derive(Clone, Copy)]
pub enum SeenBy {
    Channel(u64),
    /// On the solo boards in this slot.
    Player(PlayerId, Slot),
}

impl SeenBy {
    fn slot(self) -> u64 {
        let (Self::Channel(slot) | Self::Player(_, Slot(slot))) = self;
        slot
    }
}

impl Store {
    pub async fn seen(&self, by: SeenBy) -> Result<Seen> {
        let select = sql("SELECT words FROM seen_words WHERE channel = $1").with(by.slot());
        let (words,): (String,) = self.run(select).await?.first()?.unwrap_or_default();
        Ok(Seen(words.lines().map(str::to_owned).collect()))
    }

    /// The last words of the channels and players that have drawn within a day, the latest first.
    pub async fn dealt_lately(&self, place: Place, now: Timestamp) -> Result<Vec<String>> {
        let select = sql("SELECT words FROM seen_words WHERE scope = $1 AND expires_at > $2
            ORDER BY expires_at DESC LIMIT 20");
        let drawn_a_day_ago = now + (KEEP_UNTOUCHED - LATELY);
        let lists: Vec<(String,)> =
            self.run(select.with(place).with(drawn_a_day_ago)).await?.all()?;
        let latest = lists.iter().flat_map(|(words,)| words.lines().rev().zip(0..WORDS_IN_A_RACE));
        let mut latest: Vec<_> = latest.collect();
        latest.sort_by_key(|(_, words_since)| *words_since);
        Ok(latest.into_iter().map(|(word, _)| word.to_owned()).collect())
    }

    pub async fn words_in_open_races(&self, place: Place, now: Timestamp) -> Result<Vec<Word>> {
        let open = sql(
            "SELECT slot FROM games WHERE scope = $1 AND kind = $2 AND host IS NOT NULL LIMIT 100",
        );
        let open = self.run(open.with(place).with(Race::KIND)).await?.numbers()?;
        let races = join_all(open.into_iter().map(|slot| self.load::<Race>(Slot(slot), now))).await;
        let races = races.iter().flatten().flatten().map(|loaded| &loaded.saved.state);
        Ok(races
            .flat_map(|race| (0..race.length()).map(|index| race.word(index).clone()))
            .collect())
    }

    pub async fn set_seen(
        &self,
        by: SeenBy,
        place: Place,
        seen: &Seen,
        now: Timestamp,
    ) -> Result<()> {
        let player = match by {
            SeenBy::Channel(_) => None,
            SeenBy::Player(player, _) => Some(int(player.0)),
        };
        let upsert = "INSERT INTO seen_words (channel, scope, expires_at, words, player)
            VALUES ($1, $2, $3, $4, $5) ON CONFLICT (channel) DO UPDATE SET expires_at = $3, words = $4";
        let upsert = sql(upsert).with(by.slot()).with(place).with(now + KEEP_UNTOUCHED);
        self.run(upsert.with(seen.0.join("\n")).with(player)).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{PLACE, day};
    use crate::store::testing::test_on_each_database;

    test_on_each_database!(a_channel_remembers_its_words_for_thirty_days);

    async fn a_channel_remembers_its_words_for_thirty_days(store: Store) {
        let seen = Seen(vec!["ICE CREAM".into(), "ЁЖ".into()]);
        store.set_seen(SeenBy::Channel(1), PLACE, &seen, day(0)).await.unwrap();
        store.purge(day(29)).await.unwrap();
        assert_eq!(store.seen(SeenBy::Channel(1)).await.unwrap(), seen);
        store.purge(day(30)).await.unwrap();
        assert_eq!(store.seen(SeenBy::Channel(1)).await.unwrap(), Seen::default());
    }
}
