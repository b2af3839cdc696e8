//! Registered commands, and Discord's limits on them.
//!
//! See <https://discord.com/developers/docs/interactions/application-commands>.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    error::{Checked, require},
    id::Id,
    limits::{count, length},
};
use crate::language::DISCORD_LOCALES;

pub(super) const SLASH: u8 = 1;
pub(super) const USER_MENU: u8 = 2;
pub(super) const MESSAGE_MENU: u8 = 3;

pub(super) const STRING_OPTION: usize = 6000;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Command {
    #[serde(skip_deserializing)]
    pub id: Id,
    #[serde(rename = "type")]
    pub kind: Option<u8>,
    pub name: String,
    #[serde(default, skip_serializing_if = "Localised::is_empty")]
    pub name_localizations: Localised,
    #[serde(default)]
    pub description: String,
    #[serde(default, skip_serializing_if = "Localised::is_empty")]
    pub description_localizations: Localised,
    #[serde(default)]
    pub options: Vec<Parameter>,
    pub default_member_permissions: Option<Id>,
    pub dm_permission: Option<bool>,
    pub contexts: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub integration_types: Option<Vec<u8>>,
}

/// A subcommand, a group of them, or an option.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Parameter {
    #[serde(rename = "type")]
    pub kind: u8,
    pub name: String,
    pub description: String,
    #[serde(default, skip_serializing_if = "Localised::is_empty")]
    pub description_localizations: Localised,
    #[serde(default)]
    pub required: bool,
    #[serde(default)]
    pub autocomplete: bool,
    #[serde(default)]
    pub choices: Vec<Choice>,
    #[serde(default)]
    pub options: Vec<Parameter>,
    #[serde(default)]
    pub channel_types: Vec<u8>,
    pub min_value: Option<f64>,
    pub max_value: Option<f64>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
}

impl Parameter {
    pub const SUBCOMMAND: u8 = 1;
    pub const GROUP: u8 = 2;
    pub const STRING: u8 = 3;
    pub const INTEGER: u8 = 4;
    pub const BOOLEAN: u8 = 5;
    pub const USER: u8 = 6;
    pub const CHANNEL: u8 = 7;
    pub const MENTIONABLE: u8 = 9;
    pub const NUMBER: u8 = 10;
    pub const ATTACHMENT: u8 = 11;

    fn resolve(&mut self, locale: &str) {
        self.description_localizations.resolve(locale, &mut self.description);
        self.choices.iter_mut().for_each(|choice| choice.name_localizations.resolve(locale, &mut choice.name));
        self.options.iter_mut().for_each(|option| option.resolve(locale));
    }

    pub fn is_branch(&self) -> bool {
        matches!(self.kind, Self::SUBCOMMAND | Self::GROUP)
    }
}

/// A value that an option offers, fixed or by autocomplete.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Choice {
    pub name: String,
    #[serde(default, skip_serializing_if = "Localised::is_empty")]
    pub(super) name_localizations: Localised,
    pub(super) value: Value,
}

/// A name or a description in other locales.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(super) struct Localised(Option<BTreeMap<String, String>>);

impl Localised {
    fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &String)> {
        self.0.iter().flatten()
    }

    fn check(&self, most: usize) -> Checked {
        self.iter().try_for_each(|(locale, text)| {
            require(DISCORD_LOCALES.contains(&locale.as_str()), &format!("{locale} is not a locale"))?;
            length(&format!("length of {text}"), text, 1..=most)
        })
    }

    /// Only a field's longest form counts towards the size of its command.
    fn longest(&self, default: &str) -> usize {
        self.iter().map(|(_, text)| text.chars().count()).fold(default.chars().count(), usize::max)
    }

    /// Leaves in `shown` what a reader of this locale is shown, and drops the other locales.
    fn resolve(&mut self, locale: &str, shown: &mut String) {
        if let Some(text) = self.0.take().and_then(|mut texts| texts.remove(locale)) {
            *shown = text;
        }
    }
}

impl Choice {
    /// The value as a user would type it.
    pub fn value(&self) -> String {
        self.value.as_str().map_or_else(|| self.value.to_string(), str::to_owned)
    }
}

impl Command {
    pub fn kind(&self) -> u8 {
        self.kind.unwrap_or(SLASH)
    }

    /// The command as a client with this locale shows it. Its name stays, since it is called by that.
    pub fn shown_in(&self, locale: &str) -> Self {
        let mut shown = self.clone();
        shown.description_localizations.resolve(locale, &mut shown.description);
        shown.options.iter_mut().for_each(|option| option.resolve(locale));
        shown
    }
}

pub(super) fn check_commands(commands: &[Command]) -> Checked {
    for (kind, what, most) in
        [(SLASH, "slash commands", 100), (USER_MENU, "user commands", 15), (MESSAGE_MENU, "message commands", 15)]
    {
        count(what, commands.iter().filter(|command| command.kind() == kind).count(), 0..=most)?;
    }
    require(
        commands.iter().map(|command| (command.kind(), &command.name)).all_unique(),
        "a command's name is used twice",
    )?;
    for command in commands {
        command.name_localizations.check(32)?;
        command.description_localizations.check(100)?;
        if command.kind() == SLASH {
            check_heading(&command.name, &command.description)?;
            check_parameters(&command.options, None)?;
            let description = command.description_localizations.longest(&command.description);
            let total = command.name_localizations.longest(&command.name) + description + characters(&command.options);
            count(&format!("length of all of /{}", command.name), total, 0..=8000)?;
        } else {
            length("length of command name", &command.name, 1..=32)?;
            require(command.description.is_empty() && command.options.is_empty(), "a menu command has only a name")?;
        }
    }
    Ok(())
}

fn check_heading(name: &str, description: &str) -> Checked {
    length(&format!("length of the name {name}"), name, 1..=32)?;
    let allowed = |letter: char| (letter.is_alphanumeric() && !letter.is_uppercase()) || "-_'".contains(letter);
    require(name.chars().all(allowed), &format!("{name} is not a lowercase word"))?;
    length(&format!("length of the description of {name}"), description, 1..=100)
}

fn check_parameters(parameters: &[Parameter], parent: Option<u8>) -> Checked {
    count("options", parameters.len(), 0..=25)?;
    require(parameters.iter().map(|parameter| &parameter.name).all_unique(), "an option's name is used twice")?;
    require(parameters.iter().map(Parameter::is_branch).all_equal(), "subcommands stand beside options")?;
    require(parameters.is_sorted_by_key(|parameter| !parameter.required), "a required option follows an optional one")?;
    for parameter in parameters {
        let fits = match parent {
            None => true,
            Some(Parameter::GROUP) => parameter.kind == Parameter::SUBCOMMAND,
            Some(parent) => parent == Parameter::SUBCOMMAND && !parameter.is_branch(),
        };
        require(fits, "options are nested too deeply")?;
        check_heading(&parameter.name, &parameter.description)?;
        parameter.description_localizations.check(100)?;
        require(!parameter.autocomplete || parameter.choices.is_empty(), "an option has choices and autocomplete")?;
        check_choices(&parameter.choices, parameter.kind)?;
        count("max_length", parameter.max_length.unwrap_or(1), 1..=STRING_OPTION)?;
        count("min_length", parameter.min_length.unwrap_or(0), 0..=STRING_OPTION)?;
        check_parameters(&parameter.options, Some(parameter.kind))?;
    }
    Ok(())
}

/// Checks the choices for an option of the given type.
pub(super) fn check_choices(choices: &[Choice], kind: u8) -> Checked {
    count("choices", choices.len(), 0..=25)?;
    for choice in choices {
        choice.name_localizations.check(100)?;
        length("length of choice name", &choice.name, 1..=100)?;
        length("length of choice value", &choice.value(), 0..=100)?;
        require(choice.value.is_string() == (kind == Parameter::STRING), "a choice is not of its option's type")?;
    }
    Ok(())
}

fn characters(parameters: &[Parameter]) -> usize {
    let of_choice = |choice: &Choice| choice.name_localizations.longest(&choice.name) + choice.value().chars().count();
    let of_parameter = |it: &Parameter| {
        let own = it.name.chars().count() + it.description_localizations.longest(&it.description);
        own + it.choices.iter().map(of_choice).sum::<usize>() + characters(&it.options)
    };
    parameters.iter().map(of_parameter).sum()
}
