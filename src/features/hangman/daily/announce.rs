//! Who posts a day's recap: the bot, at the hour that `/announce` sets, or else the day's first player.

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use tokio::sync::Semaphore;

use super::recap::Recap;
use crate::app::{App, Request, Settings, Turn, refused, zones};
use crate::discord::commands::{CommandDefinition, OptionKind, optional, required};
use crate::discord::components::Message;
use crate::discord::delivery::{Answered, Reply};
use crate::discord::interaction::{Command, Location};
use crate::discord::markdown::{channel_mention, relative_time, role_mention};
use crate::discord::{NotLanded, PostTurn};
use crate::features::hangman::dealer::Dealer;
use crate::games::daily::{Announcement, Day, Failure, Recaps, Zone};
use crate::games::{Act, Language, Place, Saved, Stage, Timestamp};
use crate::live::LiveRecords;
use crate::store::{self, SavedSettings, Slot};
use crate::wording::{lines, say};

const HOURS: RangeInclusive<u8> = 0..=23;
const DEFAULT_HOUR: u8 = 9;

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

    pub fn definition() -> CommandDefinition {
        let on = vec![
            required("channel", OptionKind::TextChannel),
            optional("hour", OptionKind::number(HOURS)),
            optional("role", OptionKind::Role),
            optional("timezone", OptionKind::Suggested),
        ];
        let subcommands = [
            optional("on", OptionKind::Subcommand(on)),
            optional("off", OptionKind::Subcommand(Vec::new())),
        ];
        CommandDefinition::for_managers("announce", subcommands)
    }

    pub async fn command(self, request: &Request, command: &Command) -> Result<Reply> {
        request.require_manager()?;
        let language = request.language;
        ensure!(request.location == Location::Server, refused!(language, "announce-needs-the-bot"));
        if command.subcommand() == "off" {
            self.set(request, None).await?;
            return Ok(Reply::private_text(say!(language, "announce-off")));
        }
        let channel = command.id("channel").context("an announcement came with no channel")?;
        let hour =
            command.number("hour").filter(|hour| HOURS.contains(hour)).unwrap_or(DEFAULT_HOUR);
        let role = command.id("role");
        // The role @everyone has the server's id.
        ensure!(role != Some(request.place.0), refused!(language, "announce-not-everyone"));
        let can_ping = command.is_mentionable("role") || request.bot_may_mention_any_role;
        let cannot_ping =
            role.filter(|_| !can_ping).map(|_| say!(language, "announce-role-unpingable"));
        let new_zone = zones::asked_for(request, command)?;
        Ok(request.defer(async move |request| {
            let zone = new_zone.clone().unwrap_or(request.settings().await?.zone.clone());
            let announcement = Announcement::new(channel, role, hour, zone, request.now());
            let has_posted = self.post_todays(&request, &announcement).await?;
            let next = announcement
                .deadline()
                .map(|next| say!(language, "announce-next", time = relative_time(next)));
            let untried = (!has_posted).then(|| say!(language, "announce-untried"));
            let text =
                lines([Some(description(language, &announcement)), cannot_ping, next, untried]);
            if let Some(zone) = new_zone {
                self.change_zone(&request, zone.clone()).await?;
                let changes = SavedSettings { zone: Some(zone), ..SavedSettings::default() };
                self.app.store.save_settings(request.place, &changes, false).await?;
            }
            self.set(&request, Some(announcement)).await?;
            Ok(vec![Message::text(text)])
        }))
    }

    pub async fn describe(self, request: &Request) -> Result<String> {
        Ok(match self.change(request.place, |_, _| {}).await?.announcement {
            Some(announcement) => description(request.language, &announcement),
            None => say!(request.language, "settings-announce-off"),
        })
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
    async fn post_todays(self, request: &Request, announcement: &Announcement) -> Result<bool> {
        let place = request.place;
        let channel = announcement.channel;
        let today = announcement.day().before(1);
        let turn = self.app.acts.wait_for_turn(place, Act::RecapIn(channel, today)).await;
        let record = self.change(place, |_, _| {}).await?;
        if turn.mark().await?.stage != Stage::Free || record.has_posted_unmarked(today, channel) {
            return Ok(false);
        }
        let settings =
            Settings { zone: announcement.zone.clone(), ..request.settings().await?.clone() };
        let post = self.recap_for(place, &settings, announcement.role, today).await?;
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
        let day = due.day();
        // A manager or another process may have changed it during the waits.
        let latest = self.change(place, |_, _| {}).await?.announcement;
        if !latest.is_some_and(|latest| latest.is_the_same_post_as(&due)) {
            return Ok(());
        }
        let result = match turn.claim_before_posting().await? {
            true => {
                self.app
                    .discord
                    .post_in_channel(pace, due.channel, nonce(due.channel, day), &post)
                    .await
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
    async fn set(self, request: &Request, announcement: Option<Announcement>) -> store::Result<()> {
        let discord_language = request.server_language.unwrap_or_default();
        let set = self.records.update(Slot(request.place.0), request.place, move |saved, _| {
            saved.state.announcement = announcement.clone();
            saved.language = discord_language;
        });
        set.await.map(drop)
    }

    /// Changes the place's announcement, if it has one.
    async fn change(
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

/// Its lines in `/settings`.
fn description(language: Language, announcement: &Announcement) -> String {
    let channel = channel_mention(announcement.channel);
    let failure = announcement.last_failure.map(|(day, failure)| match failure {
        Failure::Refused => say!(language, "settings-announce-refused", day = day.to_string()),
        Failure::Unanswered => {
            say!(language, "settings-announce-unanswered", day = day.to_string())
        }
    });
    lines([
        Some(say!(
            language,
            "settings-announce",
            channel = channel,
            time = format!("{:02}:00 (`{}`)", announcement.hour, announcement.zone.name())
        )),
        announcement
            .role
            .map(|role| say!(language, "settings-announce-role", role = role_mention(role))),
        announcement.deadline().is_none().then(|| say!(language, "settings-announce-resting")),
        failure,
    ])
}
