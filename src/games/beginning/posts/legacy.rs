//! What a finished game leaves to a world of gods.

use super::{View, renderer::Renderer, words::suit_name};
use crate::{
    games::beginning::rules::{CATEGORIES, Legacy, Phase, SEATS},
    posts::{Discord, Spans, say},
};

/// `None` until the game is finished.
pub fn legacy(view: &View) -> Option<Legacy> {
    let Phase::Finished { winner } = view.table.phase else { return None };
    let renderer = Renderer::of(view);
    let traits = CATEGORIES.into_iter().filter_map(|suit| {
        let texts = view.table.players[winner].icon.of_suit(suit).map(|each| view.names.text(each.text));
        let texts = Spans::clauses(texts);
        (!texts.is_empty()).then(|| say!("beginning-legacy-traits", category = suit_name(suit), traits = texts))
    });
    let lore = Spans::lines([say!("beginning-legacy-god")].into_iter().chain(traits));
    let cult = |seat| say!("beginning-legacy-cult", icon = renderer.icon_name(seat), entries = renderer.page(seat));
    let discord = Discord { language: view.names.language, commands: None };
    let cults = SEATS.into_iter().filter(|&seat| seat != winner).map(|seat| discord.markdown(&cult(seat)));
    Some(Legacy { god: renderer.raw_icon(winner), lore: discord.markdown(&lore), cults: cults.collect() })
}
