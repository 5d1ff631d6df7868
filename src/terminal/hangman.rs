use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use strum::VariantArray;

use super::console::{LANGUAGE, QUIT, ask_hidden, ask_move, show};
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
    /// The language of the word and the keys [default: en]
    #[arg(long, ignore_case = true, value_parser = one_of(Keyboard::VARIANTS))]
    language: Option<Keyboard>,
}

fn category(typed: &str) -> Result<Category, String> {
    let all = || built_in::categories(Language::En).collect::<Vec<_>>().join(", ");
    wording::category_named(typed).ok_or_else(|| format!("the categories are {}", all()))
}

pub fn play(options: Options) -> Result<()> {
    let setup = Setup {
        own_word: options.own_word,
        category: options.category,
        difficulty: options.difficulty,
        ..Setup::new(
            options.lives.unwrap_or(DEFAULT_LIVES),
            options.language.unwrap_or(LANGUAGE.keyboard()),
        )
    };
    let guesser = Player::new(1, "");
    let (puzzle, starter) = if setup.own_word {
        let Some(word) = ask_secret(setup.keyboard)? else { return Ok(()) };
        (Puzzle::new(word, None, None), Player::new(2, ""))
    } else {
        let language = setup.keyboard.name();
        ensure!(
            setup.keyboard.language().is_some(),
            say!(LANGUAGE, "terminal-no-built-in-words", language = language)
        );
        let list = built_in::words(setup.keyboard, setup.category.as_ref());
        let puzzle =
            words::draw(list, &setup, Wanted::ONE, &mut Seen::default(), &mut rand::rng()).pop();
        let none = || say!(LANGUAGE, "empty-category", language = language);
        (puzzle.with_context(none)?, guesser.clone())
    };

    let mut game = Hangman::new(setup, puzzle, starter.clone(), hosts_time());
    show(&board_text(&game))?;
    while !game.is_over() {
        let Some(typed) = ask_move(&say!(LANGUAGE, "terminal-guess"), &[HINT])? else { break };
        let now = hosts_time();
        let verdict = match typed.as_str() {
            HINT => game.hint(&guesser, now, &mut rand::rng()),
            QUIT => game.give_up(&starter, NO_RIGHTS, now),
            _ => game.guess(&guesser, &typed, now),
        };
        show(
            &verdict
                .map_or_else(|refusal| wording::refusal(LANGUAGE, refusal), |()| board_text(&game)),
        )?;
    }
    Ok(())
}

fn ask_secret(keyboard: Keyboard) -> Result<Option<Word>> {
    while let Some(typed) = ask_hidden(&say!(LANGUAGE, "terminal-secret"))? {
        if typed.eq_ignore_ascii_case(QUIT) {
            break;
        }
        match Word::new(&typed, keyboard) {
            Ok(word) => return Ok(Some(word)),
            Err(why) => show(&wording::unplayable(LANGUAGE, why))?,
        }
    }
    Ok(None)
}

fn board_text(game: &Hangman) -> String {
    lines([
        Some(format!(
            "\n{}",
            wording::title(LANGUAGE, &say!(LANGUAGE, "hangman-title"), game.category())
        )),
        Some(wording::picture(game)),
        wording::letter_count(LANGUAGE, game),
        game.shown_clue().map(|clue| say!(LANGUAGE, "hangman-clue", clue = clue.as_str())),
        Some(wording::tally(LANGUAGE, game)),
        wording::ending(LANGUAGE, game, str::to_owned),
    ])
}
