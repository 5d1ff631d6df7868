//! `/announce`, and the post that it has the bot make each day.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use tokio::sync::Semaphore;
use tracing::warn;

use super::recap::{self, Recap, RecapSessions};
use super::view;
use crate::discord::PostError;
use crate::discord::commands::{CommandDefinition, OptionKind, optional, required};
use crate::discord::components::Message;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Command, Interaction, Location};
use crate::discord::markdown::{channel_mention, relative_time, role_mention};
use crate::features::App;
use crate::features::effective_settings::Settings;
use crate::features::failure::{defer, refused, require_manager};
use crate::features::locks::LockName;
use crate::features::posting::save_after_posting;
use crate::games::daily::{Announcement, Day, Failure, Recaps};
use crate::games::{Language, Place, Timestamp};
use crate::live::Snapshot;
use crate::store::{self, Slot};
use crate::wording::{lines, say};

const HOURS: RangeInclusive<u8> = 0..=23;
const DEFAULT_HOUR: u8 = 9;

/// Recaps are read no faster than they are posted, which leaves the database to the presses.
static BEING_PREPARED: Semaphore = Semaphore::const_new(3);

pub fn definition() -> CommandDefinition {
    let on = vec![
        required("channel", OptionKind::TextChannel),
        optional("hour", OptionKind::number(HOURS)),
        optional("role", OptionKind::Role),
    ];
    let subcommands = [
        optional("on", OptionKind::Subcommand(on)),
        optional("off", OptionKind::Subcommand(Vec::new())),
    ];
    CommandDefinition::for_managers("announce", subcommands)
}

pub async fn command(
    app: &'static App,
    recaps: &'static RecapSessions,
    caller: &Interaction,
    command: &Command,
) -> Result<Reply> {
    require_manager(caller)?;
    let language = caller.language;
    ensure!(caller.location == Location::Server, refused!(language, "announce-needs-the-bot"));
    if command.subcommand() == "off" {
        recap::update(recaps, caller.place, None, |record, _| record.announcement = None).await?;
        return Ok(Reply::private_text(say!(language, "announce-off")));
    }
    let channel = command.id("channel").context("an announcement came with no channel")?;
    let hour = command.number("hour").filter(|hour| HOURS.contains(hour)).unwrap_or(DEFAULT_HOUR);
    let role = command.id("role");
    // The role @everyone has the server's id.
    ensure!(role != Some(caller.place.0), refused!(language, "announce-not-everyone"));
    let manager = caller.clone();
    Ok(defer(caller, async move {
        let settings = Settings::load(&app.store, &manager).await?;
        let announcement =
            Announcement::new(channel, role, hour, settings.zone.clone(), app.clock.now());
        let has_posted = switch_on(app, recaps, &manager, &settings, &announcement).await?;
        let next = announcement
            .deadline()
            .map(|next| say!(language, "announce-next", time = relative_time(next)));
        let untried = (!has_posted).then(|| say!(language, "announce-untried"));
        let description = describe(language, Some(&announcement));
        Ok(vec![Message::text(lines([Some(description), next, untried]))])
    }))
}

/// Posts today's, which also shows that the bot may post there, and only then saves the announcement.
/// Returns `false` if the channel has had today's already.
async fn switch_on(
    app: &App,
    recaps: &RecapSessions,
    caller: &Interaction,
    settings: &Settings,
    announcement: &Announcement,
) -> Result<bool> {
    let _my_turn = app.locks.acquire(LockName::Recap(caller.place)).await;
    let Announcement { channel, role, .. } = *announcement;
    let today = announcement.day().before(1);
    let record = recaps.catch_up(Slot(caller.place.0)).await?;
    let needs_a_post = !record.is_some_and(|record| record.game().was_posted_in(channel, today));
    if needs_a_post {
        let post = view::recap(
            settings.language,
            today,
            &Recap::read(app, caller.place, today).await?,
            role,
        );
        let turn = app.discord.turn_to_post(app.sessions.shards.share()).await;
        match app.discord.post_in_channel(turn, channel, nonce(channel, today), &post).await {
            Ok(()) => {}
            Err(PostError::Refused) => bail!(refused!(
                caller.language,
                "announce-refused",
                channel = channel_mention(channel)
            )),
            Err(PostError::NotReceived | PostError::Unconfirmed) => {
                bail!(refused!(caller.language, "announce-unanswered"))
            }
        }
    }
    let announcement = announcement.clone();
    let saved = recap::update(recaps, caller.place, caller.server_language, move |record, _| {
        record.note_posted(today, channel);
        record.announcement = Some(announcement.clone());
    });
    saved.await?;
    Ok(needs_a_post)
}

/// For a record whose deadline has come.
pub async fn post_if_due(
    app: &'static App,
    recaps: &'static RecapSessions,
    record: Snapshot<Recaps, ()>,
) -> Result<()> {
    let Some(due) = record.game().announcement.as_ref().filter(|it| it.is_due(app.clock.now()))
    else {
        return Ok(());
    };
    let place = record.saved.place;
    let today = due.day();
    let _being_prepared = BEING_PREPARED.acquire().await?;
    let settings = Settings::of(app.store.saved_settings(place).await?, record.saved.language);
    let recap = Recap::read(app, place, today).await?;

    // A kill loses a post that is claimed and not yet sent, so the wait comes before the claim. A
    // bot that is stopping waits for its tasks.
    let turn = app.discord.turn_to_post(app.sessions.shards.share()).await;
    app.tasks.spawn(async move {
        let claimant = rand::random();
        let Announcement { channel, role, .. } = match claim(recaps, place, today, claimant).await {
            Ok(Some(announcement)) => announcement,
            Ok(None) => return,
            // Its deadline is still saved, and will be found again.
            Err(error) => return warn!("an announcement could not be claimed: {error}"),
        };
        let post = view::recap(settings.language, today, &recap, role);
        let outcome =
            app.discord.post_in_channel(turn, channel, nonce(channel, today), &post).await;
        let settle = move |record: &mut Recaps, now| settle(record, claimant, outcome, now);
        save_after_posting(|| recap::update(recaps, place, None, settle)).await;
    });
    Ok(())
}

/// `None` if the post is someone else's to make, or no longer wanted.
async fn claim(
    recaps: &RecapSessions,
    place: Place,
    day: Day,
    claimant: u64,
) -> store::Result<Option<Announcement>> {
    let save_claim = || {
        recap::update(recaps, place, None, move |record, now| {
            record.announcement.iter_mut().for_each(|it| it.claim(day, claimant, now))
        })
    };
    // A claim whose answer was lost may have been saved, and nobody else would ever post it.
    let record = match save_claim().await {
        Err(_) => save_claim().await?,
        record => record?,
    };
    let announcement = record.and_then(|record| record.game().announcement.clone());
    Ok(announcement.filter(|it| it.claimant() == Some(claimant)))
}

fn settle(record: &mut Recaps, claimant: u64, outcome: Result<(), PostError>, now: Timestamp) {
    let Some(announcement) =
        record.announcement.as_mut().filter(|it| it.claimant() == Some(claimant))
    else {
        return;
    };
    let day = announcement.day();
    let channel = announcement.channel;
    match outcome {
        Ok(()) => {
            announcement.finish(None);
            record.note_posted(day, channel);
        }
        Err(PostError::Refused) => announcement.finish(Some(Failure::Refused)),
        Err(PostError::NotReceived) => announcement.release_claim(now),
        // The claim stands, so that it is not posted again.
        Err(PostError::Unconfirmed) => {}
    }
}

fn nonce(channel: u64, day: Day) -> u64 {
    Slot::of(&[channel, day.0.into()]).0
}

/// Its lines in `/settings`.
pub fn describe(language: Language, announcement: Option<&Announcement>) -> String {
    let Some(announcement) = announcement else { return say!(language, "settings-announce-off") };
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
            time = format!("{:02}:00", announcement.hour)
        )),
        announcement
            .role
            .map(|role| say!(language, "settings-announce-role", role = role_mention(role))),
        announcement.deadline().is_none().then(|| say!(language, "settings-announce-resting")),
        failure,
    ])
}
