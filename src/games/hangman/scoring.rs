use super::{Hangman, Outcome, Play};
use crate::games::{Keeping, Ledger, Player, PlayerId, Score};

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
    let (hits, misses) = game.hits_and_misses(player.id);
    LEDGER.score(player, won, &[hits, misses, game.points(player.id)])
}

impl Hangman {
    pub fn hits_and_misses(&self, player: PlayerId) -> (u32, u32) {
        let guesses = || self.plays_of(player).filter(|play| play.is_a_guess());
        let misses = guesses().filter(|play| play.costs_a_life()).count() as u32;
        (guesses().count() as u32 - misses, misses)
    }

    pub fn points(&self, player: PlayerId) -> u32 {
        // A friend could set the same easy word all day.
        if self.setup.own_word {
            return 0;
        }
        let letters_found = |play: &Play| match play {
            Play::Hit(_) => 1,
            Play::Solved => self.hidden_keys().len() as u32,
            _ => 0,
        };
        let won_it = self.outcome() == Some(Outcome::Won)
            && self.moves.last().is_some_and(|last| last.by.id == player);
        self.plays_of(player).map(letters_found).sum::<u32>()
            + if won_it { SOLVE_POINTS } else { 0 }
    }

    fn plays_of(&self, player: PlayerId) -> impl Iterator<Item = &Play> {
        self.moves.iter().filter(move |made| made.by.id == player).map(|made| &made.play)
    }
}
