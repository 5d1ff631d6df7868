use super::{Hangman, Outcome, Play};
use crate::games::{Keeping, Ledger, Player, Score};

pub static LEDGER: Ledger = Ledger {
    table: "hangman_scores",
    counts: &["hits", "misses", "points"],
    keeping: Keeping::WeeklyTotals,
};

/// For the move that wins, besides a point for each letter that it finds.
const SOLVE_POINTS: u32 = 3;

/// A score for everyone who guessed, once the game is over.
pub fn scores(game: &Hangman) -> Vec<Score> {
    let Some(outcome) = game.outcome() else { return Vec::new() };
    let mut guessers: Vec<&Player> = Vec::new();
    // Latest first, so that each gets the name that they last had.
    for made in game.moves.iter().rev().filter(|made| made.play.is_a_guess()) {
        if guessers.iter().all(|guesser| guesser.id != made.by.id) {
            guessers.push(&made.by);
        }
    }
    guessers.into_iter().map(|player| score(game, player, outcome == Outcome::Won)).collect()
}

fn score(game: &Hangman, player: &Player, won: bool) -> Score {
    let (mut hits, mut misses, mut points) = (0, 0, 0);
    for made in game.moves.iter().filter(|made| made.by.id == player.id) {
        match made.play {
            Play::Hit(_) => (hits, points) = (hits + 1, points + 1),
            Play::Solved => (hits, points) = (hits + 1, points + game.hidden_keys().len() as u32),
            Play::Miss(_) | Play::WrongWord(_) => misses += 1,
            _ => {}
        }
    }
    if won && game.moves.last().is_some_and(|last| last.by.id == player.id) {
        points += SOLVE_POINTS;
    }
    // A friend could set the same easy word all day.
    let points = if game.setup.own_word { 0 } else { points };
    LEDGER.score(player, won, &[hits, misses, points])
}
