//! The pieces that each game's stats and leaderboard are made of.

use crate::discord::markdown::{bold, name};
use crate::games::{Language, Player};
use crate::store::{Leaderboard, Totals};
use crate::wording::{lines, say};

/// Short enough to leave room for a label on a phone.
const BAR_CELLS: u64 = 8;

/// "Hangman: 3 played · 2 won", and the streaks. `game` is the id of the game's name.
pub fn record<C>(language: Language, game: &str, totals: &Totals<C>) -> String {
    let Totals { played, won, streak, best_streak, .. } = *totals;
    let record =
        say!(language, "stats-record", game = say!(language, game), played = played, won = won);
    let streak = say!(language, "stats-streak", streak = streak, best = best_streak);
    lines([Some(bold(&record)), (played > 0).then_some(streak)])
}

/// `part` of `whole`, which is not 0, in a fixed-width font so that the labels line up.
pub fn bar(part: u32, whole: u32) -> String {
    let share = |of: u64| (of * u64::from(part) + u64::from(whole) / 2) / u64::from(whole);
    let cells: String =
        (0..BAR_CELLS).map(|cell| if cell < share(BAR_CELLS) { '█' } else { '░' }).collect();
    format!("`{cells} {:>3}%`", share(100))
}

/// A medal or a number, for someone with so many players ahead.
pub fn medal(ahead: usize) -> String {
    ["🥇", "🥈", "🥉"].get(ahead).map_or_else(|| format!("`{:>2}`", ahead + 1), |it| it.to_string())
}

/// A line for each leader, with what `show` makes of them and their value, and one for a tie that was cut.
/// Equals share a place.
pub fn ranked(
    language: Language,
    board: &Leaderboard,
    show: impl Fn(&Player, i64) -> String,
) -> Vec<String> {
    let line = |(player, value): &(Player, i64)| {
        let ahead = board.top.iter().filter(|(_, other)| other > value).count();
        format!("{} {} · {}", medal(ahead), name(player), show(player, *value))
    };
    let cut = (board.tied_but_cut > 0)
        .then(|| say!(language, "leaderboard-tie-cut", count = board.tied_but_cut));
    board.top.iter().map(line).chain(cut).collect()
}

/// As many names as fit in `longest` characters, and a count of the rest.
pub fn name_list(language: Language, players: &[&Player], longest: usize) -> String {
    let mut length = 0;
    let fits = |name: &String| {
        let first = length == 0;
        length += name.encode_utf16().count() + ", ".len();
        first || length <= longest
    };
    let shown: Vec<String> = players.iter().map(|player| name(player)).take_while(fits).collect();
    match players.len() - shown.len() {
        0 => shown.join(", "),
        more => say!(language, "and-more", names = shown.join(", "), count = more),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_share_a_place_names_stay_text_and_a_cut_tie_is_told() {
        let top = [("Ana", 61), ("*Ben*", 9), ("Cleo", 9), ("Dev", 1)]
            .map(|(name, points)| (Player::new(1, name), points));
        let board = Leaderboard { top: top.into(), tied_but_cut: 2, own: None };
        assert_eq!(
            ranked(Language::En, &board, |_, points| points.to_string()),
            [
                "🥇 Ana · 61",
                r"🥈 \*Ben\* · 9",
                "🥈 Cleo · 9",
                "` 4` Dev · 1",
                "…and 2 more tied for that place"
            ]
        );
    }
}
