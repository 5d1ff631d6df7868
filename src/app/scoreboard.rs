//! A game's part in `/stats` and `/leaderboard`.

use anyhow::Result;
use async_trait::async_trait;
use strum::{Display, EnumString, VariantArray};

use super::{App, Request, Settings};
use crate::games::daily::Day;
use crate::games::{Language, Place, PlayerId};
use crate::store::{Ranking, Season};

#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    All,
    Week,
    LastWeek,
}

/// Whose scores are being read.
#[derive(Clone, Copy)]
pub struct ScoresOf<'a> {
    pub app: &'a App,
    pub place: Place,
    pub season: Season,
    pub settings: &'a Settings,
}

impl<'a> ScoresOf<'a> {
    pub async fn this_season(request: &'a Request) -> Result<Self> {
        let app = request.app;
        let season = app.store.current_season(request.place).await?;
        Ok(Self { app, place: request.place, season, settings: request.settings().await? })
    }

    pub fn today(self) -> Day {
        self.settings.zone.day_at(self.app.clock.now())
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

    async fn stats(&self, of: ScoresOf<'_>, player: PlayerId) -> Result<Option<String>>;

    /// `None` if it keeps none for that period.
    async fn leaderboard(
        &self,
        of: ScoresOf<'_>,
        period: Period,
    ) -> Result<Option<LeaderboardSpec>>;

    /// The table that is posted when a season ends.
    async fn champions(&self, of: ScoresOf<'_>) -> Result<Option<LeaderboardSpec>> {
        self.leaderboard(of, Period::All).await
    }

    /// What a leader's line has after their value.
    async fn remark(
        &self,
        _of: ScoresOf<'_>,
        _period: Period,
        _leader: PlayerId,
    ) -> Result<Option<String>> {
        Ok(None)
    }
}
