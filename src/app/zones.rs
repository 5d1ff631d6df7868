//! The option `timezone`.

use anyhow::{Context, Result};

use super::{Request, refused};
use crate::discord::components::{Choice, MOST_CHOICES};
use crate::discord::interaction::Command;
use crate::games::daily::Zone;

/// In a suggestion's name, which a client may send in place of its value.
const BEFORE_LOCAL_TIME: &str = " · ";

pub fn asked_for(request: &Request, command: &Command) -> Result<Option<Zone>> {
    let name = command.text("timezone").and_then(|typed| typed.split(BEFORE_LOCAL_TIME).next());
    let unknown = || refused!(request.language, "unknown-timezone");
    name.map(|name| Zone::named(name).with_context(unknown)).transpose()
}

pub fn suggest(request: &Request, command: &Command) -> Vec<Choice> {
    let now = request.now();
    let choice = |zone: Zone| Choice {
        name: [&zone.name(), BEFORE_LOCAL_TIME, &zone.time_at(now)].concat(),
        value: zone.name(),
    };
    Zone::like(command.being_typed().1, now).into_iter().take(MOST_CHOICES).map(choice).collect()
}
