//! Every command and where it may be used, and the handler of each kind of control.

use serenity::all::{InstallationContext, InteractionContext};

use super::{
    beginning,
    exchange::{Exchange, Given, Handled},
    gods, house, mortals, personal, table,
};
use crate::{
    engine::Trouble,
    present::{
        Action, Route, beginning::Act as BeginningAct, gods::Act as GodsAct, house::HouseAction, mortals::MortalAction,
    },
};

pub type Command = poise::Command<Exchange, Trouble>;

pub fn all() -> Vec<Command> {
    vec![
        in_servers(beginning::beginning()),
        in_servers(beginning::narrate()),
        in_servers(beginning::token()),
        in_servers(beginning::use_as_story()),
        in_servers(gods::gods()),
        in_servers(gods::world()),
        in_servers(table::table()),
        also_in_dms(house::status()),
        also_in_dms(house::recap()),
        also_in_dms(house::xcard()),
        also_in_dms(house::hand()),
        also_in_dms(personal::games()),
        anywhere(personal::help()),
        anywhere(personal::settings()),
        anywhere(personal::forget_me()),
        anywhere(mortals::flip()),
        anywhere(mortals::reroll()),
        anywhere(mortals::extra()),
        anywhere(mortals::contest()),
        anywhere(mortals::stand()),
        anywhere(mortals::odds()),
        anywhere(mortals::character()),
        in_servers(mortals::gm()),
    ]
}

pub async fn press(exchange: &Exchange, route: &Route, given: &Given) -> Handled {
    match route.scope {
        GodsAct::SCOPE => gods::press(exchange, route, action(route)?, given).await,
        HouseAction::SCOPE => house::press(exchange, route, action(route)?).await,
        BeginningAct::SCOPE => beginning::press(exchange, route, action(route)?, given).await,
        MortalAction::SCOPE => mortals::press(exchange, route, action(route)?, given).await,
        _ => Err(unknown_control()),
    }
}

fn action<A: Action>(route: &Route) -> Result<A, Trouble> {
    route.action().ok_or_else(unknown_control)
}

pub fn unknown_control() -> Trouble {
    Trouble::refuse("I don't know that control. `/status` gives working ones.")
}

fn in_servers(command: Command) -> Command {
    offer(command, &[InstallationContext::Guild], &[InteractionContext::Guild])
}

fn also_in_dms(command: Command) -> Command {
    offer(command, &[InstallationContext::Guild], &[InteractionContext::Guild, InteractionContext::BotDm])
}

/// Also where only the user has installed the app.
fn anywhere(command: Command) -> Command {
    let contexts = [InteractionContext::Guild, InteractionContext::BotDm, InteractionContext::PrivateChannel];
    offer(command, &[InstallationContext::Guild, InstallationContext::User], &contexts)
}

fn offer(command: Command, installs: &[InstallationContext], contexts: &[InteractionContext]) -> Command {
    Command { install_context: Some(installs.into()), interaction_context: Some(contexts.into()), ..command }
}
