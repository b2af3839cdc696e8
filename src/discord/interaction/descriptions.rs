//! What Discord shows of each command, its options and their choices. The catalogue has them under the command's path.

use std::{borrow::Cow, collections::HashSet};

use heck::ToKebabCase;
use itertools::Itertools;

use super::{Catalogue, Command};
use crate::{
    language::Language,
    posts::{clip, limits},
};

type Text = Cow<'static, str>;

/// Something that Discord shows of a command.
struct Field<'a> {
    id: String,
    attribute: Option<String>,
    limit: usize,
    english: &'a mut Text,
    /// Each has its locale.
    others: &'a mut Cow<'static, [(Text, Text)]>,
    /// The length of its longest wording, which alone counts towards the command's size.
    longest: usize,
}

impl Catalogue {
    /// Describes the commands in English, and for each of Discord's locales in the language given for it.
    pub fn described(mut self, others: impl IntoIterator<Item = (Language, Vec<&'static str>)>) -> Self {
        let room = |command: &Command| limits::COMMAND_TOTAL.saturating_sub(size_of_names(command));
        let mut commands = self.commands.iter_mut().map(|it| (room(it), fields(it, "command"))).collect_vec();
        let ids: HashSet<String> = commands.iter().flat_map(|(_, fields)| fields).map(|it| it.id.clone()).collect();
        for (language, locales) in others {
            let words = language.excerpt(|id| ids.contains(id));
            for (room, fields) in &mut commands {
                let word = |field: &Field| words.look_up(&field.id, field.attribute.as_deref(), &[]);
                let wordings = fields.iter().map(|field| field.fitted(word(field)?)).collect_vec();
                let size: usize = fields.iter().zip(&wordings).map(|(field, new)| field.longest_with(new)).sum();
                // Discord would refuse all commands for the size of one.
                if size > *room {
                    tracing::warn!(language = language.tag(), "a command is too long, and stays English");
                    continue;
                }
                fields.iter_mut().zip(wordings).for_each(|(field, wording)| field.add(wording, &locales));
            }
        }
        drop(commands);
        self
    }
}

impl<'a> Field<'a> {
    fn in_english(
        (id, attribute): (&str, Option<&str>),
        limit: usize,
        english: &'a mut Text,
        others: &'a mut Cow<'static, [(Text, Text)]>,
    ) -> Self {
        *english = clip(&Language::ENGLISH.look_up(id, attribute, &[]).unwrap_or_default(), limit).into();
        let longest = english.chars().count();
        Self { id: id.into(), attribute: attribute.map(String::from), limit, english, others, longest }
    }

    /// Returns `None` if the English will do.
    fn fitted(&self, wording: String) -> Option<String> {
        Some(clip(wording.trim(), self.limit)).filter(|wording| !wording.is_empty() && *wording != **self.english)
    }

    fn longest_with(&self, wording: &Option<String>) -> usize {
        wording.iter().map(|wording| wording.chars().count()).fold(self.longest, usize::max)
    }

    fn add(&mut self, wording: Option<String>, locales: &[&'static str]) {
        self.longest = self.longest_with(&wording);
        if let Some(wording) = wording {
            self.others.to_mut().extend(locales.iter().map(|&locale| (locale.into(), wording.clone().into())));
        }
    }
}

/// Lists what is shown of a command and its subcommands, and puts the English into each.
fn fields<'a>(command: &'a mut Command, parent: &str) -> Vec<Field<'a>> {
    if let Some(name) = &mut command.context_menu_name {
        let id = format!("{parent}-{}", name.to_kebab_case());
        return vec![Field::in_english((&id, None), limits::COMMAND_NAME, name, &mut command.name_localizations)];
    }
    let id = format!("{parent}-{}", command.name);
    let field = |message: (&str, Option<&str>), english: &'a mut Text, others: &'a mut Cow<'static, [(Text, Text)]>| {
        Field::in_english(message, limits::COMMAND_TEXT, english, others)
    };
    let description = command.description.get_or_insert_default();
    let mut all = vec![field((&id, None), description, &mut command.description_localizations)];
    for option in &mut command.parameters {
        let description = option.description.get_or_insert_default();
        all.push(field((&id, Some(&*option.name)), description, &mut option.description_localizations));
        for choice in option.choices.to_mut() {
            let name = choice.name.to_string();
            let attribute = format!("{}-{}", option.name, name.to_kebab_case());
            // A choice that comes from the list of games is named after a message of its own.
            let is_own = Language::ENGLISH.look_up(&id, Some(&attribute), &[]).is_some();
            let message = if is_own { (&*id, Some(&*attribute)) } else { (&*name, None) };
            all.push(field(message, &mut choice.name, &mut choice.localizations));
        }
    }
    all.extend(command.subcommands.iter_mut().flat_map(|subcommand| fields(subcommand, &id)));
    all
}

/// What counts towards a command's size in every language: its names, and the numbers of its choices.
fn size_of_names(command: &Command) -> usize {
    let options = command.parameters.iter().map(|option| option.name.len() + 2 * option.choices.len());
    command.name.len() + options.chain(command.subcommands.iter().map(size_of_names)).sum::<usize>()
}
