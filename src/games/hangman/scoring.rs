use super::crowd::Voter;
use super::{Hangman, Outcome, Play};
use crate::games::Game;
use crate::games::{Counts, Player, PlayerId, Score, Tally};

/// For the move that wins, besides a point for each letter that it finds.
const SOLVE_POINTS: u32 = 3;
const SETTER_POINTS: u32 = 3;

/// What one player has done in a game.
pub struct Contribution<'a> {
    pub player: &'a Player,
    pub hits: u32,
    pub misses: u32,
    pub points: u32,
}

/// A score for everyone who took part, once the game has a result.
pub fn scores(game: &Hangman) -> Vec<Score> {
    let Some(outcome @ (Outcome::Won | Outcome::Lost)) = game.outcome() else { return Vec::new() };
    let score = |Contribution { player, hits, misses, points }| {
        Score::new(player, outcome == Outcome::Won, Counts::Hangman(Tally { hits, misses, points }))
    };
    let setters = game.setters_points().map(|(setter, points)| Score {
        played: false,
        ..Score::new(setter, false, Counts::Hangman(Tally { points, ..Tally::default() }))
    });
    game.contributions().into_iter().map(score).chain(setters).collect()
}

impl Hangman {
    /// One for everyone who has guessed, voted or tried to solve.
    pub fn contributions(&self) -> Vec<Contribution<'_>> {
        let voters = self.crowd().map(|crowd| crowd.voters().iter().map(of_voter).collect());
        let mut parts = voters.unwrap_or_else(|| self.guessers());
        let winning = self.moves.last().filter(|_| self.outcome() == Some(Outcome::Won));
        for part in &mut parts {
            match winning.filter(|last| last.by.id == part.player.id).map(|last| &last.play) {
                Some(Play::Solved) => {
                    part.hits += 1;
                    part.points += self.hidden_keys().len() as u32 + SOLVE_POINTS;
                }
                // A poll's last letter is nobody's more than its other voters'.
                Some(_) if self.crowd().is_none() => part.points += SOLVE_POINTS,
                _ => {}
            }
            // A friend could set the same easy word all day, and so top a server's table.
            if self.setup.own_word && !self.among_friends {
                part.points = 0;
            }
        }
        parts
    }

    /// For a word that friends lost, unless its setter ended the game.
    pub fn setters_points(&self) -> Option<(&Player, u32)> {
        let has_won = |setter: &&Player| {
            self.among_friends
                && self.outcome() == Some(Outcome::Lost)
                && self.moves.last().is_some_and(|last| last.by.id != setter.id)
        };
        self.setter().filter(has_won).map(|setter| (setter, SETTER_POINTS))
    }

    /// For a board that is not scored: its end still brings its player's name up to date.
    pub fn closing_name(&self) -> Vec<Score> {
        let last = self.moves.last().filter(|_| self.is_over());
        Vec::from_iter(last.map(|last| Score::new(&last.by, false, Counts::Nothing)))
    }

    pub fn contribution_of(&self, player: PlayerId) -> Option<Contribution<'_>> {
        self.contributions().into_iter().find(|part| part.player.id == player)
    }

    fn guessers(&self) -> Vec<Contribution<'_>> {
        let mut parts: Vec<Contribution> = Vec::new();
        // Latest first, so that each gets the name that they last had.
        for made in self.moves.iter().rev().filter(|made| made.play.is_a_guess()) {
            let hits = u32::from(matches!(made.play, Play::Hit(_)));
            let misses = u32::from(made.play.costs_a_life());
            match parts.iter_mut().find(|part| part.player.id == made.by.id) {
                Some(part) => {
                    part.hits += hits;
                    part.misses += misses;
                    part.points += hits;
                }
                None => parts.push(Contribution { player: &made.by, hits, misses, points: hits }),
            }
        }
        parts
    }
}

fn of_voter(voter: &Voter) -> Contribution<'_> {
    let misses = voter.misses + u32::from(voter.solved_wrongly);
    Contribution { player: &voter.player, hits: voter.hits, misses, points: voter.hits }
}
