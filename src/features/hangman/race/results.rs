//! "Results": how the race went for whoever presses it and, for its host, for everyone.

use anyhow::{Context, Result};

use super::Races;
use super::standings::{racer_slot, read_racers};
use crate::app::{Request, refused};
use crate::discord::components::{LONGEST_CONTENT, LONGEST_V2_TEXT, Message};
use crate::discord::delivery::Reply;
use crate::discord::interaction::Permission;
use crate::discord::markdown::{bold, escape};
use crate::games::race::{Race, WordResult};
use crate::games::{Game, GameId, Language, PlayerId};
use crate::wording::{lines, lines_within, rank, say};
use crate::words::spreadsheet;

/// How each seat did on each word. A seat whose board is gone has `None`.
type Sheet = [Option<Vec<WordResult>>];

impl Races {
    pub async fn results(self, request: &Request, id: GameId) -> Result<Reply> {
        let language = request.language;
        let player = request.player.id;
        // Another process may have ended it.
        let found = self.races.catch_up(id.into()).await?;
        let found = self
            .end_if_due(found.with_context(|| refused!(language, "race-results-gone"))?)
            .await?;
        let race = found.state();
        if race.is_over() && (player == race.host.id || request.has(Permission::ManageMessages)) {
            let sheet = read_racers(request.app, &found.saved, |racer| racer.results(race)).await?;
            return Ok(Reply::message(for_the_host(language, race, player, &sheet).private()));
        }
        let racer = self.racers.catch_up(racer_slot(id, player)).await?;
        let own = racer
            .and_then(|racer| for_a_racer(language, race, player, &racer.state().results(race)));
        Ok(Reply::message(own.with_context(|| refused!(language, "race-did-not-race"))?.private()))
    }
}

fn for_a_racer(
    language: Language,
    race: &Race,
    player: PlayerId,
    results: &[WordResult],
) -> Option<Message> {
    let words =
        (0..race.revealed().len()).map(|word| Some(word_line(language, race, word, Some(results))));
    let all = own_rank(language, race, player)?.into_iter().chain(words);
    Some(Message::v2_text(lines_within(LONGEST_V2_TEXT, all)))
}

/// An ordinary message, since a V2 message shows no file by itself.
fn for_the_host(language: Language, race: &Race, player: PlayerId, sheet: &Sheet) -> Message {
    let own = race.seat_of(player).and_then(|seat| sheet.get(seat)?.as_deref());
    let racers = sheet.iter().flatten().count();
    let solvers = |word: usize| {
        sheet
            .iter()
            .flatten()
            .filter(|results| matches!(results[word], WordResult::Solved { .. }))
            .count()
    };
    let mut hardest_first: Vec<_> = (0..race.length()).map(|word| (solvers(word), word)).collect();
    hardest_first.sort_unstable();
    let text_with = |own| {
        let words = hardest_first.iter().map(move |&(solved, word)| {
            let rate = say!(language, "race-word-solved-by", solved = solved, racers = racers);
            Some(format!("{} · {rate}", word_line(language, race, word, own)))
        });
        let rank = own_rank(language, race, player).into_iter().flatten();
        rank.chain([Some(say!(language, "race-hardest-first"))]).chain(words)
    };
    // The host's own result gives way before any word does. It is in the file too.
    let own = own.filter(|_| lines(text_with(own)).encode_utf16().count() <= LONGEST_CONTENT);
    let text = lines_within(LONGEST_CONTENT, text_with(own));
    Message::text(text).attaching([("race.csv".into(), csv(race, sheet))])
}

fn own_rank(language: Language, race: &Race, player: PlayerId) -> Option<[Option<String>; 2]> {
    let own = race.rank_of(player, &[])?;
    let standings = race.standings(&[]);
    let points = standings[own.number - 1].1.points;
    let equals = standings.iter().filter(|(_, progress)| progress.points == points);
    Some([
        Some(format!(
            "### {} · {}",
            rank(language, own),
            say!(language, "points", points = points)
        )),
        (points > 0 && equals.count() > 1).then(|| say!(language, "race-tie")),
    ])
}

fn word_line(language: Language, race: &Race, word: usize, own: Option<&[WordResult]>) -> String {
    let spelling = bold(&escape(race.revealed()[word].word.as_str()));
    let Some(own) = own else { return spelling };
    let (mark, result) = match own[word] {
        WordResult::Solved { points } => ("🟩", say!(language, "points", points = points)),
        WordResult::Missed => ("🟥", say!(language, "race-word-missed")),
        WordResult::Unfinished => ("⬜", say!(language, "race-word-unfinished")),
        WordResult::Unrecorded => ("⬜", "?".into()),
    };
    format!("{mark} {spelling} · {result}")
}

/// A row a racer, best first.
fn csv(race: &Race, sheet: &Sheet) -> Vec<u8> {
    let words = race.revealed().iter().map(|puzzle| puzzle.word.as_str());
    let mut file = Vec::from("\u{feff}");
    file.extend(spreadsheet::row(["name", "place", "points"].into_iter().chain(words)));
    for (rank, (player, progress)) in (1..).zip(race.standings(&[])) {
        let results = race.seat_of(player.id).and_then(|seat| sheet.get(seat)?.as_ref());
        let points = (0..race.length()).map(|word| match results.map(|results| results[word]) {
            Some(WordResult::Solved { points }) => points.to_string(),
            Some(WordResult::Missed) => "0".into(),
            _ => String::new(),
        });
        let first = [player.name.to_string(), format!("{rank}"), progress.points.to_string()];
        file.extend(spreadsheet::row(first.into_iter().chain(points)));
    }
    file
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
        let sheet = racers.map(|racer| Some(racer.results(&race)));
        let hosts = for_the_host(Language::En, &race, ana().id, &sheet);
        assert_eq!(
            str::from_utf8(&hosts.attachment().unwrap().bytes).unwrap(),
            "\u{feff}name,place,points,EMU,OWL\r\nBen,1,10,10,\r\n\"'=Cleo, \"\"C\"\"\",2,9,9,0\r\n"
        );
        let bens = for_a_racer(Language::En, &race, ben().id, sheet[0].as_ref().unwrap()).unwrap();
        let moderators = for_the_host(Language::En, &race, formula.id, &sheet);
        assert_snapshot!(
            [bens, hosts, moderators].map(|message| message.sketch()).join("\n\n===\n")
        );
    }
}
