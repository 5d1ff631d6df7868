//! Starting a match, by the command or by "Play again".

use anyhow::{Result, bail, ensure};
use futures_util::future::OptionFuture;

use super::challenges::{COUNTED_FOR, Limit, MOST_REPEATS, MOST_WAITING, Sent};
use super::ids::Rematch;
use super::matches::{Rps, match_slot};
use super::view;
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Command, Interaction, Location};
use crate::features::effective_settings::Settings;
use crate::features::failure::{Refused, refused, require_public_replies};
use crate::features::game_messages::{rendered, started_by, trigger};
use crate::features::{App, posting};
use crate::games::rps::{BotMatch, Duel, Knockout, Match, MindReaderMatch, Refusal, Rules};
use crate::games::{Game, GameId, Language, Player, PlayerId};
use crate::wording::rps::refusal;

enum Against {
    Bot,
    MindReader,
    Person(Player),
    Anyone,
    Everyone,
}

impl Against {
    fn is_the_bot(&self) -> bool {
        matches!(self, Self::Bot | Self::MindReader)
    }
}

pub async fn command(
    app: &'static App,
    rps: &'static Rps,
    caller: &Interaction,
    command: &Command,
) -> Result<Reply> {
    let rules = Rules::new(command.number("best-of"), command.parsed("variant"));
    let against = against(app, caller, command, rules)?;
    start(app, rps, caller, against, rules).await
}

pub async fn again(
    app: &'static App,
    rps: &'static Rps,
    caller: &Interaction,
    rules: Rules,
    rematch: Rematch,
) -> Result<Reply> {
    let against = match rematch {
        Rematch::Bot => Against::Bot,
        Rematch::MindReader => Against::MindReader,
        Rematch::Anyone => Against::Anyone,
        Rematch::Everyone => Against::Everyone,
        Rematch::Duel { game, players: [one, other] | [other, one] } if one == caller.player.id => {
            Against::Person(former_opponent(rps, game, other).await?)
        }
        Rematch::Duel { .. } => {
            bail!(Refused::new(refusal(caller.language, Refusal::Onlooker)))
        }
    };
    let is_alone = against.is_the_bot();
    let start = start(app, rps, caller, against, rules);
    if is_alone {
        start.await
    } else {
        posting::play_again(app, caller, &rps.matches, match_slot, start).await
    }
}

fn against(app: &App, caller: &Interaction, command: &Command, rules: Rules) -> Result<Against> {
    let against = match (command.user("opponent"), command.text("against")) {
        (Some(named), None | Some("bot")) if app.discord.is(named.player.id) => Against::Bot,
        (Some(_), Some(_)) => bail!(refused!(caller.language, "opponent-and-against")),
        (Some(named), None) if named.player.id == caller.player.id => {
            bail!(refused!(caller.language, "opponent-is-you"));
        }
        (Some(named), None) if named.is_bot => {
            bail!(refused!(caller.language, "opponent-is-a-bot"))
        }
        (Some(named), None) => Against::Person(named.player),
        (None, Some("anyone")) => Against::Anyone,
        (None, Some("everyone")) if rules.best_of > 1 => {
            bail!(refused!(caller.language, "knockout-best-of"))
        }
        (None, Some("everyone")) => Against::Everyone,
        (None, Some("mind-reader")) if command.has("best-of") => {
            bail!(refused!(caller.language, "mind-reader-best-of"));
        }
        (None, Some("mind-reader")) => Against::MindReader,
        (None, _) => Against::Bot,
    };
    Ok(against)
}

/// With the name they had in `game`, or with none if that game is no longer kept.
async fn former_opponent(rps: &Rps, game: GameId, id: PlayerId) -> Result<Player> {
    let snapshot = rps.matches.get_cached(match_slot(game)).await?;
    let named = snapshot.as_ref().and_then(|snapshot| match snapshot.game() {
        Match::Duel(duel) => {
            duel.opponent().into_iter().chain([duel.challenger()]).find(|player| player.id == id)
        }
        _ => None,
    });
    Ok(named.cloned().unwrap_or_else(|| Player::new(id.0, "")))
}

async fn start(
    app: &'static App,
    rps: &'static Rps,
    caller: &Interaction,
    against: Against,
    rules: Rules,
) -> Result<Reply> {
    let is_alone = against.is_the_bot();
    if !is_alone {
        require_public_replies(caller)?;
        ensure!(caller.location != Location::BotDm, refused!(caller.language, "alone-in-a-dm"));
    }
    let player = caller.player.clone();
    let now = app.clock.now();
    let game = match against {
        Against::Bot => Match::Bot(BotMatch::new(player, rules, now)),
        Against::MindReader => Match::MindReader(MindReaderMatch::new(player, rules.variant, now)),
        Against::Person(opponent) => Match::Duel(Duel::new(player, Some(opponent), rules, now)),
        Against::Anyone => Match::Duel(Duel::new(player, None, rules, now)),
        Against::Everyone => Match::Knockout(Knockout::new(player, rules.variant, now)),
    };
    let settings = Settings::load(&app.store, caller).await?;
    let new = started_by(caller, settings.language, game);
    let id = new.id;
    let opening = view::opening(&new);
    let _counted =
        OptionFuture::from(new.game.hosted_by().map(|_| posting::admit_host(app, caller)))
            .await
            .transpose()?;
    let challenger = caller.player.id;
    if let Match::Duel(duel) = &new.game {
        let to = duel.opponent().map(|opponent| opponent.id);
        let sent =
            Sent { game: id, to, at: now, waiting_until: now + app.sessions.wait_for_players() };
        rps.challenges.admit(challenger, sent).map_err(|limit| explain(caller.language, limit))?;
    }
    let saved = rps.matches.find_or_start(match_slot(id), trigger(caller), new).await;
    let snapshot = saved.inspect_err(|_| rps.challenges.release(challenger, id))?;
    let message = rendered(&snapshot, 0, opening);
    let reply = match is_alone {
        true => Reply::post_game(message),
        false => posting::post_or_withdraw(&rps.matches, match_slot(id), caller, message),
    };
    Ok(reply.and_tell_privately(settings.language_tip(caller)).then(async move |answered| {
        if !answered.was_shown() {
            rps.challenges.release(challenger, id);
        }
    }))
}

fn explain(language: Language, limit: Limit) -> Refused {
    match limit {
        Limit::Waiting => refused!(language, "too-many-challenges", max = MOST_WAITING),
        Limit::Repeats => {
            refused!(
                language,
                "too-many-repeats",
                max = MOST_REPEATS,
                minutes = COUNTED_FOR.as_secs() / 60
            )
        }
    }
}
