use super::say;
use crate::games::Language;
use crate::games::rps::{Hand, Refusal, Round, Side, Solo};

pub fn emoji(hand: Hand) -> &'static str {
    match hand {
        Hand::Rock => "✊",
        Hand::Paper => "✋",
        Hand::Scissors => "✌️",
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

/// Where a match against the bot stands.
pub fn solo_status(language: Language, solo: &Solo) -> String {
    match solo.series().winner() {
        Some(Side::First) => say!(language, "you-win"),
        Some(Side::Second) => say!(language, "you-lose"),
        None if solo.series().rounds().is_empty() => say!(language, "pick-a-hand"),
        None => say!(language, "tie"),
    }
}

pub fn refusal(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::Over => say!(language, "rps-over"),
        Refusal::Onlooker => say!(language, "rps-onlooker"),
        Refusal::RoundOver => say!(language, "round-over"),
    }
}
