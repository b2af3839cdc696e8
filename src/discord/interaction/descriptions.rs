//! What Discord shows of each command, its options and their choices. The catalogue has them under the command's path.

use heck::ToKebabCase;

use super::{Catalogue, Command};
use crate::{
    language::Language,
    posts::{clip, limits},
};

impl Catalogue {
    pub fn described_in(mut self, language: Language) -> Self {
        self.commands.iter_mut().for_each(|command| describe(command, "command", language));
        self
    }
}

fn describe(command: &mut Command, parent: &str, language: Language) {
    let id = format!("{parent}-{}", command.name);
    let look_up = |id: &str, attribute: Option<&str>| {
        language.look_up(id, attribute, &[]).map(|words| clip(&words, limits::COMMAND_TEXT).into())
    };
    command.description = look_up(&id, None);
    for option in &mut command.parameters {
        option.description = look_up(&id, Some(&option.name));
        for choice in option.choices.to_mut() {
            let attribute = format!("{}-{}", option.name, choice.name.to_kebab_case());
            // A choice that comes from the list of games is named after a message of its own.
            choice.name = look_up(&id, Some(&attribute)).or_else(|| look_up(&choice.name, None)).unwrap_or_default();
        }
    }
    command.subcommands.iter_mut().for_each(|subcommand| describe(subcommand, &id, language));
}
