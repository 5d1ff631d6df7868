//! Keeps the clock right, and notes when the bot could not be played.

use std::convert::Infallible;
use std::time::Duration;

use tokio::time::{sleep, timeout};
use tracing::warn;

use crate::app::App;
use crate::clock::hosts_time;
use crate::games::Timestamp;

const READ_EVERY: Duration = Duration::from_mins(3);
const HOST_MAY_BE_OUT_BY: Duration = Duration::from_mins(1);
const LOOK_EVERY: Duration = Duration::from_secs(1);
const LONGEST_HICCUP: Duration = Duration::from_secs(2);
/// Every zone's midnight begins a quarter of an hour, so a note in each shows which dates the bot saw.
const QUARTER_HOUR_IN_MILLIS: u64 = 15 * 60 * 1000;

pub async fn keep_reading_the_clock(app: &App) -> Infallible {
    let mut was_out = false;
    loop {
        let (discords, hosts) = (app.clock.now(), hosts_time());
        let gap = Duration::from_secs(discords.0.abs_diff(hosts.0) / 1000);
        let is_out = gap > HOST_MAY_BE_OUT_BY && discords != Timestamp(0);
        if is_out && !was_out {
            let side = if hosts > discords { "ahead of" } else { "behind" };
            let gap = humantime::format_duration(gap);
            warn!("this machine's clock is {gap} {side} Discord's, which Parlor goes by");
        }
        was_out = is_out;
        timeout(READ_EVERY, app.clock.doubted()).await.ok();
        if let Err(error) = app.discord.read_the_clock().await {
            warn!("Discord's clock was not read this time: {error}");
        }
    }
}

/// Notes each spell in which presses could not be played: a shard was away, or the process was paused.
pub async fn watch_for_downtime(app: &App) -> Infallible {
    loop {
        let was_connected = app.discord.shard_status.all_connected();
        let expected = app.clock.now() + LOOK_EVERY;
        sleep(LOOK_EVERY).await;
        let was_paused = app.clock.now().since(expected) > LONGEST_HICCUP;
        if was_paused || !was_connected || !app.discord.shard_status.all_connected() {
            app.live.note_downtime();
        }
    }
}

/// `noted` is what [`note_uptime`] gave at the start.
pub async fn keep_noting_uptime(app: &'static App, mut noted: Option<Timestamp>) -> Infallible {
    let quarter = |time: Timestamp| time.0 / QUARTER_HOUR_IN_MILLIS;
    loop {
        app.clock.sleep_until(app.clock.now() + LOOK_EVERY).await;
        let is_up = app.discord.shard_status.all_connected();
        if noted.is_none_or(|noted| is_up && quarter(noted) != quarter(app.clock.now())) {
            noted = note_uptime(app).await.or(noted);
        }
    }
}

/// Returns the time that it has noted.
pub async fn note_uptime(app: &'static App) -> Option<Timestamp> {
    let now = Some(app.clock.now()).filter(|now| *now != Timestamp(0))?;
    let excused = app.store.note_uptime(&app.live.shards, now).await;
    let excused =
        excused.inspect_err(|error| warn!("that the bot is up is not noted yet: {error}")).ok()?;
    app.rejoin_streaks_in_background(excused);
    Some(now)
}
