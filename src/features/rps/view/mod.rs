//! A match's message. It is an ordinary one, because a ping in a Components V2 message makes an
//! empty notification.

mod knockout;
mod series;
#[cfg(test)]
mod tests;

use super::ids::{Against, Id};
use crate::app::{more_games, play_again_button};
use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::markdown::{heading, mention, name};
use crate::games::rps::elo::Rating;
use crate::games::rps::{Duel, Match, Move};
use crate::games::{Game, Player, Saved};
use crate::wording::{lines, rps as wording, say};

/// Wider rows wrap on phones.
const HANDS_A_ROW: usize = 3;

/// The message as first posted: the only one that pings, and only the person challenged.
pub fn opening(saved: &Saved<Match>) -> Message {
    match &saved.state {
        Match::Duel(duel) if let Some(opponent) = &duel.opponent => {
            compose(saved, mention, None).pinging(opponent.id)
        }
        _ => message(saved, None),
    }
}

pub fn message(saved: &Saved<Match>, rated: Option<Rating>) -> Message {
    compose(saved, name, rated)
}

/// `write` is how a duel's opponent is written.
fn compose(saved: &Saved<Match>, write: fn(&Player) -> String, rated: Option<Rating>) -> Message {
    let language = saved.language;
    let text = match &saved.state {
        Match::Bot(bot_match) => series::bot_match(language, bot_match),
        Match::Duel(duel) => series::duel(language, duel, duel.opponent.as_ref().map(write), rated),
        Match::Knockout(knockout) => knockout::text(language, knockout),
        Match::MindReader(mind_reader) => series::mind_reader(language, mind_reader),
    };
    let rows = if saved.state.is_over() { vec![play_again(saved)] } else { controls(saved) };
    let title = heading(&say!(language, "rps-title"));
    let footer = saved.state.is_over().then(|| more_games(language));
    Message::with_rows(lines([Some(title), Some(text), footer]), rows)
}

/// They depend on nothing but the round, so they cannot give a pick away.
fn controls(saved: &Saved<Match>) -> Vec<Component> {
    let language = saved.language;
    let round = saved.state.round();
    let button = |made, label, style| Button::new(Id::Move { game: saved.id, made }, label, style);
    let hand = |&hand| {
        button(Move::Pick { round, hand }, wording::name(language, hand), Style::Grey)
            .emoji(wording::emoji(hand))
    };
    let action = match &saved.state {
        Match::Duel(duel) if duel.opponent.is_some() && !duel.is_accepted() => {
            Some(button(Move::Decline, say!(language, "button-decline"), Style::Red))
        }
        Match::Knockout(_) => {
            Some(button(Move::Reveal { round }, say!(language, "button-reveal"), Style::Blurple))
        }
        Match::MindReader(_) => Some(button(Move::Stop, say!(language, "button-stop"), Style::Red)),
        _ => None,
    };
    let hands = saved.state.rules().variant.hands().chunks(HANDS_A_ROW);
    let hands = hands.map(|row| Component::buttons(row.iter().map(hand)));
    hands.chain(action.map(|action| Component::buttons([action]))).collect()
}

fn play_again(saved: &Saved<Match>) -> Component {
    let rules = saved.state.rules();
    let again = |against| Id::Again { rules, against };
    let id = match &saved.state {
        Match::Bot(game) => Id::Replay { rules, game: saved.id, player: game.player.id },
        Match::MindReader(_) => again(Against::MindReader),
        Match::Knockout(_) => again(Against::Everyone),
        Match::Duel(Duel { challenger, opponent: Some(opponent), .. })
            if !challenger.is_forgotten() && !opponent.is_forgotten() =>
        {
            Id::Rematch { rules, game: saved.id, players: [challenger.id, opponent.id] }
        }
        Match::Duel(_) => again(Against::Anyone),
    };
    Component::buttons([play_again_button(saved.language, id)])
}
