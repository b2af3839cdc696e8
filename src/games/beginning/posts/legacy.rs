//! What a finished game leaves to a world of gods.

use itertools::Itertools;

use super::{
    View,
    renderer::{Renderer, suit_name},
};
use crate::{
    games::beginning::rules::{CATEGORIES, Legacy, Phase, SEATS},
    posts::escape,
};

/// `None` until the game is finished.
pub fn legacy(view: &View) -> Option<Legacy> {
    let Phase::Finished { winner } = view.table.phase else { return None };
    let renderer = Renderer::of(view);
    let god = renderer.raw_icon(winner);
    let traits = CATEGORIES.into_iter().filter_map(|suit| {
        let texts = view.table.players[winner].icon.of_suit(suit).map(|each| view.names.text(each.text)).join("; ");
        (!texts.is_empty()).then(|| format!("{}: {texts}", suit_name(suit)))
    });
    let lore =
        ["It outlasted every other explanation of the universe.".to_owned()].into_iter().chain(traits).join("\n");
    let cults = SEATS.into_iter().filter(|&seat| seat != winner).map(|seat| {
        format!(
            "**{}** is a forgotten cult. Its relics speak of {}.",
            escape(&renderer.raw_icon(seat)),
            renderer.page(seat)
        )
    });
    Some(Legacy { god, lore, cults: cults.collect() })
}
