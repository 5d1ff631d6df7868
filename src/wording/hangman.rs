use strum::VariantArray;

use super::mask::mask_lines;
use super::{say, seconds};
use crate::games::hangman::{Category, Hangman, MOST_VOTERS, Outcome, Play, Refusal};
use crate::games::{Clue, Keyboard, Language, Unplayable, Word, tidy};
use crate::words::{NoWords, built_in};

/// About what a phone shows of ordinary text, in which a heart takes two.
const TEXT_COLUMNS: usize = 40;

/// `game`, and the list that its word is from.
pub fn title(language: Language, game: &str, list: Option<&Category>) -> String {
    list.map_or_else(|| game.into(), |list| format!("{game} · {}", category(language, list)))
}

/// The gallows and the mask, for a fixed-width font.
pub fn picture(game: &Hangman) -> String {
    format!("{}\n\n{}", gallows(game).join("\n"), mask_lines(&game.mask()).join("\n"))
}

/// "10 + 7 letters", while the game runs. A screen reader skips the mask's blanks.
pub fn letter_count(language: Language, game: &Hangman) -> Option<String> {
    game.outcome().is_none().then(|| match game.letter_counts()[..] {
        [count] => say!(language, "letter-count", letters = count),
        ref counts => say!(
            language,
            "letter-count",
            letters = Vec::from_iter(counts.iter().map(usize::to_string)).join(" + ")
        ),
    })
}

/// Giving up forfeits the lives that were left.
fn lives_shown(game: &Hangman) -> u8 {
    if game.outcome() == Some(Outcome::Lost) { 0 } else { game.lives_left() }
}

fn gallows(game: &Hangman) -> Vec<String> {
    const FIGURE: [char; 6] = ['O', '|', '/', '\\', '/', '\\'];
    let lives = usize::from(game.setup().lives);
    let lost = lives - usize::from(lives_shown(game));
    // The first life lost always draws something, and only the last completes the figure.
    let drawn = (FIGURE.len() * lost / lives).max(lost.min(1));
    let [head, body, left_arm, right_arm, left_leg, right_leg] =
        std::array::from_fn(|part| if part < drawn { FIGURE[part] } else { ' ' });
    vec![
        " +---+".to_owned(),
        format!(" {head}   |"),
        format!("{left_arm}{body}{right_arm}  |"),
        format!("{left_leg} {right_leg}  |"),
        "    ===".to_owned(),
    ]
}

/// The lives, and what they were spent on.
pub fn tally(language: Language, game: &Hangman) -> String {
    let left = lives_shown(game);
    let hearts = "❤️".repeat(left.into()) + &"🖤".repeat((game.setup().lives - left).into());
    let mut parts = Vec::new();
    if game.outcome().is_none() {
        parts.push(say!(language, "lives-left", lives = left));
    }
    let missed = game.plays().filter_map(|play| match play {
        Play::Miss(key) => Some(key.to_string()),
        _ => None,
    });
    let missed = missed.collect::<Vec<_>>().join(", ");
    if !missed.is_empty() {
        parts.push(say!(language, "missed-letters", letters = missed));
    }
    let wrong = game.wrong_words();
    if wrong > 0 {
        parts.push(say!(language, "wrong-words", count = wrong));
    }
    let width = 2 * usize::from(game.setup().lives) + parts.join(" · ").chars().count();
    match &parts[..] {
        [] => hearts,
        [first, rest @ ..] if width > TEXT_COLUMNS && !rest.is_empty() => {
            format!("{hearts} {first}\n{}", rest.join(" · "))
        }
        parts => format!("{hearts} {}", parts.join(" · ")),
    }
}

/// How the game ended, if it has. `show` writes the word for the medium.
pub fn ending(language: Language, game: &Hangman, show: impl Fn(&str) -> String) -> Option<String> {
    let word = game.revealed_word().map(|word| show(word.as_str())).unwrap_or_default();
    Some(match game.outcome()? {
        Outcome::Won => say!(language, "hangman-won", lives = game.lives_left(), word = word),
        Outcome::Lost => say!(language, "hangman-lost", word = word),
        Outcome::Abandoned => say!(language, "hangman-abandoned", word = word),
        Outcome::Stopped => say!(language, "hangman-stopped"),
    })
}

pub fn category(language: Language, category: &Category) -> String {
    match category {
        Category::BuiltIn(id) => say!(language, &format!("category-{id}")),
        Category::Pack(name) => name.clone(),
    }
}

/// The built-in category that has this id, or this name in any language.
pub fn category_named(typed: &str) -> Option<Category> {
    // By way of capitals, so that Turkish ı, i and İ all match however they are typed.
    let plain = |text: &str| tidy(&text.replace('-', " ")).to_uppercase().replace('İ', "I");
    let typed = plain(typed);
    built_in::categories(Language::En).find_map(|id| {
        let found = Category::BuiltIn(id.to_owned());
        let mut names = Language::VARIANTS.iter().map(|language| category(*language, &found));
        (plain(id) == typed || names.any(|name| plain(&name) == typed)).then(|| found.clone())
    })
}

pub fn refusal(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::Over => say!(language, "hangman-over"),

        Refusal::Setter => say!(language, "setter-cannot-guess"),
        Refusal::NotALetter => say!(language, "not-a-letter"),
        Refusal::LetterTried(key) => say!(language, "letter-tried", letter = key.to_string()),
        Refusal::WordTried => say!(language, "word-tried"),
        Refusal::Nearly => say!(language, "word-nearly"),
        Refusal::AlreadyWished => say!(language, "already-wished"),
        Refusal::SittingOut(wait) => say!(language, "sitting-out", seconds = seconds(wait)),
        Refusal::LastLife => say!(language, "hint-last-life"),
        Refusal::LastLetter => say!(language, "hint-last-letter"),
        Refusal::MayNotGiveUp => say!(language, "may-not-give-up"),
        Refusal::JustReposted => say!(language, "just-reposted"),
        Refusal::SolveSpent => say!(language, "poll-solve-spent"),
        Refusal::Full => say!(language, "poll-full", max = MOST_VOTERS),
    }
}

pub fn no_words(language: Language, why: NoWords, keyboard: Keyboard) -> String {
    match why {
        NoWords::NoSuchPack => say!(language, "unknown-category"),
        NoWords::PackDoesNotFit => {
            say!(language, "pack-does-not-fit", language = keyboard.name())
        }
        NoWords::NoneBuiltIn => say!(language, "no-built-in-words", language = keyboard.name()),
        NoWords::NotInThisLanguage => {
            say!(language, "empty-category", language = keyboard.name())
        }
    }
}

pub fn unplayable(language: Language, why: Unplayable) -> String {
    match why {
        Unplayable::Length => {
            say!(language, "word-length", min = Word::SHORTEST, max = Word::LONGEST)
        }
        Unplayable::NoLetter => say!(language, "word-no-letter"),
        Unplayable::NoKeyFor { letter, fits: None } => {
            say!(language, "word-no-key", letter = letter.to_string())
        }
        Unplayable::NoKeyFor { letter, fits: Some(other) } => {
            say!(language, "word-other-keys", letter = letter.to_string(), language = other.name())
        }
        Unplayable::MixedAlphabets(one, other) => {
            say!(language, "word-mixed-alphabets", one = one.to_string(), other = other.to_string())
        }
        Unplayable::Reserved => say!(language, "word-reserved"),
        Unplayable::LongClue => say!(language, "clue-length", max = Clue::LONGEST),
        Unplayable::LinkInClue => say!(language, "clue-link"),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::hangman::tests::{game, guessed, setup};
    use crate::games::hangman::{LIVES, Setup};
    use crate::games::testing::seeded;

    #[test]
    fn the_figure_appears_with_the_first_miss_and_is_whole_only_after_the_last() {
        for lives in LIVES {
            let after = |misses: u8| {
                let guesses = &"a b c d e f g h i j "[..2 * usize::from(misses)];
                gallows(&guessed(game(Setup { lives, ..setup() }, "ox", ""), guesses)).concat()
            };
            assert!(!after(0).contains('O') && after(1).contains('O'));
            assert!(!after(lives - 1).contains("/ \\") && after(lives).contains("/ \\"));
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_word_fits_a_phone_with_every_cell(word in "[a-z][a-z ]{0,38}[a-z]") {
            let picture = picture(&game(setup(), &word, ""));
            prop_assert!(picture.lines().all(|line| line.chars().count() <= crate::wording::mask::COLUMNS));
            prop_assert_eq!(picture.matches('_').count(), word.replace(' ', "").len());
        }
    }
}
