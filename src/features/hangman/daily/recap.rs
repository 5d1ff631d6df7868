//! The recap of the day before.

use super::view::with_play_button;
use crate::app::App;
use crate::discord::components::Message;
use crate::discord::markdown::{heading, name, role_mention};
use crate::features::hangman::dealer::Dealer;
use crate::games::daily::Day;
use crate::games::{Language, Place};
use crate::store::{self, DayTotals, Leaderboard, Ranking};
use crate::wording::{lines, say};

/// So that it is short on a phone however many played.
const SOLVERS_NAMED: usize = 10;

pub struct Recap {
    today: Day,
    pub totals: DayTotals,
    solvers: Leaderboard,
    /// Results can be deleted, so having none does not show that.
    nobody_came: bool,
}

impl Recap {
    pub async fn read(app: &App, dealer: Dealer, place: Place, today: Day) -> store::Result<Self> {
        let store = &app.store;
        let yesterday = today.before(1);
        let season = store.current_season(place).await?;
        let totals = store.day_totals(place, season, yesterday).await?;
        let solvers = Ranking::daily_lives(season, yesterday);
        let nobody_came = dealer.calendar(place).await?.word(yesterday).is_none()
            && !store.excused_days(place).await?.0.contains(&yesterday);
        Ok(Self {
            today,
            totals,
            nobody_came,
            solvers: store.leaderboard(&solvers, SOLVERS_NAMED, None).await?,
        })
    }

    /// It never has the word, since yesterday's board can still be finished.
    pub fn message(&self, language: Language, role: Option<u64>) -> Message {
        let DayTotals { finished, solved, streak } = self.totals;
        let result = match finished {
            0 => self.nobody_came.then(|| say!(language, "recap-nobody")),
            _ => Some(say!(language, "recap-solved", solved = solved, finished = finished)),
        };
        let equals = self.solvers.top.chunk_by(|(_, one), (_, other)| one == other);
        let solvers = equals.enumerate().map(|(rank, equals)| {
            let names: Vec<String> = equals.iter().map(|(solver, _)| name(solver)).collect();
            let crown = if rank == 0 { "👑 " } else { "" };
            Some(format!("{crown}❤️ {} · {}", equals[0].1, names.join(", ")))
        });
        let unnamed = solved.saturating_sub(self.solvers.top.len());
        let invitation = say!(language, "recap-invitation");
        let above =
            [Some(heading(&format!("{} · {}", say!(language, "daily-title"), self.today))), result];
        let below =
            [
                (unnamed > 0).then(|| say!(language, "more-players", count = unnamed)),
                (finished > 0).then(|| {
                    say!(language, "recap-streak", days = say!(language, "days", days = streak))
                }),
                Some(role.map_or(invitation.clone(), |role| {
                    format!("{} {invitation}", role_mention(role))
                })),
            ];
        let message =
            with_play_button(language, lines(above.into_iter().chain(solvers).chain(below)));
        role.into_iter().fold(message, Message::pinging_role)
    }
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;

    use super::*;
    use crate::games::Player;

    #[test]
    fn a_recap_for_nobody_for_three_and_for_three_hundred() {
        let sketch = |(finished, solved, lives, role): (usize, usize, &[i64], Option<u64>)| {
            let top = (1..)
                .zip(lives)
                .map(|(id, lives)| (Player::new(id, &format!("Player {id}")), *lives))
                .collect();
            let solvers = Leaderboard { top, tied_but_cut: 0, own: None };
            let totals = DayTotals { finished, solved, streak: solved.min(12) };
            Recap { today: Day(20812), nobody_came: true, totals, solvers }
                .message(Language::En, role)
                .sketch()
        };
        let days = [
            (0, 0, &[][..], Some(7)),
            (3, 2, &[7, 5], None),
            (300, 261, &[7, 7, 7, 7, 7, 7, 6, 6, 6, 6], None),
        ];
        assert_snapshot!(days.map(sketch).join("\n\n===\n"));
    }
}
