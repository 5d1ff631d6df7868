//! What a board says of its players: the last move, the open poll, and who earned what.

use std::cmp::Reverse;

use crate::app::score_view::name_list;
use crate::discord::markdown::{bold, name, relative_time, small_print};
use crate::games::hangman::{Ballot, Crowd, Hangman, Move, POLL, Play, Poll};
use crate::games::{Game, Language, Player};
use crate::wording::{lines, say};

const PLAYERS_SHOWN: usize = 10;
const BALLOTS_SHOWN: usize = 5;
const NAMES_LENGTH: usize = 40;

pub fn last_move(language: Language, game: &Hangman) -> Option<String> {
    let Move { by, play, .. } = game.moves().last()?;
    let name = name(by);
    let by_vote = game.crowd().is_some();
    Some(match *play {
        Play::Hit(key) if by_vote => say!(language, "poll-hit", letter = key.to_string()),
        Play::Miss(key) if by_vote => say!(language, "poll-miss", letter = key.to_string()),
        Play::ClueHint if by_vote => say!(language, "poll-clue-hint"),
        Play::LetterHint(key) if by_vote => {
            say!(language, "poll-letter-hint", letter = key.to_string())
        }
        Play::Hit(key) => say!(language, "move-hit", name = name, letters = key.to_string()),
        Play::Miss(key) => say!(language, "move-miss", name = name, letter = key.to_string()),
        Play::WrongWord(_) => say!(language, "move-wrong-word", name = name),
        Play::Solved => say!(language, "move-solved", name = name),
        Play::ClueHint => say!(language, "move-clue-hint", name = name),
        Play::LetterHint(key) => {
            say!(language, "move-letter-hint", name = name, letter = key.to_string())
        }
        Play::GaveUp if game.is_agreed_to_stop() => say!(language, "move-agreed"),
        Play::GaveUp | Play::Abandoned => say!(language, "move-gave-up", name = name),
        Play::Stopped => say!(language, "move-stopped", name = name),
    })
}

/// The leaders of the open poll and what it is waiting for, or how to open one.
pub fn poll(language: Language, game: &Hangman, crowd: &Crowd) -> String {
    let Some(poll) = game.poll() else {
        return say!(language, "poll-opening", seconds = POLL.as_secs());
    };
    let tally = crowd.tally(game.alphabet());
    let count = |(ballot, votes): &(Ballot, usize)| match ballot {
        Ballot::Key(key) => format!("{key} {votes}"),
        Ballot::Hint => format!("{} {votes}", say!(language, "button-hint")),
    };
    let shown = tally.iter().take(BALLOTS_SHOWN).map(count);
    let leaders: Vec<String> =
        shown.chain((tally.len() > BALLOTS_SHOWN).then(|| "…".into())).collect();
    let votes = say!(language, "poll-votes", leaders = leaders.join(", "));
    let is_tied = matches!(tally[..], [(_, most), (_, next), ..] if most == next);
    let timing = match poll {
        Poll::Waiting { awaited } => {
            say!(language, "poll-waiting", awaited = name_list(language, &awaited, NAMES_LENGTH))
        }
        Poll::Closing { everyone_has_voted: true, .. } => say!(language, "poll-all-voted"),
        Poll::Closing { at, .. } => say!(language, "poll-closes", time = relative_time(at)),
    };
    let tie = is_tied.then(|| small_print(&say!(language, "poll-tied")));
    lines([Some(bold(&votes)), Some(timing), tie])
}

/// Who found what in a game that is over, and the points that it earned them.
pub fn credits(language: Language, game: &Hangman) -> Option<String> {
    let last = game.moves().last().filter(|_| game.is_over())?;
    if last.play == Play::Abandoned {
        return last_move(language, game);
    }
    let mut parts = game.contributions();
    parts.sort_by_key(|part| Reverse(part.points));
    let solver = (last.play == Play::Solved).then_some(&last.by);
    let with_points = |line: String, player: Option<&Player>| match parts
        .iter()
        .find(|part| Some(part.player.id) == player.map(|it| it.id))
    {
        Some(part) if part.points > 0 => {
            format!("{line} · {}", say!(language, "points", points = part.points))
        }
        _ => line,
    };
    // A solver's points stand once, beside the solve.
    let unless_the_solver =
        |player| Some(player).filter(|it: &&Player| solver.is_none_or(|solver| solver.id != it.id));
    let finders: Vec<(&Player, String)> = match game.crowd() {
        None => finders(language, game),
        Some(_) => {
            let scorers = parts.iter().filter(|part| part.points > 0);
            let scorers = scorers.filter_map(|it| unless_the_solver(it.player));
            scorers.map(|player| (player, name(player))).collect()
        }
    };
    let more = finders.len().saturating_sub(PLAYERS_SHOWN);
    let shown = finders.into_iter().take(PLAYERS_SHOWN);
    let shown = shown.map(|(finder, line)| Some(with_points(line, unless_the_solver(finder))));
    let closing =
        last_move(language, game).filter(|_| matches!(last.play, Play::Solved | Play::GaveUp));
    let below = [
        (more > 0).then(|| say!(language, "more-players", count = more)),
        closing.map(|line| with_points(line, solver)),
        game.setters_points().map(|(setter, points)| {
            let points = say!(language, "points", points = points);
            format!("{} · {points}", say!(language, "setter-won", name = name(setter)))
        }),
        game.was_lost_by_a_crowd().then(|| say!(language, "try-voting")),
    ];
    Some(lines(shown.chain(below))).filter(|credits| !credits.is_empty())
}

/// Each with a line that says which letters they found.
fn finders(language: Language, game: &Hangman) -> Vec<(&Player, String)> {
    let mut finders: Vec<(&Player, String)> = Vec::new();
    for made in game.moves() {
        let Play::Hit(key) = made.play else { continue };
        match finders.iter_mut().find(|(finder, _)| finder.id == made.by.id) {
            Some((_, letters)) => letters.extend([',', ' ', key]),
            None => finders.push((&made.by, key.to_string())),
        }
    }
    let line = |(finder, letters): (_, String)| {
        (finder, say!(language, "move-hit", name = name(finder), letters = letters))
    };
    finders.into_iter().map(line).collect()
}
