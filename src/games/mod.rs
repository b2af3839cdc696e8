//! The one list of games. Nothing outside this folder names one.

pub mod beginning;
pub(crate) mod earlier;
pub mod gods;
pub mod mortals;
#[cfg(test)]
mod toy;

use self::{
    beginning::{posts::Act as BeginningAct, rules::Beginning},
    gods::{posts::Act as GodsAct, rules::Gods},
    mortals::{posts::Act as MortalsAct, rules::Campaign},
};
use crate::{
    discord::{
        commands as shared,
        interaction::{Catalogue, ControlInput, Handled, Interaction, action, unknown_control},
    },
    engine::{Games, Kind, Purpose},
    ids::TableId,
    language::Language,
    posts::{Action, Route, common::TableAction, lore::LoreAction, server::ServerAction, words::WordsAction},
};

/// In the order of `/help`'s topics, which Discord sends by number: add at the end.
pub const ALL: Games = Games(&[Kind::of::<Beginning>(), Kind::of::<Gods>(), Kind::of::<Campaign>()]);

pub fn catalogue() -> Catalogue {
    let others = Language::all().filter(|language| !language.is_english());
    undescribed().described(others.map(|language| (language, language.locales().collect())))
}

pub fn undescribed() -> Catalogue {
    // The command reference lists them in this order.
    let commands = [beginning::commands::all(), gods::commands::all(), shared::all(ALL), mortals::commands::all()];
    Catalogue {
        games: ALL,
        commands: commands.into_iter().flatten().chain([shared::narrate()]).collect(),
        convert: |interaction, control| Box::pin(earlier::convert(interaction, control)),
        press: |interaction, route, input| Box::pin(press(interaction, route, input)),
    }
    .reading_options()
}

/// A button that leads from one game into the next is handled by the later game.
async fn press(interaction: &Interaction, route: &Route, input: &ControlInput) -> Handled {
    // The gateway's guard checks access for the shared controls, since some of them are for people who may not play.
    let is_shared = [TableAction::SCOPE, ServerAction::SCOPE].contains(&route.scope);
    if route.action::<mortals::posts::FlipAct>().is_some() {
        interaction.note_flip();
    } else if !is_shared && route.table != TableId::default() {
        interaction.admit(route.table, Purpose::Play).await?;
    }
    let input = &interaction.read_input(input).await;
    match route.scope {
        BeginningAct::SCOPE => match route.action() {
            Some(beginning::posts::SequelAct::World) => gods::commands::open_from_legacy(interaction, route).await,
            None => beginning::commands::press(interaction, route, action(route)?, input).await,
        },
        GodsAct::SCOPE => match route.action() {
            Some(gods::posts::SequelAct::Character) => {
                mortals::commands::create_after_world(interaction, route, input).await
            }
            None => gods::commands::press(interaction, route, action(route)?, input).await,
        },
        MortalsAct::SCOPE => mortals::commands::press(interaction, route, action(route)?, input).await,
        TableAction::SCOPE => shared::press(interaction, route, action(route)?, input).await,
        WordsAction::SCOPE => shared::press_words(interaction, route.table, action(route)?, input).await,
        LoreAction::SCOPE => shared::press_lore(interaction, route, action(route)?, input).await,
        ServerAction::SCOPE => shared::press_server(interaction, route, action(route)?, input).await,
        _ => Err(unknown_control()),
    }
}
