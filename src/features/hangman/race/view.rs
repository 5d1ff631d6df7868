use crate::app::score_view::medal;
use crate::app::{more_games, play_again_button};
use crate::discord::components::{
    Button, Component, Field as FormField, Form, LONGEST_V2_TEXT, Message, Style,
};
use crate::discord::markdown::{bold, escape, heading, name, relative_time};
use crate::features::hangman::board::{BoardExtras, board_message};
use crate::features::hangman::ids::{BoardId, Id, RaceBoard};
use crate::games::hangman::Puzzle;
use crate::games::race::{Field, Race, Racer, quiz};
use crate::games::{Game, GameId, Language, Rank, Saved};
use crate::wording::{self, lines, list_within, say};

const RACERS_SHOWN: usize = 10;
const ROOM_FOR_A_MENTION: usize = 30;

/// The public message. Until the end it has no word, letter or clue.
pub fn race_message(saved: &Saved<Race>, live: &Field) -> Message {
    let language = saved.language;
    let race = &saved.state;
    let kind = say!(language, if race.setup.own_word { "menu-quiz" } else { "race-title" });
    let title = wording::hangman::title(language, &kind, race.setup.category.as_ref());
    let results = Button::new(Id::Results(saved.id), say!(language, "button-results"), Style::Grey);
    let title = Some(heading(&escape(&title)));
    if race.is_over() {
        let again = Id::RaceAgain(saved.id, race.size, race.setup.clone());
        let footer = more_games(language);
        let room = LONGEST_V2_TEXT - ROOM_FOR_A_MENTION - footer.encode_utf16().count();
        let body = |clues| [title.clone()].into_iter().chain(result(language, race, clues));
        let with_clues = Some(lines(body(true))).filter(|text| text.encode_utf16().count() < room);
        let text = with_clues.unwrap_or_else(|| list_within(language, room, body(false)));
        let results = (!race.is_stopped()).then_some(results).into_iter();
        let buttons = Component::buttons(results.chain([play_again_button(language, again)]));
        return Message::v2(format!("{text}\n{footer}"), vec![buttons]);
    }
    let text = [
        title,
        Some(say!(language, "race-rules", name = name(&race.host), words = race.length())),
        race.setup.own_word.then(|| say!(language, "quiz-setter", name = name(&race.host))),
        Some(say!(language, "race-closes", time = relative_time(race.closes))),
        standings(language, race, live).or_else(|| Some(say!(language, "race-nobody-yet"))),
        all_finished(language, race, live),
    ];
    let buttons = [
        Button::new(Id::Join(saved.id), say!(language, "button-join"), Style::Green),
        Button::new(Id::EndRace(saved.id), say!(language, "button-end-race"), Style::Grey),
    ];
    let buttons = buttons.into_iter().chain(race.is_timed().then_some(results));
    Message::v2(lines(text), vec![Component::buttons(buttons)])
}

pub fn quiz_form(language: Language, id: Id) -> Form {
    let label = say!(language, "form-quiz-words", max = quiz::MOST_WORDS);
    let words = FormField::new("words", label, quiz::LONGEST_TEXT);
    let placeholder = Some(say!(language, "form-quiz-example"));
    Form::new(id, say!(language, "menu-quiz"), [FormField { style: 2, placeholder, ..words }])
}

pub fn end_question(language: Language, id: GameId, race: &Race) -> Message {
    let yes = Button::new(Id::ConfirmEndRace(id), say!(language, "button-confirm-end"), Style::Red);
    let question = say!(language, "race-end-question", time = relative_time(race.closes));
    Message::with_rows(question, vec![Component::buttons([yes])])
}

/// What takes the place of a racer's board once the race is over.
pub fn closed_board(language: Language, race: &Race, racer: &Racer) -> String {
    if race.is_stopped() {
        return say!(language, "quiz-stopped");
    }
    let word = racer.board.word_if_left().map(|word| bold(&escape(word.as_str())));
    lines([
        Some(say!(language, "race-closed", total = racer.progress().points)),
        word.map(|word| say!(language, "race-closed-word", word = word)),
    ])
}

/// Who can end a race that has nothing left to wait for.
fn all_finished(language: Language, race: &Race, live: &Field) -> Option<String> {
    let standings = race.standings(live);
    let id = match standings.len() {
        _ if race.is_timed() => return None,
        0 => return None,
        1 => "race-one-finished",
        _ => "race-all-finished",
    };
    standings.iter().all(|(_, progress)| race.has_finished(progress)).then(|| say!(language, id))
}

fn result(language: Language, race: &Race, with_clues: bool) -> Vec<Option<String>> {
    if race.is_stopped() {
        return vec![Some(say!(language, "quiz-stopped"))];
    }
    let verdict = match race.leader(&[]) {
        Some(winner) => format!("🏆 {}", say!(language, "wins", name = name(winner))),
        None if race.unscored_leader().is_some() => say!(language, "race-nobody-wins"),
        None => say!(language, "race-no-winner"),
    };
    let word = |puzzle: &Puzzle| {
        let clue = puzzle.clue.iter().filter(|_| with_clues);
        let clue = clue.map(|clue| format!(" · {}", escape(clue.as_str())));
        Some(format!("> {}{}", bold(&escape(puzzle.word.as_str())), clue.collect::<String>()))
    };
    let shown = race.standings(&[]).into_iter().take(RACERS_SHOWN + 1);
    let shown: Vec<u32> = shown.map(|(_, progress)| progress.points).collect();
    let has_a_tie = shown.windows(2).any(|pair| pair[0] == pair[1] && pair[0] > 0);
    let above = [
        Some(format!("### {verdict}")),
        standings(language, race, &[]),
        has_a_tie.then(|| say!(language, "race-tie")),
        race.unscored_leader()
            .map(|leader| say!(language, "race-leader-not-scored", name = name(leader))),
        (!race.is_scored()).then(|| say!(language, "race-not-scored")),
    ];
    above.into_iter().chain(race.revealed().iter().map(word)).collect()
}

fn standings(language: Language, race: &Race, live: &Field) -> Option<String> {
    let standings = race.standings(live);
    let shown =
        standings.iter().take(RACERS_SHOWN).enumerate().map(|(ahead, (player, progress))| {
            let rank = if progress.points > 0 { medal(ahead) } else { "▫️".into() };
            let points = bold(&say!(language, "points", points = progress.points));
            let stage = match progress.words_done {
                _ if race.is_over() => String::new(),
                _ if race.has_finished(progress) => " · 🏁".into(),
                done => format!(" · {done}/{}", race.length()),
            };
            Some(format!("{rank} {} · {points}{stage}", name(player)))
        });
    let more = standings.len().saturating_sub(RACERS_SHOWN);
    let more = (more > 0).then(|| say!(language, "more-players", count = more));
    (!standings.is_empty()).then(|| lines(shown.chain([more])))
}

/// A racer's own board.
pub fn racer_message(
    language: Language,
    race: &Race,
    racer: &Racer,
    board: RaceBoard,
    rank_so_far: Option<Rank>,
) -> Message {
    let progress = racer.progress();
    let number = racer.word() + 1;
    let finished = race.has_finished(&progress);
    let ending_note = || {
        let earned = match racer.word_points() {
            0 => say!(language, "race-earned-nothing", total = progress.points),
            points => say!(language, "race-earned", points = points, total = progress.points),
        };
        let rank = rank_so_far
            .map(|it| say!(language, "race-place-so-far", place = wording::rank(language, it)));
        lines([Some(earned), rank, finished.then(|| say!(language, "race-finished"))])
    };
    let next =
        || Button::new(Id::NextWord(board), say!(language, "button-next-word"), Style::Blurple);
    let extras = BoardExtras {
        title: say!(language, "race-word", number = number, words = race.length()),
        opening: say!(language, "race-closes", time = relative_time(race.closes)),
        ending_note: racer.board.is_over().then(ending_note),
        buttons: Vec::from_iter((!finished).then(next)),
    };
    board_message(language, &racer.board, extras, BoardId::Race(board))
}

#[cfg(test)]
mod tests {
    use insta::assert_snapshot;
    use strum::VariantArray;

    use super::*;
    use crate::games::hangman::Setup;
    use crate::games::hangman::tests::puzzle;
    use crate::games::race::tests::{self as rules, field, run};
    use crate::games::race::{EndedBy, RaceSize};
    use crate::games::testing::{ana, at, ben, cleo, record};
    use crate::games::{GameId, Keyboard, Player};

    #[test]
    fn each_state_of_a_race() {
        let public = |runs: &[(Player, u64, &str)], by: Option<EndedBy>| {
            let mut game = rules::race();
            let field = field(&mut game, runs);
            by.inspect(|by| game.end(*by, &field).unwrap());
            race_message(&record(game), &field).sketch()
        };
        let private = |guesses| {
            let mut game = rules::race();
            let shown = RaceBoard { race: GameId(1), word: 0, message_key: 0 };
            let own = run(&mut game, &ben(), 1, guesses);
            racer_message(Language::En, &game, &own, shown, Some(Rank { number: 2, of: 3 }))
                .sketch()
        };
        let runs = [(ana(), 1, "q emu > owl"), (ben(), 1, "emu"), (cleo(), 1, "")];
        let all_done = [(ana(), 1, "emu > owl"), (ben(), 2, "emu > owl")];
        let states = [
            public(&all_done, None),
            public(&all_done, Some(EndedBy::Clock)),
            public(&[], None),
            public(&runs, None),
            public(&runs, Some(EndedBy::Clock)),
            public(&runs, Some(EndedBy::Member(ana().id))),
            public(&[], Some(EndedBy::Clock)),
            private(""),
            private("q emu"),
            private("emu > a b c d e f g"),
        ];
        assert_snapshot!(states.join("\n\n===\n"));
    }

    #[test]
    fn the_longest_result_fits_in_every_language() {
        let words = vec![puzzle(&"ﬃ".repeat(40), &"*".repeat(100)); 25];
        let mut game = Race::new(
            ana(),
            Setup::new(7, Keyboard::En),
            RaceSize { rounds: 25, minutes: None },
            words,
            at(600),
        );
        let runs: Vec<_> = (1..=20).map(|id| (Player::new(id, &"*".repeat(32)), 1, "a")).collect();
        let field = field(&mut game, &runs);
        game.end(EndedBy::Member(ana().id), &field).unwrap();
        for &language in Language::VARIANTS {
            let sketch = race_message(&Saved { language, ..record(game.clone()) }, &[]).sketch();
            assert!(sketch.encode_utf16().count() <= LONGEST_V2_TEXT, "{language}");
        }
    }
}
