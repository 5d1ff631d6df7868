//! "Results": how the race went for whoever presses it and, for its host, for everyone.

use anyhow::{Context, Result, ensure};
use tokio::task::spawn_blocking;

use super::Races;
use super::standings::{Standings, racer_slot, read_racers};
use crate::app::score_view::name_list;
use crate::app::{Request, refused};
use crate::discord::components::{LONGEST_CONTENT, LONGEST_V2_TEXT, Message};
use crate::discord::delivery::Reply;
use crate::discord::interaction::Permission;
use crate::discord::markdown::{bold, escape};
use crate::games::race::{Field, Race, Racer, WordResult};
use crate::games::{Game, GameId, Language, PlayerId};
use crate::wording::{lines, list_within, rank, say};
use crate::words::spreadsheet::{Cell, Spreadsheet};

/// A race, as far as it has got.
struct Results<'a> {
    language: Language,
    race: &'a Race,
    live: &'a Field,
    asker: PlayerId,
    /// The asker's, if they raced.
    own: Option<Vec<WordResult>>,
}

/// Each seat's username, and how it did on each word. A seat whose board is gone has `None`.
type Sheet = [Option<(String, Vec<WordResult>)>];

impl Races {
    pub async fn results(self, request: &Request, id: GameId) -> Result<Reply> {
        let (language, asker) = (request.language, request.player.id);
        // Another process may have ended it.
        let found = self.races.catch_up(id.into()).await?;
        let found = found.with_context(|| refused!(language, "race-results-gone"))?;
        let found = self.end_if_due(found).await?;
        let race = found.state();
        ensure!(!race.is_stopped(), refused!(language, "quiz-stopped"));
        let racer = self.racers.catch_up(racer_slot(id, asker)).await?;
        let own = racer.map(|racer| racer.state().results(race));
        let live = &Standings::of(request.app, &found).await?.field();
        let results = Results { language, race, live, asker, own };
        if asker == race.host.id || request.has(Permission::ManageMessages) {
            let read = |racer: &Racer| (racer.username.clone(), racer.results(race));
            let sheet = read_racers(request.app, &found.saved, read).await?;
            let rows = results.rows(&sheet);
            let files = spawn_blocking(move || Spreadsheet::of(&rows)).await??.named("race");
            // An ordinary message, since a V2 message shows no file by itself.
            return Ok(Reply::message(
                Message::text(results.for_the_host(&sheet)).attaching(files).private(),
            ));
        }
        let why_not = if race.is_over() { "race-did-not-race" } else { "race-nobody-yet" };
        let own = results.for_a_racer().with_context(|| refused!(language, why_not))?;
        Ok(Reply::message(Message::v2_text(own).private()))
    }
}

impl Results<'_> {
    fn for_a_racer(&self) -> Option<String> {
        let own = self.own.as_deref()?;
        let words = (0..self.race.length()).map(|word| Some(self.word_line(word, Some(own))));
        let all = [Some(self.own_rank()?)].into_iter().chain(words);
        Some(list_within(self.language, LONGEST_V2_TEXT, all))
    }

    fn for_the_host(&self, sheet: &Sheet) -> String {
        let Self { language, race, .. } = *self;
        if !race.is_over() {
            let standings = race.standings(self.live);
            let finished = standings.iter().filter(|(_, progress)| race.has_finished(progress));
            let finished: Vec<_> = finished.map(|(racer, _)| *racer).collect();
            let (done, racers) = (finished.len(), standings.len());
            let count = say!(language, "race-finished-so-far", finished = done, racers = racers);
            let names =
                (!finished.is_empty()).then(|| name_list(language, &finished, LONGEST_CONTENT / 4));
            let files = say!(language, "race-words-numbered");
            let all = [Some(bold(&count)), names, Some(files), self.for_a_racer()];
            return list_within(language, LONGEST_CONTENT, all);
        }
        let racers = sheet.iter().flatten().map(|(_, results)| results);
        let solvers = |word: usize| {
            racers.clone().filter(|it| matches!(it[word], WordResult::Solved { .. })).count()
        };
        let mut hardest_first: Vec<_> =
            (0..race.length()).map(|word| (solvers(word), word)).collect();
        hardest_first.sort_unstable();
        let text_with = |own| {
            let words = hardest_first.iter().map(|&(solved, word)| {
                let all = racers.clone().count();
                let rate = say!(language, "race-word-solved-by", solved = solved, racers = all);
                Some(format!("{} · {rate}", self.word_line(word, own)))
            });
            let above = [self.own_rank(), Some(say!(language, "race-hardest-first"))];
            lines(above.into_iter().chain(words))
        };
        // The host's own result gives way before any word does. It is in the files too.
        let whole = Some(text_with(self.own.as_deref()))
            .filter(|it| it.encode_utf16().count() <= LONGEST_CONTENT);
        whole.unwrap_or_else(|| list_within(language, LONGEST_CONTENT, [Some(text_with(None))]))
    }

    fn own_rank(&self) -> Option<String> {
        let Self { language, race, live, .. } = *self;
        let (own, standings) = (race.rank_of(self.asker, live)?, race.standings(live));
        let points = standings[own.number - 1].1.points;
        let equals = standings.iter().filter(|(_, progress)| progress.points == points).count();
        let mut place = rank(language, own);
        if !race.is_over() {
            place = say!(language, "race-place-so-far", place = place);
        }
        let heading = format!("### {place} · {}", say!(language, "points", points = points));
        Some(lines([Some(heading), (points > 0 && equals > 1).then(|| say!(language, "race-tie"))]))
    }

    /// Until the end, a word that the asker has not finished is only numbered.
    fn word_line(&self, word: usize, own: Option<&[WordResult]>) -> String {
        let Self { language, race, .. } = *self;
        let result = own.map(|own| own[word]);
        let spelling = match result {
            None | Some(WordResult::Unfinished) if !race.is_over() => {
                say!(language, "race-word", number = word + 1, words = race.length())
            }
            _ => bold(&escape(race.word(word).as_str())),
        };
        let (mark, result) = match result {
            None => return spelling,
            Some(WordResult::Solved { points }) => {
                ("🟩", say!(language, "points", points = points))
            }
            Some(WordResult::Missed) => ("❌", say!(language, "race-word-missed")),
            Some(WordResult::Unfinished) => ("⬜", say!(language, "race-word-unfinished")),
            Some(WordResult::Unrecorded) => ("⬜", "?".into()),
        };
        format!("{mark} {spelling} · {result}")
    }

    /// A header, and a row a racer, best first.
    fn rows(&self, sheet: &Sheet) -> Vec<Vec<Cell>> {
        let race = self.race;
        let text = |text: &str| Cell::Text(text.into());
        let words = (0..race.length()).map(|word| match race.revealed().get(word) {
            Some(puzzle) => text(puzzle.word.as_str()),
            None => text(&format!("word {}", word + 1)),
        });
        let first = ["name", "place", "points"].map(text);
        let header = first.into_iter().chain(words).chain([text("username")]);
        let mut rows = vec![header.collect()];
        for (rank, (player, progress)) in (1..).zip(race.standings(self.live)) {
            let board = race.seat_of(player.id).and_then(|seat| sheet.get(seat)?.as_ref());
            let points =
                (0..race.length()).map(|word| match board.map(|(_, results)| results[word]) {
                    Some(WordResult::Solved { points }) => Cell::Number(points),
                    Some(WordResult::Missed) => Cell::Number(0),
                    _ => text(""),
                });
            let first = [text(&player.name), Cell::Number(rank), Cell::Number(progress.points)];
            let username = text(board.map_or("", |(username, _)| username));
            rows.push(first.into_iter().chain(points).chain([username]).collect());
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;

    use super::*;
    use crate::games::Player;
    use crate::games::race::EndedBy;
    use crate::games::race::tests::{race, run};
    use crate::games::testing::{ana, ben};

    #[test]
    fn a_racer_sees_their_own_words_and_the_host_everyones() {
        let mut race = race();
        let formula = Player::new(9, "=Cleo, \"C\"");
        let racers = [
            run(&mut race, &ben(), 1, "emu"),
            run(&mut race, &formula, 1, "q emu > a b c d e f g"),
        ];
        race.end(EndedBy::Clock, &racers.each_ref().map(|racer| Some(racer.progress()))).unwrap();
        let sheet = racers.map(|racer| Some((format!("user{}", racer.seat), racer.results(&race))));
        let results = |asker, seat: Option<usize>| {
            let own = seat.map(|seat| sheet[seat].clone().unwrap().1);
            Results { language: Language::En, race: &race, live: &[], asker, own }
        };
        let hosts = results(ana().id, None);
        assert_eq!(
            str::from_utf8(&Spreadsheet::of(&hosts.rows(&sheet)).unwrap().csv).unwrap(),
            "\u{feff}name,place,points,EMU,OWL,username\r\nBen,1,10,10,,user0\r\n\"'=Cleo, \"\"C\"\"\",2,9,9,0,user1\r\n"
        );
        let bens = results(ben().id, Some(0)).for_a_racer().unwrap();
        let moderators = results(formula.id, Some(1)).for_the_host(&sheet);
        assert_snapshot!([bens, hosts.for_the_host(&sheet), moderators].join("\n\n===\n"));
    }
}
