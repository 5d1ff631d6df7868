use anyhow::Result;
use clap::Args;
use strum::VariantArray;

use super::console::{LANGUAGE, ask, show};
use super::flags::one_of;
use crate::games::rps::{Hand, Match, Move, Rules, Series, Solo, Variant};
use crate::games::{Game, Player, Timestamp};
use crate::wording::{lines, rps as wording, say};

#[derive(Args, Default)]
pub struct Options {
    /// How many rounds, not counting ties [default: 1]
    #[arg(long, value_parser = one_of(&Rules::BEST_OF))]
    best_of: Option<u8>,
    /// Which hands there are [default: classic]
    #[arg(long, ignore_case = true, value_parser = one_of(Variant::VARIANTS))]
    variant: Option<Variant>,
}

pub fn play(options: Options) -> Result<()> {
    let rules = Rules::new(options.best_of, options.variant);
    let player = Player::new(1, &say!(LANGUAGE, "terminal-you"));
    let mut game = Match::Solo(Solo::new(player.clone(), rules, Timestamp::now()));
    let hands: Vec<String> = rules.variant.hands().iter().map(Hand::to_string).collect();
    let prompt = say!(LANGUAGE, "terminal-hand", hands = hands.join(", "));
    while !game.is_over() {
        let Some(typed) = ask(&prompt)? else { break };
        let Some(hand) = parse_hand(&typed) else { continue };
        let pick = Move::Pick { round: game.round(), hand };
        if let (Ok(()), Match::Solo(solo)) =
            (game.play(&player, pick, Timestamp::now(), &mut rand::rng()), &game)
        {
            show(&report([&player.name, &say!(LANGUAGE, "bot")], solo.series()))?;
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

fn report(names: [&str; 2], series: &Series) -> String {
    let last = series.rounds().last().copied();
    lines([
        last.map(|round| wording::round(LANGUAGE, names, round)),
        last.map(|round| wording::verdict(LANGUAGE, round)),
        wording::score(LANGUAGE, names, series),
        wording::solo_ending(LANGUAGE, series),
    ])
}
