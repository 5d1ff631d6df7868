//! Starting and ending a race.

use anyhow::{Result, bail};

use super::live_race::{Races, race_slot, standings};
use crate::discord::components::Message;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Command, Interaction, Permission};
use crate::features::effective_settings::Settings;
use crate::features::failure::{Refused, require_public_replies};
use crate::features::game_messages::{no_such_game, started_by, trigger};
use crate::features::{App, hangman_options, posting, word_lists};
use crate::games::GameId;
use crate::games::hangman::Setup;
use crate::games::race::{DEFAULT_ROUNDS, EndedBy, MINUTES, ROUNDS, Race, RaceSize};
use crate::store::SeenBy;
use crate::wording::race as wording;
use crate::words::Wanted;

pub async fn command(
    app: &'static App,
    races: &'static Races,
    caller: &Interaction,
    command: &Command,
) -> Result<Reply> {
    hangman_options::check(caller, command)?;
    let settings = Settings::load(&app.store, caller).await?;
    let setup = hangman_options::setup(app, caller, command, &settings).await?;
    let rounds = command.number("rounds").filter(|rounds| ROUNDS.contains(rounds));
    let minutes = command.number("minutes").filter(|minutes| MINUTES.contains(minutes));
    let size = RaceSize { rounds: rounds.unwrap_or(DEFAULT_ROUNDS), minutes };
    start(app, races, caller, &settings, size, setup).await
}

pub async fn again(
    app: &'static App,
    races: &'static Races,
    caller: &Interaction,
    size: RaceSize,
    setup: Setup,
) -> Result<Reply> {
    let start = async {
        let settings = Settings::load(&app.store, caller).await?;
        start(app, races, caller, &settings, size, setup).await
    };
    posting::play_again(app, caller, &races.races, race_slot, start).await
}

async fn start(
    app: &'static App,
    races: &'static Races,
    caller: &Interaction,
    settings: &Settings,
    size: RaceSize,
    setup: Setup,
) -> Result<Reply> {
    require_public_replies(caller)?;
    let channel = SeenBy::Channel(caller.channel);
    let wanted = Wanted { count: size.rounds.into(), ..Wanted::ONE };
    let seen = app.store.seen(channel).await?;
    let drawn = word_lists::draw(app, caller, settings, &setup, wanted, seen).await?;

    let _counted = posting::admit_host(app, caller).await?;
    let now = app.clock.now();
    let race = Race::new(
        caller.player.clone(),
        setup,
        size,
        drawn.puzzles,
        now + size.open_for().unwrap_or(app.sessions.wait_for_players()),
    );
    let new = started_by(caller, settings.language, race);
    let slot = race_slot(new.id);
    let race = races.races.find_or_start(slot, trigger(caller), new).await?;
    word_lists::note_seen(app, channel, caller.place, drawn.seen);
    let message = standings(&app.store, &race).await?.render(&race, now);
    Ok(posting::post_or_withdraw(&races.races, slot, caller, message)
        .and_tell_privately(settings.language_tip(caller)))
}

pub async fn end(app: &App, races: &Races, caller: &Interaction, id: GameId) -> Result<Reply> {
    let Some(race) = races.current(app, id).await? else {
        return no_such_game(app, caller, "race-over", Message::v2_text).await;
    };
    let standings = standings(&app.store, &race).await?;
    let by = match caller.has(Permission::ManageMessages) {
        true => EndedBy::Moderator(caller.player.id),
        false => EndedBy::Member(caller.player.id),
    };
    // Asked of memory first, so that someone who may not end the race cannot hold it up either.
    let (refusal, message) = match race.game().may_end(by, &standings.field()) {
        Err(why) => (Some(why), standings.render(&race, app.clock.now())),
        Ok(()) => {
            let ended = races.end(app, &race, by, trigger(caller)).await?;
            (ended.refusal, standings.render(&ended, app.clock.now()))
        }
    };
    if let Some(why) = refusal {
        bail!(Refused::new(wording::refusal(caller.language, why)).and_refresh_pressed(message));
    }
    Ok(Reply::update_game(message))
}
