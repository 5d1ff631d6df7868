//! The recap of the day before.

use super::scores::days_solved;
use super::view::with_play_button;
use crate::app::score_view::ranked;
use crate::app::{App, Settings};
use crate::discord::components::Message;
use crate::discord::markdown::{bold, escape, heading, name, role_mention};
use crate::features::hangman::dealer::Dealer;
use crate::games::daily::Day;
use crate::games::{Language, Place, Word};
use crate::store::{self, DayTotals, Leaderboard, Ranking};
use crate::wording::{lines, say};

/// So that it is short on a phone however many played.
const SOLVERS_NAMED: usize = 10;
const WEEKS_TOP: usize = 3;

pub struct Recap {
    today: Day,
    totals: DayTotals,
    solvers: Leaderboard,
    /// Results can be deleted, so having none does not show that.
    nobody_came: bool,
    /// Whether yesterday's boards have stopped counting.
    is_final: bool,
    word: Option<Word>,
    /// Of the week that yesterday is in.
    week: Leaderboard,
    /// Whether a player should bring it: two or more played on its day or, on a Monday, in its week.
    pub is_news: bool,
}

impl Recap {
    pub async fn read(
        app: &App,
        dealer: Dealer,
        place: Place,
        settings: &Settings,
        today: Day,
    ) -> store::Result<Self> {
        let (store, yesterday) = (&app.store, today.before(1));
        let season = store.current_season(place).await?;
        let tables = Ranking::daily_day_and_week(season, yesterday);
        let first_day = if today.is_a_monday() { today.before(7) } else { yesterday };
        let (totals, solvers, week, is_news, word, calendar, excused) = tokio::try_join!(
            store.day_totals(place, season, yesterday),
            store.leaderboard(&tables[0], SOLVERS_NAMED, None),
            store.leaderboard(&tables[1], WEEKS_TOP, None),
            store.had_rivals(season, first_day..=yesterday),
            dealer.yesterdays_word(store, place, settings, today),
            dealer.calendar(place),
            store.excused_days(place),
        )?;
        let nobody_came =
            calendar.state.word(yesterday).is_none() && !excused.0.contains(&yesterday);
        let is_final = app.clock.now() >= settings.zone.closing_time(yesterday);
        let word = word.filter(|_| is_final);
        Ok(Self { today, totals, solvers, nobody_came, is_final, word, week, is_news })
    }

    /// Its message, once no board can score on the word that it tells.
    pub async fn release(
        &self,
        dealer: Dealer,
        place: Place,
        language: Language,
        role: Option<u64>,
    ) -> store::Result<Message> {
        if self.word.is_some() {
            dealer.note_as_told(place, self.today.before(1)).await?;
        }
        Ok(self.message(language, role))
    }

    fn message(&self, language: Language, role: Option<u64>) -> Message {
        let invitation = say!(language, "recap-invitation");
        let title = heading(&format!("{} · {}", say!(language, "daily-title"), self.today));
        let ping = role.map_or(String::new(), |role| role_mention(role) + " ");
        let text = lines([
            Some(title),
            self.yesterday(language),
            self.week(language),
            Some(ping + &invitation),
        ]);
        role.into_iter().fold(with_play_button(language, text), Message::pinging_role)
    }

    fn yesterday(&self, language: Language) -> Option<String> {
        let DayTotals { finished, solved, streak } = self.totals;
        let word = self.word.as_ref().map(|word| bold(&escape(word.as_str())));
        let word = word.map(|word| say!(language, "recap-word", word = word));
        if finished == 0 {
            return word.or(self.nobody_came.then(|| say!(language, "recap-nobody")));
        }
        let equals = self.solvers.top.chunk_by(|(_, one), (_, other)| one == other);
        let solvers = equals.enumerate().map(|(rank, equals)| {
            let names: Vec<String> = equals.iter().map(|(solver, _)| name(solver)).collect();
            let crown = if rank == 0 { "👑 " } else { "" };
            Some(format!("{crown}❤️ {} · {}", equals[0].1, names.join(", ")))
        });
        let unnamed = solved.saturating_sub(self.solvers.top.len());
        let above =
            [Some(say!(language, "recap-solved", solved = solved, finished = finished)), word];
        let below = [
            (unnamed > 0).then(|| say!(language, "more-players", count = unnamed)),
            Some(say!(language, "recap-streak", days = say!(language, "days", days = streak))),
        ];
        Some(lines(above.into_iter().chain(solvers).chain(below)))
    }

    fn week(&self, language: Language) -> Option<String> {
        let &(_, best) = self.week.top.first()?;
        if self.today.is_a_monday() {
            let title = if self.is_final { "recap-champion" } else { "recap-champion-so-far" };
            let title = say!(language, title);
            let top = ranked(language, &self.week, |_, value| days_solved(language, value));
            return Some(format!("### 🏆 {title}\n{}", top.join("\n")));
        }
        let leaders = self.week.top.iter().filter(|(_, value)| *value == best);
        let leaders: Vec<_> = leaders.map(|(leader, _)| leader).collect();
        let unread = if leaders.len() == WEEKS_TOP { self.week.tied_but_cut } else { 0 };
        let names = Vec::from_iter(leaders.into_iter().map(name)).join(", ");
        let and_more = say!(language, "and-more", names = &names, count = unread);
        let names = if unread > 0 { and_more } else { names };
        Some(say!(language, "recap-leader", names = names, score = days_solved(language, best)))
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
            let leaders = solvers
                .top
                .iter()
                .take(3)
                .map(|(it, lives)| (it.clone(), 3_000_000 + lives))
                .collect();
            let week =
                Leaderboard { top: leaders, tied_but_cut: solved.saturating_sub(200), own: None };
            let word = Word::new("heron", Language::En.keyboard()).ok().filter(|_| finished > 0);
            let recap = |today| Recap {
                today,
                totals,
                solvers: Leaderboard { top: solvers.top.clone(), ..solvers },
                nobody_came: true,
                is_final: true,
                word: word.clone(),
                week: Leaderboard { top: week.top.clone(), ..week },
                is_news: true,
            };
            [Day(20812), Day(20815)]
                .map(|day| recap(day).message(Language::En, role).sketch())
                .join("\n\n")
        };
        let days = [
            (0, 0, &[][..], Some(7)),
            (3, 2, &[7, 5], None),
            (300, 261, &[7, 7, 7, 7, 7, 7, 6, 6, 6, 6], None),
        ];
        assert_snapshot!(days.map(sketch).join("\n\n===\n"));
    }
}
