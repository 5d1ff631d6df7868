use super::say;
use crate::games::Language;
use crate::games::race::{MOST_RACERS, Refusal};

pub fn refusal(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::Over => say!(language, "race-over"),
        Refusal::Full => say!(language, "race-full", max = MOST_RACERS),
        Refusal::RunSpent => say!(language, "race-run-spent"),
        Refusal::Setter => say!(language, "quiz-yours"),
        Refusal::StaysOpen => say!(language, "race-stays-open"),
        Refusal::MayNotEnd => say!(language, "race-may-not-end"),
    }
}
