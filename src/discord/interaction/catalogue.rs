//! What the edge is handed: the games, their commands, and the handler of their controls.

use futures_util::future::BoxFuture;
use serenity::all::{CommandOptionType, InstallationContext, InteractionContext};

use super::{ControlInput, Handled, Interaction, Returned};
use crate::{
    engine::{Error, Games},
    posts::{Action, Route, say},
};

/// The longest that can be typed where suggestions are offered: a whole question, or twelve cards in words.
const SUGGESTED_TEXT: u16 = 300;

pub type Command = poise::Command<Interaction, Returned>;

/// A control, and what came with its press.
pub struct Control {
    pub route: Route,
    pub input: ControlInput,
}

pub type Converter = for<'a> fn(&'a Interaction, Control) -> BoxFuture<'a, Result<Control, Error>>;

pub type PressHandler = for<'a> fn(&'a Interaction, &'a Route, &'a ControlInput) -> BoxFuture<'a, Handled>;

pub struct Catalogue {
    pub games: Games,
    pub commands: Vec<Command>,
    /// Sees each press first, and turns a control of an earlier release into today's.
    pub convert: Converter,
    /// Handles every button, menu and form.
    pub press: PressHandler,
}

/// Marks a command in its `custom_data`: nothing that was typed into it is stored under the user's id, even if it is
/// refused.
pub struct KeepsNoDraft;

pub fn action<A: Action>(route: &Route) -> Result<A, Error> {
    route.action().ok_or_else(unknown_control)
}

pub fn unknown_control() -> Error {
    Error::refuse(say!("request-unknown-control"))
}

pub fn in_servers(command: Command) -> Command {
    offer(command, &[InstallationContext::Guild], &[InteractionContext::Guild])
}

pub fn also_in_dms(command: Command) -> Command {
    offer(command, &[InstallationContext::Guild], &[InteractionContext::Guild, InteractionContext::BotDm])
}

/// Offers a command everywhere, also where only the user has installed the app.
pub fn anywhere(command: Command) -> Command {
    let contexts = [InteractionContext::Guild, InteractionContext::BotDm, InteractionContext::PrivateChannel];
    offer(command, &[InstallationContext::Guild, InstallationContext::User], &contexts)
}

fn offer(mut command: Command, installs: &[InstallationContext], contexts: &[InteractionContext]) -> Command {
    limit_suggested_texts(&mut command);
    Command { install_context: Some(installs.into()), interaction_context: Some(contexts.into()), ..command }
}

/// Options with suggestions share one greatest length. Every other text option states its own.
fn limit_suggested_texts(command: &mut Command) {
    for parameter in &mut command.parameters {
        let is_text = serde_json::json!(parameter.create_as_slash_command_option())["type"]
            == serde_json::json!(CommandOptionType::String);
        if is_text && parameter.autocomplete_callback.is_some() {
            parameter.type_setter = Some(|option| option.kind(CommandOptionType::String).max_length(SUGGESTED_TEXT));
        }
    }
    command.subcommands.iter_mut().for_each(limit_suggested_texts);
}
