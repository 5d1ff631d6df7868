//! Which servers have the bot, and which have removed it. A DM is neither, and nor is a server
//! that installed the commands alone.

use std::time::Duration;

use super::database::{Statement, int, sql};
use super::games::on_shards;
use super::{Result, Store};
use crate::config::OwnShards;
use crate::games::{Place, Timestamp};

const KEEP_AFTER_DEPARTURE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

impl Store {
    /// For those that are `gone`, this starts the 30 days after which their data is deleted.
    pub async fn note_memberships(
        &self,
        present: &[Place],
        gone: &[Place],
        now: Timestamp,
    ) -> Result<()> {
        let present = present.iter().map(|server| (int(server.0), None));
        let rows: Vec<_> =
            present.chain(gone.iter().map(|server| (int(server.0), Some(now)))).collect();
        let note = "INSERT INTO memberships AS old (scope, left_at) SELECT DISTINCT * FROM given WHERE TRUE
            ON CONFLICT (scope) DO UPDATE SET left_at = excluded.left_at
            WHERE COALESCE(old.left_at, excluded.left_at) IS NOT NULL";
        let note = self.dialect().rows_as_table("scope, left_at", &rows, note);
        self.run_in_background(note).await.map(drop)
    }

    /// Starts again any countdown to deletion that it has.
    pub async fn server_in_use(&self, server: Place, now: Timestamp) -> Result<()> {
        let put_off =
            sql("UPDATE memberships SET left_at = $2 WHERE left_at IS NOT NULL AND scope = $1");
        self.run_in_background(put_off.with(server).with(now)).await.map(drop)
    }

    /// Those that had the bot, on one of `total` shards.
    pub async fn servers_on_shard(&self, shard: u32, total: u32) -> Result<Vec<Place>> {
        let select =
            sql("SELECT scope FROM memberships WHERE left_at IS NULL AND (scope >> 22) % $1 = $2");
        self.places(select.with(u64::from(total)).with(u64::from(shard))).await
    }

    /// Those whose 30 days are up. Only a server's own shard hears that it has come back.
    pub async fn servers_to_delete(&self, now: Timestamp, own: &OwnShards) -> Result<Vec<Place>> {
        let cutoff = int(now.0) - KEEP_AFTER_DEPARTURE.as_millis() as i64;
        let is_ours = on_shards("scope", own);
        let select = format!("SELECT scope FROM memberships WHERE left_at <= $1 AND {is_ours}");
        self.places(sql(select).with(cutoff)).await
    }

    async fn places(&self, select: Statement) -> Result<Vec<Place>> {
        Ok(self.run_in_background(select).await?.numbers()?.into_iter().map(Place).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{PLACE, day};
    use crate::store::testing::test_on_each_database;

    test_on_each_database!(
        a_server_is_due_thirty_days_after_it_leaves_unless_it_returns_or_plays_on,
        a_shard_knows_only_its_own_servers,
    );

    async fn a_server_is_due_thirty_days_after_it_leaves_unless_it_returns_or_plays_on(
        store: Store,
    ) {
        let due = async |today| store.servers_to_delete(day(today), &shard(0, 1)).await.unwrap();
        store.note_memberships(&[], &[PLACE], day(0)).await.unwrap();
        store.note_memberships(&[PLACE, PLACE], &[], day(0)).await.unwrap();
        assert_eq!(due(40).await, []);
        store.note_memberships(&[], &[PLACE, PLACE], day(40)).await.unwrap();
        assert_eq!((due(69).await, due(70).await), (vec![], vec![PLACE]));
        store.server_in_use(PLACE, day(50)).await.unwrap();
        assert_eq!((due(79).await, due(80).await), (vec![], vec![PLACE]));
    }

    async fn a_shard_knows_only_its_own_servers(store: Store) {
        store.note_memberships(&[Place(4 << 22), Place(5 << 22)], &[], day(0)).await.unwrap();
        assert_eq!(store.servers_on_shard(1, 2).await.unwrap(), [Place(5 << 22)]);
        store.note_memberships(&[], &[Place(4 << 22), Place(5 << 22)], day(0)).await.unwrap();
        assert_eq!(store.servers_to_delete(day(99), &shard(0, 2)).await.unwrap(), [Place(4 << 22)]);
    }

    fn shard(number: u32, total: u32) -> OwnShards {
        OwnShards { range: number..=number, total }
    }
}
