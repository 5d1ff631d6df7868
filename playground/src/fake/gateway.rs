use axum::Router;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::Uri;
use axum::routing::get;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::person::bot_user;
use super::{APPLICATION, Discord, TOKEN, snowflake};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// The ways in which a connection can end.
#[derive(Debug, Clone, Copy)]
pub enum Drop {
    Code(u16),
    CloseWithoutCode,
    Cut,
}

pub enum Outgoing {
    Event(&'static str, String),
    Packet(Value),
    Drop(Drop),
}

pub fn routes() -> Router<Discord> {
    let accept = async |State(discord): State<Discord>, uri: Uri, upgrade: WebSocketUpgrade| {
        upgrade.on_upgrade(move |socket| converse(discord, socket, uri))
    };
    Router::new().route("/gateway", get(accept)).route("/gateway/resume", get(accept))
}

impl Discord {
    pub fn gateway_url(&self) -> String {
        format!("{}/gateway", self.url.replace("http", "ws"))
    }

    /// Sends an event on the shard that serves `server`.
    pub fn dispatch(&self, name: &'static str, data: &Value, server: Option<u64>) {
        self.dispatch_text(name, data.to_string(), server);
    }

    pub(super) fn dispatch_text(&self, name: &'static str, data: String, server: Option<u64>) {
        let event = Outgoing::Event(name, data);
        let state = self.state();
        let shard = (server.unwrap_or(0) >> 22) % state.shard_count;
        // As with Discord, an event is lost if no bot is there.
        state.sockets.get(&shard).map(|socket| socket.send(event));
    }

    /// Does `work`, in which another process may log in, and then goes back to the one before it.
    pub async fn with_another_process(&self, work: impl Future) {
        let sockets = self.state().sockets.clone();
        work.await;
        self.state().sockets = sockets;
    }

    pub fn drop_connection(&self, how: Drop) {
        let socket = self.state().sockets.remove(&0).expect("a connection");
        socket.send(Outgoing::Drop(how)).ok();
    }

    /// Returns once the bot has read the close frame and answered it.
    pub async fn close_connection(&self, how: Drop) {
        let socket = self.state().sockets[&0].clone();
        self.drop_connection(how);
        super::until(|| socket.is_closed(), || "the bot's close frame".into()).await;
    }
}

async fn converse(discord: Discord, mut socket: WebSocket, uri: Uri) {
    let (outbox, mut queue) = mpsc::unbounded_channel();
    outbox.send(Outgoing::Packet(json!({"op": 10, "d": {"heartbeat_interval": 41_250}}))).ok();
    let mut sequence = 0;
    loop {
        let frame = tokio::select! {
            Some(outgoing) = queue.recv() => match outgoing {
                Outgoing::Event(name, data) => {
                    sequence += 1;
                    Message::text(format!(r#"{{"t":"{name}","s":{sequence},"op":0,"d":{data}}}"#))
                }
                Outgoing::Packet(packet) => Message::text(packet.to_string()),
                Outgoing::Drop(Drop::Code(code)) => Message::Close(Some(CloseFrame { code, reason: "Closed, for a reason".into() })),
                Outgoing::Drop(Drop::CloseWithoutCode) => Message::Close(None),
                Outgoing::Drop(Drop::Cut) => return,
            },
            incoming = socket.recv() => {
                match incoming {
                    Some(Ok(Message::Text(text))) => hear(&discord, &uri, &serde_json::from_str(&text).unwrap(), &outbox),
                    Some(Ok(_)) => {}
                    _ => return,
                }
                continue;
            }
        };
        if socket.send(frame).await.is_err() {
            return;
        }
    }
}

fn hear(discord: &Discord, uri: &Uri, packet: &Value, outbox: &mpsc::UnboundedSender<Outgoing>) {
    let mut state = discord.state();
    let data = &packet["d"];
    let say = |outgoing| drop(outbox.send(outgoing));
    match packet["op"].as_u64() {
        Some(1) => say(Outgoing::Packet(json!({"op": 11}))),
        Some(2) => {
            state.logins += 1;
            if let Some(code) = state.close_logins_with {
                return say(Outgoing::Drop(Drop::Code(code)));
            }
            if data["token"].as_str().unwrap().trim_start_matches("Bot ") != TOKEN {
                return say(Outgoing::Drop(Drop::Code(4004)));
            }
            if data["intents"].as_u64().unwrap() & PRIVILEGED_INTENTS != 0 {
                return say(Outgoing::Drop(Drop::Code(4014)));
            }
            let shard = data["shard"][0].as_u64().unwrap();
            let session = snowflake().to_string();
            let unavailable = |server: &u64| json!({"id": server.to_string(), "unavailable": true});
            let servers: Vec<Value> = state.servers.iter().map(unavailable).collect();
            let ready = json!({
                "v": 10, "user": bot_user(), "guilds": servers, "session_id": session, "shard": data["shard"],
                "resume_gateway_url": discord.gateway_url() + "/resume",
                "application": {"id": APPLICATION.to_string(), "flags": 0},
            });
            say(Outgoing::Event("READY", ready.to_string()));
            if state.close_after_ready {
                say(Outgoing::Drop(Drop::Code(4000)));
            }
            for server in &servers {
                say(Outgoing::Event("GUILD_CREATE", json!({"id": server["id"]}).to_string()));
            }
            state.shard_count = data["shard"][1].as_u64().unwrap();
            state.sessions.insert(session, shard);
            state.sockets.insert(shard, outbox.clone());
        }
        Some(6) if uri.path() != "/gateway/resume" => {
            state.faults.push("a resume at the wrong address".into())
        }
        Some(6) if let Some(code) = state.close_resumes_with => {
            state.resumes += 1;
            say(Outgoing::Drop(Drop::Code(code)));
        }
        Some(6) => match state.sessions.get(data["session_id"].as_str().unwrap()).copied() {
            Some(shard) => {
                say(Outgoing::Event("RESUMED", "{}".into()));
                state.resumes += 1;
                state.sockets.insert(shard, outbox.clone());
            }
            None => say(Outgoing::Packet(json!({"op": 9, "d": false}))),
        },
        _ => {}
    }
}
