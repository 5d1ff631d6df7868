use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use super::Hand::{Lizard, Paper, Rock, Scissors};
use super::*;
use crate::games::PlayerId;
use crate::games::testing::{ana, at, ben, cleo, rng, seeded};

const IDLE: Duration = Duration::from_secs(600);
pub const BEST_OF_3: Rules = Rules { best_of: 3, variant: Variant::Classic };

/// Ana challenges Ben at second 0.
pub fn duel(rules: Rules) -> Match {
    Match::Duel(Duel::new(ana(), Some(ben()), rules, at(0)))
}

/// Hosted by Ana from second 0.
pub fn knockout(variant: Variant) -> Match {
    Match::Knockout(Knockout::new(ana(), variant, at(0)))
}

/// Every pick is made at second 0, and the bot's hand is always the same.
pub fn picked(mut game: Match, picks: impl IntoIterator<Item = (Player, Hand)>) -> Match {
    for (player, hand) in picks {
        pick(&mut game, player, hand).unwrap();
    }
    game
}

pub fn gone_idle(mut game: Match) -> Match {
    game.pass_deadline(at(600), &mut rng(0));
    game
}

pub fn reveal(game: &mut Match, by: Player, second: u64) -> Result<(), Refusal> {
    game.play(&by, Move::Reveal { round: game.round() }, at(second), &mut rng(0))
}

/// The hand that the bot plays in these tests, and one that it beats.
pub fn bot_hand_and_prey() -> (Hand, Hand) {
    let hand = Variant::Classic.random_hand(&mut rng(0));
    (hand, *Variant::Classic.hands().iter().find(|prey| hand.beats(**prey)).unwrap())
}

fn pick(game: &mut Match, by: Player, hand: Hand) -> Result<(), Refusal> {
    game.play(&by, Move::Pick { round: game.round(), hand }, at(0), &mut rng(0))
}

fn results(game: &Match) -> Vec<(u64, bool)> {
    game.scores().iter().map(|score| (score.player.id.0, score.won)).collect()
}

#[test]
fn a_second_press_neither_changes_a_pick_nor_sets_the_opponents() {
    let mut game = picked(duel(Rules::default()), [(ana(), Rock)]);
    assert_eq!(pick(&mut game, ana(), Scissors), Err(Refusal::AlreadyPicked(Rock)));
    assert_eq!(pick(&mut game, cleo(), Scissors), Err(Refusal::Onlooker));
    assert_eq!(pick(&mut game, ben(), Lizard), Err(Refusal::NoSuchHand));
    assert_eq!(results(&picked(game, [(ben(), Paper)])), [(1, false), (2, true)]);
}

#[test]
fn a_late_click_is_not_next_rounds_pick() {
    let mut game = picked(duel(BEST_OF_3), [(ana(), Rock), (ben(), Paper)]);
    let late = Move::Pick { round: 1, hand: Paper };
    assert_eq!(game.play(&ben(), late, at(0), &mut rng(0)), Err(Refusal::RoundOver));
}

#[test]
fn an_open_seat_goes_to_the_first_other_person() {
    let open = Match::Duel(Duel::new(ana(), None, BEST_OF_3, at(0)));
    let mut game = picked(open, [(ana(), Rock), (cleo(), Rock)]);
    assert_eq!(pick(&mut game, ben(), Paper), Err(Refusal::Onlooker));
}

#[test]
fn only_its_players_may_decline_and_only_until_it_is_accepted() {
    let decline =
        |mut game: Match, by| game.play(&by, Move::Decline, at(0), &mut rng(0)).map(|()| game);
    assert_eq!(decline(duel(BEST_OF_3), Player::new(9, "Onlooker")), Err(Refusal::MayNotDecline));
    assert_eq!(
        decline(picked(duel(BEST_OF_3), [(ben(), Rock)]), ben()),
        Err(Refusal::MayNotDecline)
    );
    let declined = decline(picked(duel(BEST_OF_3), [(ana(), Rock)]), ben()).unwrap();
    assert!(declined.is_over() && results(&declined).is_empty());
}

#[test]
fn on_a_time_out_only_someone_who_stayed_in_an_accepted_duel_wins() {
    let ana_leads = [(ana(), Rock), (ben(), Scissors)];
    let after =
        |picks: &[(Player, Hand)]| results(&gone_idle(picked(duel(BEST_OF_3), picks.to_vec())));
    assert_eq!(after(&[(ana(), Rock)]), []);
    assert_eq!(after(&[(ben(), Rock)]), [(1, false), (2, true)]);
    assert_eq!(after(&ana_leads), []);
    assert_eq!(after(&[&ana_leads[..], &[(ana(), Rock)]].concat()), [(1, true), (2, false)]);
    assert_eq!(after(&[&ana_leads[..], &[(ben(), Rock)]].concat()), [(1, false), (2, true)]);
}

#[test]
fn only_a_match_between_people_closes_and_not_early() {
    assert_eq!(duel(BEST_OF_3).deadline(IDLE), Some(at(600)));
    assert_eq!(Match::Bot(BotMatch::new(ana(), BEST_OF_3, at(0))).deadline(IDLE), None);
    let abandoned = gone_idle(picked(knockout(Variant::Classic), [(ben(), Rock)]));
    assert!(abandoned.is_over() && results(&abandoned).is_empty());
}

#[test]
fn an_outage_neither_forfeits_a_duel_nor_drops_anyone_from_a_knockout() {
    let mut game = picked(duel(BEST_OF_3), [(ben(), Rock)]);
    game.restart_clocks(at(500));
    assert_eq!(game.deadline(IDLE), Some(at(1100)));

    let (safe, _) = bot_hand_and_prey();
    let mut game = picked(knockout(Variant::Classic), [(ana(), safe), (ben(), safe)]);
    reveal(&mut game, ana(), 0).unwrap();
    let mut game = picked(game, [(ana(), safe)]);
    game.restart_clocks(at(40));
    assert_eq!(reveal(&mut game, ana(), 69), Err(Refusal::StillPicking(Duration::from_secs(1))));
}

#[test]
fn the_first_reveal_needs_two_and_is_the_hosts_for_a_minute() {
    let mut game = picked(knockout(Variant::Classic), [(ben(), Rock)]);
    assert_eq!(reveal(&mut game, ana(), 0), Err(Refusal::TooFewPicks));
    let mut game = picked(game, [(cleo(), Rock)]);
    assert_eq!(reveal(&mut game.clone(), ana(), 0), Ok(()));
    assert_eq!(reveal(&mut game, ben(), 59), Err(Refusal::HostReveals(Duration::from_secs(1))));
    assert_eq!(reveal(&mut game, ben(), 60), Ok(()));
    assert_eq!(pick(&mut game, ana(), Rock), Err(Refusal::AlreadyBegun));
}

#[test]
fn a_later_reveal_waits_thirty_seconds_and_drops_those_who_have_not_picked() {
    let (safe, prey) = bot_hand_and_prey();
    let mut game =
        picked(knockout(Variant::Classic), [(ana(), prey), (ben(), safe), (cleo(), safe)]);
    reveal(&mut game, ana(), 0).unwrap();
    assert_eq!(pick(&mut game, ana(), safe), Err(Refusal::KnockedOut));
    assert_eq!(reveal(&mut game, ana(), 30), Err(Refusal::TooFewPicks));
    let mut game = picked(game, [(ben(), prey)]);
    assert_eq!(reveal(&mut game, ana(), 29), Err(Refusal::StillPicking(Duration::from_secs(1))));
    reveal(&mut game, ana(), 30).unwrap();
    assert_eq!(results(&game), [(1, false), (2, true), (3, false)]);
}

#[test]
fn a_reveal_does_not_wait_for_someone_who_has_left() {
    let (safe, _) = bot_hand_and_prey();
    let mut game = picked(knockout(Variant::Classic), [ana(), ben(), cleo()].map(|it| (it, safe)));
    reveal(&mut game, ana(), 0).unwrap();
    let mut game = picked(game, [(ana(), safe), (ben(), safe)]);
    game.withdraw(cleo().id);
    assert_eq!((reveal(&mut game, ana(), 1), game.round()), (Ok(()), 3));
}

#[test]
fn a_full_knockout_takes_nobody_else() {
    let crowd = (1..=Knockout::MOST_ENTRANTS as u64).map(|id| (Player::new(100 + id, ""), Rock));
    assert_eq!(
        pick(&mut picked(knockout(Variant::Classic), crowd), ana(), Rock),
        Err(Refusal::Full)
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn swapping_the_players_swaps_the_result(
        best_of in select(&Rules::BEST_OF[..]),
        rounds in prop::collection::vec((select(Hand::VARIANTS), select(Hand::VARIANTS)), 0..20),
    ) {
        let rules = Rules { best_of, variant: Variant::LizardSpock };
        let (mut one, mut swapped) = (duel(rules), duel(rules));
        for (a, b) in rounds {
            if !one.is_over() {
                one = picked(one, [(ana(), a), (ben(), b)]);
                swapped = picked(swapped, [(ben(), a), (ana(), b)]);
            }
        }
        let reversed: Vec<_> = results(&swapped).into_iter().map(|(id, won)| (id, !won)).collect();
        prop_assert_eq!(results(&one), reversed);
        prop_assert!(one.is_valid() && one.is_over() == swapped.is_over());
    }

    #[test]
    fn a_knockout_never_eliminates_everyone(
        variant in select(Variant::VARIANTS),
        moves in prop::collection::vec((1..6u64, prop::option::weighted(0.8, select(Hand::VARIANTS))), 0..80),
        seed in any::<u64>(),
    ) {
let mut game = knockout(variant);
let mut rng = rng(seed);
        for (second, (player, hand)) in (0..).step_by(10).zip(moves) {
let before = game.clone();
let round = game.round();
            let made = hand.map_or(Move::Reveal { round }, |hand| Move::Pick { round, hand });
            let refused = game.play(&Player::new(player, ""), made, at(second), &mut rng).is_err();
            let Match::Knockout(knockout) = &game else { unreachable!() };
            prop_assert!(!refused || game == before);
            prop_assert!(refused || !knockout.survivors().is_empty());
            prop_assert!(game.is_valid());
            let winners = results(&game).into_iter().filter(|(_, won)| *won).map(|(id, _)| PlayerId(id));
            prop_assert_eq!(Vec::from_iter(winners), Vec::from_iter(knockout.winner().map(|winner| winner.id)));
        }
    }
}
