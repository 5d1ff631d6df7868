use strum::VariantArray;

use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::custom_id::CustomId;
use crate::discord::markdown::{bold, lines, name};
use crate::games::rps::{Hand, Match};
use crate::games::{Game, Record};
use crate::wording::{rps as wording, say};

const ROUNDS_SHOWN: usize = 5;

pub fn message(record: &Record<Match>) -> Message {
    let Record { id, language, game: Match::Solo(ref solo), .. } = *record;
    let (player, bot) = (name(solo.player()), say!(language, "bot"));
    let rounds = solo.series().rounds();
    let rounds = rounds[rounds.len().saturating_sub(ROUNDS_SHOWN)..].iter();
    let heading = [
        format!("## {}", say!(language, "rps-title")),
        say!(language, "solo-heading", name = player.as_str()),
    ];
    let rounds = rounds.map(|round| wording::round(language, [&player, &bot], *round));
    let text =
        heading.into_iter().chain(rounds).chain([bold(&wording::solo_status(language, solo))]);

    let hand = |&hand| {
        let id = CustomId::Pick { game: id, round: solo.series().round(), hand };
        Button::new(id, wording::name(language, hand), Style::Grey).emoji(wording::emoji(hand))
    };
    let row = if record.game.is_over() {
        Component::buttons([Button::new(
            CustomId::RpsAgain,
            say!(language, "button-play-again"),
            Style::Blurple,
        )])
    } else {
        Component::buttons(Hand::VARIANTS.iter().map(hand))
    };
    Message::with_rows(lines(text.map(Some)), vec![row])
}
