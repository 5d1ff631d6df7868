use anyhow::Result;
use strum::VariantArray;

use super::LANGUAGE;
use super::console::{ask, show};
use crate::games::rps::{Hand, Solo};
use crate::games::{Player, Timestamp};
use crate::wording::{rps as wording, say};

pub fn play() -> Result<()> {
    let (you, bot) = (say!(LANGUAGE, "terminal-you"), say!(LANGUAGE, "bot"));
    let mut solo = Solo::new(Player::new(1, &you), Timestamp::now());
    let hands: Vec<String> = Hand::VARIANTS.iter().map(Hand::to_string).collect();
    let prompt = say!(LANGUAGE, "terminal-hand", hands = hands.join(", "));
    while solo.series().winner().is_none() {
        let Some(typed) = ask(&prompt)? else { break };
        let Some(hand) = parse_hand(&typed) else { continue };
        let (player, round) = (solo.player().id, solo.series().round());
        if solo.pick(player, round, hand, Timestamp::now(), &mut rand::rng()).is_ok() {
            show(&wording::round(LANGUAGE, [&you, &bot], solo.series().rounds()[round - 1]))?;
            show(&wording::solo_status(LANGUAGE, &solo))?;
        }
    }
    Ok(())
}

fn parse_hand(typed: &str) -> Option<Hand> {
    match typed.to_lowercase().as_str() {
        "r" => Some(Hand::Rock),
        "p" => Some(Hand::Paper),
        "s" => Some(Hand::Scissors),
        name => name.parse().ok(),
    }
}
