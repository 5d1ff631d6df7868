//! The slash commands, as they are registered.

use std::fmt::Display;

use serenity::all::{
    CommandOptionType as Kind, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};
use strum::VariantArray;

use crate::games::Language;
use crate::games::hangman::LIVES;
use crate::games::rps::{Rules, Variant};
use crate::wording::say;

pub fn all() -> Vec<CreateCommand> {
    let hangman = command("hangman")
        .set_options(vec![option("hangman", "own-word", Kind::Boolean), lives("hangman")]);
    vec![
        hangman,
        command("rps").set_options(vec![
            option("rps", "opponent", Kind::User),
            choice("rps", "against", &["bot", "anyone", "everyone"]),
            best_of(),
            choice("rps", "variant", Variant::VARIANTS),
        ]),
        command("stats").add_option(option("stats", "user", Kind::User)),
        command("leaderboard").set_options(vec![
            choice("leaderboard", "game", &["hangman", "rps"]),
            choice("leaderboard", "period", &["all", "week"]),
        ]),
        command("forget-me"),
        command("help"),
    ]
}

fn command(name: &str) -> CreateCommand {
    CreateCommand::new(name)
        .description(say!(Language::En, &format!("command-{name}")))
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
}

fn option(parent: &str, name: &str, kind: Kind) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, say!(Language::En, &format!("command-{parent}-{name}")))
}

fn choice(parent: &str, name: &str, values: &[impl Display]) -> CreateCommandOption {
    values.iter().fold(option(parent, name, Kind::String), |option, value| {
        option.add_string_choice(say!(Language::En, &format!("choice-{value}")), value.to_string())
    })
}

fn best_of() -> CreateCommandOption {
    let option = option("rps", "best-of", Kind::Integer);
    Rules::BEST_OF
        .iter()
        .fold(option, |option, rounds| option.add_int_choice(rounds.to_string(), (*rounds).into()))
}

fn lives(parent: &str) -> CreateCommandOption {
    let (fewest, most) = LIVES.into_inner();
    option(parent, "lives", Kind::Integer).min_int_value(fewest.into()).max_int_value(most.into())
}
