//! `/announce`, and what `/settings` says of it.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};

use super::Announcements;
use crate::app::{Request, refused, zones};
use crate::discord::commands::{CommandDefinition, OptionKind, optional, required};
use crate::discord::components::Message;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Command, Location};
use crate::discord::markdown::{channel_mention, relative_time, role_mention};
use crate::games::Language;
use crate::games::daily::{Announcement, Failure};
use crate::store::SavedSettings;
use crate::wording::{lines, say};

const HOURS: RangeInclusive<u8> = 0..=23;
const DEFAULT_HOUR: u8 = 9;

impl Announcements {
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
                request.app.store.save_settings(request.place, &changes, false).await?;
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
    let time = format!("{:02}:00 (`{}`)", announcement.hour, announcement.zone.name());
    let role = announcement.role.map(role_mention);
    lines([
        Some(say!(language, "settings-announce", channel = channel, time = time)),
        role.map(|role| say!(language, "settings-announce-role", role = role)),
        announcement.deadline().is_none().then(|| say!(language, "settings-announce-resting")),
        failure,
    ])
}
