use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use strum::VariantArray;

use super::console::{LANGUAGE, ask_move, means_quit, show};
use super::flags::one_of;
use crate::clock::hosts_time;
use crate::games::rps::{BotMatch, Hand, Match, MindReaderMatch, Move, Rules, Variant};
use crate::games::{Game, Player};
use crate::wording::{lines, rps as wording, say};

#[derive(Args, Default)]
pub struct Options {
    /// Whom to play [default: bot]
    #[arg(long, ignore_case = true)]
    against: Option<Against>,
    /// How many rounds, not counting ties [default: 1]
    #[arg(long, value_parser = one_of(&Rules::BEST_OF))]
    best_of: Option<u8>,
    /// Which hands there are [default: classic]
    #[arg(long, ignore_case = true, value_parser = one_of(Variant::VARIANTS))]
    variant: Option<Variant>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Against {
    /// Picks at random
    Bot,
    /// Learns your habits, and plays until you type /quit
    MindReader,
}

pub fn play(options: Options) -> Result<()> {
    let rules = Rules::new(options.best_of, options.variant);
    let player = Player::new(1, &say!(LANGUAGE, "terminal-you"));
    let mut game = match options.against {
        Some(Against::MindReader) => {
            ensure!(
                options.best_of.is_none(),
                "the mind-reader plays until you quit, so it takes no --best-of"
            );
            Match::MindReader(MindReaderMatch::new(player.clone(), rules.variant, hosts_time()))
        }
        Some(Against::Bot) | None => Match::Bot(BotMatch::new(player.clone(), rules, hosts_time())),
    };
    let hands: Vec<String> = rules.variant.hands().iter().map(Hand::to_string).collect();
    let prompt = say!(LANGUAGE, "terminal-hand", hands = hands.join(", "));
    while !game.is_over() {
        let Some(typed) = ask_move(LANGUAGE, &prompt, &[])?.filter(|typed| !means_quit(typed))
        else {
            break;
        };
        let Some(hand) = parse_hand(&typed).filter(|hand| rules.variant.hands().contains(hand))
        else {
            show(&say!(LANGUAGE, "terminal-not-a-hand"))?;
            continue;
        };
        let pick = Move::Pick { round: game.round(), hand };
        if game.play(&player, pick, hosts_time(), &mut rand::rng()).is_ok() {
            show(&report([&player.name, &say!(LANGUAGE, "bot")], &game))?;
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

fn report(names: [&str; 2], game: &Match) -> String {
    let (rounds, score, ending) = match game {
        Match::Bot(bot_match) => {
            let series = &bot_match.series;
            (
                series.rounds(),
                wording::score(LANGUAGE, names, series),
                wording::bot_match_ending(LANGUAGE, series),
            )
        }
        Match::MindReader(mind_reader) => {
            (mind_reader.latest(), Some(wording::tally(LANGUAGE, mind_reader)), None)
        }
        Match::Duel(_) | Match::Knockout(_) => return String::new(),
    };
    let last = rounds.last().copied();
    let hands = last.map(|round| wording::round(LANGUAGE, names, round));
    lines([hands, last.map(|round| wording::verdict(LANGUAGE, round)), score, ending])
}
