//! The slash commands, as they are registered. Their names are English everywhere.

use std::fmt::Display;

use serenity::all::{
    CommandOptionType as Kind, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};
use strum::VariantArray;

use crate::games::Language;
use crate::games::hangman::{Difficulty, LIVES};
use crate::games::rps::{Rules, Variant};
use crate::wording::{language_name, say};

pub fn all() -> Vec<CreateCommand> {
    vec![
        command("hangman").set_options(vec![
            option("hangman", "own-word", Kind::Boolean),
            lives("hangman"),
            option("hangman", "category", Kind::String).set_autocomplete(true),
            choice("hangman", "difficulty", Difficulty::VARIANTS),
            language("hangman"),
        ]),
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
        for_managers("words").set_options(words()),
        for_managers("settings").set_options(vec![
            with_choice(language("settings"), "auto"),
            lives("settings"),
            option("settings", "own-words", Kind::Boolean),
        ]),
    ]
}

fn words() -> Vec<CreateCommandOption> {
    let subcommand = |name| option("words", name, Kind::SubCommand);
    let required = |name, kind| option("words", name, kind).required(true);
    let on_a_pack = |name| {
        subcommand(name).add_sub_option(required("pack", Kind::String).set_autocomplete(true))
    };
    vec![
        on_a_pack("import").add_sub_option(required("file", Kind::Attachment)),
        on_a_pack("add").add_sub_option(required("words", Kind::String)),
        on_a_pack("remove").add_sub_option(option("words", "word", Kind::String)),
        on_a_pack("export"),
        subcommand("list"),
    ]
}

fn command(name: &str) -> CreateCommand {
    let id = format!("command-{name}");
    let command = CreateCommand::new(name)
        .description(say!(Language::En, &id))
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]);
    translations(&id)
        .fold(command, |command, (locale, text)| command.description_localized(locale, text))
}

fn for_managers(name: &str) -> CreateCommand {
    command(name)
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .contexts(vec![InteractionContext::Guild])
}

fn option(parent: &str, name: &str, kind: Kind) -> CreateCommandOption {
    let id = format!("command-{parent}-{name}");
    let option = CreateCommandOption::new(kind, name, say!(Language::En, &id));
    translations(&id)
        .fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

fn choice(parent: &str, name: &str, values: &[impl Display]) -> CreateCommandOption {
    values.iter().fold(option(parent, name, Kind::String), with_choice)
}

fn with_choice(option: CreateCommandOption, value: impl Display) -> CreateCommandOption {
    let id = format!("choice-{value}");
    option.add_string_choice_localized(
        say!(Language::En, &id),
        value.to_string(),
        translations(&id),
    )
}

fn language(parent: &str) -> CreateCommandOption {
    let option = option(parent, "language", Kind::String);
    Language::VARIANTS.iter().fold(option, |option, language| {
        option.add_string_choice(language_name(*language), language.to_string())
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

/// A message in each of Discord's locales that Parlor speaks, besides English.
fn translations(id: &str) -> impl Iterator<Item = (&'static str, String)> {
    let locales = |language| match language {
        Language::En => [].as_slice(),
        Language::Es => &["es-ES", "es-419"],
        Language::Fr => &["fr"],
        Language::De => &["de"],
        Language::Pt => &["pt-BR"],
        Language::It => &["it"],
        Language::Ru => &["ru"],
    };
    Language::VARIANTS.iter().flat_map(move |&language| {
        locales(language).iter().map(move |locale| (*locale, say!(language, id)))
    })
}
