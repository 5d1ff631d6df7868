//! Starting a match, by the command or by "Play again".

use anyhow::{Result, bail, ensure};
use futures_util::future::OptionFuture;

use super::challenges::{Challenges, Limit, MOST_REPEATS, MOST_WAITING, Sent};
use super::ids::Against;
use super::{Rps, view};
use crate::app::{Refused, Request, posting, refused, rendered};
use crate::discord::delivery::Reply;
use crate::discord::interaction::{Command, Location};
use crate::games::rps::{BotMatch, Duel, Knockout, Match, MindReaderMatch, Rules};
use crate::games::{Game, GameId, Language, Player, PlayerId};
use crate::live::Snapshot;
use crate::store::Slot;

impl Rps {
    pub async fn again(&self, request: &Request, against: Against, rules: Rules) -> Result<Reply> {
        let start = self.start(request, new_match(request, against, rules));
        match against {
            Against::Bot | Against::MindReader => start.await,
            Against::Anyone | Against::Everyone => {
                posting::play_again(request, self.matches, Slot::from, start).await
            }
        }
    }

    pub async fn rematch(
        &self,
        request: &Request,
        game: GameId,
        players: [PlayerId; 2],
        rules: Rules,
    ) -> Result<Reply> {
        let id = match players {
            [presser, other] | [other, presser] if presser == request.player.id => other,
            _ => bail!(refused!(request.language, "rps-onlooker")),
        };
        let former = self.matches.get_cached(game.into()).await?;
        let former = match former.as_ref().map(Snapshot::state) {
            Some(Match::Duel(duel)) => Some(duel),
            _ => None,
        };
        let named = former
            .and_then(|duel| duel.opponent.iter().chain([&duel.challenger]).find(|it| it.id == id));
        // They have no name if that duel is no longer kept.
        let opponent = named.cloned().unwrap_or(Player::new(id.0, ""));
        let mut duel = new_duel(request, Some(opponent), rules);
        if let Some(former) = former.filter(|former| !former.challenger.is_forgotten()) {
            duel.carry_tally_of(former);
        }
        let start = self.start(request, Match::Duel(duel));
        posting::play_again(request, self.matches, Slot::from, start).await
    }

    pub async fn start(&self, request: &Request, game: Match) -> Result<Reply> {
        let is_alone = !game.closes_when_idle();
        if !is_alone {
            request.require_public_replies()?;
            let is_in_a_dm = request.location == Location::BotDm;
            ensure!(!is_in_a_dm, refused!(request.language, "alone-in-a-dm"));
        }
        let admitting = game.hosted_by().map(|_| posting::admit_host(request));
        let _counted = OptionFuture::from(admitting).await.transpose()?;
        let new = request.new_game(request.settings().await?.language, game);
        let id = new.id;
        let opening = view::opening(&new);

        let challenges = self.challenges;
        let challenger = request.player.id;
        if let Match::Duel(duel) = &new.state {
            let to = duel.opponent.as_ref().map(|opponent| opponent.id);
            let sent = Sent { game: id, to, at: request.now(), is_waiting: true };
            let admitted = challenges.admit(challenger, sent);
            admitted.map_err(|limit| explain(request.language, limit, challenges))?;
        }
        let saved = self.matches.start_unless(id.into(), request.trigger(), new, |_, _| true).await;
        let message =
            rendered(&saved.inspect_err(|_| challenges.release(challenger, id))?, 0, opening);
        let reply = match is_alone {
            true => Reply::post_game(message),
            false => posting::post_or_withdraw(request, self.matches, id.into(), message),
        };
        Ok(reply.and_tell_privately(request.language_tip()).then(async move |answered| {
            if !answered.was_shown() {
                challenges.release(challenger, id);
            }
        }))
    }
}

/// The match that the command's options describe.
pub fn asked_for(request: &Request, command: &Command) -> Result<Match> {
    let rules = Rules::new(command.number("best-of"), command.parsed("variant"));
    let why_not = match (command.user("opponent"), command.parsed("against")) {
        (Some(named), None | Some(Against::Bot)) if request.app.discord.is(named.player.id) => {
            return Ok(new_match(request, Against::Bot, rules));
        }
        (Some(_), Some(_)) => "opponent-and-against",
        (Some(named), None) if named.player.id == request.player.id => "opponent-is-you",
        (Some(named), None) if named.is_bot => "opponent-is-a-bot",
        (None, Some(Against::Everyone)) if rules.best_of > 1 => "knockout-best-of",
        (None, Some(Against::MindReader)) if command.has("best-of") => "mind-reader-best-of",
        (Some(named), None) => {
            return Ok(Match::Duel(new_duel(request, Some(named.player), rules)));
        }
        (None, against) => return Ok(new_match(request, against.unwrap_or(Against::Bot), rules)),
    };
    bail!(refused!(request.language, why_not))
}

fn new_match(request: &Request, against: Against, rules: Rules) -> Match {
    let (player, now) = (request.player.clone(), request.now());
    match against {
        Against::Bot => Match::Bot(BotMatch::new(player, rules, now)),
        Against::MindReader => Match::MindReader(MindReaderMatch::new(player, rules.variant, now)),
        Against::Anyone => Match::Duel(new_duel(request, None, rules)),
        Against::Everyone => Match::Knockout(Knockout::new(player, rules.variant, now)),
    }
}

fn new_duel(request: &Request, opponent: Option<Player>, rules: Rules) -> Duel {
    Duel::new(request.player.clone(), opponent, rules, request.now())
        .waiting(request.app.live.wait_for_players())
}

fn explain(language: Language, limit: Limit, challenges: &Challenges) -> Refused {
    let minutes = challenges.counted_for.as_secs().div_ceil(60);
    match limit {
        Limit::Waiting => refused!(language, "too-many-challenges", max = MOST_WAITING),
        Limit::Repeats => {
            refused!(language, "too-many-repeats", max = MOST_REPEATS, minutes = minutes)
        }
    }
}
