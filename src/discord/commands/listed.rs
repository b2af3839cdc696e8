//! An option whose choices are known only at run time, since they come from the list of games.

use std::borrow::Cow;

use poise::{ChoiceParameter, CommandParameterChoice};

use crate::{discord::interaction::Command, language::Key};

/// The place of the choice that was made.
pub struct Listed(pub usize);

/// Gives the command's first option these choices.
pub fn with_choices(mut command: Command, names: impl Iterator<Item = Key>) -> Command {
    let choice =
        |Key(name)| CommandParameterChoice { name: name.into(), localizations: Cow::default(), __non_exhaustive: () };
    if let Some(option) = command.parameters.first_mut() {
        option.choices = names.map(choice).collect();
    }
    command
}

impl ChoiceParameter for Listed {
    fn list() -> Cow<'static, [CommandParameterChoice]> {
        Cow::default()
    }

    fn from_index(index: usize) -> Option<Self> {
        Some(Self(index))
    }

    fn from_name(_: &str) -> Option<Self> {
        None
    }

    fn name(&self) -> &'static str {
        "choice"
    }

    fn localized_name(&self, _: &str) -> Option<&'static str> {
        None
    }
}
