//! Reading the options of a command, and suggesting values for them.

mod labels;
mod mentions;
mod reading;

pub(super) use mentions::note_names;
use serenity::all::{self, AutocompleteChoice, CreateAutocompleteResponse};

use super::Context;
use crate::{
    discord::model::{Message, Resolved, User},
    engine::{Error, Person},
    ids::UserId,
    posts::{Choice, limits, say},
    typed,
};

/// The person named in one of a command's options, by their name in this server.
pub fn person(user: &all::User) -> Result<Person, Error> {
    if user.bot {
        return Err(Error::refuse(say!("request-names-a-bot")));
    }
    Ok(Person { user: UserId(user.id.into()), name: user.name.clone() })
}

/// The message from whose menu a command was chosen. poise's copy of it has nothing but its id.
pub async fn menu_message(ctx: Context<'_>, chosen: &all::Message) -> Result<Message, Error> {
    resolved(ctx).await.messages.remove(&chosen.id).ok_or_else(|| Error::fault("a menu command has no message"))
}

async fn resolved(ctx: Context<'_>) -> Resolved {
    ctx.invocation_data.lock().await.downcast_ref().cloned().unwrap_or_default()
}

pub fn named(user: &User, nickname: Option<&str>) -> Person {
    Person { user: UserId(user.id.into()), name: nickname.unwrap_or(user.display_name()).into() }
}

/// An autocomplete answer: the choices whose label holds what is typed so far. An error suggests nothing.
pub fn suggest(ctx: Context<'_>, typed: &str, choices: Result<Vec<Choice>, Error>) -> CreateAutocompleteResponse {
    let language = ctx.data().request.language;
    let choices = choices.inspect_err(Error::log).unwrap_or_default().into_iter();
    let choices = choices.filter(|choice| choice.matches(typed, language)).map(|Choice { label, value, .. }| {
        (label.label(language, limits::CHOICE_TEXT), typed::named(&value).into_owned())
    });
    let fits = |(label, value): &(String, String)| {
        (1..=limits::CHOICE_TEXT).contains(&value.chars().count()) && !label.is_empty()
    };
    let choices =
        choices.filter(fits).take(limits::CHOICES).map(|(label, value)| AutocompleteChoice::new(label, value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}
