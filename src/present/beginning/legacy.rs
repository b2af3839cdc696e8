//! What a finished game leaves to a world of gods.

use itertools::Itertools;

use super::{
    Scene,
    voice::{Voice, suit_name},
};
use crate::{
    present::escape,
    rules::{
        beginning::{CATEGORIES, Phase, SEATS},
        gods::Legacy,
    },
};

/// `None` until the game is finished.
pub fn legacy(scene: &Scene) -> Option<Legacy> {
    let Phase::Finished { winner } = scene.table.phase else { return None };
    let voice = Voice::of(scene);
    let god = voice.raw_icon(winner);
    let traits = CATEGORIES.into_iter().filter_map(|suit| {
        let texts = scene.table.players[winner].icon.of_suit(suit).map(|each| scene.cast.text(each.text)).join("; ");
        (!texts.is_empty()).then(|| format!("{}: {texts}", suit_name(suit)))
    });
    let lore =
        ["It outlasted every other explanation of the universe.".to_owned()].into_iter().chain(traits).join("\n");
    let cults = SEATS.into_iter().filter(|&seat| seat != winner).map(|seat| {
        format!("**{}** is a forgotten cult. Its relics speak of {}.", escape(&voice.raw_icon(seat)), voice.page(seat))
    });
    Some(Legacy { god, lore, cults: cults.collect() })
}
