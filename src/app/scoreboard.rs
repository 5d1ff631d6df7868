//! A game's part in `/stats` and `/leaderboard`.

use anyhow::Result;
use async_trait::async_trait;
use strum::{Display, EnumString};

use super::Request;
use crate::games::daily::{Day, ExcusedDays};
use crate::games::{Language, Place, PlayerId};
use crate::store::{Ranking, Season, Store};

#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    All,
    Week,
    LastWeek,
    /// Not a choice, but what the daily word shows when none is made.
    Today,
}

impl Period {
    pub const CHOICES: [Self; 3] = [Self::All, Self::Week, Self::LastWeek];
}

/// Whose scores are being read, and when.
#[derive(Clone)]
pub struct ScoresOf<'a> {
    pub store: &'a Store,
    pub place: Place,
    pub season: Season,
    pub language: Language,
    pub today: Day,
    pub excused: ExcusedDays,
}

impl<'a> ScoresOf<'a> {
    pub async fn this_season(request: &'a Request) -> Result<Self> {
        let store = &request.app.store;
        let place = request.place;
        let (season, excused) = (store.current_season(place), store.excused_days(place));
        let (settings, season, excused) = tokio::try_join!(request.settings(), season, excused)?;
        let today = settings.zone.day_at(request.now());
        Ok(Self { store, place, season, language: settings.language, today, excused })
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

    /// For when no period is asked for.
    fn usual_period(&self) -> Period {
        Period::All
    }

    /// Its tables in the overview.
    fn main_periods(&self) -> &[Period] {
        &[Period::All]
    }

    /// What a leader's line has after their value, on the table of [`Period::Today`].
    async fn remark(&self, _of: &ScoresOf<'_>, _leader: PlayerId) -> Result<Option<String>> {
        Ok(None)
    }
}
