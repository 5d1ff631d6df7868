//! Starting a match, by the command or by "Play again".

use anyhow::{Context, Result, bail};

use super::challenges::{Limit, MEMORY, MOST_REPEATS, MOST_WAITING, Sent};
use super::{idle_timeout, slot, view};
use crate::discord::Bot;
use crate::discord::custom_id::Rematch;
use crate::discord::delivery::{Board, Reply};
use crate::discord::failure::Notice;
use crate::discord::interaction::{Caller, Command};
use crate::discord::settings::Settings;
use crate::games::rps::{Duel, Knockout, Match, Refusal, Rules, Solo};
use crate::games::{GameId, Language, Player, PlayerId, Timestamp};
use crate::wording::rps::refusal;
use crate::wording::say;

enum Against {
    Bot,
    Person(Player),
    Anyone,
    Everyone,
}

pub async fn command(bot: &Bot, caller: &Caller, command: &Command) -> Result<Reply> {
    let rules = Rules::new(command.number("best-of"), command.parsed("variant"));
    let against =
        against(bot, caller, command, rules).map_err(|id| Notice(say!(caller.language, id)))?;
    begin(bot, caller, against, rules).await
}

pub async fn again(bot: &Bot, caller: &Caller, rules: Rules, rematch: Rematch) -> Result<Reply> {
    let against = match rematch {
        Rematch::Bot => Against::Bot,
        Rematch::Anyone => Against::Anyone,
        Rematch::Everyone => Against::Everyone,
        Rematch::Duel { game, players: [one, other] | [other, one] } if one == caller.player.id => {
            Against::Person(former_opponent(bot, game, other).await?)
        }
        Rematch::Duel { .. } => {
            bail!(Notice(refusal(caller.language, Refusal::Onlooker)))
        }
    };
    begin(bot, caller, against, rules).await
}

/// The error is the id of the message that explains it.
fn against(
    bot: &Bot,
    caller: &Caller,
    command: &Command,
    rules: Rules,
) -> Result<Against, &'static str> {
    let against = match (command.user("opponent"), command.text("against")) {
        (Some(named), None | Some("bot")) if named.player.id.0 == bot.account.id().get() => {
            Against::Bot
        }
        (Some(_), Some(_)) => return Err("opponent-and-against"),
        (Some(named), None) if named.player.id == caller.player.id => {
            return Err("opponent-is-you");
        }
        (Some(named), None) if named.is_bot => return Err("opponent-is-a-bot"),
        (Some(named), None) => Against::Person(named.player),
        (None, Some("anyone")) => Against::Anyone,
        (None, Some("everyone")) if rules.best_of > 1 => return Err("knockout-best-of"),
        (None, Some("everyone")) => Against::Everyone,
        (None, _) => Against::Bot,
    };
    if caller.in_a_server() || matches!(against, Against::Bot) {
        Ok(against)
    } else {
        Err("alone-in-a-dm")
    }
}

/// With the name they had in `game`, or with none if that game is no longer kept.
async fn former_opponent(bot: &Bot, game: GameId, id: PlayerId) -> Result<Player> {
    let turn = bot.rps.play(slot(game), game, None, |_| Ok(())).await?;
    let named = turn.as_ref().and_then(|turn| match &turn.record.game {
        Match::Duel(duel) => {
            duel.opponent().into_iter().chain([duel.challenger()]).find(|player| player.id == id)
        }
        _ => None,
    });
    Ok(named.cloned().unwrap_or_else(|| Player::new(id.0, "")))
}

async fn begin(bot: &Bot, caller: &Caller, against: Against, rules: Rules) -> Result<Reply> {
    let (player, now) = (caller.player.clone(), Timestamp::now());
    let game = match against {
        Against::Bot => Match::Solo(Solo::new(player, rules, now)),
        Against::Person(opponent) => Match::Duel(Duel::new(player, Some(opponent), rules, now)),
        Against::Anyone => Match::Duel(Duel::new(player, None, rules, now)),
        Against::Everyone => Match::Knockout(Knockout::new(player, rules.variant, now)),
    };
    let record = caller.record(Settings::at(bot, caller).await?.language, game);
    let (id, message) = (record.id, view::opening(&record));
    if let Match::Duel(duel) = &record.game {
        let to = duel.opponent().map(|opponent| opponent.id);
        let sent = Sent { game: id, to, at: now, waiting_until: now + idle_timeout(bot) };
        bot.challenges
            .admit(caller.player.id, sent)
            .map_err(|limit| Notice(explain(caller.language, limit)))?;
    }
    let saved = bot.rps.change(slot(id), caller.cause(), move |_| Some(Ok(record.clone()))).await;
    let turn = saved.inspect_err(|_| bot.challenges.release(caller.player.id, id))?;
    Ok(Reply::Post {
        board: Board::new(&turn.context("a new match vanished")?, 0, message),
        notice: None,
    })
}

fn explain(language: Language, limit: Limit) -> String {
    match limit {
        Limit::Waiting => say!(language, "too-many-challenges", max = MOST_WAITING),
        Limit::Repeats => {
            say!(language, "too-many-repeats", max = MOST_REPEATS, minutes = MEMORY.as_secs() / 60)
        }
    }
}
