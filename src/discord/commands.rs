//! Slash commands, as they are registered. Their names are English everywhere, and each
//! description is the message `command-NAME` or `command-NAME-OPTION`.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serenity::all::InteractionContext::{BotDm, Guild, PrivateChannel};
use serenity::all::{
    ChannelType, CommandOptionType as Kind, CreateCommand, CreateCommandOption,
    InstallationContext, Permissions,
};
use strum::VariantArray;

use crate::games::{Keyboard, Language};
use crate::wording::say;

/// Who is offered a command.
#[derive(Clone, Copy, PartialEq)]
enum Audience {
    Players,
    /// Members with Manage Server.
    Managers,
}

pub struct CommandDefinition {
    pub name: &'static str,
    audience: Audience,
    options: Vec<Argument>,
}

impl CommandDefinition {
    pub fn for_players(name: &'static str, options: impl Into<Vec<Argument>>) -> Self {
        Self { name, audience: Audience::Players, options: options.into() }
    }

    pub fn for_managers(name: &'static str, options: impl Into<Vec<Argument>>) -> Self {
        Self { name, audience: Audience::Managers, options: options.into() }
    }

    pub(super) fn build(&self, user_install: bool) -> CreateCommand {
        let id = format!("command-{}", self.name);
        let command = CreateCommand::new(self.name)
            .description(say!(Language::En, &id))
            .set_options(self.options.iter().map(|option| option.build(self.name)).collect())
            .integration_types(vec![InstallationContext::Guild]);
        let command = match self.audience {
            Audience::Players if user_install => command
                .add_integration_type(InstallationContext::User)
                .contexts(vec![Guild, BotDm, PrivateChannel]),
            Audience::Players => command.contexts(vec![Guild, BotDm]),
            Audience::Managers => {
                command.default_member_permissions(Permissions::MANAGE_GUILD).contexts(vec![Guild])
            }
        };
        translations(&id)
            .fold(command, |command, (locale, text)| command.description_localized(locale, text))
    }
}

/// An option or a subcommand.
pub struct Argument {
    name: &'static str,
    takes: OptionKind,
    required: bool,
}

pub enum OptionKind {
    Flag,
    Text,
    /// Text, with suggestions as it is typed.
    Suggested,
    User,
    /// A text or announcement channel.
    TextChannel,
    Role,
    File,
    Number(RangeInclusive<u16>),
    OneOfNumbers(&'static [u8]),
    /// Each is shown as the message `choice-VALUE`.
    OneOf(Vec<String>),
    Keyboard,
    /// The code of a language that Parlor speaks, or this other choice.
    LanguageOr(&'static str),
    Subcommand(Vec<Argument>),
}

impl OptionKind {
    pub fn number<T: Into<u16>>(range: RangeInclusive<T>) -> Self {
        let (least, most) = range.into_inner();
        Self::Number(least.into()..=most.into())
    }

    pub fn one_of(values: impl IntoIterator<Item: Display>) -> Self {
        Self::OneOf(values.into_iter().map(|value| value.to_string()).collect())
    }
}

pub fn optional(name: &'static str, takes: OptionKind) -> Argument {
    Argument { name, takes, required: false }
}

pub fn required(name: &'static str, takes: OptionKind) -> Argument {
    Argument { name, takes, required: true }
}

impl Argument {
    fn build(&self, command: &str) -> CreateCommandOption {
        let id = format!("command-{command}-{}", self.name);
        let of = |kind| {
            let option = CreateCommandOption::new(kind, self.name, say!(Language::En, &id));
            translations(&id).fold(option.required(self.required), |option, (locale, text)| {
                option.description_localized(locale, text)
            })
        };
        match &self.takes {
            OptionKind::Flag => of(Kind::Boolean),
            OptionKind::Text => of(Kind::String),
            OptionKind::Suggested => of(Kind::String).set_autocomplete(true),
            OptionKind::User => of(Kind::User),
            OptionKind::TextChannel => {
                of(Kind::Channel).channel_types(vec![ChannelType::Text, ChannelType::News])
            }
            OptionKind::Role => of(Kind::Role),
            OptionKind::File => of(Kind::Attachment),
            OptionKind::Number(range) => of(Kind::Integer)
                .min_int_value((*range.start()).into())
                .max_int_value((*range.end()).into()),
            OptionKind::OneOfNumbers(numbers) => {
                numbers.iter().fold(of(Kind::Integer), |option, number| {
                    option.add_int_choice(number.to_string(), (*number).into())
                })
            }
            OptionKind::OneOf(values) => values.iter().fold(of(Kind::String), with_choice),
            OptionKind::Keyboard => {
                Keyboard::VARIANTS.iter().copied().fold(of(Kind::String), with_keyboard)
            }
            OptionKind::LanguageOr(other) => {
                let keyboards = Language::VARIANTS.iter().map(|language| language.keyboard());
                with_choice(keyboards.fold(of(Kind::String), with_keyboard), other)
            }
            OptionKind::Subcommand(options) => of(Kind::SubCommand)
                .set_sub_options(options.iter().map(|option| option.build(command))),
        }
    }
}

fn with_keyboard(option: CreateCommandOption, keyboard: Keyboard) -> CreateCommandOption {
    option.add_string_choice(keyboard.name(), keyboard.to_string())
}

fn with_choice(option: CreateCommandOption, value: impl Display) -> CreateCommandOption {
    let id = format!("choice-{value}");
    let name = say!(Language::En, &id);
    option.add_string_choice_localized(name, value.to_string(), translations(&id))
}

/// A message in each of Discord's locales that Parlor speaks, besides English.
fn translations(id: &str) -> impl Iterator<Item = (String, String)> {
    let locales = |language| match language {
        Language::En => vec![],
        Language::Es => vec!["es-ES".into(), "es-419".into()],
        Language::Pt => vec!["pt-BR".into()],
        other => vec![other.to_string()],
    };
    Language::VARIANTS.iter().flat_map(move |&language| {
        locales(language).into_iter().map(move |locale| (locale, say!(language, id)))
    })
}
