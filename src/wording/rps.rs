use std::cmp::Ordering;

use super::{say, seconds};
use crate::games::Language;
use crate::games::rps::{Hand, Knockout, MindReaderMatch, Refusal, Round, Series, Side};

pub fn emoji(hand: Hand) -> &'static str {
    match hand {
        Hand::Rock => "✊",
        Hand::Paper => "✋",
        Hand::Scissors => "✌️",
        Hand::Spock => "🖖",
        Hand::Lizard => "🦎",
    }
}

pub fn name(language: Language, hand: Hand) -> String {
    say!(language, &format!("hand-{hand}"))
}

/// "✊ Rock"
pub fn hand(language: Language, hand: Hand) -> String {
    format!("{} {}", emoji(hand), name(language, hand))
}

/// Both hands of a round.
pub fn round(language: Language, [first, second]: [&str; 2], round: Round) -> String {
    format!("{first}: {} · {second}: {}", hand(language, round.0), hand(language, round.1))
}

/// "Paper covers Rock", or that it was a tie.
pub fn verdict(language: Language, round: Round) -> String {
    let Some(side) = round.winner() else { return say!(language, "tie") };
    say!(language, &format!("{}-beats-{}", round.hand(side), round.hand(side.other())))
}

/// The rounds won so far, in a series of more than one.
pub fn score(language: Language, [first, second]: [&str; 2], series: &Series) -> Option<String> {
    let best_of = series.rules().best_of;
    let [ours, theirs] = Side::BOTH.map(|side| series.wins(side));
    let length = (best_of > 1).then(|| say!(language, "best-of", rounds = best_of))?;
    Some(format!("{length} · {first} {ours}–{theirs} {second}"))
}

/// How a match against the bot ended, if it has.
pub fn bot_match_ending(language: Language, series: &Series) -> Option<String> {
    Some(say!(language, if series.winner()? == Side::First { "you-win" } else { "you-lose" }))
}

/// "You 3 – 5 Bot"
pub fn tally(language: Language, mind_reader: &MindReaderMatch) -> String {
    let [yours, mine] = Side::BOTH.map(|side| mind_reader.wins(side));
    say!(language, "mind-reader-tally", yours = yours, mine = mine)
}

pub fn mind_reader_ending(language: Language, mind_reader: &MindReaderMatch) -> String {
    match mind_reader.wins(Side::First).cmp(&mind_reader.wins(Side::Second)) {
        Ordering::Greater => say!(language, "mind-reader-ahead"),
        Ordering::Less => say!(language, "mind-reader-behind"),
        Ordering::Equal => say!(language, "mind-reader-level"),
    }
}

pub fn refusal(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::Over => say!(language, "rps-over"),
        Refusal::Onlooker => say!(language, "rps-onlooker"),
        Refusal::RoundOver => say!(language, "round-over"),
        Refusal::NoSuchHand => say!(language, "notice-unknown"),
        Refusal::AlreadyPicked(picked) => {
            say!(language, "already-picked", hand = hand(language, picked))
        }
        Refusal::MayNotDecline => say!(language, "may-not-decline"),
        Refusal::KnockedOut => say!(language, "knocked-out"),
        Refusal::AlreadyBegun => say!(language, "already-begun"),
        Refusal::Full => say!(language, "knockout-full", max = Knockout::MOST_ENTRANTS),
        Refusal::TooFewPicks => say!(language, "too-few-picks"),
        Refusal::HostReveals(wait) => say!(language, "host-reveals", seconds = seconds(wait)),
        Refusal::StillPicking(wait) => say!(language, "still-picking", seconds = seconds(wait)),
    }
}
