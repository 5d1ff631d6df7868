use strum::VariantArray;

use crate::discord::components::{Button, Component, Message, Style};
use crate::discord::custom_id::CustomId;
use crate::discord::markdown::{bold, escape, name};
use crate::games::rps::Hand;
use crate::games::{Language, Player};
use crate::store::{HangmanStats, Ranking, RpsStats, Tally};
use crate::wording::{lines, rps, say};

/// Short enough to leave room for a label on a phone.
const BAR_CELLS: u64 = 8;

pub fn stats(
    language: Language,
    player: &Player,
    hangman: &HangmanStats,
    rps: &RpsStats,
) -> Message {
    let guesses = hangman.hits + hangman.misses;
    let thrown: u32 = rps.hands.iter().sum();
    let mut hands: Vec<(Hand, u32)> =
        Hand::VARIANTS.iter().map(|hand| (*hand, rps.hands[*hand as usize])).collect();
    hands.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    let hand = |(hand, count)| {
        (count > 0).then(|| format!("{} {}", bar(count, thrown), rps::hand(language, hand)))
    };

    let text = [
        Some(format!("## {}", name(player))),
        Some(tally(language, "hangman-title", &hangman.tally)),
        (hangman.points > 0).then(|| say!(language, "points", points = hangman.points)),
        (guesses > 0).then(|| {
            format!("{} {}", bar(hangman.hits, guesses), say!(language, "stats-accuracy"))
        }),
        Some(String::new()),
        Some(tally(language, "rps-title", &rps.tally)),
        rps.rating.map(|rating| say!(language, "stats-rating", rating = rating)),
    ];
    Message::text(lines(text.into_iter().chain(hands.into_iter().map(hand))))
}

fn tally(language: Language, title: &str, tally: &Tally) -> String {
    let record = say!(
        language,
        "stats-record",
        game = say!(language, title),
        played = tally.played,
        won = tally.won
    );
    let streak = say!(language, "stats-streak", streak = tally.streak, best = tally.best_streak);
    lines([Some(bold(&record)), (tally.played > 0).then_some(streak)])
}

/// `part` of `whole`, which is not 0, in a fixed-width font so that the labels line up.
fn bar(part: u32, whole: u32) -> String {
    let share = |of: u64| (of * u64::from(part) + u64::from(whole) / 2) / u64::from(whole);
    let cells: String =
        (0..BAR_CELLS).map(|cell| if cell < share(BAR_CELLS) { '█' } else { '░' }).collect();
    format!("`{cells} {:>3}%`", share(100))
}

pub fn leaderboard(language: Language, ranking: Ranking, leaders: &[(String, i64)]) -> Message {
    let (title, empty) = match ranking {
        Ranking::Hangman => ("leaderboard-hangman", "leaderboard-no-points"),
        Ranking::HangmanInWeekOf(_) => ("leaderboard-week", "leaderboard-no-points"),
        Ranking::Rps => ("leaderboard-rps", "leaderboard-no-duels"),
    };
    let line = |(name, value): &(String, i64)| {
        let ahead = leaders.iter().filter(|(_, other)| other > value).count();
        let place = ["🥇", "🥈", "🥉"]
            .get(ahead)
            .map_or_else(|| format!("`{:>2}`", ahead + 1), |medal| medal.to_string());
        let value = match ranking {
            Ranking::Rps => value.to_string(),
            _ => say!(language, "points", points = *value),
        };
        Some(format!("{place} {} · {}", escape(name), bold(&value)))
    };
    let heading = [
        Some(format!("## {}", say!(language, title))),
        leaders.is_empty().then(|| say!(language, empty)),
    ];
    Message::text(lines(heading.into_iter().chain(leaders.iter().map(line))))
}

pub fn forget_question(language: Language) -> Message {
    let button = |everywhere, label| {
        Button::new(CustomId::Forget { everywhere }, say!(language, label), Style::Red)
    };
    let buttons = [button(false, "button-delete"), button(true, "button-delete-everywhere")];
    Message::with_rows(say!(language, "forget-question"), vec![Component::buttons(buttons)])
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;

    use super::*;
    use crate::games::testing::ana;

    #[test]
    fn stats_and_leaderboards() {
        let tally = || Tally { played: 12, won: 9, streak: 2, best_streak: 5 };
        let hangman = HangmanStats { tally: tally(), hits: 40, misses: 15, points: 61 };
        let rps = RpsStats { tally: tally(), hands: [4, 11, 5, 0, 0], rating: Some(1043) };
        let leaders = [("Ana", 61), ("*Ben*", 9), ("Cleo", 9), ("Dev", 1)]
            .map(|(name, points)| (name.to_owned(), points));
        let messages = [
            stats(Language::En, &ana(), &hangman, &rps),
            stats(Language::En, &ana(), &HangmanStats::default(), &RpsStats::default()),
            leaderboard(Language::En, Ranking::Hangman, &leaders),
            leaderboard(Language::En, Ranking::Rps, &[]),
        ];
        assert_snapshot!(messages.map(|message| message.sketch()).join("\n\n===\n"));
    }
}
