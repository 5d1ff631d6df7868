//! The playground's people and places.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::bot::Bot;
use crate::fake::{Answer, Channel, Discord, Person, snowflake};

/// Discord's, each with its name for itself.
pub const LOCALES: [(&str, &str); 11] = [
    ("en-US", "English"),
    ("de", "Deutsch"),
    ("es-ES", "Español"),
    ("fr", "Français"),
    ("it", "Italiano"),
    ("pl", "Polski"),
    ("pt-BR", "Português"),
    ("ru", "Русский"),
    ("tr", "Türkçe"),
    ("uk", "Українська"),
    ("ja", "日本語"),
];
const LONGEST_NAME: usize = 32;
const MOST_PLAYERS: usize = 100;

pub struct World {
    pub discord: Discord,
    pub roles: Vec<Value>,
    shared_rooms: [Room; 3],
    members: Mutex<Vec<Member>>,
    /// The interactions whose forms are open, by the number that the page has for each.
    pub forms: Mutex<HashMap<String, Answer>>,
    bot: tokio::sync::Mutex<Bot>,
}

#[derive(Clone, Copy)]
pub struct Room {
    pub name: &'static str,
    pub channel: Channel,
}

#[derive(Clone)]
pub struct Member {
    pub person: Person,
    dm_with_the_bot: Channel,
}

impl World {
    pub async fn start(binary: PathBuf) -> Result<Arc<Self>> {
        let discord = Discord::start().await;
        let games = Channel::new();
        let shared_rooms = [
            Room { name: "#games", channel: games },
            Room { name: "#lounge", channel: Channel { id: snowflake(), ..games } },
            Room { name: "Group DM", channel: Channel { has_bot: false, ..Channel::direct() } },
        ];
        {
            let mut state = discord.state();
            state.user_install = true;
            state.servers.extend(games.server);
            state.channels.extend(shared_rooms.map(|room| room.channel));
        }
        let mut manager = discord.moderator();
        manager.name = "Ana".into();
        let people = [manager.clone(), discord.person("Ben"), discord.person("Cleo")];
        let world = Arc::new(Self {
            roles: vec![
                Discord::role(snowflake(), "Players", true),
                Discord::role(snowflake(), "Staff", false),
            ],
            shared_rooms,
            members: Mutex::new(people.map(Member::new).into()),
            forms: Mutex::default(),
            bot: Bot::new(binary)?.into(),
            discord,
        });
        world.restart_bot().await?;
        manager.try_command(games, "play", &Value::Null).await.context("the bot posted no menu")?;
        Ok(world)
    }

    pub fn members(&self) -> MutexGuard<'_, Vec<Member>> {
        self.members.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn member(&self, id: &str) -> Result<Member> {
        let found =
            self.members().iter().find(|member| member.person.id.to_string() == id).cloned();
        found.context("There is no such player. Reload the page.")
    }

    pub fn rooms_of(&self, member: &Member) -> [Room; 4] {
        let [games, lounge, group] = self.shared_rooms;
        [games, lounge, Room { name: "DM with Parlor", channel: member.dm_with_the_bot }, group]
    }

    /// Changes the player `id`, or adds one. Returns their id.
    pub fn save_player(&self, id: Option<&str>, name: &str, locale: &str) -> Result<u64> {
        let name = name.trim();
        ensure!(
            (1..=LONGEST_NAME).contains(&name.chars().count()),
            "A name has 1 to {LONGEST_NAME} characters."
        );
        let (locale, _) = LOCALES
            .into_iter()
            .find(|(code, _)| *code == locale)
            .context("There is no such language.")?;
        let mut member =
            id.map_or_else(|| Ok(Member::new(self.discord.person(name))), |id| self.member(id))?;
        (member.person.name, member.person.locale) = (name.into(), locale);
        let id = member.person.id;
        let mut members = self.members();
        if let Some(known) = members.iter_mut().find(|known| known.person.id == id) {
            *known = member;
        } else {
            ensure!(
                members.len() < MOST_PLAYERS,
                "The playground has room for {MOST_PLAYERS} players."
            );
            members.push(member);
        }
        self.tell_pages();
        Ok(id)
    }

    pub fn ensure_the_bot_is_up(&self) -> Result<()> {
        ensure!(
            self.bot.try_lock().is_ok(),
            "The bot is restarting, so that was not sent. Try again in a moment."
        );
        ensure!(
            self.discord.is_connected(0),
            "The bot has stopped, so that was not sent. Press Restart bot."
        );
        Ok(())
    }

    pub async fn restart_bot(&self) -> Result<()> {
        self.bot.lock().await.restart(&self.discord).await
    }

    pub async fn next_day(&self) -> Result<()> {
        self.ensure_the_bot_is_up()?;
        let readings = self.discord.state().clock_readings;
        self.discord.set_clock(self.discord.now() + Duration::from_hours(24));
        self.tell_pages();
        // A bot that is told that it has resumed reads the clock, and a real reconnection would drop presses.
        self.discord.dispatch("RESUMED", &json!({}), None);
        let has_read = async {
            while self.discord.state().clock_readings == readings {
                sleep(Duration::from_millis(5)).await;
            }
        };
        timeout(Duration::from_secs(3), has_read)
            .await
            .context("It is the next day, but the bot has yet to notice.")
    }

    fn tell_pages(&self) {
        self.discord.state().changes.send_replace(());
    }
}

impl Member {
    fn new(person: Person) -> Self {
        Self { person, dm_with_the_bot: Channel::direct() }
    }

    pub fn is_a_manager(&self) -> bool {
        const MANAGE_SERVER: u64 = 1 << 5;
        self.person.permissions & MANAGE_SERVER != 0
    }
}
