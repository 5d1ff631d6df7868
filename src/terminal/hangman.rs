use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use strum::VariantArray;

use super::console::{LANGUAGE, QUIT, ask_hidden, ask_move, means_quit, show};
use super::flags::one_of;
use crate::clock::hosts_time;
use crate::games::hangman::{
    Category, DEFAULT_LIVES, Difficulty, GiveUpRights, Hangman, LIVES, Puzzle, Setup,
};
use crate::games::{Game, Keyboard, Language, Player, Word};
use crate::wording::{hangman as wording, lines, say};
use crate::words::{self, Seen, Wanted, built_in};

const HINT: &str = "/hint";

const NO_RIGHTS: GiveUpRights = GiveUpRights { moderator: false, idle_timeout: Duration::MAX };

#[derive(Args, Default)]
pub struct Options {
    /// Type a secret word first, for someone else to guess
    #[arg(long)]
    own_word: bool,
    /// How many misses end the game, from 1 to 10 [default: 5]
    #[arg(long, value_parser = value_parser!(u8).range(i64::from(*LIVES.start())..=i64::from(*LIVES.end())))]
    lives: Option<u8>,
    /// A built-in category, such as animals
    #[arg(long, conflicts_with = "own_word", value_parser = category)]
    category: Option<Category>,
    /// How hard the word is to guess
    #[arg(long, conflicts_with = "own_word", ignore_case = true, value_parser = one_of(Difficulty::VARIANTS))]
    difficulty: Option<Difficulty>,
    /// The language of the word, the keys and, where Parlor speaks it, the wording [default: en]
    #[arg(long, ignore_case = true, value_parser = one_of(Keyboard::VARIANTS))]
    language: Option<Keyboard>,
}

fn category(typed: &str) -> Result<Category, String> {
    let all = || built_in::categories(Language::En).collect::<Vec<_>>().join(", ");
    wording::category_named(typed).ok_or_else(|| format!("the categories are {}", all()))
}

pub fn play(options: Options) -> Result<()> {
    let keyboard = options.language.unwrap_or(LANGUAGE.keyboard());
    let Options { own_word, category, difficulty, .. } = options;
    let usual = Setup::new(options.lives.unwrap_or(DEFAULT_LIVES), keyboard);
    let setup = Setup { own_word, category, difficulty, ..usual };
    let language = setup.keyboard.language().unwrap_or(LANGUAGE);
    let guesser = Player::new(1, "");
    let (puzzle, starter) = if setup.own_word {
        let Some(word) = ask_secret(language, setup.keyboard)? else { return Ok(()) };
        (Puzzle::new(word, None, None), Player::new(2, ""))
    } else {
        let keys = setup.keyboard.name();
        keyboard.language().context(say!(
            language,
            "terminal-no-built-in-words",
            language = keys
        ))?;
        let list = built_in::words(setup.keyboard, setup.category.as_ref());
        let puzzle =
            words::draw(list, &setup, Wanted::ONE, &mut Seen::default(), &mut rand::rng()).pop();
        let none = || say!(language, "empty-category", language = keys);
        (puzzle.with_context(none)?, guesser.clone())
    };

    let mut game = Hangman::new(setup, puzzle, starter.clone(), hosts_time());
    show(&board_text(language, &game))?;
    while !game.is_over() {
        let Some(typed) = ask_move(language, &say!(language, "terminal-guess"), &[HINT])? else {
            break;
        };
        let now = hosts_time();
        let verdict = match typed.as_str() {
            HINT => game.hint(&guesser, now, &mut rand::rng()),
            _ if typed == QUIT || (means_quit(&typed) && !game.is_solved_by(&typed)) => {
                game.give_up(&starter, NO_RIGHTS, now)
            }
            _ => game.guess(&guesser, &typed, now),
        };
        let refusal = verdict.err().map(|why| wording::refusal(language, why));
        show(&refusal.unwrap_or_else(|| board_text(language, &game)))?;
    }
    Ok(())
}

fn ask_secret(language: Language, keyboard: Keyboard) -> Result<Option<Word>> {
    while let Some(typed) = ask_hidden(&say!(language, "terminal-secret"))? {
        if typed.eq_ignore_ascii_case(QUIT) {
            break;
        }
        match Word::new(&typed, keyboard) {
            Ok(word) => return Ok(Some(word)),
            Err(why) => show(&wording::unplayable(language, why))?,
        }
    }
    Ok(None)
}

fn board_text(language: Language, game: &Hangman) -> String {
    let title = wording::title(language, &say!(language, "hangman-title"), game.category());
    lines([
        Some(format!("\n{title}")),
        Some(wording::picture(game)),
        wording::letter_count(language, game),
        game.shown_clue().map(|clue| say!(language, "hangman-clue", clue = clue.as_str())),
        Some(wording::tally(language, game)),
        wording::ending(language, game, str::to_owned),
    ])
}
