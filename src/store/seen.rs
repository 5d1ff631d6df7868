use super::database::sql;
use super::{Result, Slot, Store};
use crate::games::{KEEP_UNTOUCHED, Scope, Timestamp};
use crate::words::Seen;

impl Store {
    pub async fn seen(&self, channel: Slot) -> Result<Seen> {
        let select = sql("SELECT words FROM seen_words WHERE channel = $1").with(channel.0);
        let (words,): (String,) = self.prompt(select).await?.first()?.unwrap_or_default();
        Ok(Seen(words.lines().map(str::to_owned).collect()))
    }

    pub async fn set_seen(
        &self,
        channel: Slot,
        scope: Scope,
        seen: &Seen,
        now: Timestamp,
    ) -> Result<()> {
        let upsert = sql(
            "INSERT INTO seen_words (channel, scope, expires_at, words) VALUES ($1, $2, $3, $4)
            ON CONFLICT (channel) DO UPDATE SET expires_at = $3, words = $4",
        );
        let upsert = upsert.with(channel.0).with(scope).with(now + KEEP_UNTOUCHED);
        self.prompt(upsert.with(seen.0.join("\n"))).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{SCOPE, day};
    use crate::store::testing::on_each_database;

    #[tokio::test]
    async fn a_channel_remembers_its_words_for_thirty_days() {
        on_each_database(async |store| {
            let seen = Seen(vec!["ICE CREAM".into(), "ЁЖ".into()]);
            store.set_seen(Slot(1), SCOPE, &seen, day(0)).await.unwrap();
            store.purge(day(29)).await.unwrap();
            assert_eq!(store.seen(Slot(1)).await.unwrap(), seen);
            store.purge(day(30)).await.unwrap();
            assert_eq!(store.seen(Slot(1)).await.unwrap(), Seen::default());
        })
        .await;
    }
}
