//! What a player does on the page, checked as a Discord client would check it.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::view::commands_in;
use super::world::{Member, World};
use crate::fake::limits::{components, list};
use crate::fake::{Answer, Channel, bot_user, snowflake};

const FAILED: &str = "This interaction failed: the bot did not answer within 3 seconds.";
const OPENED_A_FORM: u64 = 9;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    /// With `focused`, it is still being typed and wants suggestions.
    Command {
        line: String,
        options: Map<String, Value>,
        focused: Option<String>,
    },
    Press {
        message: String,
        custom_id: String,
        values: Vec<String>,
    },
    Submit {
        form: String,
        values: Vec<String>,
    },
}

/// Returns what the page must show besides messages: `choices` or a `form`.
pub async fn perform(
    world: &World,
    member: &Member,
    channel: Channel,
    action: Action,
) -> Result<Value> {
    world.ensure_the_bot_is_up()?;
    let person = &member.person;
    let answer = match action {
        Action::Command { line, options, focused } => {
            let commands = commands_in(world, member, channel);
            let command = commands.iter().find(|command| command["line"] == line);
            let declared =
                list(&command.with_context(|| format!("There is no /{line} here."))?["options"]);
            let mut checked = json!({});
            for option in declared {
                let name = option["name"].as_str().unwrap_or_default();
                match options.get(name) {
                    Some(given) => {
                        checked[name] = check(world, option, given)
                            .with_context(|| format!("The option {name}"))?
                    }
                    None => ensure!(
                        option["required"] != true || focused.is_some(),
                        "/{line} needs the option {name}."
                    ),
                }
            }
            if let Some(focused) = focused {
                return Ok(
                    json!({"choices": person.try_suggest(channel, &line, &checked, &focused).await.context(FAILED)?}),
                );
            }
            person.try_command(channel, &line, &checked).await
        }
        Action::Press { message, custom_id, values } => {
            let id = message.parse()?;
            let stored = world.discord.state().messages.get(&id).cloned();
            let stored =
                stored.filter(|it| it.is_seen_by(person.id)).context("That message is gone.")?;
            // It may have changed on its way to the page, so the control need not still be on it.
            let kind = if values.is_empty() { 2 } else { 3 };
            let data = json!({"component_type": kind, "custom_id": custom_id, "values": values});
            ensure!(stored.channel.id == channel.id, "That message is in another channel.");
            person.press_with(&world.discord.message(id), data).await
        }
        Action::Submit { form, values } => {
            let opened =
                world.forms.lock().unwrap().remove(&form).context("That form is closed.")?;
            opened.try_submit(&Vec::from_iter(values.iter().map(String::as_str))).await
        }
    };
    Ok(form_of(world, answer.context(FAILED)?))
}

fn form_of(world: &World, answer: Answer) -> Value {
    let (OPENED_A_FORM, form) = answer.callback() else { return json!({}) };
    let id = snowflake().to_string();
    world.forms.lock().unwrap().insert(id.clone(), answer);
    let fields: Vec<_> = components(&form).into_iter().filter(|part| part["type"] == 4).collect();
    json!({"form": {"id": id, "title": form["title"], "fields": fields}})
}

/// What the fake takes for an option that was `given` as text, or as an upload.
fn check(world: &World, option: &Value, given: &Value) -> Result<Value> {
    let text = given.as_str().unwrap_or_default();
    let value = match option["type"].as_u64() {
        Some(4) => {
            let bound = |name: &str, otherwise| option[name].as_i64().unwrap_or(otherwise);
            let (least, most) = (bound("min_value", -(1 << 53)), bound("max_value", 1 << 53));
            let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
            json!(number.with_context(|| format!("give a whole number from {least} to {most}."))?)
        }
        Some(5) => json!(text == "true"),
        Some(6) if bot_user()["id"] == text => bot_user(),
        Some(6) => world.member(text)?.person.user(),
        Some(7) => {
            let channel =
                world.discord.state().channels.iter().copied().find(|it| it.id.to_string() == text);
            let mut channel = channel.context("pick a channel.")?.json();
            channel["app_permissions"] = json!("0");
            channel
        }
        Some(8) => {
            world.roles.iter().find(|role| role["id"] == text).context("pick a role.")?.clone()
        }
        Some(11) if given["id"].is_string() => given.clone(),
        Some(11) => bail!("attach a file."),
        _ => {
            ensure!(text.chars().count() <= 6000, "give at most 6,000 characters.");
            json!(text)
        }
    };
    let choices = list(&option["choices"]);
    ensure!(
        choices.is_empty() || choices.iter().any(|choice| choice["value"] == value),
        "pick one of its choices."
    );
    Ok(value)
}
