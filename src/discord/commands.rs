//! The slash commands, as they are registered.

use serenity::all::{
    CommandOptionType as Kind, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};

use crate::games::Language;
use crate::games::hangman::LIVES;
use crate::wording::say;

pub fn all() -> Vec<CreateCommand> {
    let hangman = command("hangman")
        .set_options(vec![option("hangman", "own-word", Kind::Boolean), lives("hangman")]);
    vec![
        hangman,
        command("rps"),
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

fn choice(parent: &str, name: &str, values: &[&str]) -> CreateCommandOption {
    values.iter().fold(option(parent, name, Kind::String), |option, value| {
        option.add_string_choice(say!(Language::En, &format!("choice-{value}")), *value)
    })
}

fn lives(parent: &str) -> CreateCommandOption {
    let (fewest, most) = LIVES.into_inner();
    option(parent, "lives", Kind::Integer).min_int_value(fewest.into()).max_int_value(most.into())
}
