//! The text of a knock-out.

use crate::app::score_view::name_list;
use crate::discord::markdown::{bold, name};
use crate::games::rps::Knockout;
use crate::games::{Language, Player};
use crate::wording::{lines, rps as wording, say};

/// With four rosters of the longest names, a message still stays under Discord's 2,000 characters.
const NAME_LIST_LENGTH: usize = 200;
/// A round of no more players than this shows each one's hand.
const HANDS_SHOWN: usize = 8;

pub fn text(language: Language, knockout: &Knockout) -> String {
    let listed = |id, players: &[&Player]| {
        let names = name_list(language, players, NAME_LIST_LENGTH);
        (!players.is_empty()).then(|| say!(language, id, count = players.len(), names = names))
    };
    let revealed = knockout.last_revealed().map(|revealed| {
        let hand = format!("{}: {}", say!(language, "bot"), wording::hand(language, revealed.hand));
        let spared = match (revealed.reprieve, revealed.beaten.is_empty()) {
            _ if knockout.winner().is_some() => None,
            (true, _) => Some(say!(language, "knockout-reprieve")),
            (false, true) => Some(say!(language, "knockout-nobody-out")),
            (false, false) => None,
        };
        let round =
            Some(format!("{} · {hand}", say!(language, "knockout-round", round = revealed.round)));
        let is_small = revealed.picks.len() + revealed.dropped.len() <= HANDS_SHOWN;
        let picks = revealed.picks.iter().filter(|_| is_small);
        let picks = picks.map(|(player, hand)| {
            Some(format!("{}: {}", name(player), wording::hand(language, *hand)))
        });
        let told = [
            listed("knockout-out", &revealed.beaten),
            listed("knockout-dropped", &revealed.dropped),
            spared,
        ];
        lines([round].into_iter().chain(picks).chain(told).map(|line| Some(format!("> {}", line?))))
    });

    let survivors = knockout.survivors();
    let waiting = knockout.yet_to_pick();
    let status = match knockout.winner() {
        Some(winner) => bold(&say!(language, "wins", name = name(winner))),
        None if knockout.is_over() => say!(language, "abandoned"),
        None if revealed.is_none() => {
            lines([Some(say!(language, "knockout-join")), listed("knockout-joined", &survivors)])
        }
        None => lines([
            listed("knockout-in", &survivors),
            Some(say!(language, "pick-again", round = knockout.round())),
            listed("knockout-waiting", &waiting).filter(|_| waiting.len() < survivors.len()),
            (waiting.len() < survivors.len()).then(|| {
                say!(language, "knockout-reveal-drops", seconds = Knockout::TIME_TO_PICK.as_secs())
            }),
        ]),
    };
    let heading = say!(language, "knockout-heading", name = name(&knockout.host));
    lines([Some(heading), revealed, Some(status)])
}
