//! Who posts a day's recap: the bot, at the hour that `/announce` sets, or else the day's first player.

use std::sync::Arc;

use anyhow::{Result, bail};
use tokio::sync::Semaphore;

use super::recap::Recap;
use crate::app::{App, Request, Settings, Turn, refused};
use crate::discord::components::Message;
use crate::discord::delivery::Answered;
use crate::discord::markdown::channel_mention;
use crate::discord::{NotLanded, PostTurn};
use crate::features::hangman::dealer::Dealer;
use crate::games::daily::{Announcement, Day, Failure, Recaps, Zone};
use crate::games::{Act, Place, Saved, Stage, Timestamp};
use crate::live::LiveRecords;
use crate::store::{self, Slot};

/// Recaps are read no faster than they are posted, which leaves the database to the presses.
static BEING_PREPARED: Semaphore = Semaphore::const_new(3);

#[derive(Clone, Copy)]
pub struct Announcements {
    app: &'static App,
    records: &'static LiveRecords<Recaps>,
    dealer: Dealer,
}

impl Announcements {
    pub fn new(app: &'static App, dealer: Dealer) -> Self {
        let announcements = Self { app, records: app.registry.records(), dealer };
        app.registry
            .on_deadline(announcements.records, move |it| announcements.post_if_due(it.saved));
        announcements
    }

    /// To be called before the new zone is saved.
    pub async fn change_zone(self, request: &Request, zone: Zone) -> Result<()> {
        let place = request.place;
        if let Some(days) = request.settings().await?.zone.days_cut_by(&zone, request.now()) {
            let first = *days.start();
            self.app.store.excuse_days(place, days).await?;
            self.app.rejoin_streaks_in_background(vec![(place, first)]);
        }
        self.change(place, move |announcement, _| announcement.zone = zone.clone()).await?;
        Ok(())
    }

    /// Once someone has their board: keeps the announcement from resting, and posts the recap if it is theirs to bring.
    pub async fn after_opening(self, request: &Request, answered: &Answered) -> Result<()> {
        let place = request.place;
        let settings = request.settings().await?;
        let today = settings.zone.day_at(request.now());
        let zone = settings.zone.clone();
        let discord_language = request.server_language;
        let record = self.records.update(Slot(place.0), place, move |saved, now| {
            if let Some(announcement) = &mut saved.state.announcement {
                announcement.last_active = now;
                announcement.zone = zone.clone();
                saved.language = discord_language.unwrap_or(saved.language);
            }
        });
        if !(record.await?.waits_for_a_player(today) && settings.recap && request.has_company()) {
            return Ok(());
        }
        // In the order in which an announcement takes them.
        let here = self.app.acts.wait_for_turn(place, Act::RecapIn(request.channel, today)).await;
        let turn = self.app.acts.wait_for_turn(place, Act::Recap(today)).await;
        if turn.mark().await?.stage == Stage::Spent || here.mark().await?.stage == Stage::Spent {
            return Ok(());
        }
        let recap = Recap::read(self.app, self.dealer, place, settings, today).await?;
        if recap.is_news {
            let posted = answered
                .follow_up(&recap.release(self.dealer, place, settings.language, None).await?)
                .await;
            // Two recaps would be worse than none.
            if matches!(posted, Ok(_) | Err(NotLanded::Unknown)) {
                turn.spend(None).await;
                here.spend(None).await;
            }
        }
        Ok(())
    }

    /// This also shows that the bot may post there. Returns `false` if the channel has had today's already.
    pub(super) async fn post_todays(
        self,
        request: &Request,
        announcement: &Announcement,
    ) -> Result<bool> {
        let place = request.place;
        let channel = announcement.channel;
        let today = announcement.day().before(1);
        let turn = self.app.acts.wait_for_turn(place, Act::RecapIn(channel, today)).await;
        let record = self.change(place, |_, _| {}).await?;
        if turn.mark().await?.stage != Stage::Free || record.has_posted_unmarked(today, channel) {
            return Ok(false);
        }
        // The zone that is saved, so that a post that fails closes no day by one that never is.
        let settings = request.settings().await?;
        let post = self.recap_for(place, settings, announcement.role, today).await?;
        let pace = self.app.discord.post_pacer.wait(self.app.live.shards.share()).await;
        match self.app.discord.post_in_channel(pace, channel, nonce(channel, today), &post).await {
            Ok(()) => turn.spend(None).await,
            Err(why) if why.may_pass() => bail!(refused!(request.language, "announce-unanswered")),
            Err(_) => bail!(refused!(
                request.language,
                "announce-refused",
                channel = channel_mention(channel)
            )),
        }
        self.app.acts.spend(place, Act::Recap(today)).await;
        Ok(true)
    }

    async fn post_if_due(self, record: Arc<Saved<Recaps>>) -> Result<()> {
        let app = self.app;
        let place = record.place;
        let being_prepared = BEING_PREPARED.acquire().await?;
        let announcement = record.state.announcement.clone();
        let Some(due) = announcement.filter(|it| it.is_due(app.clock.now())) else { return Ok(()) };
        if app.store.was_restored_after(due.zone.hour_of(due.day(), due.hour)).await? {
            let skip = move |it: &mut Announcement, _| {
                if it.is_the_same_post_as(&due) {
                    it.finish(None);
                }
            };
            return Ok(self.change(place, skip).await.map(drop)?);
        }
        let settings = Settings::of(app.store.saved_settings(place).await?, record.language);
        let post = self.recap_for(place, &settings, due.role, due.day()).await?;
        let turn = app.acts.wait_for_turn(place, Act::RecapIn(due.channel, due.day())).await;
        // A kill loses a post that is claimed and not yet sent, so the wait comes before the claim. A
        // bot that is stopping waits for its tasks.
        let pace = app.discord.post_pacer.wait(app.live.shards.share()).await;
        drop(being_prepared);
        Ok(app.tasks.spawn(self.claim_and_post(place, due, post, turn, pace)).await??)
    }

    async fn recap_for(
        self,
        place: Place,
        settings: &Settings,
        role: Option<u64>,
        day: Day,
    ) -> store::Result<Message> {
        let recap = Recap::read(self.app, self.dealer, place, settings, day).await?;
        recap.release(self.dealer, place, settings.language, role).await
    }

    async fn claim_and_post(
        self,
        place: Place,
        due: Announcement,
        post: Message,
        turn: Turn,
        pace: PostTurn<'_>,
    ) -> store::Result<()> {
        let (day, discord) = (due.day(), &self.app.discord);
        // A manager or another process may have changed it during the waits.
        let latest = self.change(place, |_, _| {}).await?.announcement;
        if !latest.is_some_and(|latest| latest.is_the_same_post_as(&due)) {
            return Ok(());
        }
        let result = match turn.claim_before_posting().await? {
            true => {
                discord.post_in_channel(pace, due.channel, nonce(due.channel, day), &post).await
            }
            false => {
                drop(pace);
                Err(NotLanded::Unknown)
            }
        };
        match result {
            Ok(()) => turn.spend(None).await,
            Err(NotLanded::Refused(_)) => turn.release().await,
            // The claim stands, so that it is not posted again.
            Err(NotLanded::Unknown) => {}
        }
        let mark = turn.mark().await?;
        if mark.stage == Stage::Spent {
            self.app.acts.spend(place, Act::Recap(day)).await;
        }
        let settled = self.change(place, move |announcement, now| match mark.stage {
            _ if announcement.day() != day => {}
            Stage::Spent => announcement.finish(None),
            Stage::Begun if !announcement.is_the_same_post_as(&due) => {}
            Stage::Begun => announcement.await_confirmation(mark.changed),
            Stage::Free if result.is_err_and(NotLanded::may_pass) => announcement.retry_later(now),
            Stage::Free => announcement.finish(Some(Failure::Refused)),
        });
        settled.await.map(drop)
    }

    /// The record keeps the server's Discord language, for when there is no request to ask.
    pub(super) async fn set(
        self,
        request: &Request,
        announcement: Option<Announcement>,
    ) -> store::Result<()> {
        let discord_language = request.server_language.unwrap_or_default();
        let set = self.records.update(Slot(request.place.0), request.place, move |saved, _| {
            saved.state.announcement = announcement.clone();
            saved.language = discord_language;
        });
        set.await.map(drop)
    }

    /// Changes the place's announcement, if it has one.
    pub(super) async fn change(
        self,
        place: Place,
        change: impl Fn(&mut Announcement, Timestamp) + Send + Sync + 'static,
    ) -> store::Result<Recaps> {
        let changed = self.records.update(Slot(place.0), place, move |saved, now| {
            saved.state.announcement.iter_mut().for_each(|it| change(it, now));
        });
        changed.await
    }
}

fn nonce(channel: u64, day: Day) -> u64 {
    Slot::of(&[channel, day.0.into()]).0
}
