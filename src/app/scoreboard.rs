//! A game's part in `/stats` and `/leaderboard`.

use anyhow::Result;
use async_trait::async_trait;
use strum::{Display, EnumString, VariantArray};

use super::Request;
use crate::games::daily::{Day, ExcusedDays};
use crate::games::{Language, Place, PlayerId, Timestamp};
use crate::store::{Ranking, Season, Store};

#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    All,
    Week,
    LastWeek,
}

/// Whose scores are being read, and when.
pub struct ScoresOf<'a> {
    pub store: &'a Store,
    pub place: Place,
    pub season: Season,
    pub language: Language,
    pub now: Timestamp,
    pub today: Day,
    pub excused: ExcusedDays,
}

impl<'a> ScoresOf<'a> {
    pub async fn this_season(request: &'a Request) -> Result<Self> {
        let store = &request.app.store;
        let place = request.place;
        let (settings, season, excused) = tokio::try_join!(
            request.settings(),
            store.current_season(place),
            store.excused_days(place)
        )?;
        let now = request.now();
        Ok(Self {
            store,
            place,
            season,
            language: settings.language,
            now,
            today: settings.zone.day_at(now),
            excused,
        })
    }
}

/// One of a game's leaderboards.
pub struct LeaderboardSpec {
    /// The ids of its heading, and of what it says when nobody is on it.
    pub title: &'static str,
    pub when_empty: &'static str,
    pub ranking: Ranking,
    pub show_value: fn(Language, i64) -> String,
}

#[async_trait]
pub trait Scoreboard: Sync {
    /// Its value of the `game` option.
    fn name(&self) -> &'static str;

    async fn stats(&self, _of: &ScoresOf<'_>, _player: PlayerId) -> Result<Option<String>> {
        Ok(None)
    }

    /// `None` if it keeps none for that period.
    fn leaderboard(&self, of: &ScoresOf, period: Period) -> Option<LeaderboardSpec>;

    /// The table that is posted when a season ends.
    fn champions(&self, of: &ScoresOf) -> Option<LeaderboardSpec> {
        self.leaderboard(of, Period::All)
    }

    /// What a leader's line has after their value, on the table of [`Period::All`].
    async fn remark(&self, _of: &ScoresOf<'_>, _leader: PlayerId) -> Result<Option<String>> {
        Ok(None)
    }
}
