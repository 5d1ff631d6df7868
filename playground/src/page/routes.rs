//! The page's files, and the requests that its script makes.

use std::sync::Arc;

use anyhow::{Context, anyhow};
use axum::body::Body;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE,
};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use futures_util::TryStreamExt;
use serde::Deserialize;
use serde_json::{Value, json};

use super::actions::{self, Action};
use super::view::{Screen, commands_in};
use super::world::{Member, World};
use crate::fake::Channel;

const LARGEST_UPLOAD: usize = 10 << 20;
const SCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: [(&str, &str, &str); 9] = [
    ("/", "text/html; charset=utf-8", include_str!("../../page/index.html")),
    ("/style.css", "text/css; charset=utf-8", include_str!("../../page/style.css")),
    ("/composer.js", SCRIPT, include_str!("../../page/composer.js")),
    ("/dialogs.js", SCRIPT, include_str!("../../page/dialogs.js")),
    ("/elements.js", SCRIPT, include_str!("../../page/elements.js")),
    ("/main.js", SCRIPT, include_str!("../../page/main.js")),
    ("/messages.js", SCRIPT, include_str!("../../page/messages.js")),
    ("/server.js", SCRIPT, include_str!("../../page/server.js")),
    ("/suggestions.js", SCRIPT, include_str!("../../page/suggestions.js")),
];
const ONLY_OUR_OWN: &str = "default-src 'self'; img-src data:; frame-ancestors 'none'";

type Shared = State<Arc<World>>;
type Outcome<T = Json<Value>> = Result<T, Complaint>;

/// Words for the page to show.
struct Complaint(anyhow::Error);

impl From<anyhow::Error> for Complaint {
    fn from(error: anyhow::Error) -> Self {
        Self(error)
    }
}

impl IntoResponse for Complaint {
    fn into_response(self) -> Response {
        (StatusCode::UNPROCESSABLE_ENTITY, format!("{:#}", self.0)).into_response()
    }
}

pub fn all(world: Arc<World>) -> Router {
    let with_file =
        |routes: Router<_>, (path, kind, content): (&str, &'static str, &'static str)| {
            let headers = [
                (CONTENT_TYPE, kind),
                (CONTENT_SECURITY_POLICY, ONLY_OUR_OWN),
                (CACHE_CONTROL, "no-store"),
            ];
            routes.route(path, get(async move || (headers, content)))
        };
    FILES
        .into_iter()
        .fold(Router::new(), with_file)
        .route("/players", post(save_player))
        .route("/players/{player}/screen", get(watch))
        .route("/players/{player}/rooms/{room}", get(commands).post(act))
        .route("/files", post(upload))
        .route("/files/{id}", get(download))
        .route("/next-day", post(async |State(world): Shared| done(world.next_day().await)))
        .route("/restart", post(async |State(world): Shared| done(world.restart_bot().await)))
        .with_state(world)
}

fn done(result: anyhow::Result<()>) -> Outcome {
    Ok(result.map(|()| Json(json!({})))?)
}

/// Someone unknown, as after a restart of the playground, becomes the first player.
async fn watch(
    State(world): Shared,
    Path(player): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.on_upgrade(async move |mut socket: WebSocket| {
        let mut changes = world.discord.state().changes.subscribe();
        let mut screen = Screen::default();
        loop {
            let member = world.member(&player).unwrap_or_else(|_| world.members()[0].clone());
            let update = Message::text(screen.update(&world, &member).to_string());
            socket.send(update).await.ok();
            tokio::select! {
                _ = changes.changed() => {}
                _closed = socket.recv() => return,
            }
        }
    })
}

fn whereabouts(
    world: &World,
    (player, room): &(String, String),
) -> anyhow::Result<(Member, Channel)> {
    let member = world.member(player)?;
    let found = world.rooms_of(&member).into_iter().find(|it| it.channel.id.to_string() == *room);
    Ok((member, found.context("There is no such channel. Reload the page.")?.channel))
}

async fn commands(State(world): Shared, Path(path): Path<(String, String)>) -> Outcome {
    let (member, channel) = whereabouts(&world, &path)?;
    Ok(Json(commands_in(&world, &member, channel).into()))
}

async fn act(
    State(world): Shared,
    Path(path): Path<(String, String)>,
    Json(action): Json<Action>,
) -> Outcome {
    let (member, channel) = whereabouts(&world, &path)?;
    Ok(Json(actions::perform(&world, &member, channel, action).await?))
}

#[derive(Deserialize)]
struct Profile {
    id: Option<String>,
    name: String,
    locale: String,
}

async fn save_player(State(world): Shared, Json(profile): Json<Profile>) -> Outcome {
    let id = world.save_player(profile.id.as_deref(), &profile.name, &profile.locale)?;
    Ok(Json(json!({"id": id.to_string()})))
}

/// It reads to the end even past the limit, since a browser shows no answer that comes before that.
async fn upload(State(world): Shared, body: Body) -> Outcome {
    let mut chunks = body.into_data_stream();
    let mut bytes = Vec::new();
    while let Some(chunk) = chunks.try_next().await.context("The upload broke off")? {
        if bytes.len() <= LARGEST_UPLOAD {
            bytes.extend(chunk);
        }
    }
    if bytes.len() > LARGEST_UPLOAD {
        return Err(
            anyhow!("That file is over Discord's limit of 10 MiB, so nothing was sent.").into()
        );
    }
    Ok(Json(world.discord.upload(bytes)))
}

async fn download(State(world): Shared, Path(id): Path<u64>) -> Outcome<Response> {
    let bytes = world.discord.state().files.get(&id).cloned().context("There is no such file.")?;
    Ok(([(CONTENT_DISPOSITION, "attachment")], bytes).into_response())
}
