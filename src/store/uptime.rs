//! When the bot was away, so that its absence counts against nobody.

use super::database::sql;
use super::games::on_shards;
use super::{Result, Store};
use crate::config::OwnShards;
use crate::games::daily::{Day, Zone};
use crate::games::{Place, Timestamp};

impl Store {
    /// Notes that `shards` are up, and excuses each date that has wholly gone by since they last were.
    /// Returns the places that have such dates, each with its first.
    pub async fn note_uptime(
        &self,
        shards: &OwnShards,
        now: Timestamp,
    ) -> Result<Vec<(Place, Day)>> {
        let numbers = [*shards.range.start(), *shards.range.end(), shards.total].map(u64::from);
        let on_ours =
            |text| numbers.into_iter().fold(sql(text), |statement, it| statement.with(it));
        let last = on_ours("SELECT seen_at FROM uptime WHERE shard_count <> $3 OR (last_shard >= $1 AND first_shard <= $2)
            ORDER BY seen_at DESC LIMIT 1");
        let excused = match self.run(last).await?.numbers()?[..] {
            [last] if Timestamp(last).day() < now.day() => {
                self.excuse_downtime(shards, Timestamp(last), now).await?
            }
            _ => Vec::new(),
        };
        let note = on_ours(
            "INSERT INTO uptime VALUES ($1, $2, $3, $4)
            ON CONFLICT (first_shard, last_shard, shard_count) DO UPDATE SET seen_at = $4",
        );
        self.run(note.with(now)).await?;
        self.run(sql("UPDATE restores SET started_at = $1 WHERE started_at IS NULL").with(now))
            .await?;
        Ok(excused)
    }

    /// Whether the database may have forgotten what the bot did at `time`.
    pub async fn was_restored_after(&self, time: Timestamp) -> Result<bool> {
        let count = sql("SELECT COUNT(*) FROM restores WHERE COALESCE(started_at, $1) >= $1");
        Ok(self.run(count.with(time)).await?.count()? > 0)
    }

    async fn excuse_downtime(
        &self,
        shards: &OwnShards,
        from: Timestamp,
        until: Timestamp,
    ) -> Result<Vec<(Place, Day)>> {
        let zones =
            sql("SELECT timezone FROM settings WHERE timezone IS NOT NULL UNION SELECT 'UTC'");
        let mut missed = Vec::new();
        for (name,) in self.run_in_background(zones).await?.all::<(String,)>()? {
            let zone = Zone::named(&name).unwrap_or(Zone::UTC);
            missed.extend(
                (zone.day_at(from).0 + 1..zone.day_at(until).0).map(|day| (name.clone(), day)),
            );
        }
        if missed.is_empty() {
            return Ok(Vec::new());
        }
        let insert = format!(
            "INSERT INTO excused_days SELECT place, day FROM (
                SELECT DISTINCT COALESCE(seasons.scope, played.scope) AS place
                FROM (SELECT DISTINCT scope FROM daily_scores) AS played LEFT JOIN seasons ON seasons.id = played.scope
            ) AS places LEFT JOIN settings ON settings.scope = place
            JOIN given ON given.zone_name = COALESCE(settings.timezone, 'UTC') WHERE {}
            ON CONFLICT DO NOTHING RETURNING scope, day",
            on_shards("place", shards)
        );
        let insert = self.dialect().rows_as_table("zone_name TEXT, day", &missed, &insert);
        let mut excused: Vec<(i64, i64)> = self.run_in_background(insert).await?.all()?;
        excused.sort_unstable();
        excused.dedup_by_key(|(place, _)| *place);
        Ok(excused.into_iter().map(|(place, day)| (Place(place as u64), Day(day as u32))).collect())
    }
}
