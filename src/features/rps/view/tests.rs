use insta::assert_snapshot;
use strum::VariantArray;

use super::*;
use crate::games::Language;
use crate::games::rps::Hand::{Lizard, Paper, Rock, Scissors, Spock};
use crate::games::rps::tests::{
    BEST_OF_3, bot_hand_and_prey, duel, gone_idle, knockout, picked, reveal,
};
use crate::games::rps::{BotMatch, Duel, Hand, MindReaderMatch, Rules, Variant};
use crate::games::testing::{ana, at, ben, cleo, record, rng};

const FIVE_HANDS: Rules = Rules { best_of: 1, variant: Variant::LizardSpock };

fn revealed(mut game: Match, second: u64) -> Match {
    reveal(&mut game, ana(), second).unwrap();
    game
}

#[test]
fn each_state_of_a_match() {
    let (safe, prey) = bot_hand_and_prey();
    let bot_match = |rules| Match::Bot(BotMatch::new(ana(), rules, at(0)));
    let ana_leads = || picked(duel(BEST_OF_3), [(ana(), Rock), (ben(), Scissors)]);
    let joined = |hands: [Hand; 3]| {
        picked(knockout(Variant::Classic), [ana(), ben(), cleo()].into_iter().zip(hands))
    };
    let second_round = || picked(revealed(joined([prey, safe, safe]), 0), [(ben(), safe)]);
    let mut declined = duel(BEST_OF_3);
    declined.play(&ben(), Move::Decline, at(0), &mut rng(0)).unwrap();
    let mind_reader = || Match::MindReader(MindReaderMatch::new(ana(), Variant::Classic, at(0)));
    let being_read = || picked(mind_reader(), [Rock, Paper, Rock].map(|hand| (ana(), hand)));
    let mut stopped = picked(mind_reader(), vec![(ana(), Rock); 12]);
    stopped.play(&ana(), Move::Stop, at(0), &mut rng(0)).unwrap();
    let states = [
        ("against the bot", bot_match(FIVE_HANDS)),
        ("many ties", picked(bot_match(Rules::default()), vec![(ana(), safe); 6])),
        ("lost to the bot", picked(bot_match(BEST_OF_3), vec![(ana(), prey); 2])),
        (
            "open challenge",
            picked(Match::Duel(Duel::new(ana(), None, BEST_OF_3, at(0))), [(ana(), Rock)]),
        ),
        ("second round", picked(ana_leads(), [(ben(), Paper)])),
        ("duel won", picked(duel(FIVE_HANDS), [(ana(), Spock), (ben(), Lizard)])),
        ("declined", declined),
        ("lapsed", gone_idle(duel(BEST_OF_3))),
        ("forfeit", gone_idle(picked(ana_leads(), [(ana(), Paper)]))),
        ("abandoned", gone_idle(ana_leads())),
        ("the mind-reader", mind_reader()),
        ("being read", being_read()),
        ("stopped", stopped),
        ("joining", joined([prey; 3])),
        ("reprieve", revealed(joined([prey; 3]), 0)),
        ("waiting", second_round()),
        ("knock-out won", revealed(second_round(), 30)),
    ];
    let states = states
        .map(|(state, game)| format!("=== {state}\n{}\n", message(&record(game), None).sketch()));
    assert_snapshot!(format!(
        "=== challenge\n{}\n\n{}",
        opening(&record(duel(BEST_OF_3))).sketch(),
        states.join("\n")
    ));
}

#[test]
fn a_message_is_the_same_whichever_hand_was_picked() {
    for game in [duel(FIVE_HANDS), knockout(Variant::LizardSpock)] {
        let payload = |hand| {
            serde_json::to_string(&message(&record(picked(game.clone(), [(ben(), hand)])), None))
                .unwrap()
        };
        assert!(Hand::VARIANTS.iter().all(|hand| payload(*hand) == payload(Rock)));
    }
}

#[test]
fn the_longest_names_fit_in_a_message_in_every_language() {
    let (safe, prey) = bot_hand_and_prey();
    let player = |id| Player::new(id, &"*".repeat(32));
    let picks = |ids: std::ops::Range<u64>, hand| ids.map(move |id| (player(id), hand));
    let crowd = revealed(picked(knockout(Variant::Classic), picks(10..310, safe)), 0);
    let crowd = revealed(picked(picked(crowd, picks(10..110, safe)), picks(110..210, prey)), 30);
    let ties = (0..40).map(|snapshot| (player(1 + snapshot % 2), Scissors));
    let long_duel = picked(Match::Duel(Duel::new(player(1), None, BEST_OF_3, at(0))), ties);
    for game in [picked(crowd, picks(10..60, safe)), long_duel] {
        for &language in Language::VARIANTS {
            let sketch = message(&Saved { language, ..record(game.clone()) }, None).sketch();
            assert!(sketch.encode_utf16().count() <= 2000, "{sketch}");
        }
    }
}
