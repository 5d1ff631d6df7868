//! The text of a match between two sides.

use crate::discord::markdown::{bold, name, relative_time};
use crate::games::Language;
use crate::games::rps::elo::{RATED_A_DAY, Rating};
use crate::games::rps::{BotMatch, Duel, Ending, MindReaderMatch, Round, Series, Side};
use crate::wording::{lines, rps as wording, say};

const ROUNDS_SHOWN: usize = 5;

pub fn bot_match(language: Language, bot_match: &BotMatch) -> String {
    let player = name(&bot_match.player);
    let names = [&*player, &say!(language, "bot")];
    let series = &bot_match.series;
    let status = wording::bot_match_ending(language, series).map(|ending| bold(&ending));
    lines([
        Some(say!(language, "solo-heading", name = &player)),
        history(language, names, series),
        status.or_else(|| Some(call_to_pick(language, series.round()))),
        series.winner().and_then(|winner| matches(language, names, series, winner)),
    ])
}

pub fn mind_reader(language: Language, mind_reader: &MindReaderMatch) -> String {
    let player = name(&mind_reader.player);
    let has_begun = mind_reader.round() > 1;
    let status = match mind_reader.stopped {
        true => bold(&wording::mind_reader_ending(language, mind_reader)),
        false => call_to_pick(language, mind_reader.round()),
    };
    lines([
        Some(say!(language, "mind-reader-heading", name = &player)),
        latest(language, [&player, &say!(language, "bot")], None, mind_reader.latest()),
        Some(match has_begun || mind_reader.stopped {
            true => bold(&wording::tally(language, mind_reader)),
            false => say!(language, "mind-reader-intro"),
        }),
        Some(status),
    ])
}

/// `opponent` is how to write the second side, if someone is on it.
pub fn duel(
    language: Language,
    duel: &Duel,
    opponent: Option<String>,
    rated: Option<Rating>,
) -> String {
    let challenger = name(&duel.challenger);
    let series = &duel.series;
    let names = [challenger.as_str(), opponent.as_deref().unwrap_or_default()];
    let heading = match opponent {
        Some(_) if duel.is_accepted() => "duel-heading",
        Some(_) => "challenge-heading",
        None => "open-heading",
    };
    let heading = say!(language, heading, name = names[0], opponent = names[1]);
    let about = |id, side: Side| say!(language, id, name = names[side as usize]);

    let status = match duel.ending() {
        Some(Ending::Won(side)) => bold(&about("wins", side)),
        Some(Ending::WonByForfeit(side)) => {
            format!("{}\n{}", about("forfeits", side.other()), bold(&about("wins", side)))
        }
        Some(Ending::Declined) => about("declined", Side::Second),
        Some(Ending::Withdrawn) => about("withdrew", Side::First),
        Some(Ending::Lapsed) => say!(language, "lapsed"),
        Some(Ending::Abandoned) => say!(language, "abandoned"),
        None => {
            let ready = Side::BOTH.into_iter().find(|side| duel.is_ready(*side));
            let (call_to_pick, closes) = match duel.is_accepted() {
                true => (call_to_pick(language, series.round()), "duel-day-a-round"),
                false => (say!(language, "pick-to-accept"), "challenge-closes"),
            };
            let closes =
                duel.long_deadline().map(|time| say!(language, closes, time = relative_time(time)));
            lines([Some(call_to_pick), ready.map(|side| about("ready", side)), closes])
        }
    };
    let best_of = series.rules().best_of;
    let history = match duel.is_accepted() {
        true => history(language, names, series),
        false => (best_of > 1).then(|| say!(language, "best-of", rounds = best_of)),
    };
    // A series' score already says who is playing.
    let heading = (best_of == 1 || !duel.is_accepted()).then_some(heading);
    let ratings = match (duel.winner(), rated) {
        (Some(side), Some(Rating::Changed { winner, loser, stake })) => {
            let [winners, losers] = [side, side.other()].map(|side| names[side as usize]);
            let title = say!(language, "duel-ratings");
            Some(format!("{title}\n{winners} {winner} (+{stake}) · {losers} {loser} (−{stake})"))
        }
        (_, Some(Rating::Unchanged)) => Some(say!(language, "duel-unrated", max = RATED_A_DAY)),
        _ => None,
    };
    let tally = duel.winner().and_then(|winner| matches(language, names, series, winner));
    lines([heading, history, Some(status), tally, ratings])
}

/// The tally, for a result from the second match on.
fn matches(language: Language, names: [&str; 2], series: &Series, winner: Side) -> Option<String> {
    let [first, second] = names;
    let [ours, theirs] = series.matches_won(Some(winner));
    let score = format!("{first} {ours}–{theirs} {second}");
    (ours + theirs > 1).then(|| say!(language, "matches", score = score))
}

fn history(language: Language, names: [&str; 2], series: &Series) -> Option<String> {
    latest(language, names, wording::score(language, names, series), series.rounds())
}

/// The score and the last few rounds, with how the latest was won.
fn latest(
    language: Language,
    names: [&str; 2],
    score: Option<String>,
    rounds: &[Round],
) -> Option<String> {
    let hidden = rounds.len().saturating_sub(ROUNDS_SHOWN);
    let quoted = |round: &Round| Some(format!("> {}", wording::round(language, names, *round)));
    let shown = rounds[hidden..].iter().map(quoted);
    let above = [score, (hidden > 0).then(|| "> …".to_owned())];
    let verdict = rounds.last().map(|round| wording::verdict(language, *round));
    Some(lines(above.into_iter().chain(shown).chain([verdict]))).filter(|text| !text.is_empty())
}

fn call_to_pick(language: Language, round: usize) -> String {
    match round {
        1 => say!(language, "pick-a-hand"),
        round => say!(language, "pick-again", round = round),
    }
}
