use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Path, Request, State as Shared};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Json, Response};
use axum::routing::get;
use serde_json::{Value, json};

use super::limits::{self, list, require};
use super::message::THINKING;
use super::snowflake;
use super::{APPLICATION, Discord, State, TOKEN};

pub struct Refusal {
    status: u16,
    code: u32,
    why: String,
    is_the_bots_fault: bool,
}

/// A broken limit is an "Invalid Form Body".
impl From<String> for Refusal {
    fn from(why: String) -> Self {
        Self { status: 400, code: 50035, why, is_the_bots_fault: true }
    }
}

pub fn refuse<T>(status: u16, code: u32, why: &str) -> Result<T, Refusal> {
    Err(Refusal { status, code, why: why.to_owned(), is_the_bots_fault: true })
}

/// A refusal that the bot could not have foreseen.
pub fn mishap<T>(status: u16, code: u32, why: &str) -> Result<T, Refusal> {
    Err(Refusal { status, code, why: why.to_owned(), is_the_bots_fault: false })
}

pub fn routes() -> Router<Discord> {
    let download =
        async |Shared(discord): Shared<Discord>, Path(id): Path<u64>, headers: HeaderMap| {
            headers.get("user-agent").ok_or(StatusCode::FORBIDDEN)?;
            discord.state().uploads.remove(&id).ok_or(StatusCode::NOT_FOUND)
        };
    let dated = async |discord: Shared<Discord>, request| {
        let response = serve(&discord, request).await;
        ([("date", httpdate::fmt_http_date(discord.now()))], response)
    };
    Router::new()
        .route("/attachments/{id}", get(download))
        .fallback(dated)
        .layer(DefaultBodyLimit::max(25 << 20))
}

async fn serve(discord: &Discord, request: Request) -> Response {
    let (method, uri, headers) =
        (request.method().clone(), request.uri().clone(), request.headers().clone());
    let path: Vec<&str> = uri.path().trim_start_matches("/api/v10/").split('/').collect();
    let body = read_body(discord, request).await.unwrap_or_default();
    let outcome = if matches!(path[0], "interactions" | "webhooks" | "channels") {
        if let Some(failure) = cross_the_network(discord).await {
            return failure;
        }
        let with_response = uri.query().is_some_and(|query| query.contains("with_response=true"));
        by_interaction(&mut discord.state(), method.as_str(), &path, body, with_response)
    } else if headers.get("authorization").is_some_and(|given| *given == format!("Bot {TOKEN}")) {
        if let Some(wait) = discord.state().limits.remove(path[0]) {
            return answer(
                429,
                json!({"message": "not now", "retry_after": wait, "global": false}),
            );
        }
        by_bot(discord, method.as_str(), &path, body)
    } else {
        return answer(401, json!({"code": 0, "message": "401: Unauthorized"}));
    };
    match outcome {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(body) => answer(200, body),
        Err(Refusal { status, code, why, is_the_bots_fault }) => {
            if is_the_bots_fault {
                discord.state().faults.push(format!("{method} {uri}: {why}"));
            }
            answer(status, json!({"code": code, "message": why}))
        }
    }
}

/// A request's JSON. The files of a multipart one are kept, and listed in its message.
async fn read_body(discord: &Discord, request: Request) -> Option<Value> {
    if !request.headers().get("content-type")?.as_bytes().starts_with(b"multipart/") {
        return serde_json::from_slice(&Bytes::from_request(request, &()).await.ok()?).ok();
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    let (mut json, mut files) = (Value::Null, Vec::new());
    while let Some(part) = parts.next_field().await.ok()? {
        let (name, filename) = (part.name()?.to_owned(), part.file_name().map(str::to_owned));
        let bytes = part.bytes().await.ok()?;
        if name == "payload_json" {
            json = serde_json::from_slice(&bytes).ok()?;
        } else if name == format!("files[{}]", files.len()) {
            let id = snowflake();
            files.push(json!({"id": id.to_string(), "name": filename?, "size": bytes.len()}));
            discord.state().files.insert(id, bytes.into());
        }
    }
    let message = if json["data"].is_object() { &mut json["data"] } else { &mut json };
    message["files"] = files.into();
    Some(json)
}

fn answer(status: u16, body: Value) -> Response {
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

async fn cross_the_network(discord: &Discord) -> Option<Response> {
    let delay = {
        let mut state = discord.state();
        state.requests += 1;
        state.in_flight += 1;
        state.most_in_flight = state.most_in_flight.max(state.in_flight);
        let delay = state.delays.pop_front();
        state.delays.extend(delay);
        delay
    };
    if let Some(delay) = delay {
        tokio::time::sleep(delay).await;
    }
    let mut state = discord.state();
    state.in_flight -= 1;
    let status = state.failures.pop_front()?;
    let global = state.limits_are_global;
    Some(answer(
        status,
        json!({"code": state.failure_code, "message": "not now", "retry_after": 0.3, "global": global}),
    ))
}

fn by_bot(discord: &Discord, method: &str, path: &[&str], body: Value) -> Result<Value, Refusal> {
    let mut state = discord.state();
    Ok(match (method, path) {
        ("GET", ["oauth2", "applications", "@me"]) => {
            state.clock_readings += 1;
            let mut application = json!({
                "id": APPLICATION.to_string(), "name": "Parlor", "interactions_endpoint_url": null,
                "integration_types_config": if state.user_install { json!({"0": {}, "1": {}}) } else { json!({"0": {}}) },
            });
            application.as_object_mut().unwrap().extend(state.portal.clone());
            application
        }
        ("GET", ["applications", _, "commands"]) => {
            let entry_point = state.has_activities.then(|| json!({"name": "launch", "type": 4}));
            state.commands.iter().cloned().chain(entry_point).collect()
        }
        ("PUT", ["applications", _, "commands"]) if state.has_activities => {
            return mishap(400, 50240, "the entry-point command cannot be removed in bulk");
        }
        ("GET", ["gateway", "bot"]) => json!({
            "url": discord.gateway_url(), "shards": 1,
            "session_start_limit": {
                "total": 1000, "remaining": 1000 - state.logins, "reset_after": 60_000, "max_concurrency": 1,
            },
        }),
        ("PUT", ["applications", _, "commands"]) => {
            list(&body).iter().try_for_each(limits::command)?;
            state.commands = list(&body).to_vec();
            let with_id = |(command, id): (&Value, u64)| json!({"id": id.to_string(), "name": command["name"], "options": command["options"]});
            list(&body).iter().zip(1..).map(with_id).collect()
        }
        _ => return refuse(404, 0, "no such route"),
    })
}

fn by_interaction(
    state: &mut State,
    method: &str,
    path: &[&str],
    body: Value,
    with_response: bool,
) -> Result<Value, Refusal> {
    if let ("POST", ["channels", channel, "messages"]) = (method, path) {
        return state.post_in_channel(channel.parse().unwrap(), body);
    }
    if let ["channels", _, "messages", message] = path {
        let allowed = state.lenient && method == "PATCH";
        return if allowed {
            state.edit(message.parse().ok(), body).map(|id| state.message_json(id))
        } else {
            refuse(403, 50001, "the bot has no permissions")
        };
    }
    let id = path[2].rsplit('-').next().and_then(|id| id.parse().ok()).unwrap_or(0);
    let Some(asked) = state.asked.get(&id) else { return refuse(401, 50027, "an unknown token") };
    let answered = asked.callback.is_some();
    let original = asked.original;
    match (method, path) {
        ("POST", ["interactions", _, _, "callback"]) if asked.answer_lost => {
            mishap(400, 40060, "already answered")
        }
        ("POST", ["interactions", _, _, "callback"]) if state.has_a_rival => {
            let asked = state.asked.get_mut(&id).unwrap();
            asked.callback = Some((4, Value::Null));
            asked.answered.take().map(|answered| answered.send(()));
            mishap(400, 40060, "already answered")
        }
        ("POST", ["interactions", _, _, "callback"]) if answered => {
            refuse(400, 40060, "a second callback")
        }
        ("POST", ["interactions", _, _, "callback"]) => {
            call_back(state, id, body)?;
            let posted = state.asked[&id].original.filter(|_| with_response);
            Ok(posted
                .map_or(Value::Null, |id| json!({"resource": {"message": state.message_json(id)}})))
        }
        _ if !answered => refuse(404, 10015, "a token was used before its callback"),
        ("POST", ["webhooks", _, _]) => {
            state.post(id, body).map(|message| state.message_json(message))
        }
        ("PATCH", ["webhooks", _, _, "messages", "@original" | "%40original"]) => {
            state.edit(original, body).map(|message| state.message_json(message))
        }
        ("PATCH", ["webhooks", _, _, "messages", message]) => {
            state.edit(message.parse().ok(), body).map(|message| state.message_json(message))
        }
        _ => refuse(404, 0, "no such route"),
    }
}

fn call_back(state: &mut State, id: u64, mut body: Value) -> Result<(), Refusal> {
    let kind = body["type"].as_u64().unwrap_or(0);
    let data = body["data"].take();
    let asked = &state.asked[&id];
    if asked.sent.elapsed() > Duration::from_secs(3) {
        return refuse(404, 10062, "a callback after more than 3 seconds");
    }
    let allowed: &[u64] = match (asked.kind, asked.source) {
        (2, _) => &[4, 5, 9],
        (3, _) => &[4, 5, 6, 7, 9],
        (4, _) => &[8],
        (_, Some(_)) => &[4, 5, 6, 7],
        (_, None) => &[4, 5],
    };
    require(allowed.contains(&kind), "a callback that fits the interaction")?;
    let (original, kept) = match kind {
        4 => (Some(state.post(id, data)?), Value::Null),
        5 => (Some(state.post(id, thinking(&data))?), Value::Null),
        6 => (asked.source, Value::Null),
        7 => (Some(state.edit(asked.source, data)?), Value::Null),
        8 => (limits::choices(&data["choices"]).map(|()| None)?, data),
        _ => (limits::form(&data).map(|()| None)?, data),
    };
    let asked = state.asked.get_mut(&id).unwrap();
    (asked.original, asked.callback) = (original, Some((kind, kept)));
    asked.answered.take().map(|answered| answered.send(()));
    if state.answers_to_lose > 0 {
        (state.answers_to_lose, asked.answer_lost) = (state.answers_to_lose - 1, true);
        return mishap(502, 0, "Bad Gateway");
    }
    Ok(())
}

fn thinking(data: &Value) -> Value {
    json!({"content": THINKING, "flags": data["flags"], "allowed_mentions": {"parse": []}})
}
